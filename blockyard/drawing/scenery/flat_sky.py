"""What the hours add behind a 2D world's hills: a glow, stars, and the sun and moon."""

from functools import cache
from math import cos, pi, sin

import numpy as np

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.dome import Air, Floats, starry
from blockyard.drawing.scenery.sun_and_moon import moon_squares, stacked, sun_squares
from blockyard.drawing.scenery.time_of_day import Mood, sun_angle
from core.meshing import cube
from core.meshing.side_camera import TILE, SideCamera, snapped

# Blocks above the horizon, and how much of the haze and of the glow is seen there.
ROWS = ((0, 1, 1), (4, 1, 1), (6.5, 0.9, 0.4), (9, 0.55, 0.1), (12, 0.22, 0), (16, 0, 0))
HALF_WIDTH, HEIGHT = 64, 48  # Blocks. Enough for the biggest window.
STARS = 1500
SKYLINE = 4  # Blocks above the horizon, where the sun meets the hills.
GLOW_DEPTH, SUN_DEPTH = 700, 600


class FlatSky:
    def __init__(self, canvas: Canvas, parent: Node) -> None:
        self._canvas = canvas
        self._glow, self._sun, self._moon = (
            parent.child(Material("backdrop", two_sided=True)) for _ in range(3)
        )

    def paint(self, air: Air, mood: Mood) -> None:
        mesh = self._canvas.mesh
        self._glow.set_visible(mood.own < 1)
        self._glow.show(mesh(_glow(air, mood)))
        self._sun.show(mesh(stacked(sun_squares(mood, air.sky), 1, SUN_DEPTH, 1)))
        self._moon.show(mesh(stacked(moon_squares(air.sky), 0.875, SUN_DEPTH, 1)))

    def draw(self, camera: SideCamera, horizon: float, hour: float) -> None:
        """The sun crosses the window from left to right, whatever its size."""
        x, y = camera.center
        self._glow.move(snapped(x), snapped(horizon), GLOW_DEPTH)
        skyline = horizon + SKYLINE
        rise = max(y + camera.height / camera.tile / 2 - 2.5 - skyline, 3)
        for node, angle in ((self._sun, sun_angle(hour)), (self._moon, sun_angle(hour) + pi)):
            node.set_visible(cos(angle) > -0.6)
            across = sin(angle) * 0.38 * camera.width / camera.tile
            node.move(snapped(x + across), snapped(skyline + cos(angle) * rise), 0)


def _glow(air: Air, mood: Mood) -> cube.Quads:
    heights, hazes, glows = np.transpose(ROWS)

    def colors(corners: Floats) -> Floats:
        haze, glow = (np.interp(corners[..., 1], heights, shares) for shares in (hazes, glows))
        return air.blended(haze * (1 - mood.own), glow * (1 - mood.own))

    sizes = np.diff(heights)[:, None, None] * (0, 1, 0) + (2 * HALF_WIDTH, 0, 0)
    starts = heights[:-1, None, None] * (0, 1, 0) - (HALF_WIDTH, 0, 0)
    bands = cube.CORNERS[cube.FRONT] * sizes + starts
    return starry(bands, _stars, colors, mood)


@cache
def _stars() -> tuple[Floats, Floats]:
    """Their corners, on whole pixels, and how bright each is."""
    across, up, size = np.random.default_rng(7).random((3, STARS))
    places = np.stack([(2 * across - 1) * HALF_WIDTH, SKYLINE + up * HEIGHT, -np.ones(STARS)], 1)
    sides = np.where(size > 0.85, 3, 2)[:, None, None]
    corners = (cube.CORNERS[cube.FRONT] * sides + np.round(places * TILE)[:, None]) / TILE
    return corners, (0.3 + 0.7 * size) * (up * HEIGHT / 5).clip(0, 1)
