"""Which way a body is sent back by the block or the body that it has bumped into."""

from collections.abc import Sequence

from core.mistakes.values import Cell
from core.physics.body import Body

Way = tuple[int, int]  # An axis, and 1 or -1 along it.


def way_from_cell(body: Body, cell: Cell) -> Way:
    """A block that a rule has just broken counts as a whole cube."""
    grid, (x, y, z) = body.grid, cell
    boxes = grid.boxes_at(x, y, z, grid.palette.solid_boxes) or [(x, y, z, x + 1, y + 1, z + 1)]
    return min(_widest_gap(body, body.extent, box) for box in boxes)[1]


def way_from_body(body: Body, other: Body) -> Way:
    """Bodies pass into each other, so this goes by where they were before their latest step."""
    return _widest_gap(body, _extent_before(body), _extent_before(other))[1]


def _extent_before(body: Body) -> list[float]:
    back = [was - now for was, now in zip(body.drawn_at(0), body.position, strict=True)]
    return [side + by for side, by in zip(body.extent, back * 2, strict=True)]


def _widest_gap(body: Body, mine: Sequence[float], its: Sequence[float]) -> tuple[float, Way]:
    """Two boxes meet on the side where they are furthest apart. An overlap is a gap below 0."""
    axes = range(2 if body.grid.is_flat else 3)
    beyond = [(mine[axis] - its[axis + 3], (axis, 1)) for axis in axes]
    short_of = [(its[axis] - mine[axis + 3], (axis, -1)) for axis in axes]
    return max(beyond + short_of)
