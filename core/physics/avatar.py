"""A player's body in the world: where it is, which way it looks, and what it aims at."""

from math import atan2, cos, degrees, dist, hypot, radians, sin

from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.player_motion import Intent, MotionSettings, PlayerMotion
from core.physics.rays import Target, Vector, cast

EYE_HEIGHT = 1.62
STEEPEST_LOOK = 89.5


class Avatar:
    """Seen from inside: it looks by `yaw` and `pitch`, in degrees right from +z and up."""

    def __init__(self, body: Body, settings: MotionSettings, start: Point) -> None:
        self.body = body
        self.motion = PlayerMotion(body, settings)
        self.start = start
        self.facing: Point | None = None  # What it looks at from the start.
        self.yaw = self.pitch = 0.0
        self.pointer: Point | None = None  # Where in the world a free mouse is.
        self.faces = 1  # In a 2D world: 1 for right, and -1 for left.
        self.eye_height = EYE_HEIGHT

    @property
    def eye(self) -> Point:
        x, y, z = self.body.position
        return Point(x, y + self.eye_height, z)

    @property
    def heading(self) -> float:
        """The way that its figure faces."""
        return self.yaw

    @property
    def aim(self) -> Vector:
        return direction_of(self.yaw, self.pitch)

    @property
    def target(self) -> Target | None:
        """The solid or shaped block under the crosshair, if one is within reach."""
        return cast(self.body.grid, self.eye, self.aim, self.motion.settings.reach, aiming=True)

    def viewpoint(self, feet: Point) -> tuple[Point, float, float]:
        """The camera's place, yaw and pitch, when the feet are drawn there."""
        return Point(feet.x, feet.y + self.eye_height, feet.z), self.yaw, self.pitch

    def resize(self, width: float, height: float) -> None:
        self.body.fit(width, height)

    def turn(self, right: float, up: float) -> None:
        self.yaw = (self.yaw + right) % 360
        self.pitch = min(max(self.pitch + up, -STEEPEST_LOOK), STEEPEST_LOOK)

    def respawn(self) -> None:
        self.body.place(self.start)
        self.yaw = self.pitch = 0.0
        if self.facing:
            dx, dy, dz = (b - a for a, b in zip(self.start, self.facing, strict=True))
            self.turn(degrees(atan2(dx, dz)), degrees(atan2(dy, hypot(dx, dz))))

    def step(self, intent: Intent) -> None:
        self.motion.step(intent, self.yaw)

    def move(self, intent: Intent) -> None:
        """One whole step: by the keys, and then by the velocity that the scene has set."""
        x = self.body.x
        self.step(intent)
        if any(self.motion.velocity):
            self.motion.coast()
            if self.body.x != x:
                self.faces = 1 if self.body.x > x else -1


class SideAvatar(Avatar):
    """Seen from the side: it aims from its middle, towards the `pointer`."""

    def __init__(self, body: Body, settings: MotionSettings, start: Point) -> None:
        super().__init__(body, settings, start)
        self.eye_height = body.height / 2

    @property
    def heading(self) -> float:
        return 90.0 * self.faces

    @property
    def aim(self) -> Vector:
        if self.pointer is None:
            return self.faces, 0, 0
        dx, dy = self.pointer.x - self.eye.x, self.pointer.y - self.eye.y
        length = hypot(dx, dy) or 1.0
        return dx / length, dy / length, 0

    @property
    def target(self) -> Target | None:
        """The tile under the mouse, full or empty, if it is in the world and within reach."""
        if self.pointer is None:
            return None
        cell = self.pointer.cell
        distance = dist(self.eye, (cell.x + 0.5, cell.y + 0.5, 0.5))
        if distance > self.motion.settings.reach or not self.body.grid.bounds.holds(*cell):
            return None
        return Target(cell, cell, distance)

    def resize(self, width: float, height: float) -> None:
        super().resize(width, height)
        self.eye_height = self.body.height / 2

    def turn(self, right: float, up: float) -> None:
        """There is only one way to look."""

    def step(self, intent: Intent) -> None:
        if intent.right:
            self.faces = 1 if intent.right > 0 else -1
        self.body.slip_past_corner()  # One tap of a key moves further than a shaft has to spare.
        sinks = intent.sink or (intent.forward < 0 and self.motion.settings.is_weightless)
        super().step(Intent(intent.right, 0, intent.jump or intent.forward > 0, sinks))


def direction_of(yaw: float, pitch: float) -> Vector:
    around, up = radians(yaw), radians(pitch)
    return sin(around) * cos(up), sin(up), cos(around) * cos(up)
