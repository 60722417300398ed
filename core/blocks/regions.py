"""Boxes of cells, and the chunks that they touch."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

CHUNK = 16
ChunkKey = tuple[int, int, int]  # A world cell // CHUNK on each axis.


class Region(NamedTuple):
    """Every cell from (x0, y0, z0) to (x1, y1, z1), both included."""

    x0: int
    y0: int
    z0: int
    x1: int
    y1: int
    z1: int

    @classmethod
    def between(cls, a: tuple[int, int, int], b: tuple[int, int, int]) -> "Region":
        """From two opposite corners, in any order."""
        (x0, y0, z0), (x1, y1, z1) = a, b
        if x0 > x1:
            x0, x1 = x1, x0
        if y0 > y1:
            y0, y1 = y1, y0
        if z0 > z1:
            z0, z1 = z1, z0
        return cls(x0, y0, z0, x1, y1, z1)

    @classmethod
    def of_chunk(cls, key: ChunkKey) -> "Region":
        x, y, z = (part * CHUNK for part in key)
        return cls(x, y, z, x + CHUNK - 1, y + CHUNK - 1, z + CHUNK - 1)

    @property
    def shape(self) -> tuple[int, int, int]:
        return self.x1 - self.x0 + 1, self.y1 - self.y0 + 1, self.z1 - self.z0 + 1

    @property
    def volume(self) -> int:
        width, height, depth = self.shape
        return width * height * depth

    def holds(self, x: int, y: int, z: int) -> bool:
        x0, y0, z0, x1, y1, z1 = self
        return x0 <= x <= x1 and y0 <= y <= y1 and z0 <= z <= z1

    def grown(self, by: int) -> "Region":
        x0, y0, z0, x1, y1, z1 = self
        return Region(x0 - by, y0 - by, z0 - by, x1 + by, y1 + by, z1 + by)

    def clipped(self, to: "Region") -> "Region | None":
        """The part inside `to`, if there is one."""
        x0, y0, z0, x1, y1, z1 = self
        if to.holds(x0, y0, z0) and to.holds(x1, y1, z1):
            return self
        x0, y0, z0 = max(x0, to.x0), max(y0, to.y0), max(z0, to.z0)
        x1, y1, z1 = min(x1, to.x1), min(y1, to.y1), min(z1, to.z1)
        return Region(x0, y0, z0, x1, y1, z1) if x0 <= x1 and y0 <= y1 and z0 <= z1 else None

    def joined(self, other: "Region") -> "Region":
        """The smallest region that holds both."""
        return Region(*map(min, self[:3], other[:3]), *map(max, self[3:], other[3:]))

    def slices(self, within: "Region") -> tuple[slice, slice, slice]:
        """Where this region lies in an array that covers `within`."""
        x0, y0, z0, x1, y1, z1 = self
        x, y, z = within[:3]
        return slice(x0 - x, x1 - x + 1), slice(y0 - y, y1 - y + 1), slice(z0 - z, z1 - z + 1)

    def chunks(self) -> Iterator[ChunkKey]:
        x0, y0, z0, x1, y1, z1 = (part // CHUNK for part in self)
        return product(range(x0, x1 + 1), range(y0, y1 + 1), range(z0, z1 + 1))


def box_round(marked: NDArray[np.bool_], region: Region) -> Region | None:
    """The smallest box that holds the marked cells of a region."""
    if not marked.any():
        return None
    xs, ys, zs = (np.flatnonzero(marked.any(axes)).tolist() for axes in ((1, 2), (0, 2), (0, 1)))
    x, y, z = region[:3]
    return Region(x + xs[0], y + ys[0], z + zs[0], x + xs[-1], y + ys[-1], z + zs[-1])
