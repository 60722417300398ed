"""How a player walks, jumps, swims and flies."""

from dataclasses import dataclass
from math import cos, dist, hypot, radians, sin, sqrt
from typing import NamedTuple

from core.mistakes.values import Point
from core.physics.body import KNOCK_FADE, Body
from core.physics.clock import STEP
from core.physics.coasting import coast
from core.physics.rays import Vector

FLYING_SPEED = 1.8  # Times the walking speed.
SWIMMING_SPEED = 0.6
SWIM_UP, SINK = 3.5, 2.0  # Blocks a second.
CLIMB, SLIDE = 3.0, 2.5  # Blocks a second, on a ladder.
CLIMB_ASHORE = 1.7  # Blocks: a swimmer can pull themselves onto a bank above the water.
STRIDE = 1.9  # Blocks between footsteps.
KNOCK_HOP = 0.45  # Blocks.


class Intent(NamedTuple):
    """What the keys ask for. `right` and `forward` go from -1 to 1."""

    right: float = 0.0
    forward: float = 0.0
    jump: bool = False
    sink: bool = False


@dataclass
class MotionSettings:
    """In blocks and seconds. `grip` is the share of a change of speed that one step makes."""

    speed: float = 5.0
    jump_height: float = 1.25
    gravity: float = 28.0
    step_up: float = 0.0
    reach: float = 7.0
    grip: float = 1.0
    flying: bool = False
    velocity_x: float = 0.0  # These are as the scene set them. They add to what the keys do.
    velocity_y: float = 0.0
    velocity_z: float = 0.0
    distance: float = 6.0  # To a camera that follows.

    @property
    def is_weightless(self) -> bool:
        """Then the keys for up and down steer, because nothing else would."""
        return self.flying or not self.gravity


class PlayerMotion:
    def __init__(self, body: Body, settings: MotionSettings) -> None:
        self.body = body
        self.settings = settings
        self.walked = 0.0  # Blocks covered on the ground, for footsteps and legs.
        self.moving = False
        self.jumped = False  # In the latest step.
        self._dx = self._dz = 0.0
        self._yaw = 90.0 if body.grid.is_flat else 0.0  # The way that it faces.

    @property
    def is_weightless(self) -> bool:
        return self.settings.is_weightless or self.body.grid.is_plan

    @property
    def velocity(self) -> Vector:
        """The share that the scene has set. Its y lasts only where no gravity slows it."""
        settings = self.settings
        return settings.velocity_x, settings.velocity_y * self.is_weightless, settings.velocity_z

    def set_velocity(self, velocity: Vector) -> None:
        self.settings.velocity_x, self.settings.velocity_y, self.settings.velocity_z = velocity

    def coast(self) -> None:
        """After `step`: move by the velocity that the scene has set."""
        body, start = self.body, self.body.position
        coast(body, self.velocity, self._slide)
        covered = dist(start, body.position)
        self.moving |= covered > 1e-3
        if body.on_ground or body.grid.is_plan:
            self.walked += covered

    def launch(self, height: float) -> None:
        """Leave the ground just fast enough to rise by `height`: v² = 2gh."""
        self.body.rising = sqrt(2 * self.settings.gravity * height)
        self.body.on_ground = False

    def stop(self) -> None:
        self._dx = self._dz = 0.0

    def knock(self, away_from: Point, distance: float) -> None:
        """A hop, and a fading push that adds up to `distance`. From its own place, backwards."""
        body = self.body
        dx, dz = body.x - away_from.x, 0.0 if body.grid.is_flat else body.z - away_from.z
        if not (dx or dz):
            dx, dz = (
                -sin(radians(self._yaw)),
                0.0 if body.grid.is_flat else -cos(radians(self._yaw)),
            )
        scale = distance / hypot(dx, dz)
        body.knock = dx * scale, dz * scale
        if body.on_ground:
            self.launch(KNOCK_HOP)

    def step(self, intent: Intent, yaw: float, pace: float | None = None) -> None:
        """`pace` takes the place of its usual speed, for one that gathers speed."""
        body, settings = self.body, self.settings
        body.begin_step()
        weightless = settings.is_weightless
        swimming = not weightless and self._is_in_water()
        self.jumped = intent.jump and body.on_ground and not (weightless or swimming)
        if self.jumped:
            self.launch(settings.jump_height)
            if body.drift:  # Or a rising lift would catch up at once.
                body.rising += max(body.drift.y, 0.0) / STEP

        speed = (settings.speed if pace is None else pace) * (
            FLYING_SPEED if settings.flying else SWIMMING_SPEED if swimming else 1
        )
        step_up = settings.step_up if body.on_ground else 0
        if intent.jump and not weightless and body.grid.fluid_at(body.x, body.y, body.z):
            step_up = max(settings.step_up, CLIMB_ASHORE)
        self._walk(intent, yaw, speed, step_up)
        if body.knock:
            self._reel(*body.knock)

        if weightless:
            body.rising = 0.0
            upwards = 0.8 * (speed if pace is None else settings.speed)
            body.climb((intent.jump - intent.sink) * upwards * STEP)
        elif not self.jumped and self._is_on_ladder():
            wants_up = intent.jump or intent.forward > 0
            body.rising = CLIMB if wants_up else 0.0 if intent.sink else -SLIDE
            body.climb(body.rising * STEP)
        elif swimming:
            body.rising += ((SWIM_UP if intent.jump else -SINK) - body.rising) * 0.15
            body.climb(body.rising * STEP)
        else:
            body.fall(settings.gravity)

        if body.drift:  # It keeps a platform's speed in the air, so a jump comes down on board.
            if body.on_ground or swimming or weightless:
                body.drift = None
            else:
                body.walk(body.drift.x, body.drift.z)

    def _slide(self, dx: float, dy: float, dz: float) -> None:
        body = self.body
        body.walk(dx, dz, self.settings.step_up if body.on_ground else 0)
        if dy:
            body.climb(dy)

    def _reel(self, x: float, z: float) -> None:
        left = KNOCK_FADE if hypot(x, z) > 0.02 else 0
        self.body.walk(x * (1 - left), z * (1 - left))
        self.body.knock = (x * left, z * left) if left else None

    def _is_on_ladder(self) -> bool:
        grid = self.body.grid
        return grid.palette.traits[grid.at(*self.body.cell)].ladder

    def _is_in_water(self) -> bool:
        """At the knees or at the chest: water is still, so there may be a dry hole under it."""
        body = self.body
        heights = body.y + 0.4, body.y + body.height * 0.7
        return any(body.grid.fluid_at(body.x, y, body.z) for y in heights)

    def _walk(self, intent: Intent, yaw: float, speed: float, step_up: float) -> None:
        body = self.body
        stride = speed * STEP / max(1.0, hypot(intent.right, intent.forward))
        across, along = sin(radians(yaw)), cos(radians(yaw))
        dx = (intent.right * along + intent.forward * across) * stride
        dz = (intent.forward * along - intent.right * across) * stride
        if not body.grid.is_flat:
            self._yaw = yaw
        elif dx:
            self._yaw = 90.0 if dx > 0 else -90.0
        self._dx += (dx - self._dx) * self.settings.grip
        self._dz += (dz - self._dz) * self.settings.grip
        if not (dx or dz) and hypot(self._dx, self._dz) < 1e-4:
            self._dx = self._dz = 0.0
        x, z = body.x, body.z
        body.walk(self._dx, self._dz, step_up)
        covered = hypot(body.x - x, body.z - z)
        self.moving = covered > 1e-3
        if body.on_ground:
            self.walked += covered
