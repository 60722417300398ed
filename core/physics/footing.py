"""Where a creature is willing to put its feet."""

from collections.abc import Collection
from math import ceil, floor
from typing import Any

from core.physics.body import SKIN, Body

BIGGEST_STEP = 1  # Blocks, up or down.


def is_safe(body: Body, x: float, z: float, avoids: Collection[Any]) -> bool:
    """Whether moving to (x, z) leads neither over a drop nor to a kind that it avoids."""
    old_xs, old_zs = body.columns(body.x, body.z)
    xs, zs = body.columns(x, z)
    if xs == old_xs and zs == old_zs:
        return True
    escaping = is_in(body, avoids)
    supported = False
    for column_x in xs:
        for column_z in zs:
            has_floor, avoided = _inspect(body, column_x, column_z, avoids)
            supported |= has_floor
            is_new = column_x not in old_xs or column_z not in old_zs
            if is_new and not escaping and (avoided or not has_floor):
                return False
    return supported or escaping


def is_in(body: Body, kinds: Collection[Any]) -> bool:
    """Whether it is standing in or on one of these kinds."""
    grid, x, y, z = body.grid, floor(body.x), floor(body.y + SKIN), floor(body.z)
    found = grid.palette.kinds
    return found[grid.at(x, y, z)] in kinds or found[grid.at(x, y - 1, z)] in kinds


def _inspect(body: Body, x: int, z: int, avoids: Collection[Any]) -> tuple[bool, bool]:
    """Down one column: is there a floor within a step, and is an avoided kind on the way?"""
    grid = body.grid
    for y in range(floor(body.y + 1), ceil(body.y - SKIN) - BIGGEST_STEP - 2, -1):
        if grid.palette.kinds[grid.at(x, y, z)] in avoids:
            return False, True
        if y <= body.y + SKIN and grid.is_solid(x, y, z):
            return True, False
    return False, False
