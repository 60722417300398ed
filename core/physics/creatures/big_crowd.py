"""Work out the pushes in a big crowd all at once, in numpy."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core.physics.body import Body
from core.physics.clock import STEP
from core.physics.creatures.creature import Creature

FIRMEST_PUSH = 6 * STEP  # Faster than a chase, so a crowd cannot squeeze together.
ELBOW_ROOM = 1.15
SLIGHT = 1e-3  # Blocks of overlap that nobody minds.

Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]


def pushes(creatures: Sequence[Creature], bodies: list[Body]) -> list[tuple[int, float, float]]:
    """Who must move, and by what x and z.

    One who walks into another gives way; otherwise they share the move.
    """
    x, z = np.array([body.x for body in bodies]), np.array([body.z for body in bodies])
    y, half = np.array([body.y for body in bodies]), np.array([body.half for body in bodies])
    height = np.array([body.height for body in bodies])
    one, other = _neighbours(x, z, 2 * ELBOW_ROOM * half.max())
    dx, dz, above = x[one] - x[other], z[one] - z[other], y[one] - y[other]
    distance = np.sqrt(dx * dx + dz * dz)
    depth = (half[one] + half[other]) * ELBOW_ROOM - distance
    [meet] = ((depth >= SLIGHT) & (-height[one] < above) & (above < height[other])).nonzero()
    if not len(meet):
        return []
    one, other, depth = one[meet], other[meet], depth[meet]
    # Which way `one` gets out. Any way will do for two on the same spot, if each pair's differs.
    way = np.where(distance[meet] > 1e-6, np.arctan2(dx[meet], dz[meet]), one + 2 * other)

    stride = np.array([creature.stride for creature in creatures])
    heading = np.radians([creature.heading for creature in creatures])
    is_free = ~np.array([creature.marching for creature in creatures])
    mine = np.maximum(-stride[one] * np.cos(heading[one] - way), 0) + 1e-12
    theirs = np.maximum(stride[other] * np.cos(heading[other] - way), 0) + 1e-12
    blame = np.where(is_free[one] & is_free[other], mine / (mine + theirs), is_free[one])

    firmest = np.maximum(2 * stride, FIRMEST_PUSH) * is_free
    who = np.concatenate((one, other))
    push = np.minimum(np.concatenate((depth, depth)), firmest[who])
    push *= np.concatenate((blame, blame - 1))
    way = np.concatenate((way, way))
    dx, dz = (np.bincount(who, push * part(way)) for part in (np.sin, np.cos))
    length = np.hypot(dx, dz)
    [moved] = (length > 1e-6).nonzero()
    share = np.minimum(2 * firmest[moved] / length[moved], 1)  # However many push at once.
    columns = moved.tolist(), (dx[moved] * share).tolist(), (dz[moved] * share).tolist()
    return list(zip(*columns, strict=True))


def _neighbours(x: Numbers, z: Numbers, reach: float) -> tuple[Indices, Indices]:
    """Each pair that may be within reach, once.

    The land is cut into strips, laid end to end. Then a creature's neighbours are in two runs:
    just after it, and beside it in the next strip.
    """
    strip = x.max() - x.min() + 3 * reach
    along = np.floor(z / reach) * strip + x
    order = along.argsort(kind="stable")
    along, count = along[order], len(order)
    starts = np.concatenate((np.arange(1, count + 1), along.searchsorted(along + (strip - reach))))
    lengths = along.searchsorted(np.concatenate((along, along + strip)) + reach) - starts
    ends = lengths.cumsum()
    others = np.arange(ends[-1]) + (starts - ends + lengths).repeat(lengths)
    return np.concatenate((order, order)).repeat(lengths), order[others]
