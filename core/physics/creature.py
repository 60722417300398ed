"""A creature's state, and how it steers. Headings are in degrees: 0 is +z and 90 is +x."""

from collections.abc import Callable, Collection
from math import atan2, cos, degrees, dist, floor, hypot, radians, sin
from random import Random
from typing import Any

from core.mistakes.values import Cell, Point
from core.physics.body import Body
from core.physics.clock import STEP, steps_in
from core.physics.flight import STILL, Flight
from core.physics.footing import BIGGEST_STEP, is_safe
from core.physics.moves import Moves
from core.physics.pathfinding import Waypoint, find_route

GRAVITY = 28.0
TURN = 400 * STEP  # Degrees in a step.
CLOSE_ENOUGH = 0.82  # Blocks: a chaser stops here, rather than walk into its prey.
KNOCK_FADE = 0.87  # The share of a knock-back that is left after each step.
LOOK_AHEAD = 0.4  # Blocks that a wanderer keeps from the edge of where it may go.
STROLL, REST = (2, 5), (0.6, 2.5)  # Seconds, from the shortest to the longest.
ALTITUDES = (-2, 3)  # Blocks from its home, between which a flyer wanders.
SAY_SECONDS, SECONDS_A_LETTER = 1.5, 0.06
NEVER = -(10**9)

Fence = Callable[[Cell], object]


def heading_of(dx: float, dz: float) -> float:
    return degrees(atan2(dx, dz))


def turn_between(start: float, end: float) -> float:
    """The shorter way round, from -180 to 180."""
    return (end - start + 180) % 360 - 180


