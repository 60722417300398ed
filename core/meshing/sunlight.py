"""Where the sun reaches.

Sunbeams are slanted columns of cells: each step up may also step towards the sun. For every beam
we keep the height of its highest opaque block, and a cell is sunny if it is above that.

An edit therefore relights only the beams that pass through it. The beams run diagonally, so a
shadow follows the corners of the faces and needs no geometry of its own.
"""

from math import floor

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Grid, Mask
from core.blocks.regions import Region

# Towards the sun. x and z must be from 0 to 1, or beams pass through walls. Because they are equal,
# a shadow runs from corner to corner of the faces, which is where their light is kept.
SUN = (0.5, 1.0, 0.5)


def slant(y: int) -> tuple[int, int]:
    """How far a beam has moved in x and z by the height y."""
    return floor(y * SUN[0]), floor(y * SUN[2])


class Sunlight:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._open = grid.bounds.y0 - 2  # The height kept for a beam that nothing stops.
        self._beams = self._beams_through(grid.bounds.grown(1))
        width, _, depth = self._beams.shape
        self._tops = np.full((width, depth), self._open, np.int32)
        self.relight(grid.bounds)

    def is_sunny(self, x: int, y: int, z: int) -> bool:
        dx, dz = slant(y)
        if not self._beams.holds(x - dx, 0, z - dz):
            return True
        return bool(y > self._tops[x - dx - self._beams.x0, z - dz - self._beams.z0])

    def sunny(self, region: Region) -> Mask:
        """Which cells are sunny, in a region at most one cell outside the world."""
        xs, ys, zs = np.ogrid[tuple(slice(region[axis], region[axis + 3] + 1) for axis in range(3))]
        dx, dz = np.array([slant(y) for y in range(region.y0, region.y1 + 1)]).T[..., None]
        across, along = xs - dx - self._beams.x0, zs - dz - self._beams.z0
        result: Mask = self._tops.take(across * self._tops.shape[1] + along) < ys
        return result

    def relight(self, changed: Region) -> Region | None:
        """Follow the beams through changed cells. Returns a region that holds all new light."""
        beams = self._beams_through(changed)
        across, _, along = beams.slices(self._beams)
        old = self._tops[across, along]
        new = np.where(old > changed.y1, old, self._open)
        self._trace(beams, new, changed)
        moved = old != new
        if not moved.any():
            return None
        # Light changes between the old and new tops, and only matters from the floor up.
        low = max(int(np.minimum(old, new)[moved].min()), self._grid.bounds.y0)
        high = int(np.maximum(old, new)[moved].max())
        old[...] = new
        us, vs = (np.flatnonzero(moved.any(axis)).tolist() for axis in (1, 0))
        (x0, z0), (x1, z1) = slant(low - 1), slant(high)
        x, z = beams.x0, beams.z0
        return Region(x + us[0] + x0, low, z + vs[0] + z0, x + us[-1] + x1, high, z + vs[-1] + z1)

    def _trace(self, beams: Region, tops: NDArray[np.int32], changed: Region) -> None:
        """Downwards from the top of the change, until every beam has been stopped."""
        grid, bounds = self._grid, self._grid.bounds
        opaque = grid.palette.opaque_array
        for y in range(min(changed.y1, grid.highest), bounds.y0 - 1, -1):
            if y < changed.y0 and tops.min() > self._open:
                return
            dx, dz = slant(y)
            layer = Region(beams.x0 + dx, y, beams.z0 + dz, beams.x1 + dx, y, beams.z1 + dz)
            if inside := layer.clipped(bounds):
                across, _, along = inside.slices(layer)
                part = tops[across, along]
                stops = opaque.take(grid.cells[inside.slices(bounds)][:, 0])
                np.copyto(part, y, where=stops & (part < y))

    @staticmethod
    def _beams_through(region: Region) -> Region:
        """Beams are named by where they cross y = 0."""
        (x_low, z_low), (x_high, z_high) = slant(region.y0), slant(region.y1)
        return Region(
            region.x0 - x_high, 0, region.z0 - z_high, region.x1 - x_low, 0, region.z1 - z_low
        )
