"""What a game's creatures have learnt about the land, so that most steps need no look at it."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil, floor, inf, nan
from typing import Any

from core.blocks.grid import Grid
from core.blocks.regions import Region
from core.physics.body import SKIN, Body
from core.physics.creatures.footing import BIGGEST_STEP, is_open

MOST_COLUMNS = 20_000  # That are remembered at once.
SEARCHES_A_STEP, SEARCHES_AT_ONCE = 0.25, 4  # For a way round, by all the creatures together.


@dataclass(eq=False, slots=True)
class Clearing:
    """Where in one cell a body's middle can be: dry, firm, and with nothing in the way."""

    y: float
    x0: float
    x1: float
    z0: float
    z1: float


NOWHERE = Clearing(nan, inf, -inf, inf, -inf)


class Ground:
    def __init__(self, grid: Grid) -> None:
        self.searches = inf  # How many may be made now. There is no limit without `begin_step`.
        self._grid, self._feed = grid, grid.new_feed()
        self._grid_version, self._palette_version = grid.version, grid.palette.version
        self._columns: dict[tuple[int, int], dict[object, Clearing]] = {}

    def begin_step(self) -> None:
        self.searches = min(self.searches + SEARCHES_A_STEP, SEARCHES_AT_ONCE)

    def clearing(self, body: Body, x: float, z: float, avoids: Collection[Any]) -> Clearing:
        """In the cell at (x, z), level with the body's feet."""
        grid = self._grid
        if grid.version != self._grid_version or grid.palette.version != self._palette_version:
            self._forget_changes()
        if body.y % 1 or body.half > 0.5 or body.half_depth > 0.5:
            return NOWHERE
        place, build = (floor(x), floor(z)), (body.y, body.half, body.height, *avoids)
        try:
            return self._columns[place][build]
        except KeyError:
            if len(self._columns) >= MOST_COLUMNS:
                self._columns.clear()
            found = self._columns.setdefault(place, {})[build] = _survey(body, *place, avoids)
            return found

    def _forget_changes(self) -> None:
        grid, columns = self._grid, self._columns
        if grid.palette.version != self._palette_version:
            columns.clear()
        self._grid_version, self._palette_version = grid.version, grid.palette.version
        for x0, _, z0, x1, _, z1 in self._feed.take():
            if (x1 - x0) * (z1 - z0) > len(columns):
                columns.clear()
                continue
            for x in range(x0 - 1, x1 + 2):
                for z in range(z0 - 1, z1 + 2):
                    columns.pop((x, z), None)


def _survey(body: Body, x: int, z: int, avoids: Collection[Any]) -> Clearing:
    """It may lean over each side of the cell, unless a column that way is not open."""
    grid, y = body.grid, int(body.y)
    if not grid.is_cube(x, y - 1, z) or grid.fluid_at(x, y, z) or not is_open(body, x, z, avoids):
        return NOWHERE
    around = Region(x - 1, y - BIGGEST_STEP - 1, z - 1, x + 1, ceil(y + body.height), z + 1)
    if grid.palette.solid_boxes and grid.boxes_near(around):
        return NOWHERE
    across = {way: is_open(body, x + way, z, avoids) for way in (-1, 1)}
    along = {way: is_open(body, x, z + way, avoids) for way in (-1, 1)}
    for dx, dz in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        if across[dx] and along[dz] and not is_open(body, x + dx, z + dz, avoids):
            along[dz] = False
    half, depth = body.half - SKIN / 2, body.half_depth - SKIN / 2
    return Clearing(
        y=body.y,
        x0=x + (0.0 if across[-1] else half),
        x1=x + 1 - (SKIN if across[1] else half),
        z0=z + (0.0 if along[-1] else depth),
        z1=z + 1 - (SKIN if along[1] else depth),
    )
