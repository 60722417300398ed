"""The light at each corner of a face: the sky's, and apart from it the lamps'.

A corner's colour is how it looks at noon. Its `Glow` is two more numbers, which let a renderer
show any hour without a new mesh:

    colour * (daylight + glow[0] * lamp_color(daylight) + glow[1] * (1 - daylight))

The first is the lamp light that falls on it. The second is 1 on a lamp itself, which never dims.
"""

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Mask
from core.blocks.traits import BRIGHTEST
from core.meshing import cube
from core.meshing.lamplight import Levels
from core.meshing.padded import STRIDES, Floats, Indices

Glow = NDArray[np.float32]  # With the shape (quads, 4, 3). The third number is spare.
Rgb = tuple[float, float, float]

NOON = (1.0, 1.0, 1.0)
WARM = (1.15, 0.48, -0.18)  # It takes a little blue out of the moonlight.
BY_LEVEL = (1.2 * (np.arange(BRIGHTEST + 1) / BRIGHTEST) ** 1.3).astype(np.float32)
SOAK = 2  # Tiles. From the side, light is seen to soak into the ground.

_DARK = 0.48  # Lamps are at their strongest once the daylight is down to this.
_BY_DAY = np.array([0.85, 0.55, 0.05], np.float32)  # How much of a shadow a lamp fills at noon.
_OCCLUSION = np.array([0.55, 0.58, 0.72, 0.85, 1.0], np.float32)  # By open cells at a corner.
_LAMP_SHADES = np.array([1.0, 0.85, 1.0, 1.0, 0.9, 0.9], np.float32)  # So that edges show.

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


def from_the_sky(fronts: Indices, sides: Indices, opaque: Mask, sunny: Mask) -> Floats:
    """Each corner averages the four cells in front of it, which softens shadows."""
    in_front = fronts[:, None] + _IN_FRONT.take(sides, 0)
    open_cells = _at_corners(~opaque.take(in_front))
    sun = _at_corners(sunny.take(in_front)) / open_cells
    light = (
        cube.FILL.take(sides, 0)[:, None] + cube.SUNLIT.take(sides, 0)[:, None] * sun[:, :, None]
    )
    result: Floats = light * _OCCLUSION.take(open_cells.astype(np.intp))[:, :, None]
    return result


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
