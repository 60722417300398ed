"""Making a picture bigger or smaller. Whole numbers give the same pixels on every computer."""

from itertools import pairwise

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
    edges = ((np.arange(count + 1) * 2 * len(pixels) + count) // (count * 2)).tolist()
    return np.stack([_blend(pixels[start:end]) for start, end in pairwise(edges)])


def _blend(rows: Pixels) -> Pixels:
    """One row from several. A pixel's colour counts for less the more see-through it is."""
    weighted = rows.astype(np.int64)
    weighted[..., :3] = (weighted[..., :3] * weighted[..., 3:] + 127) // 255
    row = (weighted.sum(axis=0) * int(_ONE / len(rows) + 0.5) + _ONE // 2) // _ONE
    alpha = row[:, 3:]
    row[:, :3] = row[:, :3] * 255 // np.where(alpha, alpha, 255)
    return np.asarray(row.clip(0, 255), np.uint8)
