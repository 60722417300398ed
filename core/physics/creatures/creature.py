"""A creature's state, and how it chooses its course."""

from collections.abc import Callable
from math import atan2, cos, dist, floor, hypot, radians, sin
from random import Random
from typing import Any

from core.mistakes.values import Cell, Point
from core.physics.body import Body
from core.physics.clock import STEP, steps_in
from core.physics.creatures.flight import STILL
from core.physics.creatures.footing import way_off_ledge
from core.physics.creatures.ground import Ground
from core.physics.creatures.pathfinding import Waypoint, find_route
from core.physics.creatures.walker import DOZE, Walker, heading_of

CLOSE_ENOUGH = 0.82  # Blocks: a chaser stops here, rather than walk into its prey.
LOOK_AHEAD = 0.4  # Blocks that a wanderer keeps from the edge of where it may go.
STROLL, REST = (2, 5), (0.6, 2.5)  # Seconds, from the shortest to the longest.
DODGE = steps_in(0.4)
ALTITUDES = (-2, 3)  # Blocks from its home, between which a flyer wanders.
SAY_SECONDS, SECONDS_A_LETTER = 1.5, 0.06
NEVER = -(10**9)

Fence = Callable[[Cell], object]
Order = tuple[Any, ...]  # A function, and what to give it.


