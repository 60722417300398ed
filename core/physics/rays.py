"""Follow a straight line through the grid, cell by cell."""

from math import dist, floor, inf
from typing import NamedTuple

from core.blocks.grid import Grid
from core.mistakes.values import Cell

Vector = tuple[float, float, float]


class Target(NamedTuple):
    """A block that is aimed at, and the cell `beside` the face that was hit."""

    cell: Cell
    beside: Cell
    distance: float


def cast(grid: Grid, origin: Vector, direction: Vector, reach: float) -> Target | None:
    """The first solid block within reach. `direction` is one unit long."""
    cell = [floor(part) for part in origin]
    steps = [1 if part > 0 else -1 for part in direction]
    strides = [abs(1 / part) if part else inf for part in direction]
    crossings = [
        (cell[axis] + (steps[axis] > 0) - origin[axis]) / direction[axis]
        if direction[axis]
        else inf
        for axis in range(3)
    ]
    solid, before, distance = grid.palette.solid, cell[:], 0.0
    while distance <= reach:
        if solid[grid.at(*cell)]:
            return Target(Cell(*cell), Cell(*before), distance)
        distance = min(crossings)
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
