"""Making a picture bigger or smaller. Whole numbers give the same pixels on every computer."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""A picture: RGBA, indexed [row, column], with the top row first."""

_ONE = 1 << 22  # a weight of 1, in fixed point


def resize(pixels: Pixels, size: int) -> Pixels:
    """A square picture. Stretching keeps pixels crisp, and shrinking blends them."""
    across = _with_rows(pixels.swapaxes(0, 1), size).swapaxes(0, 1)
    return _with_rows(across, size).copy()


def _with_rows(pixels: Pixels, count: int) -> Pixels:
    if len(pixels) <= count:
        return pixels[(np.arange(count) * 2 + 1) * len(pixels) // (count * 2)]
    return _blend(pixels, (np.arange(count + 1) * 2 * len(pixels) + count) // (count * 2))


def _blend(pixels: Pixels, edges: NDArray[np.intp]) -> Pixels:
    """A row from those between each two edges. A see-through pixel's colour counts for less."""
    planes = pixels.transpose(2, 0, 1).astype(np.int32, order="C")  # Quicker than pixel by pixel.
    planes[:3] = (planes[:3] * planes[3] + 127) // 255
    weights = (_ONE / np.diff(edges) + 0.5).astype(np.int32)[:, None]
    rows = (np.add.reduceat(planes, edges[:-1], 1, np.int32) * weights + _ONE // 2) // _ONE
    rows[:3] = rows[:3] * 255 // np.where(rows[3], rows[3], 255)
    return np.asarray(rows.clip(0, 255).transpose(1, 2, 0), np.uint8, order="C")
