"""The sky over a 3D world: haze at the horizon, a square sun and blocky clouds."""

from itertools import pairwise
from math import cos, radians, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np
from panda3d.core import NodePath

from core import cube
from core.light import SUN
from core.values import Point
from entities.nodes import make_node
from textures_gen.colors import WHITE, Color, mix

HAZE_TOP = 20  # Degrees above the horizon.
SIDES = 16


class Daylight(NamedTuple):
    sky: Color
    fog_start: float
    fog_end: float

    @property
    def haze(self) -> Color:
        return mix(self.sky, WHITE, 0.5 * max(self.sky[:3]))  # A night sky keeps a dark haze.


class Sky:
    """Small, drawn first and carried with the eye, so that it seems endlessly far away."""

    def __init__(self, parent: NodePath, daylight: Daylight) -> None:
        self._node = parent.attach_new_node("sky")
        self._node.set_depth_write(False)
        self._node.set_depth_test(False)
        self._node.set_two_sided(True)
        self._node.set_fog_off(1)
        make_node(_dome(daylight), self._node).set_bin("background", 0)
        self._clouds = make_node(_clouds(daylight), self._node)
        self._clouds.set_bin("background", 1)

    def remove(self) -> None:
        self._node.remove_node()

    def draw(self, eye: Point, seconds: float) -> None:
        self._node.set_pos(*eye)
        self._clouds.set_x(0.6 * sin(seconds / 200))


def _dome(daylight: Daylight) -> cube.Quads:
    """The window is cleared to the haze; this shades up from it to the sky's own colour."""
    rings = [(0, daylight.haze), (HAZE_TOP, daylight.sky), (90, daylight.sky)]
    corners, colors = [], []
    for (low, below), (high, above) in pairwise(rings):
        for side in range(SIDES):
            around = [(side, low), (side + 1, low), (side + 1, high), (side, high)]
            corners.append([_on_dome(turn * tau / SIDES, radians(up)) for turn, up in around])
            colors.append([below, below, above, above])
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
    white = mix(daylight.haze, WHITE, 0.62 * max(daylight.sky[:3]))
    corners, colors = [], []
    for index in range(26, 0, -1):  # Far ones first, and fading into the haze.
        far = 0.3 + index * 0.085
        x, z = cos(index * 2.4) * far, sin(index * 2.4) * far
        color = mix(white, daylight.haze, min(0.6, (far / 3) ** 2))
        for _ in range(3):
            width, depth = chance.uniform(0.12, 0.34), chance.uniform(0.1, 0.22)
            corner = x + chance.uniform(-0.14, 0.14), 0.45, z + chance.uniform(-0.1, 0.1)
            corners.append(cube.CORNERS[cube.BOTTOM] * (width, 1, depth) + corner)
            colors.append([color] * 4)
    return cube.quads(np.array(corners), np.array(colors))
