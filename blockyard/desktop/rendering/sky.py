"""The sky over a 3D world: haze at the horizon, a square sun and blocky clouds."""

from itertools import pairwise
from math import asin, ceil, cos, degrees, radians, sin, tan, tau
from random import Random
from typing import NamedTuple

import numpy as np
from panda3d.core import GeomNode, NodePath

from core.meshing import cube
from core.meshing.sunlight import SUN
from core.mistakes.values import Point
from core.physics.rays import Vector
from core.protocol.frame import Daylight
from entities.backend.nodes import AFTER_OPAQUE, make_geom, make_node, show_geom
from textures_gen.colors import WHITE, Color, mix

HAZE_TOP, HAZE_FADE = 12, 9  # Degrees over which it thins, above the horizon and below.
SIDES = 12
CLOUDS = 18


def haze_of(daylight: Daylight) -> Color:
    return mix(daylight.sky, WHITE, 0.5 * max(daylight.sky[:3]))  # A night sky keeps a dark haze.


class Sight(NamedTuple):
    """Where the eye is, which way it looks, and how far it sees."""

    eye: Point
    aim: Vector
    fog_start: float
    fog_end: float

    def depth_of(self, x: float, y: float, z: float) -> float:
        """How far ahead a point is, which is what fog goes by. Behind the eye it is negative."""
        (from_x, from_y, from_z), (right, up, ahead) = self.eye, self.aim
        return (x - from_x) * right + (y - from_y) * up + (z - from_z) * ahead


class Sky:
    """The window is cleared to the sky's colour, which is free, and only the haze is painted.

    All of it is carried with the eye, so that it seems endlessly far away.
    """

    def __init__(self, parent: NodePath, daylight: Daylight) -> None:
        self._daylight = daylight
        self._node = parent.attach_new_node("sky")
        self._node.set_depth_write(False)
        self._node.set_two_sided(True)
        self._node.set_fog_off(1)
        above, self._clouds = (make_node(part(daylight), self._node) for part in (_dome, _clouds))
        for order, node in enumerate((above, self._clouds)):
            node.set_bin("background", order)
            node.set_depth_test(False)
        # Land hides most of the haze below the horizon, so that is drawn last, behind it.
        self._below = self._node.attach_new_node(GeomNode("haze"))
        self._below.set_bin(AFTER_OPAQUE, 0)
        self._shape = (0.0, -1.0)

    def remove(self) -> None:
        self._node.remove_node()

    def draw(self, eye: Point, yaw: float, pitch: float, floor: float, seconds: float) -> None:
        """`floor` is the y of the world's bottom: the haze reaches as low as land can fade."""
        self._node.set_pos(*eye)
        self._clouds.set_x(0.3 * sin(seconds / 120))
        self._below.set_hpr(-yaw, pitch, 0)
        dip = ceil(degrees(asin(min(max((eye.y - floor) / self._daylight.fog_end, 0), 1))))
        if (pitch, dip) != self._shape:
            self._shape = pitch, dip
            show_geom(self._below, make_geom(_low_haze(self._daylight, pitch, dip)))


def _low_haze(daylight: Daylight, pitch: float, dip: float) -> cube.Quads:
    """Two strips right across the back of the view: haze, and then its fading to sky."""
    far = daylight.fog_end * 0.999
    rows = [(0.2, haze_of(daylight)), (-dip, haze_of(daylight)), (-dip - HAZE_FADE, daylight.sky)]
    heights = [far * tan(radians(min(max(angle - pitch, -85), 85))) for angle, _ in rows]
    left, right = -2 * far, 2 * far
    corners = [
        [(left, low, far), (right, low, far), (right, high, far), (left, high, far)]
        for high, low in pairwise(heights)
    ]
    colors = [[low, low, high, high] for (_, high), (_, low) in pairwise(rows)]
    return cube.quads(np.array(corners), np.array(colors))


def _dome(daylight: Daylight) -> cube.Quads:
    """The haze above the horizon, and the sun."""
    corners, colors = [], []
    for side in range(SIDES):
        around = [(side, 0), (side + 1, 0), (side + 1, HAZE_TOP), (side, HAZE_TOP)]
        corners.append([_on_dome(turn * tau / SIDES, radians(up)) for turn, up in around])
        colors.append([haze_of(daylight), haze_of(daylight), daylight.sky, daylight.sky])
    sun = np.array(SUN) / np.linalg.norm(SUN)
    right = np.cross(sun, (0, 1, 0))
    right /= np.linalg.norm(right)
    up = np.cross(sun, right)
    for size, color in ((0.085, mix(daylight.sky, WHITE, 0.5)), (0.06, (1, 0.98, 0.82, 1))):
        square = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
        corners.append([tuple(sun + (a * right + b * up) * size) for a, b in square])
        colors.append([color] * 4)
    return cube.quads(np.array(corners), np.array(colors))


def _on_dome(around: float, up: float) -> tuple[float, float, float]:
    return cos(around) * cos(up), sin(up), sin(around) * cos(up)


def _clouds(daylight: Daylight) -> cube.Quads:
    chance = Random(4)
    white = mix(haze_of(daylight), WHITE, 0.62 * max(daylight.sky[:3]))
    corners, colors = [], []
    for index in range(CLOUDS):
        far = 0.55 + index * 1.7 / CLOUDS
        x, z = cos(index * 2.4) * far, sin(index * 2.4) * far
        color = mix(white, haze_of(daylight), (far / 3) ** 2)
        for _ in range(3):  # Slabs side by side: overlapping ones would be painted twice.
            width, depth = chance.uniform(0.12, 0.3), chance.uniform(0.04, 0.08)
            corner = x + chance.uniform(-0.05, 0.05) - width / 2, 0.42, z
            corners.append(cube.CORNERS[cube.BOTTOM] * (width, 1, depth) + corner)
            colors.append([color] * 4)
            z += depth
    return cube.quads(np.array(corners), np.array(colors))
