"""Which creatures are in view."""

from collections.abc import Iterable, Mapping
from math import hypot
from operator import itemgetter
from typing import NamedTuple

from blockyard.drawing.figures.stamps import axes_of
from core.mistakes.values import Point
from core.physics.rays import Vector
from core.protocol.frame import Camera
from core.protocol.pose import Pose

FLAT_DISTANCE = 7.0  # A side view is drawn in as much detail as things this far off in 3D.
FLAT_EYE = (0.0, 0.0, -1e5)
LIFE_SIZE = (1.0, 1.0, 1.0)
FLAMES = 1.6  # They reach this many times as far as what burns.

Sighting = tuple[float, Vector, Pose]  # How far away, the way from it to the eye, and who.


class SideViewing(NamedTuple):
    """`right` and `up` are how far the view reaches from its middle."""

    middle: Point
    right: float
    up: float

    def sightings(self, poses: Iterable[Pose], reaches: Mapping[int, float]) -> list[Sighting]:
        (x, y, _), right, up = self
        return [
            (FLAT_DISTANCE, FLAT_EYE, pose)
            for pose in poses
            if max(abs(pose.feet.x - x) - right, abs(pose.feet.y - y) - up)
            < reaches[pose.figure] * _growth(pose)
        ]


class EyeViewing(NamedTuple):
    """`right` and `up` are how far the view reaches, one block ahead."""

    camera: Camera
    right: float
    up: float
    far: float

    def sightings(self, poses: Iterable[Pose], reaches: Mapping[int, float]) -> list[Sighting]:
        """Nearest first, so that what they hide is never painted."""
        ((eye_x, eye_y, eye_z), yaw, pitch, _), right, up, far = self
        (right_x, _, right_z), (up_x, up_y, up_z), (aim_x, aim_y, aim_z) = axes_of(yaw, -pitch)
        wide, high, found = hypot(1, right), hypot(1, up), []
        for pose in poses:
            x, y, z = pose.feet
            x, y, z = x - eye_x, y - eye_y, z - eye_z
            depth, reach = x * aim_x + y * aim_y + z * aim_z, reaches[pose.figure]
            if pose.burning or pose.scale != LIFE_SIZE:
                reach *= _growth(pose)
            if (
                abs(x * right_x + z * right_z) < depth * right + reach * wide
                and abs(x * up_x + y * up_y + z * up_z) < depth * up + reach * high
                and depth < far + reach
            ):
                found.append((hypot(x, y, z), (-x, -y, -z), pose))
        return sorted(found, key=itemgetter(0))


Viewing = SideViewing | EyeViewing


def _growth(pose: Pose) -> float:
    """How much further than usual it reaches."""
    growth = 1.0 if pose.scale == LIFE_SIZE else max(map(abs, pose.scale))
    return growth * FLAMES if pose.burning else growth
