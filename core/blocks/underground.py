"""Where the ground of a 2D world ends, and the wall that is left behind what is dug out of it.

The surface is found in the terrain that the script laid, leaving out trees, platforms and houses,
so a scene never has to say where its back wall is. Below the surface, tiles darken with depth, a
hole shows a dark copy of the ground, and the backdrop is not painted.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from core.blocks.grid import Grid, Mask
from core.blocks.regions import Region

Bytes = NDArray[np.uint8]
Heights = NDArray[np.intp]  # One for each column, counted from the bottom of the world.

TREE, POST = 7, 3  # Tiles. What is narrower than this, and overhangs or stands up, is not ground.
HATCH = 2  # Tiles that may be missing from a cellar's roof.
EVEN_OVER = 9  # Tiles. Depths are measured from the surface, with its bumps evened out.


class Underground:
    """Found from the `terrain` as the script laid it, so no edit changes it."""

    def __init__(self, grid: Grid, terrain: Bytes) -> None:
        self._bounds, laid, palette = grid.bounds, terrain[:, :, 0], grid.palette
        is_rock = (palette.opaque_array & (palette.light_array == 0)).take(laid)
        self._surface = _surface(_ground_and_lakes(grid, laid)) * is_rock.any()
        self._even = np.rint(_windows(self._surface, EVEN_OVER).mean(axis=1)).astype(np.intp)
        self.horizon = grid.bounds.y0 + max(int(np.sort(self._surface)[len(laid) // 2]) - 2, 0)
        self._rock = _spread(laid, is_rock)

    def lowest_opening(self, left: int, right: int) -> float:
        """Between these columns, nothing behind the world can be seen below this height."""
        bounds = self._bounds
        if left < bounds.x0 or right > bounds.x1:
            return -np.inf
        return bounds.y0 + int(self._surface[left - bounds.x0 : right - bounds.x0 + 1].min()) - 1

    def read(self, region: Region) -> tuple[Bytes, Bytes]:
        """Each cell's back wall, and its depth. Both are 0 from the surface tile upwards."""
        walls, depths = np.zeros(region.shape, np.uint8), np.zeros(region.shape, np.uint8)
        if inside := region.clipped(self._bounds):
            (xs, ys, _), there = inside.slices(self._bounds), inside.slices(region)
            above = np.arange(ys.start, ys.stop) + 1
            buried = above < self._surface[xs, None]
            walls[there] = (self._rock[xs, ys] * buried)[..., None]
            depths[there] = ((self._even[xs, None] - above).clip(0, 255) * buried)[..., None]
        return walls, depths


def _ground_and_lakes(grid: Grid, laid: Bytes) -> Mask:
    """Coins, dots and whatever else can be walked through are a gap, unless they are open water."""
    solid = grid.palette.solid_array.take(laid)
    fluids = [block for block in range(len(grid.palette.names)) if grid.is_fluid(block)]
    covered = np.logical_or.accumulate(solid[:, ::-1], axis=1)[:, ::-1]
    filled: Mask = solid | (np.isin(laid, fluids) & ~covered)
    return filled


def _surface(filled: Mask) -> Heights:
    # Ground goes on above a gap only if there is more of it than gap: a cave, not a platform.
    balance = np.pad(np.where(filled, 1, -1).cumsum(axis=1), ((0, 0), (1, 0)))
    rough = _without_peaks(balance.argmax(axis=1), TREE)
    # That cut hilltops off along with the trees, so each column finds its own top again.
    rows = np.arange(filled.shape[1])
    footing = ((rows + 1) * (filled & (rows < rough[:, None]))).max(axis=1)
    ground = _without_peaks(_first(~filled, footing), POST)
    return _without_peaks(_over_cellars(filled, ground), POST)


def _over_cellars(filled: Mask, ground: Heights) -> Heights:
    """A cellar is a dip in the ground with a roof that meets the ground at both ends."""
    ceilings = _first(filled, ground)
    roofs, surface = _first(~filled, ceilings), ground.copy()
    for start in np.flatnonzero(np.diff(ground) < -1) + 1:
        ceiling, tops, hatches = ground[start - 1] - 1, [ground[start - 1]], 0
        for x in range(start, len(ground)):
            if ground[x] > ceiling:
                if x - start >= 4 * hatches:
                    surface[start:x] = tops[1:]
                break
            if ceilings[x] < roofs[x] and ceilings[x] < tops[-1] + (x > start):
                ceiling = ceilings[x]
                tops.append(roofs[x])
            elif (hatches := hatches + 1) <= HATCH:
                tops.append(tops[-1])
            else:
                break
    return surface


def _first(cells: Mask, start: Heights) -> Heights:
    """The lowest of these cells in each column from `start` up, or else the world's height."""
    rows = np.arange(cells.shape[1])
    lowest: Heights = np.where(cells & (rows >= start[:, None]), rows, len(rows)).min(axis=1)
    return lowest


def _windows(heights: Heights, width: int) -> Heights:
    return sliding_window_view(np.pad(heights, width // 2, "edge"), width)


def _without_peaks(heights: Heights, width: int) -> Heights:
    levelled: Heights = _windows(_windows(heights, width).min(axis=1), width).max(axis=1)
    return levelled


def _spread(laid: Bytes, is_rock: Mask) -> Bytes:
    """Each gap takes the rock below it or, with none there, the commonest."""
    below = np.maximum.accumulate(is_rock * np.arange(laid.shape[1]), axis=1)
    rock: Bytes = np.take_along_axis(laid * is_rock, below, axis=1)
    rock[rock == 0] = np.bincount(laid[is_rock], minlength=1).argmax()
    return rock
