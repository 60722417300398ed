"""How much of the sea the land hides. Without a graphics card, even a hidden pixel takes time.

A ray that goes down over a whole floor must end in it, or in what stands on it. So on each side
of the eye, every square ring of blocks is a wall as high as the lowest of its stacks.
"""

from functools import cache
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.scenery.sea import AROUND, SIDES, Dips
from core.blocks.grid import Grid
from core.blocks.regions import Region

ROUND_THE_EYE, UNDER_THE_EYE = 24, 10  # Blocks in which a floor is looked for.
ALL_OF_IT: Dips = (90,) * SIDES


def seen_down_to(grid: Grid, cell: tuple[int, int, int], fog_end: float) -> Dips:
    """From anywhere in this cell, land hides the rest of the sea."""
    (x, y, z), bounds, palette = cell, grid.bounds, grid.palette
    in_view = int(sqrt(max(0, fog_end**2 - (UNDER_THE_EYE + 1) ** 2) / 2))
    to_edges = x - bounds.x0, bounds.x1 - x, z - bounds.z0, bounds.z1 - z
    if (reach := min(ROUND_THE_EYE, in_view, *to_edges)) < 1:
        return ALL_OF_IT
    near = Region(x - reach, y - UNDER_THE_EYE, z - reach, x + reach, y, z + reach)
    is_wall = palette.opaque_array & np.frombuffer(palette.cube, np.bool_)
    layers = is_wall.take(grid.read(near).transpose(1, 0, 2))
    floors = np.flatnonzero(layers.all(axis=(1, 2)))
    if not len(floors) or layers[-1, reach, reach]:  # From inside a block, walls are see-through.
        return ALL_OF_IT
    stacks = layers[floors[-1] :]
    drops = len(stacks) - np.logical_and.accumulate(stacks).sum(axis=0)  # From the cell's top.
    cells, starts = _rings()
    deepest = np.maximum.reduceat(np.pad(drops, ROUND_THE_EYE - reach).take(cells), starts)
    dips = np.arctan2(deepest.reshape(SIDES, -1)[:, :reach], np.arange(reach)).min(axis=1)
    at_corners = np.maximum(dips, np.roll(dips, 1))
    return tuple(np.ceil(np.degrees(at_corners)).tolist())


@cache
def _rings() -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each side and ring, the columns that a ray may cross; and where each lot starts."""
    x, z = np.indices((2 * ROUND_THE_EYE + 1,) * 2).reshape(2, -1) - ROUND_THE_EYE
    rings = np.maximum(abs(x), abs(z))
    order = np.argsort(rings, kind="stable")[1:]  # Without the eye's own column.
    x, z, rings = x[order], z[order], rings[order]
    half_a_side = np.pi / SIDES
    # The eye may be anywhere in its column, and a ray may cross any part of another.
    leeway = np.where(rings > 1, np.arcsin(np.minimum(sqrt(2) / np.hypot(x, z), 1)), np.pi)
    apart = (np.arctan2(z, x) - (AROUND + half_a_side)[:, None] + np.pi) % (2 * np.pi) - np.pi
    sides, columns = np.nonzero(abs(apart) <= half_a_side + leeway)
    lots = sides * ROUND_THE_EYE + rings[columns]
    return order[columns], np.flatnonzero(np.diff(lots, prepend=0))
