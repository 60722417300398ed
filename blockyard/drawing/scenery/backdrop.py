"""What is behind a 2D world: cloud puffs, distant hills, and dark earth where you have dug."""

from itertools import groupby
from math import sin, sqrt, tau
from random import Random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.dome import Air
from blockyard.drawing.scenery.flat_sky import FlatSky
from blockyard.drawing.scenery.time_of_day import NOON, Mood
from core.blocks.regions import Region
from core.meshing import cube
from core.meshing.side_camera import SideCamera, snapped
from core.protocol.frame import Scenery
from textures_gen.colors import WHITE, Color, mix, shade

EARTH = (0.29, 0.29, 0.36, 1.0)  # Light enough for a dark figure to show against it.
STEP = 0.25  # Blocks. Hills and clouds are made of squares of this size.
SPAN = 96  # Blocks after which hills and clouds repeat.
Corners = list[list[tuple[float, float, float]]]


class Backdrop:
    def __init__(
        self,
        canvas: Canvas,
        parent: Node,
        scenery: Scenery,
        bounds: Region,
        terrain: NDArray[np.uint8],
    ) -> None:
        ground = _ground_heights(terrain)
        self._horizon = bounds.y0 + float(np.median(ground))
        self._canvas, self._node = canvas, parent.child()
        self._scenery, self._mood = scenery, NOON
        self._sky: FlatSky | None = None
        canvas.set_air(scenery.sky, None)
        self._earth = self._paint(_earth(bounds, ground), EARTH)
        self._earth.move(0, 0, 2)
        # Each layer, with how fast it passes compared with the ground.
        self._layers = [
            (self._paint(_hills(2.6, 1.1, 3), scenery.hills), 0.5),
            (self._paint(_hills(4.6, 1.5, 2), mix(scenery.hills, scenery.sky, 0.5)), 0.3),
            (self._paint(_clouds(), scenery.clouds), 0.15),
        ]

    def remove(self) -> None:
        self._node.remove()

    def draw(self, camera: SideCamera, hour: float | None, mood: Mood) -> None:
        x, y = camera.center
        for depth, (layer, pace) in enumerate(self._layers):
            left = x * (1 - pace) + (x * pace) // SPAN * SPAN
            lift = (y - self._horizon) * (1 - pace) * 0.5
            layer.move(snapped(left), snapped(self._horizon + lift), 300 + 100 * depth)
        if hour is not None:
            if self._sky is None or mood != self._mood:
                self._sky = self._sky or FlatSky(self._canvas, self._node)
                self._show_mood(self._sky, mood)
            far_hills = (y - self._horizon) * (1 - self._layers[1][1]) * 0.5
            self._sky.draw(camera, self._horizon + far_hills, hour)

    def _show_mood(self, sky: FlatSky, mood: Mood) -> None:
        self._mood, air = mood, Air.of(self._scenery.sky, mood)
        self._canvas.set_air(air.sky, None)
        sky.paint(air, mood)
        self._earth.tint(mood.light)
        # The hills become a dark shape against the sky, and the far ones fade into it.
        (_, clouds, hills), dusk = self._scenery, mix(air.sky, air.haze, 0.3)
        dark = mix(shade(_times(hills, mood.light), 0.55), dusk, 0.25)
        owns = hills, mix(hills, self._scenery.sky, 0.5), clouds
        wanted = dark, mix(dark, dusk, 0.6), _times(clouds, mood.clouds)
        for (layer, _), own, color in zip(self._layers, owns, wanted, strict=True):
            layer.tint(mix(_tint_between(own, color), WHITE, mood.own))

    def _paint(self, corners: Corners, color: Color) -> Node:
        mesh = self._canvas.mesh(cube.quads(np.array(corners), np.array(color)))
        return self._node.child(Material(two_sided=True), mesh)


def _times(color: Color, light: Color) -> Color:
    return color[0] * light[0], color[1] * light[1], color[2] * light[2], 1


def _tint_between(own: Color, wanted: Color) -> Color:
    """As near as a tint can come, since it only darkens."""
    red, green, blue = (min(wanted[part] / max(own[part], 0.01), 1) for part in range(3))
    return red, green, blue, 1


def _ground_heights(terrain: NDArray[np.uint8]) -> NDArray[np.intp]:
    """Each column's surface, counted from the bottom. Narrow things, such as trees, are not it."""
    filled = terrain[:, :, 0] != 0
    # Ground goes on above a gap only if there is more of it than gap: a cave, not a platform.
    balance = np.pad(np.where(filled, 1, -1).cumsum(axis=1), ((0, 0), (1, 0)))
    tops = balance.argmax(axis=1)
    lowest = sliding_window_view(np.pad(tops, 3, "edge"), 7).min(axis=1)
    heights: NDArray[np.intp] = np.maximum(lowest - 2, 0)  # A slope may lie under a tree.
    return heights


def _earth(bounds: Region, ground: NDArray[np.intp]) -> Corners:
    starts = [0, *(np.flatnonzero(np.diff(ground)) + 1).tolist()]
    return [
        _strip(bounds.x0 + start, bounds.x0 + end, bounds.y0, bounds.y0 + int(ground[start]))
        for start, end in zip(starts, [*starts[1:], len(ground)], strict=True)
    ]


def _strip(left: float, right: float, low: float, top: float) -> list[tuple[float, float, float]]:
    return [(left, low, 0), (right, low, 0), (right, top, 0), (left, top, 0)]


def _on_grid(blocks: float) -> float:
    return round(blocks / STEP) * STEP


def _hills(height: float, wave: float, humps: int) -> Corners:
    def top(x: float) -> float:
        turn = x * tau / SPAN * humps
        return _on_grid(height + wave * sin(turn + humps) + wave * 0.5 * sin(2 * turn + 1))

    corners = [_strip(-SPAN, 2 * SPAN, -200, 0)]
    for level, run in groupby((half / 2 for half in range(-2 * SPAN, 4 * SPAN)), top):
        xs = list(run)
        corners.append(_strip(xs[0], xs[-1] + 0.5, 0, level))
    return corners


def _clouds() -> Corners:
    """Each is a heap of round puffs, cut into rows."""
    chance, corners = Random(2), []
    puffs = (-1.3, 0, 0.75), (-0.3, 0.4, 1.1), (0.8, 0.15, 0.9), (1.7, -0.05, 0.65)
    for index in range(9):
        x, y = (index + chance.uniform(0, 0.6)) * SPAN / 9, _on_grid(7 + index * 3.7 % 6)
        size = chance.uniform(0.8, 1.2)
        for row in range(-2, 8):
            up, low = (row + 0.5) * STEP / size, y + row * STEP
            halves = [(dx, sqrt(r**2 - (up - dy) ** 2)) for dx, dy, r in puffs if abs(up - dy) < r]
            spans: list[list[float]] = []
            for dx, half in halves:
                left, right = _on_grid(x + (dx - half) * size), _on_grid(x + (dx + half) * size)
                if spans and left <= spans[-1][1]:
                    spans[-1] = [min(left, spans[-1][0]), max(right, spans[-1][1])]
                else:
                    spans.append([left, right])
            corners += [
                _strip(repeat + left, repeat + right, low, low + STEP)
                for left, right in spans
                for repeat in (-SPAN, 0, SPAN)
            ]
    return corners
