"""How a creature with no weight finds its way: up and down as well as along."""

from collections.abc import Collection
from itertools import product
from math import copysign, dist, floor, hypot
from typing import Any

from core.mistakes.values import Point
from core.physics.body import SKIN, Body
from core.physics.clock import STEP, steps_in
from core.physics.rays import Vector

STILL = (0.0, 0.0, 0.0)
WIDEST_DETOUR = 16  # Blocks that it looks along a wall for a way past.
PATIENCE = 1.0  # Seconds before it looks again, where there was none.


class Flight:
    """Each step, `stride` may be set; then `step` carries that out."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self.stride: Vector = STILL
        self.blocked = False
        self.route: list[Point] = []  # Round an obstacle, the next place last.
        self._stopped_along = 0, 1.0  # The axis, and which way.
        self._rest = 0

    def pursue(self, goal: Point, speed: float, stop_at: float, avoids: Collection[Any]) -> None:
        """To the goal's height, and `stop_at` to one side of it. A speed below 0 flies away."""
        body = self.body
        if self.blocked and speed > 0 and self._rest <= 0:
            self.route = self._way_round(goal, avoids)
            self._rest = 0 if self.route else steps_in(PATIENCE)
        while self.route and dist(self.route[-1], body.position) < 0.01:
            self.route.pop()
        if self.route:
            goal, stop_at = self.route[-1], 0.0
        dx, dy, dz = goal.x - body.x, goal.y - body.y, goal.z - body.z
        if speed < 0:
            dx = dx if dx or dy or dz else 1.0
            share = speed * STEP / hypot(dx, dy, dz)
        else:
            along = max(0.0, 1 - stop_at / (hypot(dx, dz) or 1.0))
            dx, dz = dx * along, dz * along
            gap = hypot(dx, dy, dz)
            share = min(1.0, speed * STEP / gap) if gap > 0.005 else 0.0
        self.stride = dx * share, dy * share, dz * share

    def step(self, avoids: Collection[Any]) -> float:
        """How far it flew."""
        body, stride, start = self.body, self.stride, self.body.position
        self.stride, self.blocked = STILL, False
        self._rest -= 1
        if not any(stride):
            return 0.0
        pieces = int(hypot(*stride) / 0.5) + 1  # However fast it is, it looks at every cell.
        for _ in range(pieces):
            self.drift(stride[0] / pieces, stride[1] / pieces, stride[2] / pieces, avoids)
        flown = dist(start, body.position)
        if flown < hypot(*stride) / 2:
            lost = [abs(a + b - c) for a, b, c in zip(start, stride, body.position, strict=True)]
            axis = lost.index(max(lost))
            self.blocked, self._stopped_along = True, (axis, copysign(1, stride[axis]))
        return flown

    def drift(self, dx: float, dy: float, dz: float, avoids: Collection[Any]) -> None:
        """Move, but neither out of the world nor into a kind that it avoids."""
        body = self.body
        x0, y0, z0, x1, y1, z1 = body.grid.bounds
        dx = _within(body.x, dx, x0 + body.half, x1 + 1 - body.half)
        dy = _within(body.y, dy, y0, y1 + 1 - body.height)
        dz = _within(body.z, dz, z0 + body.half_depth, z1 + 1 - body.half_depth)
        if avoids and not self._meets(body.position, avoids):
            dx *= not self._meets((body.x + dx, body.y, body.z), avoids)
            dz *= not self._meets((body.x + dx, body.y, body.z + dz), avoids)
            dy *= not self._meets((body.x + dx, body.y + dy, body.z + dz), avoids)
        body.walk(dx, dz)
        if dy:
            body.climb(dy)

    def _way_round(self, goal: Point, avoids: Collection[Any]) -> list[Point]:
        """Look along whatever stopped it, in each direction, for the handiest opening."""
        body, (axis, way) = self.body, self._stopped_along
        here, routes = body.position, []
        for side, sign in product({0, 1, 2} - {axis}, (1, -1)):
            middle = floor(here[side]) + (0.0 if side == 1 else 0.5)
            for blocks in range(WIDEST_DETOUR + 1):
                opening = _with(here, side, middle + sign * blocks)
                if blocks and not self._fits(opening, avoids):
                    break
                past = _with(opening, axis, here[axis] + way)
                if self._fits(opening, avoids) and self._fits(past, avoids):
                    routes.append([past, opening])
                    break
        return min(routes, key=lambda way: dist(here, way[1]) + dist(way[0], goal), default=[])

    def _fits(self, place: Point, avoids: Collection[Any]) -> bool:
        grid = self.body.grid
        cells = self._cells(place)
        is_open = all(grid.bounds.holds(*cell) and not grid.is_solid(*cell) for cell in cells)
        return is_open and not (avoids and self._meets(place, avoids))

    def _meets(self, place: Vector, kinds: Collection[Any]) -> bool:
        grid = self.body.grid
        return any(grid.palette.kinds[grid.at(*cell)] in kinds for cell in self._cells(place))

    def _cells(self, place: Vector) -> list[tuple[int, int, int]]:
        x, y, z = place
        xs, zs = self.body.columns(x, z)
        return list(product(xs, range(floor(y + SKIN), floor(y + self.body.height - SKIN) + 1), zs))


def _within(at: float, move: float, low: float, high: float) -> float:
    """As much of a move as keeps it between two limits. From outside, it may come back in."""
    return min(max(move, min(low - at, 0.0)), max(high - at, 0.0))


def _with(place: Point, axis: int, value: float) -> Point:
    return place._replace(**{"xyz"[axis]: value})
