"""A creature's state, and how it steers. Headings are in degrees: 0 is +z and 90 is +x."""

from collections.abc import Callable, Collection
from math import atan2, cos, degrees, floor, hypot, radians, sin
from random import Random
from typing import Any

from core.body import Body
from core.clock import STEP, steps_in
from core.footing import BIGGEST_STEP, is_safe
from core.values import Cell, Point

GRAVITY = 28.0
TURN = 400 * STEP  # Degrees in a step.
CLOSE_ENOUGH = 0.9  # Blocks: a chaser stops here, rather than walk into its prey.
KNOCK_FADE = 0.87  # The share of a knock-back that is left after each step.
DETOURS = (45, 90, 135, 180)


def heading_of(dx: float, dz: float) -> float:
    return degrees(atan2(dx, dz))


def turn_between(start: float, end: float) -> float:
    """The shorter way round, from -180 to 180."""
    return (end - start + 180) % 360 - 180


class Creature:
    """Each step, its mind may call `wander` or `chase`; then `step` carries that out."""

    def __init__(self, body: Body, home: Point, side_view: bool, seed: int) -> None:
        self.body = body
        self.home = home
        self.side_view = side_view
        self.random = Random(seed)
        self.avoids: Collection[Any] = ()
        self.heading = self.heading_before = self._any_heading()
        self.walked = 0.0
        self.pace = 0.0  # From 0, standing, to 1, walking: how far the limbs swing.
        self._course, self._speed = self.heading, 0.0
        self._blocked = False
        self._stroll: float | None = None  # Its heading while wandering, or None while resting.
        self._stroll_steps = 0
        self._detour, self._detour_steps, self._detour_side = 0.0, 0, 1
        self._knock_x = self._knock_z = 0.0
        self.go_home()

    def go_home(self) -> None:
        self.body.place(self.home)
        self._knock_x = self._knock_z = 0.0

    def wander(self, speed: float, only_where: Callable[[Cell], object] | None = None) -> None:
        body = self.body
        if only_where and not only_where(body.cell):
            self.chase(self.home, abs(speed), stop_at=0.1)
            return
        self._stroll_steps -= 1
        if self._stroll_steps <= 0:
            resting = self._stroll is not None
            self._stroll = None if resting else self._any_heading()
            self._stroll_steps = steps_in(self.random.uniform(*((0.6, 2.5) if resting else (2, 5))))
        if self._stroll is None:
            return
        ahead = radians(self._stroll)
        x, z = floor(body.x + sin(ahead) * 0.4), floor(body.z + cos(ahead) * 0.4)
        if self._blocked or (only_where and not only_where(Cell(x, body.cell.y, z))):
            self._stroll, self._blocked = self._any_heading(), False
        else:
            self._course, self._speed = self._stroll, speed

    def chase(self, goal: Point, speed: float, stop_at: float = CLOSE_ENOUGH) -> None:
        """Head for a goal; where the way is blocked, follow the obstacle round."""
        dx, dz = goal.x - self.body.x, 0.0 if self.side_view else goal.z - self.body.z
        direct = heading_of(dx, dz) if dx or dz else self.heading
        if speed < 0:
            direct, speed = direct + 180, -speed
        elif hypot(dx, dz) <= stop_at:
            self._course = direct
            return
        if self._blocked and not self.side_view:
            self._plan_detour(direct)
        self._detour_steps -= 1
        self._course = self._detour if self._detour_steps > 0 else direct
        self._speed = speed

    def knock(self, away_from: Point, distance: float) -> None:
        dx, dz = self.body.x - away_from.x, 0.0 if self.side_view else self.body.z - away_from.z
        way = radians(heading_of(dx, dz) if dx or dz else self.heading + 180)
        push = distance * (1 - KNOCK_FADE)  # The fading pushes add up to `distance`.
        self._knock_x, self._knock_z = sin(way) * push, cos(way) * push
        if self.body.on_ground:
            self.body.rising, self.body.on_ground = 5.0, False

    def nudge(self, dx: float, dz: float, step_up: float = 0) -> None:
        """Move, but only as far as is safe. One axis at a time, so it slides along a shore."""
        body = self.body
        if dx and is_safe(body, body.x + dx, body.z, self.avoids):
            body.walk(dx, 0, step_up)
        if dz and not self.side_view and is_safe(body, body.x, body.z + dz, self.avoids):
            body.walk(0, dz, step_up)

    def step(self) -> None:
        body = self.body
        body.begin_step()
        swimming = body.grid.fluid_at(body.x, body.y + 0.3, body.z)
        self.heading_before = self.heading
        turn = turn_between(self.heading, self._course)
        self.heading += turn if self.side_view else max(-TURN, min(TURN, turn))

        covered = 0.0
        if abs(self._knock_x) + abs(self._knock_z) > 0.01:
            body.walk(self._knock_x, 0 if self.side_view else self._knock_z)
            self._knock_x *= KNOCK_FADE
            self._knock_z *= KNOCK_FADE
        elif self._speed and (abs(turn) < 60 or self.side_view):
            covered = self._advance(1.8 if swimming else BIGGEST_STEP if body.on_ground else 0)
        self._speed = 0.0
        self.walked += covered
        self.pace += ((covered > 1e-4) - self.pace) * 0.25

        if swimming:
            body.rising = min(body.rising + 12 * STEP, 1.2) if body.rising > -3 else -2.9
            body.climb(body.rising * STEP)
        else:
            body.fall(GRAVITY)

    def _advance(self, step_up: float) -> float:
        body = self.body
        x, y, z = body.x, body.y, body.z
        way, stride = radians(self._course), self._speed * STEP
        pieces = int(abs(stride) / 0.5) + 1  # However fast it is, it looks at every cell.
        for _ in range(pieces):
            self.nudge(sin(way) * stride / pieces, cos(way) * stride / pieces, step_up)
        covered = hypot(body.x - x, body.z - z)
        self._blocked = covered < abs(stride) * 0.4 and body.y == y and step_up > 0
        return covered

    def _plan_detour(self, direct: float) -> None:
        if self._detour_steps < -steps_in(1.5):  # A new obstacle. On an old one, keep to one side.
            self._detour_side = self.random.choice((-1, 1))
        tried = abs(turn_between(direct, self._detour)) if self._detour_steps > 0 else 0
        angle = next((angle for angle in DETOURS if angle > tried + 20), None)
        if angle is None:
            angle, self._detour_side = DETOURS[0], -self._detour_side
        self._detour = direct + angle * self._detour_side
        self._detour_steps = steps_in(self.random.uniform(0.4, 0.8))
        self._blocked = False

    def _any_heading(self) -> float:
        return self.random.choice((-90, 90)) if self.side_view else self.random.uniform(0, 360)
