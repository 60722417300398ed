"""The round glow behind each lamp in a side view, where light has little else to fall on."""

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Mask
from core.blocks.regions import CHUNK, ChunkKey
from core.meshing import cube
from core.meshing.cube import Quads
from core.meshing.lamplight import Levels
from core.meshing.padded import INSIDE, OFFSETS, STRIDES

COLOR, OPACITY = (255, 176, 72), 0.55
TILES_PER_LEVEL = 0.55  # Across.
MOST_TILES = 44  # That one chunk's halos cover. They are slow to paint, so a crowd's are smaller.
MOST_LAMPS = 16  # In a chunk. The halos of more would be too small to be worth their cost.

_BESIDE = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]) @ STRIDES
_SQUARE = cube.CORNERS[cube.FRONT]


def halos(key: ChunkKey, lights: Levels, opaque: Mask) -> Quads | None:
    """`lights` is what each cell's own block gives. A buried lamp has no halo."""
    cells = np.flatnonzero(INSIDE & (lights > 0))
    cells = cells[~opaque[cells[:, None] + _BESIDE].all(axis=1)]
    if not 0 < len(cells) <= MOST_LAMPS:
        return None
    widths = TILES_PER_LEVEL * lights[cells]
    widths *= min(1, np.sqrt(MOST_TILES / np.square(widths).sum()))
    middles = OFFSETS[cells] + np.multiply(key, CHUNK) + (0.5, 0.55, 1)
    corners = middles[:, None] + (_SQUARE - (0.5, 0.5, 0)) * widths[:, None, None]
    return cube.quads(corners, np.ones(4), _SQUARE[:, :2])


def halo_pixels(size: int = 128) -> NDArray[np.uint8]:
    across = np.linspace(-1, 1, size)
    nearness = (1 - np.hypot(across, across[:, None])).clip(0)
    pixels = np.empty((size, size, 4), np.uint8)
    pixels[:, :, :3], pixels[:, :, 3] = COLOR, 255 * OPACITY * nearness**1.8
    return pixels
