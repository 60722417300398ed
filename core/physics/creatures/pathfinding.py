"""Find a creature a way round what is in front of it, with a short A* search."""

from collections.abc import Collection
from heapq import heappop, heappush
from math import ceil, floor, hypot, inf
from typing import Any

from core.blocks.boxes import OVERHANG, overlapping
from core.physics.body import LOW_STEP, SKIN, Body
from core.physics.creatures.footing import BIGGEST_STEP

MOST_PLACES = 120  # That one search looks at: enough for a pond, and too few to drop a frame.
HASTE = 1.5  # Above 1, the search is quicker and the route may be a little longer.

Waypoint = tuple[int, float, int]  # A column, and the height of the feet in it.


def find_route(body: Body, x: float, z: float, avoids: Collection[Any]) -> list[Waypoint]:
    """Places to walk through, the next one last. They lead to (x, z), or as near as it found."""

    def gap(place: Waypoint) -> float:
        return hypot(place[0] + 0.5 - x, place[2] + 0.5 - z)

    ground = (_ShapedGround if body.grid.palette.solid_boxes else _Ground)(body, avoids)
    start = ground.start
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
        self._levels: dict[Waypoint, float | None] = {}
        self.start: Waypoint = body.cell

    def moves_from(self, here: Waypoint) -> list[tuple[Waypoint, float]]:
        x, y, z = here
        sides = {way: self._level(x + way[0], y, z + way[1]) for way in _SIDES}
        moves = [((x + dx, to, z + dz), 1.0) for (dx, dz), to in sides.items() if to is not None]
        for dx, dz in _CORNERS:  # It cuts a corner only on flat, open ground.
            if sides[dx, 0] == sides[0, dz] == y == self._level(x + dx, y, z + dz):
                moves.append(((x + dx, y, z + dz), 2**0.5))
        return moves

    def _level(self, x: int, y: float, z: int) -> float | None:
        """The height at which it would stand after walking into a column from the height y."""
        if (x, y, z) not in self._levels:
            floors = [self._floor(x + dx, y, z + dz) for dx, dz in self._footprint]
            found = [level for level in floors if level is not None]
            self._levels[x, y, z] = max(found) if len(found) == len(floors) else None
        return self._levels[x, y, z]

    def _floor(self, x: int, height: float, z: int) -> float | None:
        grid, palette, y = self._grid, self._grid.palette, int(height)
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


class _ShapedGround(_Ground):
    """Among slabs and doors, a floor can be at any height, and a wall can lie between two cells."""

    def __init__(self, body: Body, avoids: Collection[Any]) -> None:
        super().__init__(body, avoids)
        self._body = body
        if body.on_ground:
            x, _, z = body.cell
            middle = self._level(x, body.y, z)
            on_a_stair = middle is not None and body.y < middle <= body.y + LOW_STEP
            self.start = x, middle if middle is not None and on_a_stair else body.y, z

    def moves_from(self, here: Waypoint) -> list[tuple[Waypoint, float]]:
        return [move for move in super().moves_from(here) if self._is_open(here, move[0])]

    def _is_open(self, here: Waypoint, there: Waypoint) -> bool:
        body = self._body
        x, z = (body.x, body.z) if here == self.start else (here[0] + 0.5, here[2] + 0.5)
        (x0, x1), (z0, z1) = sorted((x, there[0] + 0.5)), sorted((z, there[2] + 0.5))
        y, half, depth = max(here[1], there[1]), body.half - SKIN, body.half_depth - SKIN
        knees, head = y + min(LOW_STEP, body.height / 2), y + body.height - SKIN
        return not body.boxes_in((x0 - half, knees, z0 - depth, x1 + half, head, z1 + depth))

    def _floor(self, x: int, height: float, z: int) -> float | None:
        grid, body, y = self._grid, self._body, floor(height + SKIN)
        half, depth = body.half - SKIN, body.half_depth - SKIN
        footprint = x + 0.5 - half, -inf, z + 0.5 - depth, x + 0.5 + half, inf, z + 0.5 + depth
        shapes, ceiling = grid.palette.solid_boxes, inf
        for level in range(y + BIGGEST_STEP + self._tall, y - BIGGEST_STEP - OVERHANG - 2, -1):
            block = grid.at(x, level, z)
            is_on_the_way = height - BIGGEST_STEP - 1 <= level < height + BIGGEST_STEP + self._tall
            if block and is_on_the_way and grid.palette.kinds[block] in self._avoids:
                return None
            if grid.palette.cube[block]:
                spans: list[tuple[float, float]] = [(level + 1, level)]
            elif block in shapes:
                boxes = overlapping(grid.boxes_at(x, level, z, shapes), footprint)
                spans = sorted(((box[4], box[1]) for box in boxes), reverse=True)
            else:
                continue
            for top, bottom in spans:
                has_room = ceiling + SKIN >= max(top, height) + body.height
                if has_room and abs(top - height) <= BIGGEST_STEP + SKIN:
                    return top
                ceiling = min(ceiling, bottom)
        return None


_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
