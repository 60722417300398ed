"""How a creature's body follows its course. Headings are in degrees: 0 is +z and 90 is +x."""

from collections.abc import Collection
from math import atan2, cos, degrees, hypot, radians, sin
from typing import Any

from core.mistakes.values import Point
from core.physics.body import KNOCK_FADE, Body
from core.physics.clock import STEP
from core.physics.coasting import coast
from core.physics.creatures.flight import STILL, Flight
from core.physics.creatures.footing import BIGGEST_STEP, is_safe, way_off_ledge
from core.physics.creatures.ground import NOWHERE, Ground, foothold
from core.physics.creatures.moves import Moves
from core.physics.rays import Vector

GRAVITY = 28.0
TURN = 400 * STEP  # Degrees in a step.
EDGING = 1.2 * STEP  # Blocks in a step, as it moves off the lip of a ledge.
DOZE = 15  # Steps between looks at what it is resting on.


def heading_of(dx: float, dz: float) -> float:
    return degrees(atan2(dx, dz))


def turn_between(start: float, end: float) -> float:
    """The shorter way round, from -180 to 180."""
    return (end - start + 180) % 360 - 180


class Walker:
    """Each step, `course` and `speed` may be set; then `step` carries that out.

    While it has `moves` to make, it makes those instead.
    """

    # Python reads an object with this many attributes much faster from slots.
    __slots__ = (
        "_clearing", "_knock", "_surveyed", "age", "avoids", "blocked", "body", "course", "flight",
        "flying", "ground", "heading", "heading_before", "home", "is_2d", "jostled", "leaping",
        "marching", "moves", "pace", "rests_at", "solid", "speed", "stride", "velocity",
        "walked",
    )  # fmt: skip

    def __init__(self, body: Body, home: Point, is_2d: bool, ground: Ground) -> None:
        self.body, self.home, self.is_2d, self.ground = body, home, is_2d, ground
        self.avoids: Collection[Any] = ()
        self.flying = self.solid = self.leaping = False
        self.flight, self.moves = Flight(body), Moves()
        self.marching = False  # Whether its latest order was a move.
        self.age = 0  # In steps.
        self.rests_at = DOZE  # The age at which it will look down, if it has nothing else to do.
        self.heading = self.heading_before = self.course = self.speed = 0.0
        self.walked = 0.0
        self.pace = 0.0  # From 0, standing, to 1, walking: how far the limbs swing.
        self.stride = 0.0  # Blocks that its legs covered in the latest step.
        self.blocked = False  # By the land.
        self.jostled = False  # By somebody in the way.
        self.velocity: Vector | None = None  # As the scene set it. It adds to any walking.
        self._knock: tuple[float, float] | None = None
        self._clearing, self._surveyed = NOWHERE, -1

    @property
    def is_weightless(self) -> bool:
        return self.flying

    def set_velocity(self, velocity: Vector) -> None:
        """Like a move, this stops it from strolling by itself, and from giving way to others."""
        self.velocity, self.marching = velocity, True

    def forget_ground(self) -> None:
        """After a change to its size, or to what it avoids."""
        self._clearing = NOWHERE

    def is_swimming(self) -> bool:
        body = self.body
        return bool(body.grid.fluid_at(body.x, body.y + 0.3, body.z))

    def way_of(self, heading: float) -> Vector:
        """A direction, one block long."""
        way = radians(heading)
        return round(sin(way), 12), 0.0, 0.0 if self.is_2d else round(cos(way), 12)

    def drawn_heading(self, blend: float) -> float:
        """Part of the way through the latest step. In a side view it turns at once."""
        if self.is_2d or self.heading == self.heading_before:
            return self.heading
        return self.heading_before + turn_between(self.heading_before, self.heading) * blend

    def knock(self, away_from: Point, distance: float) -> None:
        dx, dz = self.body.x - away_from.x, 0.0 if self.is_2d else self.body.z - away_from.z
        way = radians(heading_of(dx, dz) if dx or dz else self.heading + 180)
        push = distance * (1 - KNOCK_FADE)  # The fading pushes add up to `distance`.
        self._knock = (sin(way) * push, cos(way) * push) if push else None
        if self.body.on_ground and not self.flying:
            self.body.rising, self.body.on_ground = 5.0, False

    def nudge(self, dx: float, dz: float, step_up: float = 0) -> None:
        """Move, but only as far as is safe. One axis at a time, so it slides along a shore."""
        body = self.body
        if self.is_2d:
            dz = 0.0
        if self.flying:
            self.flight.drift(dx, 0, dz, self.avoids)
        elif not (self._glide(dx, dz) or body.shuffle(dx, dz)):
            if dx and not body.shuffle(dx, 0) and is_safe(body, body.x + dx, body.z, self.avoids):
                body.walk(dx, 0, step_up)
            if dz and not body.shuffle(0, dz) and is_safe(body, body.x, body.z + dz, self.avoids):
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
        body.begin_step()
        self.heading_before = self.heading
        turn = 0.0 if self.heading == self.course else self._turn()

        if self.velocity:
            self._coast(*self.velocity)
        if self._knock:
            self._reel(*self._knock)
        elif self.moves.waiting:
            self.flight.stride = STILL
            self.moves.step()
        elif self.flying:
            self._fly()
        elif self.speed:
            self.rests_at = self.age + DOZE
            if (-60.0 < turn < 60.0 or self.is_2d) and self._advance():
                self.speed = 0.0
                return
        elif self.age >= self.rests_at:
            self._leave_ledge()
        self.speed = 0.0
        if self.flying or self.leaping or not self._glide(0.0, 0.0):
            self._fall_or_float()

    def _coast(self, x: float, y: float, z: float) -> None:
        """It faces the way that it goes, unless it has been given another course."""
        coast(self.body, (x, y * self.flying, z), self._slide)
        self.stride, north = self.body.travelled(), y if self.body.grid.is_plan else z
        if (x or north) and not (self.solid or self.speed or self.moves.waiting):
            self.course = heading_of(x, north)

    def _slide(self, dx: float, dy: float, dz: float) -> None:
        if self.flying:
            self.flight.drift(dx, dy, dz, ())
        else:
            self.body.walk(dx, dz)

    def _glide(self, dx: float, dz: float) -> bool:
        """Move, if that ends in a clearing, as most steps do. Then it cannot fall, either."""
        body, clearing = self.body, self._clearing
        if body.obstacles or not body.on_ground:
            return False
        x, z, grid = body.x + dx, body.z + dz, body.grid
        version = grid.version + grid.palette.version  # Both only go up.
        if not (
            clearing.x0 <= x <= clearing.x1
            and clearing.z0 <= z <= clearing.z1
            and clearing.y == body.y
            and version == self._surveyed
        ):
            if hypot(dx, dz) > body.half:  # It might pass through the corner of a wall.
                return False
            clearing = self.ground.clearing(body, x, z, self.avoids)
            if not (clearing.x0 <= x <= clearing.x1 and clearing.z0 <= z <= clearing.z1):
                return False
            self._clearing, self._surveyed = clearing, version
        body.x, body.z = x, z
        return True

    def _turn(self) -> float:
        """How far it had to go."""
        turn = turn_between(self.heading, self.course)
        if self.is_2d or -TURN <= turn <= TURN:
            self.heading = self.course
        else:
            self.heading += TURN if turn > 0 else -TURN
        return turn

    def _advance(self) -> bool:
        """True if it has ended in a clearing."""
        way, wanted = radians(self.course), self.speed * STEP
        dx, dz = sin(way) * wanted, 0.0 if self.is_2d else cos(way) * wanted
        if not self.leaping and self._glide(dx, dz):
            self.stride, self.blocked = wanted, False
            return True
        body, step_up = self.body, self._step_up(self.is_swimming())
        x, y, z = body.x, body.y, body.z
        self._tread(dx, dz, step_up)
        self.stride = hypot(body.x - x, body.z - z)
        self.blocked = self.stride < wanted * 0.6 and body.y == y and step_up > 0
        return False

    def _tread(self, dx: float, dz: float, step_up: float) -> None:
        pieces = int(hypot(dx, dz) / 0.5) + 1  # However fast it is, it looks at every cell.
        for _ in range(pieces):
            self.nudge(dx / pieces, dz / pieces, step_up)

    def _step_up(self, swimming: bool) -> float:
        return 1.8 if swimming else BIGGEST_STEP if self.body.on_ground else 0

    def _fall_or_float(self) -> None:
        body, swimming = self.body, self.is_swimming()
        if self.flying:
            body.rising, body.on_ground = 0.0, False
        elif swimming:
            body.rising = min(body.rising + 12 * STEP, 1.2) if body.rising > -3 else -2.9
            body.climb(body.rising * STEP)
        else:
            level = body.y
            body.fall(GRAVITY)
            if body.on_ground and body.y == level:
                self._clearing = foothold(body)
                self._surveyed = body.grid.version + body.grid.palette.version
        if self.leaping and (body.on_ground or swimming):
            self.leaping = False

    def _leave_ledge(self) -> None:
        """One that the scene has put in an exact place stays there."""
        body, way = self.body, radians(self.heading)
        x, z = body.x, body.z
        is_placed = self.marching or self.solid or not (self.walked or (x, z) != self.home[::2])
        if not is_placed and (off := way_off_ledge(body, sin(way), cos(way), self.avoids)):
            share = min(1.0, EDGING / hypot(*off))
            self.nudge(off[0] * share, off[1] * share)
            self.stride = hypot(body.x - x, body.z - z)
        if not self.stride:
            self.rests_at = self.age + DOZE

    def _fly(self) -> None:
        dx, _, dz = self.flight.stride
        if hypot(dx, dz) > 1e-3 and not self.solid:
            self.course = heading_of(dx, dz)
        self.flight.step(self.avoids)
        self.stride, self.blocked = self.body.travelled(), self.flight.blocked

    def _swing_limbs(self) -> None:
        """By the ground that the latest step really gained, once the crowd had pushed back."""
        stride, pace, self.stride = self.stride, self.pace, 0.0
        gained = self.body.travelled() if stride else 0.0
        if gained > stride:
            gained = stride
        self.jostled = gained < stride * 0.3
        self.walked += gained
        if gained > 1e-4 and not self.jostled:
            self.pace = pace + (1.0 - pace) * 0.25
        else:
            self.pace = pace * 0.75 if pace > 0.01 else 0.0

    def _reel(self, dx: float, dz: float) -> None:
        self.body.walk(dx, 0 if self.is_2d else dz)
        self._knock = (dx * KNOCK_FADE, dz * KNOCK_FADE) if hypot(dx, dz) > 0.01 else None
