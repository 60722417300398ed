"""Far islands and the crests of waves, which show how far down the sea is."""

from collections import Counter
from functools import cache
from math import cos, hypot, sin
from random import Random

import numpy as np

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.dome import Air, Floats
from core.blocks.grid import Grid
from core.meshing import cube
from core.mistakes.values import Point
from textures_gen.colors import Color, mix
from textures_gen.paints import from_values

SEA_DEPTH = 42  # Blocks under the world. Whoever falls off is put back before they reach it.
LOWEST, HIGHEST = 12, 500  # Blocks above the sea, that it is ever seen from.
WANDER = 70  # Blocks that the eye can seem to move across it, however big the world is.
FARTHEST = 2400  # Blocks. All of it is shrunk towards the eye, so that this fits in the view.
ISLANDS, WAVES = 15, 130
ROCK = (0.5, 0.53, 0.56, 1)
SHADES = np.array([1, 0, 0.8, 0.72, 0.62, 0.66])  # Of each face.


class Islands:
    """They are made of whatever covers the world: green, or snowy, or grey as the Moon."""

    def __init__(self, canvas: Canvas, parent: Node, grid: Grid, fog_end: float) -> None:
        self._canvas, self._node = canvas, parent.child(Material("haze"))
        self._bounds, self._ground = grid.bounds, ground_color(grid)
        self._scale = fog_end / FARTHEST
        self._node.resize(self._scale, self._scale, self._scale)

    def paint(self, air: Air, light: Color) -> None:
        corners, shades, hazes = _shapes()
        land = np.multiply(mix(self._ground, air.sea, 0.3), light) * shades
        colors = land + (air.haze - land) * hazes
        colors[..., 3] = 1
        self._node.show(self._canvas.mesh(cube.quads(corners, colors)))

    def draw(self, eye: Point) -> None:
        """Their parent is at the `eye`."""
        bounds, back = self._bounds, -self._scale
        x, z = _across(eye.x, bounds.x0, bounds.x1), _across(eye.z, bounds.z0, bounds.z1)
        height = min(max(eye.y - bounds.y0 + SEA_DEPTH, LOWEST), HIGHEST)
        self._node.move(x * back, height * back, z * back)


def ground_color(grid: Grid) -> Color:
    """Of the commonest block on top of the land, judged from a few columns."""
    wide, _, deep = grid.cells.shape
    columns = grid.cells[:: wide // 12 + 1, ::-1, :: deep // 12 + 1]
    tops = np.take_along_axis(columns, (columns != 0).argmax(axis=1)[:, None], axis=1)
    for kind, _ in Counter(tops[tops != 0].tolist()).most_common(1):
        return from_values(grid.palette.kinds[kind]).top.average
    return ROCK


def _across(place: float, low: int, high: int) -> float:
    """From the world's middle: true to life close to it, and never more than WANDER."""
    away = place - (low + high) / 2
    return away / hypot(1, away / WANDER)


@cache
def _shapes() -> tuple[Floats, Floats, Floats]:
    """Corners, in the order to paint them, with each one's shade and its share of haze."""
    chance, mounds = Random(11), []
    for index in range(ISLANDS):
        far = 520 + 1000 * index / ISLANDS
        turn, size = index * 2.4, far * chance.uniform(0.04, 0.075)
        for along, share in ((-1.3, 0.6), (0, 1), (1.2, 0.75)):
            way, away = turn + along * size / far, far + chance.uniform(-0.6, 0.6) * size
            mounds.append((away, cos(way) * away, sin(way) * away, size * share))
    boxes = []
    for away, x, z, size in sorted(mounds, reverse=True):
        tiers, step = round(size / 24) + 2, size * chance.uniform(0.2, 0.27)
        for tier in range(tiers):
            wide, deep = (size * (2 - 1.9 * tier / tiers) * chance.uniform(0.85, 1) for _ in "xz")
            shift = chance.uniform(-0.1, 0.1) * size
            start = x - wide / 2 + shift, tier * step, z - deep / 2 - shift
            boxes.append((*start, wide, step, deep, away, tiers * step))
    low, sizes, aways, heights = np.split(np.array(boxes), (3, 6, 7), axis=1)
    corners = cube.CORNERS * sizes[:, None, None] + low[:, None, None]
    mistiness = np.expand_dims(np.interp(aways, (450, 1500), (0.42, 0.76)), -1)
    hazes = mistiness + (1 - mistiness) * 0.55 * (1 - corners[..., 1] / heights[..., None]) ** 2
    seen = (corners[:, :, 0] * cube.NORMALS).sum(axis=2) < WANDER  # The far sides never are.
    seen[:, cube.TOP], seen[:, cube.BOTTOM] = True, False
    waves = _waves(chance)
    return (
        np.concatenate([waves, corners[seen]]),
        np.concatenate([np.ones(WAVES), SHADES[seen.nonzero()[1]]])[:, None, None],
        np.concatenate([np.ones((WAVES, 4)), hazes[seen]])[..., None],
    )


def _waves(chance: Random) -> Floats:
    """They have the haze's own colour, so mist hides them. Each lies across the line of sight."""
    waves = []
    for index in range(WAVES):
        far, turn = 12 + 300 * (index / WAVES) ** 0.85, index * 2.4 + chance.uniform(0, 0.5)
        size = np.array([0.25 + far / 400, 0, chance.uniform(2, 5)]) * (1 + far / 110)
        turned = np.array([(cos(turn), 0, sin(turn)), (0, 1, 0), (-sin(turn), 0, cos(turn))])
        waves.append(((cube.CORNERS[cube.TOP] - 0.5) * size + (far, 0, 0)) @ turned)
    return np.array(waves)
