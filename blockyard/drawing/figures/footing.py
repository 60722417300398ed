"""The surfaces under creatures: the tops of blocks, of shaped blocks and of platforms."""

from itertools import product
from math import floor

import numpy as np

from blockyard.drawing.figures.stamps import Floats
from core.blocks.grid import Grid
from core.protocol.poses import Poses

Top = tuple[float, float, float, float, float]  # The low x and z, the high x and z, and its y.

REACH = 5  # Blocks below the feet.
TOLERANCE = 0.01  # Blocks: a top this far above the feet is still under them.
LIFT_TOLERANCE = 0.3  # The same for a platform, which is drawn up to a step behind its rider.
MOST_REMEMBERED = 5_000


class Footing:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._known: dict[tuple[int, ...], list[Top]] = {}
        self._known_for: object = None

    def tops(self, x0: int, z0: int, x1: int, z1: int, level: int) -> list[Top]:
        """Those of the blocks in some columns, from a level down to the first whole cube."""
        state = self._grid.version, self._grid.palette.version
        if state != self._known_for or len(self._known) > MOST_REMEMBERED:
            self._known_for, self._known = state, {}
        key = x0, z0, x1, z1, level
        if (tops := self._known.get(key)) is None:
            columns = [self._column(*at, level) for at in product(range(x0, x1), range(z0, z1))]
            tops = [top for column in columns for top in column]
            shapes = {(top[2] - top[0], top[3] - top[1], top[4]) for top in tops}
            if len(tops) == len(columns) and shapes == {(1, 1, tops[0][4])}:
                tops = [(x0, z0, x1, z1, tops[0][4])]  # Level ground is one piece.
            self._known[key] = tops
        return tops

    def ground(self, x: float, y: float, z: float, decks: Floats) -> float:
        """The y of the highest surface under a point, or the end of the reach."""
        column, row = floor(x), floor(z)
        blocks = self.tops(column, row, column + 1, row + 1, floor(y + TOLERANCE))
        heights = [
            top
            for tops, slack in ((blocks, TOLERANCE), (decks.tolist(), LIFT_TOLERANCE))
            for x0, z0, x1, z1, top in tops
            if x0 <= x <= x1 and z0 <= z <= z1 and top <= y + slack
        ]
        return max([y - REACH, *heights])

    def _column(self, x: int, z: int, level: int) -> list[Top]:
        grid = self._grid
        tops: list[Top] = []
        for y in range(level, level - REACH - 1, -1):
            if grid.is_cube(x, y, z):
                return [*tops, (x, z, x + 1, z + 1, y + 1)]
            if shapes := grid.palette.solid_boxes:
                boxes = grid.boxes_at(x, y, z, shapes)
                tops += [(x0, z0, x1, z1, y1) for x0, _, z0, x1, y1, z1 in boxes]
        return tops


def decks_of(poses: Poses) -> Floats:
    """A `Top` for each creature that can be stood on."""
    is_solid = poses["deck"][:, 1] > 0
    if not is_solid.any():
        return np.empty((0, 5))
    feet, corner = poses["feet"][is_solid], poses["deck"][is_solid]
    low, high = feet - corner, feet + corner
    return np.column_stack([low[:, ::2], high[:, ::2], high[:, 1]])
