"""A creature on a plan. It has no weight, as a flyer has none, and finds its way cell by cell.

Its headings are in degrees: 0 is up the screen, and 90 is to the right.
"""

from collections.abc import Sequence
from math import cos, dist, floor, hypot, inf, radians, sin
from operator import attrgetter

from core.mistakes.values import Cell, Point
from core.physics.above.maze import Maze, Passages, Tile
from core.physics.body import KNOCK_FADE, Body
from core.physics.clock import STEP, steps_in
from core.physics.creatures.creature import CLOSE_ENOUGH, REST, Creature, Fence
from core.physics.creatures.ground import Ground
from core.physics.creatures.walker import heading_of
from core.physics.rays import Vector

THERE = 0.03  # Blocks from a cell's place, at which it has arrived.
RESTLESS = 0.9  # The chance that a wanderer goes on, at each cell that it comes to.
ELBOWING = 0.5 * STEP  # Blocks in a step. It is less than a walk, so two can pass in a corridor.


class PlanCreature(Creature):
    __slots__ = ("_came_from", "_faces", "_maze", "_rests_until", "_stop")

    def __init__(self, body: Body, home: Point, seed: int, ground: Ground, maze: Maze) -> None:
        self._maze, self._faces, self._rests_until = maze, 90.0, 0
        self._stop: Point | None = None  # In the cell that it is on its way to.
        self._came_from: Tile | None = None
        super().__init__(body, home, True, seed, ground)

    @property
    def flying(self) -> bool:
        return True

    @flying.setter
    def flying(self, _: bool) -> None:
        """A plan has no up, so this changes nothing."""

    def way_of(self, heading: float) -> Vector:
        return round(sin(radians(heading)), 12), round(cos(radians(heading)), 12), 0.0

    def drawn_heading(self, blend: float) -> float:
        """Its figure faces left or right, whichever it last went."""
        return self._faces

    def face(self, heading: float) -> None:
        super().face(heading)
        self._follow_heading()

    def turn_to(self, place: Point) -> None:
        dx, dy = place.x - self.body.x, place.y - self.body.y
        if hypot(dx, dy) > 1e-6:
            self._set_course(heading_of(dx, dy))

    def pause(self) -> None:
        self._rests_until = self.age + steps_in(REST[1])

    def knock(self, away_from: Point, distance: float) -> None:
        dx, dy = self.body.x - away_from.x, self.body.y - away_from.y
        right, up, _ = self.way_of(heading_of(dx, dy) if dx or dy else self.heading + 180)
        push = distance * (1 - KNOCK_FADE)
        self._knock, self._stop = (right * push, up * push), None

    def wander(self, speed: float, only_where: Fence | None = None, hurry: float = 0) -> None:
        if only_where and not only_where(self.body.cell):
            self.chase(self.home, max(abs(speed), abs(hurry)), stop_at=0)
        elif self.age >= self._rests_until:
            if not self._is_on_its_way():
                self._stop = self._next_on_a_stroll(only_where)
            self._make_for(self._stop, abs(speed))

    def chase(self, goal: Point | Body, speed: float, stop_at: float = CLOSE_ENOUGH) -> None:
        goal, here = Point(goal.x, goal.y, self.body.z), self.body.position
        if speed < 0:
            if not self._is_on_its_way():
                self._stop = self._next_away_from(goal)
            self._make_for(self._stop, -speed)
            return
        if not self._is_on_its_way():
            self._stop = self.next_towards(goal)
        if self._stop and dist(here, goal) > stop_at:
            self._make_for(self._stop, speed)
        else:
            self._make_for(goal, speed, stop_at)

    def next_towards(self, goal: Point) -> Point | None:
        """Where to go first. None if that is straight to the goal, or if there is no way."""
        passages, tile = self._passages, self.body.cell[:2]
        end = floor(goal.x), floor(goal.y + min(self.body.height, 1) / 2)
        if passages.is_straight(self.body.position, goal):
            return None
        if tile == end:
            return None if self._is_at(self._place_in(tile)) else self._place_in(tile)
        if passages.steps_between(tile, end) == inf:
            return None
        ways = passages.beside(tile)
        best = min(
            ways, key=lambda way: (passages.steps_between(way, end), dist(way, end)), default=tile
        )
        is_nearer = passages.steps_between(best, end) < passages.steps_between(tile, end)
        return self._way_into(best) if is_nearer else None

    def march(self, dx: float, dy: float, dz: float) -> None:
        start = self.body.position
        self.flight.drift(dx, dy, 0, self.avoids)
        self.stride = dist(start, self.body.position)

    def step(self) -> None:
        super().step()
        self._follow_heading()

    @property
    def _passages(self) -> Passages:
        return self._maze.passages_for(self.body, self.avoids)

    def _place_in(self, tile: Tile) -> Point:
        return Point(tile[0] + 0.5, tile[1], self.body.z)

    def _is_at(self, place: Point) -> bool:
        return dist(self.body.position, place) < THERE

    def _is_on_its_way(self) -> bool:
        return bool(self._stop and not (self.blocked or self._is_at(self._stop)))

    def _way_into(self, tile: Tile) -> Point:
        """One that would catch on a corner lines up in its own cell first."""
        own, place = self._place_in(self.body.cell[:2]), self._place_in(tile)
        is_clear = self._is_at(own) or self._passages.is_straight(self.body.position, place)
        return place if is_clear else own

    def _next_away_from(self, danger: Point) -> Point | None:
        passages, tile = self._passages, self.body.cell[:2]
        start = floor(danger.x), floor(danger.y + 0.4)

        def safety(way: Tile) -> tuple[float, float]:
            return passages.steps_between(way, start), dist(way, start)

        best = max([tile, *passages.beside(tile)], key=safety)
        return None if best == tile else self._way_into(best)

    def _next_on_a_stroll(self, fence: Fence | None) -> Point | None:
        """It likes to go straight on, and turns back only at a dead end."""
        x, y, z = self.body.cell
        ways = [way for way in self._passages.beside((x, y)) if not fence or fence(Cell(*way, z))]
        if not ways or self.random.random() > RESTLESS:
            self._rests_until = self.age + steps_in(self.random.uniform(*REST) / 2)
            return None
        back, self._came_from = self._came_from, (x, y)
        ways = [way for way in ways if way != back] or ways
        straight_on = [way for way in ways if back and way == (2 * x - back[0], 2 * y - back[1])]
        return self._way_into(self.random.choice(ways + 2 * straight_on))

    def _make_for(self, place: Point | None, speed: float, stop_at: float = 0) -> None:
        if place and (gap := dist(place, self.body.position)) > stop_at + 1e-6:
            share = min(speed * STEP, gap - stop_at) / gap
            self.flight.stride = (place.x - self.body.x) * share, (place.y - self.body.y) * share, 0

    def _follow_heading(self) -> None:
        if abs(right := sin(radians(self.heading))) > 0.3:
            self._faces = 90.0 if right > 0 else -90.0

    def _drop_plans(self) -> None:
        super()._drop_plans()
        self._stop = None

    def _fly(self) -> None:
        dx, dy, _ = self.flight.stride
        if hypot(dx, dy) > 1e-3:
            self.course = heading_of(dx, dy)
        self.flight.step(self.avoids)
        self.stride, self.blocked = self.body.travelled(), self.flight.blocked

    def _reel(self, dx: float, dz: float) -> None:
        self.body.walk(dx, 0)
        self.body.climb(dz)
        self._knock = (dx * KNOCK_FADE, dz * KNOCK_FADE) if hypot(dx, dz) > 0.01 else None


def elbow_apart(creatures: Sequence[Creature]) -> None:
    """Those who overlap drift apart, gently. One that is making exact moves is never pushed."""
    free = sorted((each for each in creatures if not each.marching), key=attrgetter("body.x"))
    for index, first in enumerate(free):
        for second in free[index + 1 : index + 9]:  # A few neighbours are enough, in any crowd.
            one, other = first.body, second.body
            dx, dy = other.x - one.x, other.y - one.y
            if (gap := hypot(dx, dy)) < 0.8 * (one.half + other.half):
                right, up = (dx / gap, dy / gap) if gap else (cos(index), sin(index))
                for each, push in ((first, -ELBOWING), (second, ELBOWING)):
                    each.flight.drift(right * push, up * push, 0, each.avoids)
