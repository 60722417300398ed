"""A drawing as a cut-out: a face on each side, and a rim that gives it thickness."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from core.meshing import cube
from core.protocol.assets import Sprite

THICKNESS = 0.12  # As a share of its shorter side.
# Of the top, bottom, back and front of the rim, and then the two faces, as `cube` orders them.
_SHADES = np.array([0.88, 0.55, 0.7, 0.7, 1, 1])

Corner = tuple[float, float]  # In pixels: across from the left, and up from the bottom.


def sheet(rows_of_frames: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """One texture, with a clear pixel round each frame so that none bleeds into the next."""
    framed = np.pad(rows_of_frames, ((0, 0), (0, 0), (1, 1), (1, 1), (0, 0)))
    return np.vstack([np.hstack(list(row)) for row in framed])


def cut_out(sprite: Sprite, frame: int, sheet_row: int, sheet_rows: int) -> cube.Quads:
    """One frame, wearing its part of the `sheet`."""
    frames, size = sprite.frames, np.array([sprite.columns, sprite.rows])
    is_solid = frames[frame, ::-1, :, 3] == 255
    whole = [(side, (0, 0), (sprite.columns, sprite.rows)) for side in (4, 5)]
    sides, lows, highs = map(np.array, zip(*whole, *_rim(is_solid), strict=True))

    # Each face is one side of a box of pixels. A rim takes its colours from that box's middle.
    corners, lows, highs = cube.CORNERS[sides], lows[:, None], highs[:, None]
    drawn = lows + corners[..., [2, 1]] * (highs - lows)
    worn = drawn - 0.5 * cube.NORMALS[sides][:, None, [2, 1]]
    cell = np.array([frame, sheet_rows - 1 - sheet_row]) * (size + 2) + 1
    uvs = (cell + worn) / ((size + 2) * (len(frames), sheet_rows))

    x = (corners[..., 0] - 0.5) * THICKNESS * size.min() * sprite.pixel
    y = drawn[..., 1] * sprite.pixel + sprite.bottom
    z = (drawn[..., 0] - sprite.columns / 2) * sprite.pixel
    colors = np.ones((len(sides), 4, 4))
    colors[..., :3] = _SHADES[sides, None, None]
    return cube.quads(np.stack([x, y, z], axis=-1), colors, uvs)


def _rim(is_solid: NDArray[np.bool_]) -> Iterator[tuple[int, Corner, Corner]]:
    """Each side of a row or column that is open to the air, and the pixels that it runs along.

    One strip spans any gaps, where the texture is clear, so even a ragged drawing has few.
    """
    around = np.pad(is_solid, 1)
    for side, neighbours in enumerate((around[2:, 1:-1], around[:-2, 1:-1])):
        for row, start, end in _spans(is_solid & ~neighbours):
            yield side, (start, row), (end, row + 1)
    for side, neighbours in enumerate((around[1:-1, :-2], around[1:-1, 2:]), start=2):
        for column, start, end in _spans((is_solid & ~neighbours).T):
            yield side, (column, start), (column + 1, end)


def _spans(lines: NDArray[np.bool_]) -> Iterator[tuple[int, int, int]]:
    for number, line in enumerate(lines):
        if len(found := line.nonzero()[0]):
            yield number, int(found[0]), int(found[-1]) + 1
