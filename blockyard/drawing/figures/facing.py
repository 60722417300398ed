"""In 3D a sprite turns its drawing to the camera, because from its edge it would be a line."""

from collections.abc import Iterable
from math import cos, radians, sin

from core.physics.rays import Vector
from core.protocol.frame import Camera
from core.protocol.pose import Pose

TWIST = 24  # Degrees that it turns towards where it is really heading, which shows its thickness.
UNSURE = 0.15  # One that heads this nearly along the line of sight keeps the side that it had.
UPRIGHT_UNTIL, LEANING = 12, 0.85  # It leans back by this share of any steeper look down.


class Facing:
    def __init__(self) -> None:
        self._lefts: set[int] = set()  # The names of those that face left on the screen.
        self._yaw = self._lean = 0.0
        self._twist, self._slip = float(TWIST), (0.0, 0.0)

    def follow(self, camera: Camera) -> None:
        """Call this each frame."""
        self._yaw, self._lean = camera.yaw, max(0, -camera.pitch - UPRIGHT_UNTIL) * LEANING
        yaw, lean = radians(self._yaw), radians(self._lean)
        self._twist = max(0, TWIST - self._lean)  # From above, a twist would look like a tilt.
        # Its feet slip forward as it leans, so that its head keeps out of a wall behind it.
        self._slip = -sin(yaw) * sin(lean) / 2, -cos(yaw) * sin(lean) / 2

    def forget_all_but(self, names: Iterable[int]) -> None:
        self._lefts.intersection_update(names)

    def placing(self, pose: Pose, height: float) -> tuple[Vector, Vector]:
        """Where it is drawn, and how it is turned."""
        way = radians(pose.heading - self._yaw)
        across = sin(way)
        if across >= UNSURE:
            self._lefts.discard(pose.name)
        elif across <= -UNSURE:
            self._lefts.add(pose.name)
        side = -1 if pose.name in self._lefts else 1
        (x, y, z), (right, ahead), (nose, roll) = pose.feet, self._slip, pose.tilt
        heading = self._yaw + side * (90 - self._twist * cos(way))
        place = x + right * height, y, z + ahead * height
        return place, (heading, nose, roll - side * self._lean)
