"""The light at each corner of a face: the sky's, and apart from it the lamps'.

A corner's colour is how it looks at noon. Its `Glow` is two more numbers, which let a renderer
show any hour without a new mesh:

    colour * (daylight + glow[0] * lamp_color(daylight) + glow[1] * (1 - daylight))

The first is the lamp light that falls on it. The second is 1 on a lamp itself, which never dims.

The desktop hands the glow to OpenGL's fixed lights as a normal, and the browser's shader does the
same sum.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Mask
from core.blocks.traits import BRIGHTEST
from core.meshing import cube
from core.meshing.lamplight import Levels
from core.meshing.padded import SIDE, STRIDES, Faces, Floats, Indices

Glow = NDArray[np.float32]  # With the shape (quads, 4, 3). The third number is spare.
Rgb = tuple[float, float, float]

NOON = (1.0, 1.0, 1.0)
WARM = (1.15, 0.48, -0.18)  # It takes a little blue out of the moonlight.
BY_LEVEL = (1.2 * (np.arange(BRIGHTEST + 1) / BRIGHTEST) ** 1.3).astype(np.float32)
SOAK = 2  # Tiles. From the side, light is seen to soak into the ground.

_DARK = 0.48  # Lamps are at their strongest once the daylight is down to this.
_BY_DAY = np.array([0.85, 0.55, 0.05], np.float32)  # How much of a shadow a lamp fills at noon.
_OCCLUSION = np.array([0.6, 0.64, 0.78, 0.89, 1.0], np.float32)  # By open cells at a corner.
_LAMP_SHADES = np.array([1.0, 0.85, 1.0, 1.0, 0.9, 0.9], np.float32)  # So that edges show.

# The four cells round a corner make a pattern of four bits. The highest is the one nearest the sun.
_low, _across, _along, _high = _bits = np.arange(16) >> np.arange(4)[:, None] & 1
_count = _bits.sum(axis=0)
# A corner is in shadow if the cell on its sunward side is. The three cells beyond that one each
# dim it too, which softens the edge and gives even one block a shadow as long as itself.
_shade = np.tile(_low + 0.55 * (_across + _along) + 0.45 * _high, (6, 16, 1))
# On the ground, a shadow begins where the sun grazes the foot of a block.
_shade[cube.TOP] += 0.55 * ((_count == 1) * (_across + _along))[:, None]
_SKY = (
    (  # By side, the pattern of blocks in front, and the pattern of shade.
        (cube.FILL[:, None, None] + cube.SUNLIT[:, None, None] * (1 - _shade[..., None]).clip(0))
        * _OCCLUSION[4 - _count, None, None]
    )
    .reshape(-1, 3)
    .astype(np.float32)
)
# By side and the pattern of blocks under a corner. A brighter edge makes a step show from above.
_RIMS = np.ones((6, 16), np.float32)
_RIMS[cube.TOP] = np.array([1, 1.12, 1.1, 1.06, 1])[_count]
_axes = np.abs(cube.NORMALS)
_INWARD = _axes @ STRIDES  # Right for the sides that face the sun. The others ignore it.
# From the cell in front of a face to where `_in_squares` keeps each of its corners.
_SQUARES = ((cube.CORNERS.astype(int) - 1) * (1 - _axes[:, None])) @ STRIDES
_SQUARES += _axes.argmax(axis=1)[:, None] * SIDE**3

_right = (cube.CORNERS[:, 1] - cube.CORNERS[:, 0]).astype(int) @ STRIDES
_up = (cube.CORNERS[:, 3] - cube.CORNERS[:, 0]).astype(int) @ STRIDES
_nine = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1)]
_four = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
# The nine cells in front of each face, and which four of them touch each corner.
_IN_FRONT = np.stack([a * _right + b * _up for a, b in _nine], axis=1)
_TOUCHES = np.array([[a * x >= 0 and b * y >= 0 for x, y in _four] for a, b in _nine], np.float32)
_DIAGONAL, _ACROSS, _ALONG = (
    [_nine.index((x * a, y * b)) for x, y in _four] for a, b in ((1, 1), (1, 0), (0, 1))
)


def lamp_strength(daylight: Rgb) -> float:
    """From 0 at noon to 1 at night."""
    return min(1.0, max(0.0, (1 - sum(daylight) / 3) / (1 - _DARK)))


def lamp_color(daylight: Rgb) -> Rgb:
    strength = lamp_strength(daylight)
    return WARM[0] * strength, WARM[1] * strength, WARM[2] * strength


def from_the_sky(faces: Faces, opaque: Mask, sunny: Mask) -> Floats:
    """`sunny` lies one cell further along each axis than `opaque` does, towards the sun."""
    sides = faces.sides
    in_front = faces.fronts[:, None] + _SQUARES.take(sides, 0)
    behind = in_front - _INWARD.take(sides)[:, None]
    blocks, rows = _in_squares(opaque), sides[:, None] * 16
    look = (rows + blocks.take(in_front)) * 16 + _in_squares(~sunny).take(behind)
    light: Floats = _SKY.take(look, 0)
    light *= _RIMS.take(rows + blocks.take(behind))[:, :, None]
    return light


def _in_squares(cells: Mask) -> NDArray[np.uint8]:
    """For each axis, the pattern of each square of four cells across it, at its lowest cell."""
    patterns, bits = np.zeros((3, len(cells)), np.uint8), cells.view(np.uint8)
    for row, (across, along) in zip(patterns, combinations(STRIDES[::-1].tolist(), 2), strict=True):
        pairs = bits[:-across] + 2 * bits[across:]
        row[: -across - along] = pairs[:-along] + 4 * pairs[along:]
    return patterns


def from_lamps(fronts: Indices, sides: Indices, opaque: Mask, levels: Levels) -> Floats:
    in_front = fronts[:, None] + _IN_FRONT.take(sides, 0)
    is_open = ~opaque.take(in_front)
    is_open[:, _DIAGONAL] &= is_open[:, _ACROSS] | is_open[:, _ALONG]  # Not through a wall's join.
    open_cells = _at_corners(is_open)
    light = _at_corners(BY_LEVEL.take(levels.take(in_front)) * is_open) / open_cells
    result: Floats = light * _OCCLUSION.take(open_cells.astype(np.intp)) * _LAMP_SHADES[sides, None]
    return result


def from_lamps_on_tiles(cells: Indices, levels: Levels) -> Floats:
    return _at_corners(BY_LEVEL[levels[cells[:, None] + _IN_FRONT[cube.FRONT]]] / 4)


def soaked(levels: Levels, opaque: Mask) -> Levels:
    """A side view's levels, with opaque tiles lit from beside. It is SOAK smaller all round."""
    for inward in range(1, SOAK + 1):
        beside = levels[:-2, 1:-1], levels[2:, 1:-1], levels[1:-1, :-2], levels[1:-1, 2:]
        offered = np.maximum.reduce(beside).clip(2 * inward - 1) - np.uint8(2 * inward - 1)
        opaque = opaque[1:-1, 1:-1]
        levels = np.maximum(levels[1:-1, 1:-1], offered * opaque)
    return levels


def with_lamps(sky: Floats, lamps: Floats, sides: Indices, is_lamp: Mask) -> tuple[Floats, Glow]:
    """The light at noon, when lamps only warm the shade, and the glow for other hours."""
    noon = sky + (1 - sky).clip(0) * np.minimum(lamps, 1)[:, :, None] * _BY_DAY
    glow = np.zeros_like(noon)
    glow[:, :, 0] = lamps / noon[:, :, 1]  # The sun's shadows do not darken a lamp's light.
    noon[is_lamp] = _LAMP_SHADES[sides[is_lamp], None, None]
    glow[is_lamp] = 0, 1, 0
    return noon, glow


def _at_corners(in_front: NDArray[np.generic]) -> Floats:
    sums: Floats = np.einsum("qn,nc->qc", in_front.astype(np.float32, copy=False), _TOUCHES)
    return sums
