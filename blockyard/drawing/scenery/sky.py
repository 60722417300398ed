"""The sky over a 3D world: haze at the horizon, a square sun and blocky clouds."""

from itertools import pairwise
from math import asin, ceil, cos, degrees, radians, sin, tan, tau
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from blockyard.drawing.canvas import Canvas, Material, Node
from core.meshing import cube
from core.meshing.sunlight import SUN
from core.mistakes.values import Point
from core.physics.rays import Vector
from core.protocol.frame import Daylight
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

    def __init__(self, canvas: Canvas, parent: Node, daylight: Daylight) -> None:
        self._daylight = daylight
        self._canvas, self._node = canvas, parent.child()
        self._node.child(Material("sky", two_sided=True), canvas.mesh(_dome(daylight)))
        clouds = canvas.mesh(_clouds(daylight))
        self._clouds = self._node.child(Material("clouds", two_sided=True), clouds)
        # Land hides most of the haze below the horizon, so that is drawn last, behind it.
        layer: Literal["sky", "haze"] = "sky" if canvas.turns_ahead else "haze"
        self._below = self._node.child(Material(layer, two_sided=True))
        self._shape = (0.0, -1.0)

    def remove(self) -> None:
        self._node.remove()

    def draw(self, eye: Point, yaw: float, pitch: float, floor: float, seconds: float) -> None:
        """`floor` is the y of the world's bottom: the haze reaches as low as land can fade."""
        self._node.move(*eye)
        self._clouds.move(0.3 * sin(seconds / 120), 0, 0)
        daylight, canvas = self._daylight, self._canvas
        dip = ceil(degrees(asin(min(max((eye.y - floor) / daylight.fog_end, 0), 1))))
        if canvas.turns_ahead:  # Then it must look right whichever way the view faces.
            if dip != self._shape[1]:
                self._below.show(canvas.mesh(_haze_all_round(daylight, dip)))
        else:
            self._below.turn(yaw, pitch)
            if (pitch, dip) != self._shape:
                self._below.show(canvas.mesh(_low_haze(daylight, pitch, dip)))
        self._shape = pitch, dip


def _haze_rows(daylight: Daylight, dip: float) -> list[tuple[float, Color]]:
    haze = haze_of(daylight)
    return [(0.2, haze), (-dip, haze), (-dip - HAZE_FADE, daylight.sky)]


def _haze_all_round(daylight: Daylight, dip: float) -> cube.Quads:
    corners, colors = [], []
    for (top, above), (bottom, below) in pairwise(_haze_rows(daylight, dip)):
        for side in range(2 * SIDES):
            around = [(side, bottom), (side + 1, bottom), (side + 1, top), (side, top)]
            corners.append(
                [_on_dome(n * tau / 2 / SIDES, radians(max(up, -90))) for n, up in around]
            )
            colors.append([below, below, above, above])
    return cube.quads(np.array(corners), np.array(colors))


def _low_haze(daylight: Daylight, pitch: float, dip: float) -> cube.Quads:
    """Two strips right across the back of the view: haze, and then its fading to sky."""
    far = daylight.fog_end * 0.999
    rows = _haze_rows(daylight, dip)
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
