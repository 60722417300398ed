"""A small square to draw smooth shapes on. It runs from 0 to 1, with y counting down.

Each shape is drawn several times too big and then shrunk, which is what makes its edges smooth.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from textures_gen.colors import Color, to_bytes
from textures_gen.resizing import Pixels, resize

SUPERSAMPLE = 4

Point = tuple[float, float]


class Sketch:
    def __init__(self, size: int) -> None:
        self._size = size
        self._scale = size * SUPERSAMPLE
        self._pixels = np.zeros((self._scale, self._scale, 4), np.uint8)
        self._words = _as_words(self._pixels)
        self._centres = (np.arange(self._scale) + 0.5) / self._scale

    def fill(self, points: Sequence[Point], color: Color) -> None:
        """A pixel is inside when an odd number of the outline's edges are to its left."""
        outline = np.array([*points, points[0]]).T
        (x, y), (next_x, next_y) = outline[:, :-1], outline[:, 1:]
        heights = self._centres[:, None]
        row, edge = np.nonzero((y <= heights) != (next_y <= heights))
        if not len(row):
            return
        along = (self._centres[row] - y[edge]) / (next_y - y)[edge]
        column = np.searchsorted(self._centres, x[edge] + along * (next_x - x)[edge])
        top, left = row[0], column.min()
        box = self._words[top : row[-1] + 1, left : column.max()]
        crossings = np.zeros(np.add(box.shape, (0, 1)), np.bool_)
        np.logical_xor.at(crossings, (row - top, column - left), True)
        inside = np.logical_xor.accumulate(crossings, axis=1)[:, :-1]
        np.copyto(box, _as_words(to_bytes(color)), where=inside)

    def stroke(self, points: Sequence[Point], color: Color, width: float) -> None:
        """A line through `points`, with round ends and corners."""
        half_turn = np.linspace(0, math.pi, 13)
        for start, end in pairwise(points):
            angles = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2 + half_turn
            cap = np.column_stack([np.cos(angles), np.sin(angles)]) * width / 2
            self.fill([*(start + cap), *(end - cap)], color)

    def slant(self, picture: Pixels, corner: Point, across: Point, down: Point) -> None:
        """Put a square picture's top left, top right and bottom left on the three points."""
        to_picture = np.linalg.inv((np.array([across, down]) - corner).T) * len(picture)
        x, y = self._centres - corner[0], self._centres[:, None] - corner[1]
        column, row = (np.floor(by_x * x + by_y * y).astype(np.intp) for by_x, by_y in to_picture)
        inside = (np.minimum(row, column) >= 0) & (np.maximum(row, column) < len(picture))
        self._words[inside] = _as_words(picture)[row[inside], column[inside]]

    def finish(self) -> Pixels:
        return resize(self._pixels, self._size)


def _as_words(pixels: ArrayLike) -> NDArray[np.uint32]:
    """A number for each pixel, which is much quicker to copy than its four bytes."""
    return np.ascontiguousarray(pixels, np.uint8).view(np.uint32)[..., 0]
