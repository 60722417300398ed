"""Find a creature a way round what is in front of it, with a short A* search."""

from collections.abc import Collection
from heapq import heappop, heappush
from math import ceil, hypot
from typing import Any

from core.physics.body import SKIN, Body
from core.physics.footing import BIGGEST_STEP

MOST_PLACES = 120  # That one search looks at: enough for a pond, and too few to drop a frame.
HASTE = 1.5  # Above 1, the search is quicker and the route may be a little longer.

Waypoint = tuple[int, int, int]  # The cell that the feet are in.


def find_route(body: Body, x: float, z: float, avoids: Collection[Any]) -> list[Waypoint]:
    """Places to walk through, the next one last. They lead to (x, z), or as near as it found."""

    def gap(place: Waypoint) -> float:
        return hypot(place[0] + 0.5 - x, place[2] + 0.5 - z)

    ground = _Ground(body, avoids)
    start: Waypoint = body.cell
    best, came_from = start, {start: start}
    frontier = [(0.0, 0.0, start)]
    for _ in range(MOST_PLACES):
        if not frontier or gap(best) < 0.75:
            break
        _, walked, here = heappop(frontier)
        best = min(best, here, key=gap)
        for place, length in ground.moves_from(here):
            if place not in came_from:
                came_from[place] = here
                heappush(frontier, (walked + length + HASTE * gap(place), walked + length, place))
    route = []
    while best != start:
        route.append(best)
        best = came_from[best]
    return route


class _Ground:
    """Where one body can stand. It remembers, as a search asks about each column many times."""

    def __init__(self, body: Body, avoids: Collection[Any]) -> None:
        self._grid, self._avoids = body.grid, avoids
        self._tall = ceil(body.height - SKIN)
        xs, zs = body.columns(0.5, 0.5)
        self._footprint = [(x, z) for x in xs for z in zs]
        self._levels: dict[Waypoint, int | None] = {}

    def moves_from(self, here: Waypoint) -> list[tuple[Waypoint, float]]:
        x, y, z = here
        sides = {way: self._level(x + way[0], y, z + way[1]) for way in _SIDES}
        moves = [((x + dx, to, z + dz), 1.0) for (dx, dz), to in sides.items() if to is not None]
        for dx, dz in _CORNERS:  # It cuts a corner only on flat, open ground.
            if sides[dx, 0] == sides[0, dz] == y == self._level(x + dx, y, z + dz):
                moves.append(((x + dx, y, z + dz), 2**0.5))
        return moves

    def _level(self, x: int, y: int, z: int) -> int | None:
        """The height at which it would stand after walking into a column from the height y."""
        if (x, y, z) not in self._levels:
            floors = [self._floor(x + dx, y, z + dz) for dx, dz in self._footprint]
            found = [level for level in floors if level is not None]
            self._levels[x, y, z] = max(found) if len(found) == len(floors) else None
        return self._levels[x, y, z]

    def _floor(self, x: int, y: int, z: int) -> int | None:
        grid, palette = self._grid, self._grid.palette
        room = 0
        for level in range(y + BIGGEST_STEP + self._tall - 1, y - BIGGEST_STEP - 2, -1):
            block = grid.at(x, level, z)
            if block and palette.kinds[block] in self._avoids:
                return None
            if not palette.solid[block]:
                room += 1
            elif room >= self._tall + max(0, y - level - 1):
                return level + 1
            else:
                room = 0
        return None


_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
