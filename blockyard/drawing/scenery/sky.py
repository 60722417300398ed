"""The sky over a 3D world: haze at the horizon, a square sun and moon, and blocky clouds."""

from itertools import pairwise
from math import asin, atan2, ceil, cos, degrees, hypot, radians, sin, tan
from typing import Literal, NamedTuple

import numpy as np

from blockyard.drawing.canvas import Canvas, Fog, Material, Node
from blockyard.drawing.scenery.dome import SIDES, Air, Floats, band_corners, clouds, dome
from blockyard.drawing.scenery.sun_and_moon import moon_squares, stacked, sun_squares
from blockyard.drawing.scenery.time_of_day import Mood, sun_angle
from core.meshing import cube
from core.meshing.sunlight import SUN
from core.mistakes.values import Point
from core.physics.rays import Vector
from core.protocol.frame import Daylight
from textures_gen.colors import Color, mix

HAZE_FADE = 9  # Degrees over which it thins, below the land.
# The sun is further off than the dome, for a renderer that paints the nearest of a layer first.
SUN_DISTANCE, SUN_SIZE, MOON_SIZE = 2, 0.12, 0.1
SUNK = -5  # Degrees, at which the haze has hidden all of it.
NOON_SUN = np.array(SUN) / np.linalg.norm(SUN)
WEST = np.array([-SUN[2], 0, SUN[0]]) / hypot(SUN[0], SUN[2])  # In view, for a new player.


def angles_of(right: float, up: float, ahead: float) -> tuple[float, float]:
    """The yaw and pitch that face this way."""
    return degrees(atan2(right, ahead)), degrees(atan2(up, hypot(right, ahead)))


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

    _air: Air

    def __init__(self, canvas: Canvas, parent: Node, daylight: Daylight) -> None:
        self._daylight = daylight
        self._canvas, self._node = canvas, parent.child()
        self._dome, self._sun, self._moon = (
            self._node.child(Material("sky", two_sided=True)) for _ in range(3)
        )
        # Panda3D's OpenGL draws the first node back to front if it is placed just as the camera is.
        self._dome.resize(1.01, 1.01, 1.01)
        self._clouds = self._node.child(Material("clouds", two_sided=True))
        # Land hides most of the haze below the horizon, so that is drawn last, behind it.
        layer: Literal["clouds", "haze"] = "clouds" if canvas.turns_ahead else "haze"
        self._below = self._node.child(Material(layer, two_sided=True))
        self._shape = (0.0, -1.0)
        self._painted: tuple[Mood, bool] | None = None
        self._hour: float | None = None

    def remove(self) -> None:
        self._node.remove()

    def show_time(self, hour: float | None, mood: Mood) -> None:
        hour = 12 if hour is None else hour
        if (look := (mood, hour < 12)) != self._painted:
            self._painted = look
            self._paint(mood, -WEST if look[1] else WEST)
        if hour != self._hour:
            self._hour, angle = hour, sun_angle(hour)
            sunward = NOON_SUN * cos(angle) + WEST * sin(angle)
            for node, way in ((self._sun, sunward), (self._moon, -sunward)):
                yaw, pitch = angles_of(*way.tolist())
                node.set_visible(pitch > SUNK)
                node.turn(yaw, pitch)

    def draw(self, eye: Point, yaw: float, pitch: float, floor: float, seconds: float) -> None:
        """`floor` is the y of the world's bottom: the haze reaches as low as land can fade."""
        self._node.move(*eye)
        # In steps of about a pixel, so that most frames of a still view need no drawing.
        self._clouds.move(0.3 * sin(int(seconds * 3) / 360), 0, 0)
        fog_end, canvas = self._daylight.fog_end, self._canvas
        dip = ceil(degrees(asin(min(max((eye.y - floor) / fog_end, 0), 1))))
        if canvas.turns_ahead:  # Then it must look right whichever way the view faces.
            if dip != self._shape[1]:
                self._below.show(canvas.mesh(_haze_all_round(self._air, dip)))
        else:
            self._below.turn(yaw, pitch)
            if (pitch, dip) != self._shape:
                self._below.show(canvas.mesh(_low_haze(self._air, fog_end, pitch, dip)))
        self._shape = pitch, dip

    def _paint(self, mood: Mood, sunward: Floats) -> None:
        canvas, (sky, fog_start, fog_end) = self._canvas, self._daylight
        self._air = air = Air.of(sky, mood)
        canvas.set_air(air.sky, Fog(air.haze, fog_start, fog_end))
        self._dome.show(canvas.mesh(dome(air, mood, sunward)))
        self._clouds.show(canvas.mesh(clouds(air)))
        self._sun.show(canvas.mesh(stacked(sun_squares(mood, air.sky), SUN_SIZE, SUN_DISTANCE)))
        behind_moon = mix(air.haze, air.sky, mood.stars * 0.6)
        self._moon.show(canvas.mesh(stacked(moon_squares(behind_moon), MOON_SIZE, SUN_DISTANCE)))
        self._shape = (0.0, -1.0)


def _haze_rows(air: Air, dip: float) -> list[tuple[float, Color]]:
    return [(0.2, air.haze), (-dip, air.haze), (-dip - HAZE_FADE, air.sky)]


def _haze_all_round(air: Air, dip: float) -> cube.Quads:
    rows = _haze_rows(air, dip)
    corners = band_corners(tuple(max(up, -90) for up, _ in rows), 2 * SIDES)
    colors = [[high, high, low, low] for (_, high), (_, low) in pairwise(rows)]
    return cube.quads(corners, np.repeat(colors, 2 * SIDES, axis=0))


def _low_haze(air: Air, fog_end: float, pitch: float, dip: float) -> cube.Quads:
    """Two strips right across the back of the view: haze, and then its fading to sky."""
    far = fog_end * 0.999
    rows = _haze_rows(air, dip)
    heights = [far * tan(radians(min(max(angle - pitch, -85), 85))) for angle, _ in rows]
    left, right = -2 * far, 2 * far
    corners = [
        [(left, low, far), (right, low, far), (right, high, far), (left, high, far)]
        for high, low in pairwise(heights)
    ]
    colors = [[low, low, high, high] for (_, high), (_, low) in pairwise(rows)]
    return cube.quads(np.array(corners), np.array(colors))
