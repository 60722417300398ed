"""A body on a plan. It slides along x and y, and never falls."""

from collections.abc import Iterator
from math import dist, floor, hypot

from core.blocks.grid import Grid
from core.mistakes.values import Cell
from core.physics.body import Body

SLIM = 0.8  # Blocks. A tall figure takes up no more than this, so that it fits through a gap.
FURTHEST_ROOM = 16  # Cells that one who has been built over looks each way for room.


def body_in(grid: Grid, width: float, height: float) -> Body:
    """For a figure of this size."""
    return (PlanBody if grid.is_plan else Body)(grid, width, height)


def footprint(width: float, height: float) -> tuple[float, float]:
    """What a figure that stands up takes of a plan: at most the square at its feet."""
    side = max(width, min(height, SLIM))
    return side, min(side, height)


class PlanBody(Body):
    @property
    def cell(self) -> Cell:
        """The one that it is most in."""
        return Cell(floor(self.x), floor(self.y + min(self.height, 1) / 2), floor(self.z))

    def lift_out(self) -> None:
        """There is no up, so it goes to the nearest cell that has room."""
        bounds = self.grid.bounds
        self.x = min(max(self.x, bounds.x0 + self.half), bounds.x1 + 1 - self.half)
        self.y = min(max(self.y, bounds.y0), bounds.y1 + 1 - self.height)
        if not self.is_stuck():
            return
        stuck_at = self.x, self.y
        for place in self._places_around():
            self.x, self.y = place
            if not self.is_stuck():
                return
        self.x, self.y = stuck_at

    def travelled(self) -> float:
        return dist(self.drawn_at(0), self.position)

    def climb(self, distance: float) -> None:
        self.sweep(1, distance)

    def fall(self, gravity: float, fastest: float = 0) -> None:
        """Nothing pulls it."""

    def slide(self, right: float, up: float) -> float:
        """Returns how far it went."""
        x, y = self.x, self.y
        for axis, distance in enumerate((right, up)):
            if distance:
                self.sweep(axis, distance)
        return hypot(self.x - x, self.y - y)

    def _places_around(self) -> Iterator[tuple[float, float]]:
        """Ring by ring, and the nearest of each ring first."""
        (column, row, _), here = self.cell, (self.x, self.y)
        for far in range(FURTHEST_ROOM + 1):
            span = range(-far, far + 1)
            ring = [(x, y) for x in span for y in span if far in (abs(x), abs(y))]
            places = [(column + x + 0.5, float(row + y)) for x, y in ring]
            yield from sorted(places, key=lambda place: dist(place, here))
