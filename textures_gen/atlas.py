"""All of a world's tiles on one image, so that a whole chunk is drawn with one texture."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from textures_gen.colors import WHITE, to_bytes
from textures_gen.paints import Paint
from textures_gen.surface import Surface
from textures_gen.surface.measures import Pixels
from textures_gen.tiles import TILE, tile_pixels

INSET = 1 / 64  # of a texel: stops rounding from picking the next tile, yet keeps texels square
WIDEST = 2048  # Texels. Every graphics card takes this many.
_WHITE_TILE = b"\xff" * (TILE * TILE * 4)


@dataclass(frozen=True, eq=False)
class Atlas:
    """Both arrays are indexed [paint, face], where face 0 is the top, 1 the side, 2 the bottom."""

    pixels: Pixels | None
    """None when every paint is a plain colour, so no texture is needed."""
    uv: NDArray[np.float32]
    """u0, v0, u1, v1: the tile's bottom left and top right corners, with v counting up."""
    color: NDArray[np.float32]
    """The RGBA colour that multiplies the tile."""
    repeats: int = 1
    """How many times each tile lies side by side. `uv` is the first of them."""

    @property
    def tile_width(self) -> float:
        return 0 if self.pixels is None else TILE / self.pixels.shape[1]


def build_atlas(paints: Sequence[Paint], repeats: int = 1) -> Atlas:
    """`repeats` is a power of two. There are fewer if the image would be too wide."""
    faces = [face for paint in paints for face in paint.faces]
    tiles = [face.tile or _WHITE_TILE for face in faces]
    slots = {tile: slot for slot, tile in enumerate(dict.fromkeys(tiles))}
    columns, rows = _grid_for(len(slots))
    repeats = max(1, min(repeats, WIDEST // (columns * TILE)))

    row, column = np.divmod(np.array([slots[tile] for tile in tiles], np.int64), columns)
    left, bottom, inset = column * repeats, rows - 1 - row, INSET / TILE
    corners = np.stack([left + inset, bottom + inset, left + 1 - inset, bottom + 1 - inset], -1)
    uv = (corners / ((columns * repeats, rows) * 2)).astype(np.float32)
    color = np.array([face.color for face in faces], np.float32)

    pixels, width = None, TILE * repeats
    if any(face.tile for face in faces):
        sheet = Surface(columns * width, rows * TILE)
        sheet.rectangle(0, 0, columns * width, rows * TILE, to_bytes(WHITE))
        for tile, slot in slots.items():
            y, x = slot // columns * TILE, slot % columns * width
            for repeat in range(repeats):
                sheet.paste(tile_pixels(tile), x + repeat * TILE, y)
        pixels = sheet.pixels()
    return Atlas(pixels, uv.reshape(-1, 3, 4), color.reshape(-1, 3, 4), repeats)


def _grid_for(count: int) -> tuple[int, int]:
    """Columns and rows, as powers of two: then halving the image never blends two tiles."""
    columns = rows = 1
    while columns * rows < count:
        if columns == rows:
            columns *= 2
        else:
            rows *= 2
    return columns, rows
