"""What is behind a 2D world: cloud puffs and distant hills."""

from functools import cache
from itertools import groupby
from math import ceil, floor, sin, sqrt, tau
from random import Random

import numpy as np

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.dome import Air, Floats
from blockyard.drawing.scenery.flat_sky import FlatSky
from blockyard.drawing.scenery.time_of_day import NOON, Mood
from core.blocks.underground import Underground
from core.meshing import cube
from core.meshing.side_camera import SideCamera, snapped
from core.protocol.frame import Scenery
from textures_gen.colors import WHITE, Color, mix, shade

STEP = 0.25  # Blocks. Hills and clouds are made of squares of this size.
SPAN = 96  # Blocks after which hills and clouds repeat.
SLAB = 4  # Blocks. A hill is slabs this wide with steps on top, as thin strips are slow to paint.
BELOW = (0.06, 0.09, 0.14, 1)  # The colour of what is under the world.

Rect = tuple[float, float, float, float]  # Left, bottom, right, top.


class Layer:
    """Rectangles of one colour, which pass at a `pace` compared with the ground."""

    def __init__(
        self, canvas: Canvas, parent: Node, rects: Floats, color: Color, pace: float
    ) -> None:
        self._canvas, self._rects, self._color, self._pace = canvas, rects, color, pace
        self.node = parent.child(Material("backdrop", two_sided=True))
        self.height = 0.0  # Where its own 0 is in the world.
        self._window: Rect | None = None

    def draw(self, camera: SideCamera, horizon: float, lowest: float) -> None:
        """Only what is in the window, and above `lowest`, is painted."""
        (x, y), pace = camera.center, self._pace
        start = snapped(x * (1 - pace) + (x * pace) // SPAN * SPAN)
        self.height = snapped(horizon + (y - horizon) * (1 - pace) * 0.5)
        self.node.move(start, self.height, 550 - 500 * pace)
        across, up = camera.width / camera.tile / 2, camera.height / camera.tile / 2
        window = (
            floor((x - across - start) / SLAB) * SLAB,
            floor(max(lowest, y - up) - self.height),
            ceil((x + across - start) / SLAB) * SLAB,
            ceil((y + up - self.height) / SLAB) * SLAB,
        )
        if window != self._window:
            self._window = window
            self._show(window)

    def _show(self, window: Rect) -> None:
        rects = np.clip(self._rects, window[:2] * 2, window[2:] * 2)
        rects = rects[(rects[:, :2] < rects[:, 2:]).all(axis=1)]
        self.node.set_visible(len(rects) > 0)
        if len(rects):
            corners = np.zeros((len(rects), 4, 3))
            corners[:, :, :2] = cube.tile_corners(rects.astype(np.float32))
            self.node.show(self._canvas.mesh(cube.quads(corners, np.array(self._color))))


class Backdrop:
    def __init__(
        self, canvas: Canvas, parent: Node, scenery: Scenery, underground: Underground
    ) -> None:
        self._canvas, self._node = canvas, parent.child()
        self._scenery, self._mood, self._underground = scenery, NOON, underground
        self._sky: FlatSky | None = None
        canvas.set_air(scenery.sky, None)
        near, far = _hills(2.6, 1.1, 3), _hills(4.6, 1.5, 2)
        self._valley = float(near[:, 3].min())
        self._layers = (
            Layer(canvas, self._node, near, scenery.hills, 0.5),
            Layer(canvas, self._node, far, mix(scenery.hills, scenery.sky, 0.5), 0.3),
            Layer(canvas, self._node, _clouds(), scenery.clouds, 0.15),
        )
        self._below = Layer(canvas, self._node, _repeated([(0, -np.inf, SPAN, 0)]), BELOW, 1)

    def remove(self) -> None:
        self._node.remove()

    def draw(self, camera: SideCamera, hour: float | None, mood: Mood) -> None:
        (near, far, clouds), horizon = self._layers, self._underground.horizon
        columns = camera.left // camera.tile, (camera.left + camera.width - 1) // camera.tile
        lowest = self._underground.lowest_opening(*columns)
        near.draw(camera, horizon, lowest)
        for layer in (far, clouds):
            layer.draw(camera, horizon, max(lowest, near.height + self._valley))
        if hour is not None:
            if self._sky is None or mood != self._mood:
                self._sky = self._sky or FlatSky(self._canvas, self._node)
                self._show_mood(self._sky, mood)
            self._sky.draw(camera, far.height, hour)

    def draw_below(self, camera: SideCamera, bottom: int) -> None:
        """Only the touch layout looks lower than the world's `bottom`."""
        self._below.draw(camera, bottom, -np.inf)

    def _show_mood(self, sky: FlatSky, mood: Mood) -> None:
        self._mood, air = mood, Air.of(self._scenery.sky, mood)
        self._canvas.set_air(air.sky, None)
        sky.paint(air, mood)
        # The hills become a dark shape against the sky, and the far ones fade into it.
        (_, clouds, hills, _), dusk = self._scenery, mix(air.sky, air.haze, 0.3)
        dark = mix(shade(_times(hills, mood.light), 0.55), dusk, 0.25)
        owns = hills, mix(hills, self._scenery.sky, 0.5), clouds
        wanted = dark, mix(dark, dusk, 0.6), _times(clouds, mood.clouds)
        for layer, own, color in zip(self._layers, owns, wanted, strict=True):
            layer.node.tint(mix(_tint_between(own, color), WHITE, mood.own))


def _times(color: Color, light: Color) -> Color:
    return color[0] * light[0], color[1] * light[1], color[2] * light[2], 1


def _tint_between(own: Color, wanted: Color) -> Color:
    """As near as a tint can come, since it only darkens."""
    red, green, blue = (min(wanted[part] / max(own[part], 0.01), 1) for part in range(3))
    return red, green, blue, 1


def _repeated(rects: list[Rect]) -> Floats:
    return np.concatenate([np.add(rects, (x, 0, x, 0)) for x in (-SPAN, 0, SPAN)])


def _on_grid(blocks: float) -> float:
    return round(blocks / STEP) * STEP


@cache
def _hills(height: float, wave: float, humps: int) -> Floats:
    def top(x: float) -> float:
        turn = x * tau / SPAN * humps
        return _on_grid(height + wave * sin(turn + humps) + wave * 0.5 * sin(2 * turn + 1))

    rects: list[Rect] = []
    for left in range(0, SPAN, SLAB):
        xs = [left + half / 2 for half in range(2 * SLAB)]
        low = min(map(top, xs))
        rects.append((left, -np.inf, left + SLAB, low))
        for level, run in groupby(xs, top):
            step = list(run)
            rects.append((step[0], low, step[-1] + 0.5, level))
    return _repeated(rects)


@cache
def _clouds() -> Floats:
    """Each is a heap of round puffs, cut into rows."""
    chance, rects = Random(2), []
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
            rects += [(left, low, right, low + STEP) for left, right in spans]
    return _repeated(rects)
