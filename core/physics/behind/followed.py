"""A player on foot, with a camera that the mouse swings round them."""

from math import atan2, degrees, dist

from core.mistakes.values import Point
from core.physics.avatar import Avatar, direction_of, shortest_turn
from core.physics.behind.boom import Boom
from core.physics.body import Body
from core.physics.player_motion import Intent, MotionSettings

SMALLEST = 0.4  # Blocks wide and high. A gap that the body fits has room for the camera too.
TILT = -14.0  # Degrees. The camera starts by looking a little down.
TOO_CLOSE = 0.5  # Blocks from the camera to the body.
TURNING = 0.25  # The share of its turn that the figure makes in each step.


class FollowedAvatar(Avatar):
    """Its `eye` is what the camera swings round, so what it aims at is under the crosshair."""

    def __init__(self, body: Body, settings: MotionSettings, start: Point) -> None:
        super().__init__(body, settings, start)
        self._boom = Boom(body)
        self._turned = 0.0  # Degrees that the figure came round by in the latest step.
        if min(2 * body.half, body.height) < SMALLEST:
            self.resize(2 * body.half, body.height)

    @property
    def eye(self) -> Point:
        return self._boom.pivot()

    def drawn_heading(self, blend: float) -> float:
        return self.heading - self._turned * (1 - blend)

    def is_seen_from(self, camera: Point) -> bool:
        """A figure that the camera is right up against would fill the view."""
        x0, y0, z0, x1, y1, z1 = self.body.extent
        nearest = min(max(camera.x, x0), x1), min(max(camera.y, y0), y1), min(max(camera.z, z0), z1)
        return dist(camera, nearest) > TOO_CLOSE

    def viewpoint(self, blend: float) -> tuple[Point, float, float]:
        yaw, pitch = self._camera_angles(blend)
        distance = self.motion.settings.distance
        return self._boom.end(direction_of(yaw, pitch), distance, blend), yaw, pitch

    def resize(self, width: float, height: float) -> None:
        super().resize(max(width, SMALLEST), max(height, SMALLEST))

    def turn(self, right: float, up: float) -> None:
        self.figure_yaw = self.heading  # Only the camera goes round.
        super().turn(right, up)

    def respawn(self) -> None:
        super().respawn()
        self.look_further(0, TILT)

    def step(self, intent: Intent) -> None:
        self._move(intent)
        self._follow()

    def rest(self) -> None:
        super().rest()
        self._turned = 0.0
        self._follow()

    def _follow(self) -> None:
        self._boom.step(direction_of(*self._camera_angles(1)), self.motion.settings.distance)

    def _move(self, intent: Intent) -> None:
        self._turned = 0.0
        if intent.right or intent.forward:
            course = self.yaw + degrees(atan2(intent.right, intent.forward))
            self._turned = shortest_turn(self.heading, course) * TURNING
            self.figure_yaw = (self.heading + self._turned) % 360
        self.motion.step(intent, self.yaw)

    def _camera_angles(self, blend: float) -> tuple[float, float]:
        return self.yaw, self.pitch
