"""Where a creature is willing to put its feet."""

from collections.abc import Collection
from itertools import product
from math import ceil, floor, hypot
from typing import Any

from core.blocks.boxes import Extent
from core.physics.body import SKIN, Body

BIGGEST_STEP = 1  # Blocks, up or down.
STANCE = 0.45  # Blocks round its middle that a resting creature wants floor under, at most.
RELUCTANCE = 2.5  # How many times further a way seems if it is backwards.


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


def is_open(body: Body, x: int, z: int, avoids: Collection[Any]) -> bool:
    """Whether it would walk into a column, and could without climbing."""
    has_floor, _ = _inspect(body, x, z, avoids)
    return has_floor and not any(body.grid.is_cube(x, y, z) for y in body.layers())


def way_off_ledge(
    body: Body, ahead_x: float, ahead_z: float, avoids: Collection[Any]
) -> tuple[float, float] | None:
    """If it overhangs a drop, the x and z to go: onto the block that holds it, or down a step."""
    if not body.on_ground or body.y % 1 or body.is_among_boxes(0, 0, below=1):
        return None
    grid, x, below, z = body.grid, body.x, int(body.y) - 1, body.z
    half, depth = min(body.half, STANCE), min(body.half_depth, STANCE)
    under = product(
        {floor(x - half + SKIN), floor(x + half - SKIN)},
        {floor(z - depth + SKIN), floor(z + depth - SKIN)},
    )
    if all(grid.is_cube(column, below, row) for column, row in under):
        return None
    ways = []
    for column, row in product(*body.columns(x, z)):
        can_step_down = body.half <= STANCE and is_open(body, column, row, avoids)
        if grid.is_cube(column, below, row) or can_step_down:
            dx = min(max(x, column + half), column + 1 - half) - x
            dz = min(max(z, row + depth), row + 1 - depth) - z
            is_backwards = dx * ahead_x + dz * ahead_z < 0
            ways.append((hypot(dx, dz) * (RELUCTANCE if is_backwards else 1), dx, dz))
    length, dx, dz = min(ways, default=(0, 0, 0))
    return (dx, dz) if length else None


def is_in(body: Body, kinds: Collection[Any]) -> bool:
    """Whether it is standing in or on one of these kinds."""
    grid, x, y, z = body.grid, floor(body.x), floor(body.y + SKIN), floor(body.z)
    found = grid.palette.kinds
    return found[grid.at(x, y, z)] in kinds or found[grid.at(x, y - 1, z)] in kinds


def _inspect(body: Body, x: int, z: int, avoids: Collection[Any]) -> tuple[bool, bool]:
    """Down one column: is there a floor within a step, and is an avoided kind on the way?"""
    grid = body.grid
    for y in range(floor(body.y + 1), ceil(body.y - SKIN) - BIGGEST_STEP - 2, -1):
        block = grid.at(x, y, z)
        if block and grid.palette.kinds[block] in avoids:
            return False, True
        if (block or grid.walls) and y <= body.y + SKIN and grid.is_solid(x, y, z):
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
