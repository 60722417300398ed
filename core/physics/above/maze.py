"""How far it is from cell to cell on a plan, going round the walls.

Distances spread out from a goal, so all who chase the same thing share one search.
"""

from collections import deque
from collections.abc import Collection
from math import ceil, dist, floor, inf
from typing import Any

from core.blocks.grid import Grid
from core.mistakes.values import Point
from core.physics.body import SKIN, Body

MOST_CELLS = 4_000  # That one search looks at. From further away, a creature heads straight.
MOST_SEARCHES = 64  # That are remembered at once.
FURTHEST_SHORT_CUT = 12  # Blocks.

Tile = tuple[int, int]


class Passages:
    """Where there is room for one size of creature, which avoids certain kinds."""

    def __init__(self, body: Body, avoids: Collection[Any]) -> None:
        self._grid, palette = body.grid, body.grid.palette
        self._half, self._height = body.half - SKIN, body.height - SKIN
        self._is_shut = [
            bool(palette.solid[block] or kind in avoids) for block, kind in enumerate(palette.kinds)
        ]
        self._open: dict[Tile, bool] = {}
        self._searches: dict[Tile, tuple[dict[Tile, int], deque[Tile]]] = {}

    def beside(self, tile: Tile) -> list[Tile]:
        """The cells that it can step to."""
        x, y = tile
        ways = (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)
        return [way for way in ways if self._is_open(way)]

    def steps_between(self, tile: Tile, goal: Tile) -> float:
        """Infinity, if no way is found."""
        if goal not in self._searches:
            if len(self._searches) >= MOST_SEARCHES:
                self._searches.clear()
            self._searches[goal] = {goal: 0}, deque([goal])
        steps, frontier = self._searches[goal]
        while tile not in steps and frontier and len(steps) < MOST_CELLS:
            here = frontier.popleft()
            for there in self.beside(here):
                if there not in steps:
                    steps[there] = steps[here] + 1
                    frontier.append(there)
        return steps.get(tile, inf)

    def is_straight(self, start: Point, end: Point) -> bool:
        """Whether it could go directly from one place to another that is near."""
        if (far := dist(start, end)) > FURTHEST_SHORT_CUT:
            return False
        pieces = ceil(far * 4) + 1
        dx, dy = (end.x - start.x) / pieces, (end.y - start.y) / pieces
        return all(self._fits(start.x + dx * n, start.y + dy * n) for n in range(1, pieces + 1))

    def _is_open(self, tile: Tile) -> bool:
        if tile not in self._open:
            self._open[tile] = self._fits(tile[0] + 0.5, tile[1])
        return self._open[tile]

    def _fits(self, x: float, y: float) -> bool:
        grid, bounds = self._grid, self._grid.bounds
        for column in range(floor(x - self._half), floor(x + self._half) + 1):
            for row in range(floor(y + SKIN), floor(y + self._height) + 1):
                cell = column, row, bounds.z0
                if self._is_shut[grid.at(*cell)] or not bounds.holds(*cell):
                    return False
        return True


class Maze:
    """It forgets what it knows whenever a block changes."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._version = grid, -1
        self._known: dict[object, Passages] = {}

    def passages_for(self, body: Body, avoids: Collection[Any]) -> Passages:
        if (version := self._grid.version + self._grid.palette.version) != self._version:
            self._version, self._known = version, {}
        build = body.half, body.height, *avoids
        if build not in self._known:
            self._known[build] = Passages(body, avoids)
        return self._known[build]
