"""All that surrounds a 3D world: sky, haze, a square sun and moon, clouds, sea and islands.

The horizon is carried along with the eye. The sea and the islands take their colours from the sky
and the ground, and are painted only where there is no land. The window is cleared to the sky's
colour, or to the sea's when the view looks down.
"""

from math import atan2, cos, degrees, dist, hypot, sin
from typing import NamedTuple

import numpy as np

from blockyard.drawing.canvas import Canvas, Fog, Material, Mesh, Node
from blockyard.drawing.scenery.dome import Air, Floats, clouds, dome
from blockyard.drawing.scenery.islands import Islands
from blockyard.drawing.scenery.sea import Mist, colored_part, mist_round, sea
from blockyard.drawing.scenery.skyline import ALL_OF_IT, seen_down_to
from blockyard.drawing.scenery.sun_and_moon import moon_squares, stacked, sun_squares
from blockyard.drawing.scenery.time_of_day import Mood, sun_angle
from core.blocks.grid import Grid
from core.meshing.sunlight import SUN
from core.mistakes.values import Point
from core.physics.rays import Vector
from core.protocol.frame import Daylight
from textures_gen.colors import mix

LOOKING_DOWN = -16  # Degrees. Below this, plain sea fills more of the view than plain sky.
MIST_STEP = 2  # Blocks that the eye moves before the mist is worked out again.
# The sun is further off than the dome, for a renderer that paints the nearest of a layer first.
SUN_DISTANCE, SUN_SIZE, MOON_SIZE = 2, 0.12, 0.1
SUNK = -5  # Degrees, at which the sea has hidden all of it.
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
    set_back: float = 0  # From above, the eye is this much further from everything.
    least_letter: float = 0  # Blocks. From there, a smaller letter could not be read.

    def depth_of(self, x: float, y: float, z: float) -> float:
        """How far ahead a point is, which is what fog goes by. Behind the eye it is negative."""
        (from_x, from_y, from_z), (right, up, ahead) = self.eye, self.aim
        return (x - from_x) * right + (y - from_y) * up + (z - from_z) * ahead


class Sky:
    """The window is cleared to the sky's colour or the sea's, which is free. The rest is painted.

    All of it is carried with the eye, so that it seems endlessly far away, and it is right
    whichever way the view turns.
    """

    _air: Air
    _mood: Mood
    _sunward: Floats
    _mist: Mist

    def __init__(self, canvas: Canvas, parent: Node, daylight: Daylight, grid: Grid) -> None:
        self._daylight, self._grid = daylight, grid
        self._canvas, self._node = canvas, parent.child()
        self._dome, self._sun, self._moon = (
            self._node.child(Material("sky", two_sided=True)) for _ in range(3)
        )
        # Panda3D's OpenGL draws the first node back to front if it is placed just as the camera is.
        self._dome.resize(1.01, 1.01, 1.01)
        self._clouds, self._sea = (
            self._node.child(Material("clouds", two_sided=True)) for _ in range(2)
        )
        self._islands = Islands(canvas, self._node, grid, daylight.fog_end)
        self._painted: tuple[Mood, bool] | None = None
        self._hour: float | None = None
        self._eye: Point | None = None
        self._mist_from: Point | None = None
        self._floor_for: object = None
        self._version = grid.version  # As of the last frame.
        self._sea_seen = ALL_OF_IT
        self._is_down: bool | None = None
        # By whether the view looks down.
        self._domes: dict[bool, Mesh] = {}
        self._seas: dict[bool, Mesh] = {}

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

    def draw(self, eye: Point, pitch: float, seconds: float, *, has_land: bool) -> None:
        """`has_land` is whether all the blocks in view are drawn yet."""
        # In steps of about a pixel, so that most frames of a still view need no drawing.
        self._clouds.move(0.3 * sin(int(seconds * 3) / 360), 0, 0)
        if eye != self._eye:
            self._eye = eye
            self._node.move(*eye)
            self._islands.draw(eye)
            self._follow_mist(eye)
        self._follow_land(eye, has_land)
        if (down := pitch < LOOKING_DOWN) != self._is_down or not self._seas:
            self._is_down = down
            self._show_dome_and_sea(down)

    def _follow_land(self, eye: Point, has_land: bool) -> None:
        """An edit is followed one frame late, because its own frame is busy with meshing."""
        grid = self._grid
        version, self._version = self._version, grid.version
        if (state := (eye.cell, version, grid.palette.version, has_land)) == self._floor_for:
            return
        seen = seen_down_to(grid, eye.cell, self._daylight.fog_end) if has_land else ALL_OF_IT
        if seen != self._sea_seen:
            self._seas.clear()
        self._floor_for, self._sea_seen = state, seen

    def _follow_mist(self, eye: Point) -> None:
        if self._mist_from and dist(eye, self._mist_from) < MIST_STEP:
            return
        mist = mist_round(eye, self._grid.bounds, self._daylight.fog_end)
        if not self._mist_from or mist != self._mist:
            self._seas.clear()
        self._mist, self._mist_from = mist, eye

    def _show_dome_and_sea(self, down: bool) -> None:
        canvas, air, (_, fog_start, fog_end) = self._canvas, self._air, self._daylight
        if down not in self._domes:
            self._domes[down] = canvas.mesh(dome(air, self._mood, self._sunward, whole=down))
        if down not in self._seas:
            wanted = colored_part(self._mist) if down else ALL_OF_IT
            down_to = tuple(map(min, wanted, self._sea_seen))
            self._seas[down] = canvas.mesh(sea(air, self._sunward, self._mist, down_to))
        self._dome.show(self._domes[down])
        self._sea.show(self._seas[down])
        canvas.set_air(air.sea if down else air.sky, Fog(air.haze, fog_start, fog_end))

    def _paint(self, mood: Mood, sunward: Floats) -> None:
        canvas, air = self._canvas, Air.of(self._daylight.sky, mood)
        self._air, self._mood, self._sunward = air, mood, sunward
        self._domes.clear()
        self._seas.clear()
        self._islands.paint(air, mood.light)
        self._clouds.show(canvas.mesh(clouds(air)))
        self._sun.show(canvas.mesh(stacked(sun_squares(mood, air.sky), SUN_SIZE, SUN_DISTANCE)))
        behind_moon = mix(air.haze, air.sky, mood.stars * 0.6)
        self._moon.show(canvas.mesh(stacked(moon_squares(behind_moon), MOON_SIZE, SUN_DISTANCE)))
