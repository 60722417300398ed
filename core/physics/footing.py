"""Where a creature is willing to put its feet."""

from collections.abc import Collection
from itertools import product
from math import ceil, floor
from typing import Any

from core.blocks.boxes import Extent
from core.physics.body import SKIN, Body

BIGGEST_STEP = 1  # Blocks, up or down.


def is_safe(body: Body, x: float, z: float, avoids: Collection[Any]) -> bool:
    """Whether moving to (x, z) leads neither over a drop nor to a kind that it avoids."""
    has_boxes = body.obstacles or body.grid.palette.solid_boxes
    if has_boxes and body.on_ground and _leaves_its_boxes(body, x, z):
        return False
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
    column = x, body.y - BIGGEST_STEP - SKIN, z, x + 1, body.y + SKIN, z + 1
    return bool(body.obstacles and body.boxes_in(column)), False


def _leaves_its_boxes(body: Body, x: float, z: float) -> bool:
    """A plank or a platform can end in the middle of a cell, so whole columns do not tell."""
    dx, dz, below = x - body.x, z - body.z, BIGGEST_STEP + 1
    if not (body.is_among_boxes(dx, dz, below) and body.boxes_in(body.space(dx, -below, dz))):
        return False
    # It keeps its middle over the floor. If it is on the very edge already, any foothold will do.
    share = 0.5 if _has_floor(body, _below(body, body.x, body.z, 0.5)) else 1.0
    return not _has_floor(body, _below(body, x, z, share))


def _below(body: Body, x: float, z: float, share: float) -> Extent:
    """The space within a step of its feet, under a share of its width."""
    half, depth = body.half * share - SKIN, body.half_depth * share - SKIN
    return x - half, body.y - BIGGEST_STEP - SKIN, z - depth, x + half, body.y + SKIN, z + depth


def _has_floor(body: Body, space: Extent) -> bool:
    spans = (range(floor(space[axis]), floor(space[axis + 3]) + 1) for axis in range(3))
    return any(body.grid.is_cube(*cell) for cell in product(*spans)) or bool(body.boxes_in(space))
