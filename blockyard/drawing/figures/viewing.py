"""What the eye can see of many things at once."""

from math import cos, hypot, radians, sin
from typing import NamedTuple

import numpy as np

from blockyard.drawing.figures.stamps import Floats, Numbers
from core.mistakes.values import Point
from core.protocol.frame import Camera

FLAT_DISTANCE = 14.0  # In 3D, things this far off are about as big as in a side view.


class Viewing(NamedTuple):
    eye: Floats
    sides: Floats  # The way out through each side of the view,
    limits: Floats  # and how far that side is from the eye.
    is_flat: bool

    @classmethod
    def from_the_side(cls, middle: Point, right: float, up: float) -> "Viewing":
        """`right` and `up` are how far the view reaches."""
        sides = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)])
        return cls(np.array(middle), sides, np.array([right, right, up, up]), is_flat=True)

    @classmethod
    def through(cls, camera: Camera, right: float, up: float, far: float) -> "Viewing":
        """`right` and `up` are how far the view reaches, one block ahead."""
        yaw, pitch = radians(camera.yaw), radians(camera.pitch)
        axes = [
            (cos(yaw), 0, -sin(yaw)),
            (-sin(yaw) * sin(pitch), cos(pitch), -cos(yaw) * sin(pitch)),
            (sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)),
        ]
        wide, high = 1 / hypot(1, right), 1 / hypot(1, up)
        sides = [
            *((way * wide, 0, -right * wide) for way in (1, -1)),
            *((0, way * high, -up * high) for way in (1, -1)),
            (0, 0, 1),
        ]
        limits = np.array([0, 0, 0, 0, far])
        return cls(np.array(camera.eye), np.dot(sides, axes), limits, is_flat=False)

    def choose(self, places: Floats, reaches: Floats) -> tuple[Numbers, Floats]:
        """Which of some balls are in view, nearest first, and how far away those are."""
        offsets = places - self.eye
        outside = (self.sides @ offsets.T - self.limits[:, None]).max(axis=0)
        rows = (outside < reaches).nonzero()[0]
        if self.is_flat:
            return rows, np.full(len(rows), FLAT_DISTANCE)
        distances = np.sqrt(np.square(offsets[rows]).sum(axis=1))
        order = distances.argsort()
        return rows[order], distances[order]

    def towards_eye(self, places: Floats) -> Floats:
        if self.is_flat:
            return np.full(places.shape, (0, 0, -1e5))
        return self.eye - places
