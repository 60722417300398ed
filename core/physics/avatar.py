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
        self.figure_yaw: float | None = None  # While its figure faces another way than it looks.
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
        return self.yaw if self.figure_yaw is None else self.figure_yaw

    @property
    def gaze(self) -> tuple[float, float]:
        """The way that it looks, as `look` takes it."""
        return self.yaw, self.pitch

    @property
    def aim(self) -> Vector:
        return direction_of(self.yaw, self.pitch)

    @property
    def target(self) -> Target | None:
        """The solid or shaped block under the crosshair, if one is within reach."""
        return cast(self.body.grid, self.eye, self.aim, self.motion.settings.reach, aiming=True)

    def drawn_heading(self, blend: float) -> float:
        return self.heading

    def is_seen_from(self, camera: Point) -> bool:
        """Whether its figure, if it has one, should be drawn."""
        return True

    def viewpoint(self, blend: float) -> tuple[Point, float, float]:
        """The camera's place, yaw and pitch, part of the way through the latest step."""
        feet = self.body.drawn_at(blend)
        return Point(feet.x, feet.y + self.eye_height, feet.z), self.yaw, self.pitch

    def resize(self, width: float, height: float) -> None:
        self.body.fit(width, height)

    def turn(self, right: float, up: float) -> None:
        """As the mouse does."""
        self.yaw, self.pitch = _in_range(self.yaw + right, self.pitch + up)

    def look(self, yaw: float, pitch: float) -> None:
        """As a rule does, in any view. The figure turns too."""
        (self.yaw, self.pitch), self.figure_yaw = _in_range(yaw, pitch), None

    def look_further(self, right: float, up: float) -> None:
        yaw, pitch = self.gaze
        self.look(yaw + right, pitch + up)

    def face(self, place: Point) -> None:
        self.look(*self._angles_along(self.eye, place))

    def respawn(self) -> None:
        self.body.place(self.start)
        self.look(0.0, 0.0)
        if self.facing:
            self.look(*self._angles_along(self.start, self.facing))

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

    def rest(self) -> None:
        """In place of a step, so that it is drawn standing still."""
        self.body.begin_step()

    def _angles_along(self, start: Point, end: Point) -> tuple[float, float]:
        dx, dy, dz = (b - a for a, b in zip(start, end, strict=True))
        yaw = degrees(atan2(dx, dz)) if dx or dz else self.yaw
        return yaw, degrees(atan2(dy, hypot(dx, dz)))


class SideAvatar(Avatar):
    """Seen from the side: it aims from its middle, towards the `pointer`."""

    def __init__(self, body: Body, settings: MotionSettings, start: Point) -> None:
        super().__init__(body, settings, start)
        self.eye_height = body.height / 2

    @property
    def heading(self) -> float:
        return 90.0 * self.faces

    @property
    def gaze(self) -> tuple[float, float]:
        return self.heading, 0.0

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

    def look(self, yaw: float, pitch: float) -> None:
        if abs(right := sin(radians(yaw))) > 1e-9:
            self.faces = 1 if right > 0 else -1

    def face(self, place: Point) -> None:
        self.look(degrees(atan2(place.x - self.body.x, 1)), 0)

    def step(self, intent: Intent) -> None:
        if intent.right:
            self.faces = 1 if intent.right > 0 else -1
        self.body.slip_past_corner()  # One tap of a key moves further than a shaft has to spare.
        sinks = intent.sink or (intent.forward < 0 and self.motion.settings.is_weightless)
        super().step(Intent(intent.right, 0, intent.jump or intent.forward > 0, sinks))


def shortest_turn(start: float, end: float) -> float:
    """In degrees to the right, from one yaw to another."""
    return (end - start + 180) % 360 - 180


def _in_range(yaw: float, pitch: float) -> tuple[float, float]:
    return yaw % 360, min(max(pitch, -STEEPEST_LOOK), STEEPEST_LOOK)


def direction_of(yaw: float, pitch: float) -> Vector:
    around, up = radians(yaw), radians(pitch)
    return sin(around) * cos(up), sin(up), cos(around) * cos(up)