class Creature:
    """Each step, its mind may call `wander` or `chase`; then `step` carries that out.

    While it has `moves` to make, it makes those instead.
    """

    def __init__(self, body: Body, home: Point, side_view: bool, seed: int) -> None:
        self.body = body
        self.home = home
        self.side_view = side_view
        self.random = Random(seed)
        self.alive = True
        self.full_health = 0.0
        self.returns_at: int | None = None  # Like the next three, a step of the game.
        self.hurt_at = NEVER
        self.defeated_at = NEVER  # When its health last ran out.
        self.ready_at: dict[str, int] = {}
        self.speech = ""  # What its bubble says now.
        self.avoids: Collection[Any] = ()
        self.order: Callable[[], None] | None = None  # Its latest move, kept up while it waits.
        self.flying = self.solid = self.leaping = False
        self.touchable = False  # Whether a rule is waiting for the player to touch it.
        self.flight, self.moves = Flight(body), Moves()
        self.marching = False  # Whether its latest order was a move.
        self.deaf = False  # To its own `think`, while it is busy with moves.
        self.slack = (0.0, 0.0)  # From where it is to where its next walk counts from.
        self.aimed = False  # Whether its heading is the scene's doing, rather than chance.
        self.first_heading = 90.0 if side_view else 0.0
        self.heading = self.heading_before = self._any_heading()
        self.walked = 0.0
        self.pace = 0.0  # From 0, standing, to 1, walking: how far the limbs swing.
        self.stride = 0.0  # Blocks that its legs covered in the latest step.
        self.course, self._speed = self.heading, 0.0
        self._blocked = False  # By the land.
        self._jostled = False  # By somebody in the way.
        self.stroll: float | None = None  # Its heading while wandering, or None while resting.
        self._stroll_steps = self._quiet_at = 0
        self._altitude = home.y
        self._route: list[Waypoint] = []
        self._route_to = home
        self.age = self._search_at = self._dodge_until = 0  # In steps.
        self._dodge = 0.0
        self._knock_x = self._knock_z = 0.0
        self.go_home()

    def go_home(self) -> None:
        self.teleport(self.home)
        self._knock_x = self._knock_z = self.stride = 0.0
        self._route, self.speech = [], ""
        if self.marching:  # So that a patrol covers the same ground as before.
            self.face(self.first_heading)

    def teleport(self, place: Point) -> None:
        self.body.place(place)
        self.moves.end_all()
        self.slack, self.flight.route = (0.0, 0.0), []

    def face(self, heading: float) -> None:
        self.heading = self.heading_before = self.course = heading
        self.aimed = True
        if not self.age:
            self.first_heading = heading

    def turn_to(self, place: Point) -> None:
        """Smoothly, unless it has only just been spawned."""
        dx, dz = place.x - self.body.x, 0.0 if self.side_view else place.z - self.body.z
        if hypot(dx, dz) > 1e-6:
            self._set_course(heading_of(dx, dz))

    def pause(self) -> None:
        """Break off a stroll for a while."""
        self.stroll, self._stroll_steps, self._speed = None, steps_in(REST[1]), 0.0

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
        self.speech = text
        self._quiet_at = self.age + steps_in(SAY_SECONDS + SECONDS_A_LETTER * len(text))

    def is_swimming(self) -> bool:
        body = self.body
        return bool(body.grid.fluid_at(body.x, body.y + 0.3, body.z))

    def drawn_heading(self, blend: float) -> float:
        """Part of the way through the latest step. In a side view it turns at once."""
        if self.side_view or self.heading == self.heading_before:
            return self.heading
        return self.heading_before + turn_between(self.heading_before, self.heading) * blend

    def wander(self, speed: float, only_where: Fence | None = None, hurry: float = 0) -> None:
        """Stroll and rest. From outside `only_where` it heads home, at the speed `hurry`."""
        if only_where and not only_where(self.body.cell):
            self.chase(self.home, max(abs(speed), abs(hurry)), stop_at=0.1)
            return
        self._route.clear()
        self._stroll_steps -= 1
        if self.stroll is not None and (self._blocked or self._jostled):
            self._stroll_steps = 0
        if self._stroll_steps <= 0:
            resting = self.stroll is not None
            self.stroll = None if resting else self._any_heading()
            self._stroll_steps = steps_in(self.random.uniform(*(REST if resting else STROLL)))
            self._blocked = self._jostled = False
            if self.flying:
                self._altitude = self.home.y + self.random.uniform(*ALTITUDES)
        if self.stroll is None:
            return
        if only_where and self._would_leave(only_where, self.stroll, abs(speed)):
            self._stroll_steps = 0
        elif self.flying:
            way, slope = radians(self.stroll), atan2(self._altitude - self.body.y, 1.5)
            along, up = abs(speed) * STEP * cos(slope), abs(speed) * STEP * sin(slope)
            self.flight.stride = sin(way) * along, up, 0 if self.side_view else cos(way) * along
        else:
            self.course, self._speed = self.stroll, abs(speed)

    def chase(self, goal: Point, speed: float, stop_at: float = CLOSE_ENOUGH) -> None:
        """Head straight for a goal, and look for a way round only when something stops it."""
        if self.flying:
            if not self.solid:
                self.turn_to(goal)
            self.flight.pursue(goal, speed, stop_at, self.avoids)
            return
        dx, dz = goal.x - self.body.x, 0.0 if self.side_view else goal.z - self.body.z
        gap = hypot(dx, dz)
        self.course = heading_of(dx, dz) if gap else self.heading
        if speed < 0:
            self.course, speed, gap = self.course + 180, -speed, 6.0
        elif gap <= stop_at + 0.005:
            self._route = []
            return
        else:
            speed = min(speed, (gap - stop_at) / STEP)
        if self._jostled:
            self._dodge = self.random.choice((-80, 80))
            self._dodge_until, self._jostled = self.age + steps_in(0.4), False
        if self.age < self._dodge_until:  # In a side view there is no way past, so it waits.
            if not self.side_view:
                self.course, self._speed = self.course + self._dodge, speed
            return
        if self._blocked and not self.side_view and self.age >= self._search_at:
            self._search(goal, gap)
        if self._route:
            self._follow_route(goal, speed)
        self._speed = speed

    def knock(self, away_from: Point, distance: float) -> None:
        dx, dz = self.body.x - away_from.x, 0.0 if self.side_view else self.body.z - away_from.z
        way = radians(heading_of(dx, dz) if dx or dz else self.heading + 180)
        push = distance * (1 - KNOCK_FADE)  # The fading pushes add up to `distance`.
        self._knock_x, self._knock_z = sin(way) * push, cos(way) * push
        self._route = []
        if self.body.on_ground and not self.flying:
            self.body.rising, self.body.on_ground = 5.0, False

    def nudge(self, dx: float, dz: float, step_up: float = 0) -> None:
        """Move, but only as far as is safe. One axis at a time, so it slides along a shore."""
        body = self.body
        if self.side_view:
            dz = 0.0
        if self.flying:
            self.flight.drift(dx, 0, dz, self.avoids)
            return
        if body.shuffle(dx, dz):
            return
        if dx and is_safe(body, body.x + dx, body.z, self.avoids):
            body.walk(dx, 0, step_up)
        if dz and is_safe(body, body.x, body.z + dz, self.avoids):
            body.walk(0, dz, step_up)

    def march(self, dx: float, dy: float, dz: float) -> None:
        """One step of a move. Only a flyer, or one in mid-jump, will go out over a drop."""
        body, start = self.body, self.body.position
        if self.flying or self.leaping:
            body.walk(dx, dz)
            if dy:
                body.climb(dy)
        else:
            self._tread(dx, dz, self._step_up(self.is_swimming()))
        self.stride = hypot(body.x - start.x, body.z - start.z)

    def step(self) -> None:
        body = self.body
        self.age += 1
        if self.stride or self.pace:
            self._swing_limbs()
        if self.age == self._quiet_at:
            self.speech = ""
        body.begin_step()
        swimming = body.grid.fluid_at(body.x, body.y + 0.3, body.z)
        self.heading_before, self.stride, turn = self.heading, 0.0, 0.0
        if self.heading != self.course:
            turn = turn_between(self.heading, self.course)
            if self.side_view or -TURN <= turn <= TURN:
                self.heading = self.course
            else:
                self.heading += TURN if turn > 0 else -TURN

        if self._knock_x or self._knock_z:
            self._reel()
        elif self.moves.waiting:
            self.flight.stride = STILL
            self.moves.step()
        elif self.flying:
            self._fly()
        elif self._speed and (-60 < turn < 60 or self.side_view):
            self._advance(self._step_up(bool(swimming)))
        self._speed = 0.0

        if self.flying:
            body.rising, body.on_ground = 0.0, False
        elif swimming:
            body.rising = min(body.rising + 12 * STEP, 1.2) if body.rising > -3 else -2.9
            body.climb(body.rising * STEP)
        else:
            body.fall(GRAVITY)
        if self.leaping and (body.on_ground or swimming):
            self.leaping = False

    def _set_course(self, heading: float) -> None:
        self.course, self.aimed = heading, True
        if not self.age:
            self.face(heading)

    def _step_up(self, swimming: bool) -> float:
        return 1.8 if swimming else BIGGEST_STEP if self.body.on_ground else 0

    def _fly(self) -> None:
        dx, _, dz = self.flight.stride
        if hypot(dx, dz) > 1e-3 and not self.solid:
            self.course = heading_of(dx, dz)
        self.flight.step(self.avoids)
        self.stride, self._blocked = self.body.travelled(), self.flight.blocked

    def _swing_limbs(self) -> None:
        """By the ground that the latest step really gained, once the crowd had pushed back."""
        gained = min(self.body.travelled(), self.stride)
        self._jostled = gained < self.stride * 0.3
        self.walked += gained
        moving = gained > 1e-4 and not self._jostled
        self.pace = self.pace + (moving - self.pace) * 0.25 if moving or self.pace > 0.01 else 0.0

    def _reel(self) -> None:
        self.body.walk(self._knock_x, 0 if self.side_view else self._knock_z)
        fade = KNOCK_FADE if hypot(self._knock_x, self._knock_z) > 0.01 else 0
        self._knock_x *= fade
        self._knock_z *= fade

    def _advance(self, step_up: float) -> None:
        body = self.body
        x, y, z = body.x, body.y, body.z
        way, wanted = radians(self.course), self._speed * STEP
        self._tread(sin(way) * wanted, cos(way) * wanted, step_up)
        self.stride = hypot(body.x - x, body.z - z)
        self._blocked = self.stride < wanted * 0.6 and body.y == y and step_up > 0

    def _tread(self, dx: float, dz: float, step_up: float) -> None:
        pieces = int(hypot(dx, dz) / 0.5) + 1  # However fast it is, it looks at every cell.
        for _ in range(pieces):
            self.nudge(dx / pieces, dz / pieces, step_up)

    def _would_leave(self, fence: Fence, heading: float, speed: float) -> bool:
        """It moves one axis at a time, so the cells on both sides of a corner count."""
        body, way, ahead = self.body, radians(heading), max(LOOK_AHEAD, speed * STEP)
        x, z = floor(body.x), floor(body.z)
        next_x, next_z = floor(body.x + sin(way) * ahead), floor(body.z + cos(way) * ahead)
        if next_x == x and next_z == z:
            return False
        columns = {(next_x, z), (x, next_z), (next_x, next_z)} - {(x, z)}
        return not all(fence(Cell(column, body.cell.y, row)) for column, row in columns)

    def _search(self, goal: Point, gap: float) -> None:
        body, way = self.body, radians(self.course)
        self._route = find_route(
            body, body.x + sin(way) * gap, body.z + cos(way) * gap, self.avoids
        )
        self._route_to, self._blocked = goal, False
        wait = 0.5 if self._route else self.random.uniform(1, 3)  # A crowd must not search at once.
        self._search_at = self.age + steps_in(wait)

    def _follow_route(self, goal: Point, speed: float) -> None:
        if dist(goal, self._route_to) > 3:
            self._route = []
        while self._route:
            x, _, z = self._route[-1]
            dx, dz = x + 0.5 - self.body.x, z + 0.5 - self.body.z
            if hypot(dx, dz) > max(0.15, speed * STEP):
                self.course = heading_of(dx, dz)
                return
            self._route.pop()

    def _any_heading(self) -> float:
        return self.random.choice((-90, 90)) if self.side_view else self.random.uniform(0, 360)
