"""All of a world's tiles on one image, so that a whole chunk is drawn with one texture."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from textures_gen.paints import Paint
from textures_gen.resizing import Pixels
from textures_gen.tiles import TILE, tile_pixels

INSET = 1 / 64  # of a texel: stops rounding from picking the next tile, yet keeps texels square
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


def build_atlas(paints: Sequence[Paint]) -> Atlas:
    faces = [face for paint in paints for face in paint.faces]
    tiles = [face.tile or _WHITE_TILE for face in faces]
    slots = {tile: slot for slot, tile in enumerate(dict.fromkeys(tiles))}
    columns, rows = _grid_for(len(slots))

    row, column = np.divmod(np.array([slots[tile] for tile in tiles], np.int64), columns)
    left, bottom, inset = column, rows - 1 - row, INSET / TILE
    corners = np.stack([left + inset, bottom + inset, left + 1 - inset, bottom + 1 - inset], -1)
    uv = (corners / (columns, rows, columns, rows)).astype(np.float32)
    color = np.array([face.color for face in faces], np.float32)

    pixels = None
    if any(face.tile for face in faces):
        pixels = np.full((rows * TILE, columns * TILE, 4), 255, np.uint8)
        for tile, slot in slots.items():
            y, x = slot // columns * TILE, slot % columns * TILE
            pixels[y : y + TILE, x : x + TILE] = tile_pixels(tile)
    return Atlas(pixels, uv.reshape(-1, 3, 4), color.reshape(-1, 3, 4))


def _grid_for(count: int) -> tuple[int, int]:
    """Columns and rows, as powers of two: then halving the image never blends two tiles."""
    columns = rows = 1
    while columns * rows < count:
        if columns == rows:
            columns *= 2
        else:
            rows *= 2
    return columns, rows