class Creature(Walker):
    """Each step, its mind may call `wander` or `chase`; then `step` carries that out."""

    __slots__ = (
        "_altitude", "_dodge", "_dodge_until", "_quiet_at", "_route", "_route_to", "_said",
        "_search_at", "_stroll_steps", "aimed", "alive", "deaf", "defeated_at", "first_heading",
        "full_health", "hurt_at", "order", "random", "ready_at", "returns_at", "slack", "stroll",
        "touchable",
    )  # fmt: skip

    def __init__(
        self, body: Body, home: Point, is_2d: bool, seed: int, ground: Ground | None = None
    ) -> None:
        super().__init__(body, home, is_2d, ground or Ground(body.grid))
        self.random = Random(seed)
        self.alive = True
        self.full_health = 0.0
        self.returns_at: int | None = None  # Like the next three, a step of the game.
        self.hurt_at = NEVER
        self.defeated_at = NEVER  # When its health last ran out.
        self.ready_at: dict[str, int] = {}
        self.order: Order | None = None  # Its latest, which is kept up while it waits.
        self.touchable = False  # Whether a rule is waiting for the player to touch it.
        self.deaf = False  # To its own `think`, while it is busy with moves.
        self.slack = (0.0, 0.0)  # From where it is to where its next walk counts from.
        self.aimed = False  # Whether its heading is the scene's doing, rather than chance.
        self.first_heading = 90.0 if is_2d else 0.0
        self.heading = self.heading_before = self.course = self.first_heading
        self.stroll: float | None = None  # Its heading while wandering, or None while resting.
        self._stroll_steps = 0
        self._altitude = home.y
        self._route: list[Waypoint] = []
        self._route_to = home
        self._search_at = self._dodge_until = self._quiet_at = 0  # Ages.
        self._dodge, self._said = 0.0, ""
        self.go_home()

    @property
    def speech(self) -> str:
        """What its bubble says now."""
        return self._said if self.age < self._quiet_at else ""

    def go_home(self) -> None:
        self.body.place(self.home)
        self._drop_plans()
        self._knock, self.stride, self._route, self._said = None, 0.0, [], ""
        self.speed, self.flight.stride = 0.0, STILL  # It may have just decided to go somewhere.
        if self.marching:  # So that a patrol covers the same ground as before.
            self.face(self.first_heading)

    def move_to(self, place: Point) -> None:
        self.body.move_to(place)
        self._drop_plans()

    def face(self, heading: float) -> None:
        self.heading = self.heading_before = self.course = heading
        self.aimed = True
        if not self.age:
            self.first_heading = heading

    def turn_to(self, place: Point) -> None:
        """Smoothly, unless it has only just been spawned."""
        dx, dz = place.x - self.body.x, 0.0 if self.is_2d else place.z - self.body.z
        if hypot(dx, dz) > 1e-6:
            self._set_course(heading_of(dx, dz))

    def pause(self) -> None:
        """Break off a stroll for a while."""
        self.stroll, self._stroll_steps, self.speed = None, steps_in(REST[1]), 0.0

    def take_charge(self) -> None:
        """Before a move. One that chance has steered so far goes back to a known heading."""
        if not self.aimed:
            self._set_course(self.first_heading)
            if self.age == 1:  # It has hardly been seen yet.
                self.face(self.first_heading)
            x, _, z = self.body.position
            if (x, z) != (self.home.x, self.home.z) and not (self.marching or self.solid):
                self.slack = floor(x) + 0.5 - x, floor(z) + 0.5 - z
        self.marching = True

    def say(self, text: str) -> None:
        self._said = text
        self._quiet_at = self.age + steps_in(SAY_SECONDS + SECONDS_A_LETTER * len(text))

    def accepts(self, order: Order) -> bool:
        """Whether it is free to wander or chase. If so, it remembers the order."""
        if self.deaf or self.moves.waiting:
            return False
        self.order, self.aimed, self.marching = order, True, False
        return True

    def wander(self, speed: float, only_where: Fence | None = None, hurry: float = 0) -> None:
        """Stroll and rest. From outside `only_where` it heads home, at the speed `hurry`."""
        if only_where and not only_where(self.body.cell):
            self.chase(self.home, max(abs(speed), abs(hurry)), stop_at=0.1)
            return
        self._route.clear()
        self._stroll_steps -= 1
        if self.stroll is not None and (self.blocked or self.jostled):
            self._stroll_steps = 0
        if self._stroll_steps <= 0:
            resting = self.stroll is not None
            self.stroll = None if resting else self._any_heading()
            self._stroll_steps = steps_in(self.random.uniform(*(REST if resting else STROLL)))
            self.blocked = self.jostled = False
            if self.flying:
                self._altitude = self.home.y + self.random.uniform(*ALTITUDES)
        if only_where and self.age + 1 >= self.rests_at and self._would_edge_out(only_where):
            self.rests_at = self.age + DOZE
            if self.stroll is None:
                self._stroll_steps = 0  # It strolls on instead.
        if self.stroll is None:
            if only_where and self._is_being_pushed_out(only_where):
                self._stroll_steps = 0
            return
        if only_where and self._would_leave(only_where, self.stroll, speed):
            self._stroll_steps = 0
        elif self.flying:
            way, slope = radians(self.stroll), atan2(self._altitude - self.body.y, 1.5)
            along, up = abs(speed) * STEP * cos(slope), abs(speed) * STEP * sin(slope)
            self.flight.stride = sin(way) * along, up, 0 if self.is_2d else cos(way) * along
        else:
            self.course, self.speed = self.stroll, abs(speed)

    def chase(self, goal: Point | Body, speed: float, stop_at: float = CLOSE_ENOUGH) -> None:
        """Head straight for a goal, and look for a way round only when something stops it."""
        if self.flying:
            goal = Point(goal.x, goal.y, goal.z)
            if not self.solid:
                self.turn_to(goal)
            self.flight.pursue(goal, speed, stop_at, self.avoids)
            return
        dx, dz = goal.x - self.body.x, 0.0 if self.is_2d else goal.z - self.body.z
        gap = hypot(dx, dz)
        self.course = heading_of(dx, dz) if gap else self.heading
        if speed < 0:
            self.course, speed, gap = self.course + 180, -speed, 6.0
        elif gap <= stop_at + 0.005:
            self._route, self.rests_at = [], self.age + DOZE  # Here is where it wants to be.
            return
        elif speed * STEP > gap - stop_at:
            speed = (gap - stop_at) / STEP
        if self.jostled:
            self._dodge = self.random.choice((-80, 80))
            self._dodge_until, self.jostled = self.age + DODGE, False
        if self.age < self._dodge_until:  # In a side view there is no way past, so it waits.
            if not self.is_2d:
                self.course, self.speed = self.course + self._dodge, speed
            return
        if self.blocked and not self.is_2d and self.age >= self._search_at:
            self._search(goal, gap)
        if self._route:
            self._follow_route(goal, speed)
        self.speed = speed

    def knock(self, away_from: Point, distance: float) -> None:
        super().knock(away_from, distance)
        self._route = []

    def _drop_plans(self) -> None:
        self.moves.end_all()
        self.slack, self.flight.route = (0.0, 0.0), []

    def _set_course(self, heading: float) -> None:
        self.course, self.aimed = heading, True
        if not self.age:
            self.face(heading)

    def _would_edge_out(self, fence: Fence) -> bool:
        """Whether moving off the lip of a ledge, as it does at rest, would cross the fence."""
        if self.flying:
            return False
        way = radians(self.heading)
        off = way_off_ledge(self.body, sin(way), cos(way), self.avoids)
        return bool(off and self._would_cross(fence, *off))

    def _is_being_pushed_out(self, fence: Fence) -> bool:
        """Whether another creature is shoving it, as it rests, towards the fence."""
        body = self.body
        if not body.travelled():
            return False
        was = body.drawn_at(0)
        return self._would_leave(fence, heading_of(body.x - was.x, body.z - was.z), 0)

    def _would_leave(self, fence: Fence, heading: float, speed: float) -> bool:
        way, ahead = radians(heading), max(LOOK_AHEAD, abs(speed) * STEP)
        return self._would_cross(fence, sin(way) * ahead, cos(way) * ahead)

    def _would_cross(self, fence: Fence, dx: float, dz: float) -> bool:
        """It moves one axis at a time, so the cells on both sides of a corner count."""
        body = self.body
        x, z = floor(body.x), floor(body.z)
        next_x, next_z = floor(body.x + dx), floor(body.z + dz)
        if next_x == x and next_z == z:
            return False
        columns = {(next_x, z), (x, next_z), (next_x, next_z)} - {(x, z)}
        return not all(fence(Cell(column, body.cell.y, row)) for column, row in columns)

    def _search(self, goal: Point | Body, gap: float) -> None:
        if self.ground.searches < 1:  # A wait of any length, so that everyone gets a turn.
            self._search_at = self.age + steps_in(self.random.uniform(0, 0.5))
            return
        self.ground.searches -= 1
        body, way = self.body, radians(self.course)
        self._route = find_route(
            body, body.x + sin(way) * gap, body.z + cos(way) * gap, self.avoids
        )
        self._route_to, self.blocked = Point(goal.x, goal.y, goal.z), False
        wait = 0.5 if self._route else self.random.uniform(1, 3)  # A crowd must not search at once.
        self._search_at = self.age + steps_in(wait)

    def _follow_route(self, goal: Point | Body, speed: float) -> None:
        if dist((goal.x, goal.y, goal.z), self._route_to) > 3:
            self._route = []
        while self._route:
            x, _, z = self._route[-1]
            dx, dz = x + 0.5 - self.body.x, z + 0.5 - self.body.z
            if hypot(dx, dz) > max(0.15, speed * STEP):
                self.course = heading_of(dx, dz)
                return
            self._route.pop()

    def _any_heading(self) -> float:
        return self.random.choice((-90, 90)) if self.is_2d else self.random.uniform(0, 360)
