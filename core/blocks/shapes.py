"""Which cells make a box, a ball or a line. Only the part inside the world is worked out."""

from collections.abc import Iterator
from math import floor

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Mask
from core.blocks.regions import Region


def box_shell(box: Region, part: Region, is_2d: bool) -> Mask:
    """The cells of `part` that are on the walls, floor or roof of `box`."""
    mask = np.ones(part.shape, np.bool_)
    inner = box.grown(-1)
    if is_2d:
        inner = inner._replace(z0=box.z0, z1=box.z1)
    if hollow := inner.clipped(part):
        mask[hollow.slices(part)] = False
    return mask


def around(center: tuple[int, int, int], radius: float, is_2d: bool) -> Region:
    region = Region.between(center, center).grown(floor(radius))
    return region._replace(z0=0, z1=0) if is_2d else region


def ball(center: tuple[int, int, int], radius: float, part: Region, hollow: bool) -> Mask:
    x, y, z = (
        (np.arange(part[axis], part[axis + 3] + 1) - float(center[axis])) ** 2 for axis in range(3)
    )
    flat = x[:, None, None] + z[None, None, :]  # One layer, so a big ball needs little memory.
    mask: Mask = flat <= radius**2 - y[None, :, None]
    if hollow and radius >= 1:
        mask &= flat > (radius - 1) ** 2 - y[None, :, None]
    return mask


def layer(bounds: Region, tops: NDArray[np.int32], down: int, is_last: bool, part: Region) -> Mask:
    """The cells that are `down` from the top of their column. The last layer goes on below that."""
    across, _, along = part.slices(bounds)
    level, y = tops[across, :, along] - down, np.arange(part.y0, part.y1 + 1)[None, :, None]
    mask: Mask = y <= level if is_last else y == level
    return mask


def line(
    start: tuple[int, int, int], end: tuple[int, int, int], bounds: Region
) -> Iterator[tuple[int, int, int]]:
    """One cell for each step along the axis on which the line is longest."""
    start, end = sorted([start, end])  # The same cells whichever end comes first.
    spans = [b - a for a, b in zip(start, end, strict=True)]
    axis = max(range(3), key=lambda index: abs(spans[index]))
    steps = max(1, abs(spans[axis]))
    low, high = sorted([start[axis], end[axis]])
    for along in range(max(low, bounds[axis]), min(high, bounds[axis + 3]) + 1):
        step = abs(along - start[axis])
        x, y, z = (
            a + (2 * span * step + steps) // (2 * steps)
            for a, span in zip(start, spans, strict=True)
        )
        if bounds.holds(x, y, z):
            yield x, y, z
