"""What a game's creatures have learnt about the land, so that most steps need no look at it."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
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


@dataclass(slots=True)
class Column:
    """What is known of one, for each build of body and each height at which it may stand."""

    clearings: dict[object, Clearing] = field(default_factory=dict)
    is_open: dict[object, bool] = field(default_factory=dict)


class Ground:
    def __init__(self, grid: Grid) -> None:
        self.searches = inf  # How many may be made now. There is no limit without `begin_step`.
        self._grid, self._feed = grid, grid.new_feed()
        self._grid_version, self._palette_version = grid.version, grid.palette.version
        self._columns: dict[tuple[int, int], Column] = defaultdict(Column)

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
        if len(self._columns) >= MOST_COLUMNS:
            self._columns.clear()
        known = self._columns[place].clearings
        return known.get(build) or known.setdefault(build, self._survey(body, *place, avoids))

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

    def _survey(self, body: Body, x: int, z: int, avoids: Collection[Any]) -> Clearing:
        """It may lean over each side of the cell, unless a column that way is not open."""
        grid, y = body.grid, int(body.y)
        build = body.y, body.height, *avoids

        def is_way_open(dx: int, dz: int) -> bool:
            known = self._columns[x + dx, z + dz].is_open
            if build not in known:
                known[build] = is_open(body, x + dx, z + dz, avoids)
            return known[build]

        if not grid.is_cube(x, y - 1, z) or grid.fluid_at(x, y, z) or not is_way_open(0, 0):
            return NOWHERE
        around = Region(x - 1, y - BIGGEST_STEP - 1, z - 1, x + 1, ceil(y + body.height), z + 1)
        if grid.palette.solid_boxes and grid.boxes_near(around):
            return NOWHERE
        across = {way: is_way_open(way, 0) for way in (-1, 1)}
        along = {way: is_way_open(0, way) for way in (-1, 1)}
        for dx, dz in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            if across[dx] and along[dz] and not is_way_open(dx, dz):
                along[dz] = False
        half, depth = body.half - SKIN / 2, body.half_depth - SKIN / 2
        return Clearing(
            y=body.y,
            x0=x + (0.0 if across[-1] else half),
            x1=x + 1 - (SKIN if across[1] else half),
            z0=z + (0.0 if along[-1] else depth),
            z1=z + 1 - (SKIN if along[1] else depth),
        )


def foothold(body: Body) -> Clearing:
    """For a dry body that has just been found to stand firm, perhaps on the very lip of a ledge.

    That stays true for as long as its middle and its sides are over the same cells.
    """
    if body.is_among_boxes(1, 1, below=1):
        return NOWHERE
    return Clearing(body.y, *_leeway(body.x, body.half), *_leeway(body.z, body.half_depth))


def _leeway(at: float, half: float) -> tuple[float, float]:
    starts = [floor(at + lean) - lean for lean in (SKIN - half, 0, half - SKIN)]
    return max(starts) + SKIN / 2, min(starts) + 1 - SKIN / 2
