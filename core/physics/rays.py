"""Follow a straight line through the grid, cell by cell."""

from collections.abc import Mapping
from math import dist, floor, inf
from typing import NamedTuple

from core.blocks.boxes import OVERHANG, Extent, solid_boxes
from core.blocks.grid import Grid
from core.mistakes.values import Cell

Vector = tuple[float, float, float]


class Target(NamedTuple):
    """A block that is aimed at, and the cell `beside` the face that was hit."""

    cell: Cell
    beside: Cell
    distance: float


def cast(
    grid: Grid, origin: Vector, direction: Vector, reach: float, *, aiming: bool = False
) -> Target | None:
    """The first solid block within reach. `direction` is one unit long.

    A shaped block is hit only on its boxes. When `aiming`, those need not be solid.
    """
    cell = [floor(part) for part in origin]
    steps = [1 if part > 0 else -1 for part in direction]
    strides = [abs(1 / part) if part else inf for part in direction]
    crossings = [
        (cell[axis] + (steps[axis] > 0) - origin[axis]) / direction[axis]
        if direction[axis]
        else inf
        for axis in range(3)
    ]
    shapes = grid.palette.aim_boxes if aiming else grid.palette.solid_boxes
    cube, before, distance = grid.palette.cube, cell[:], 0.0
    while distance <= reach:
        if cube[grid.at(*cell)]:
            return Target(Cell(*cell), Cell(*before), distance)
        distance = min(crossings)
        if shapes and (hit := _hit_in(grid, cell, shapes, origin, direction, min(distance, reach))):
            return _without_slack(grid, hit, origin, direction) if aiming else hit
        axis = crossings.index(distance)
        before = cell[:]
        cell[axis] += steps[axis]
        crossings[axis] += strides[axis]
    return None


def is_clear(grid: Grid, start: Vector, end: Vector) -> bool:
    """Whether no solid block lies between two points."""
    length = dist(start, end)
    if length == 0:
        return True
    x, y, z = ((b - a) / length for a, b in zip(start, end, strict=True))
    return cast(grid, start, (x, y, z), length) is None


def ray_meets_box(origin: Vector, direction: Vector, low: Vector, high: Vector) -> float | None:
    """How many times `direction` it goes before it is in the box: 0 from inside, None if never."""
    entry = _entry(origin, direction, (*low, *high))
    return entry[0] if entry else None


def _entry(origin: Vector, direction: Vector, box: Extent) -> tuple[float, int | None] | None:
    """How far away a box begins, and across which axis. There is no axis from inside."""
    near, far, face = 0.0, inf, None
    for axis in range(3):
        low, high, way = box[axis] - origin[axis], box[axis + 3] - origin[axis], direction[axis]
        if way:
            enters, leaves = (low / way, high / way) if way > 0 else (high / way, low / way)
            if enters >= near:
                near, face = enters, axis
            far = min(far, leaves)
        elif not low <= 0 <= high:
            return None
    return (near, face) if near <= far and far > 0 else None


def _without_slack(grid: Grid, hit: Target, origin: Vector, direction: Vector) -> Target:
    """An aim that is truly on a box means the face that is seen, which the slack may hide."""
    block = grid.at(*hit.cell)
    shape = {block: solid_boxes(grid.palette.traits[block].parts)}
    exact = _hit_in(grid, list(hit.cell), shape, origin, direction, inf)
    return hit._replace(beside=exact.beside) if exact and exact.cell == hit.cell else hit


def _hit_in(
    grid: Grid,
    cell: list[int],
    shapes: Mapping[int, tuple[Extent, ...]],
    origin: Vector,
    direction: Vector,
    reach: float,
) -> Target | None:
    """The nearest box that is in a cell, whether it is the cell's own or stands up from below."""
    x, top, z = cell
    best = None
    for y in range(top - OVERHANG, top + 1):
        if (block := grid.at(x, y, z)) not in shapes:
            continue
        for box in grid.boxes_at(x, y, z, shapes):
            distance, axis = _entry(origin, direction, box) or (inf, None)
            is_seen = axis is not None or grid.palette.solid[block]  # One sees out of tall grass.
            if distance <= reach and is_seen:
                beside = [x, y, z]
                if axis is not None:
                    beside[axis] -= 1 if direction[axis] > 0 else -1
                best, reach = Target(Cell(x, y, z), Cell(*beside), distance), distance
    return best
