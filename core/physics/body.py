"""A box that moves through the grid and never enters a solid block."""

from math import floor, hypot

from core.blocks.grid import Grid
from core.mistakes.limits import MAX_COORDINATE
from core.mistakes.values import Cell, Point
from core.physics.clock import STEP

SKIN = 1e-6  # Touching a block is not being inside it, whatever the rounding.
FASTEST_FALL = 55.0  # Blocks a second.
EASING = 0.78  # The share of a step up that the picture still lags by, one step later.


class Body:
    """`x`, `y` and `z` are the middle of the feet."""

    def __init__(self, grid: Grid, width: float, height: float) -> None:
        self.grid = grid
        self.half = width / 2
        self.half_depth = min(self.half, 0.45) if grid.bounds.shape[2] == 1 else self.half
        self.height = height
        self.x = self.y = self.z = 0.0
        self.rising = 0.0  # Blocks a second; negative when falling.
        self.on_ground = False
        self._lag = 0.0
        self._before = (0.0, 0.0, 0.0)

    @property
    def position(self) -> Point:
        return Point(self.x, self.y, self.z)

    @property
    def middle(self) -> Point:
        return Point(self.x, self.y + self.height / 2, self.z)

    @property
    def cell(self) -> Cell:
        return Cell(floor(self.x), floor(self.y + SKIN), floor(self.z))

    def drawn_at(self, blend: float) -> Point:
        """Where to draw it, part of the way through the latest step."""
        x, y, z = self._before
        return Point(
            x + (self.x - x) * blend, y + (self.y - self._lag - y) * blend, z + (self.z - z) * blend
        )

    def place(self, point: Point) -> None:
        """Jump straight to a point, or to the first free space above it."""
        far = 2.0 * MAX_COORDINATE
        self.x, self.y, self.z = (min(max(part, -far), far) for part in point)
        self.rising = self._lag = 0.0
        self.on_ground = False
        self.lift_out()
        self._before = self.x, self.y, self.z

    def lift_out(self) -> None:
        bounds = self.grid.bounds
        if self.grid.walls:
            self.x = min(max(self.x, bounds.x0 + self.half), bounds.x1 + 1 - self.half)
            self.z = min(max(self.z, bounds.z0 + self.half_depth), bounds.z1 + 1 - self.half_depth)
            self.y = max(self.y, bounds.y0)
        while self.y <= bounds.y1 + 1 and self.is_stuck():
            self.y = floor(self.y + SKIN) + 1.0
            self.rising = 0.0

    def begin_step(self) -> None:
        self._before = self.x, self.y - self._lag, self.z
        self._lag = self._lag * EASING if self._lag > 0.001 else 0.0

    def travelled(self) -> float:
        """How far it has moved along the ground since the step began."""
        return hypot(self.x - self._before[0], self.z - self._before[2])

    def columns(self, x: float, z: float) -> tuple[range, range]:
        """The x and z of the cells that it would cover, standing at (x, z)."""
        half, depth = self.half - SKIN, self.half_depth - SKIN
        return (
            range(floor(x - half), floor(x + half) + 1),
            range(floor(z - depth), floor(z + depth) + 1),
        )

    def overlaps(self, x: int, y: int, z: int) -> bool:
        xs, zs = self.columns(self.x, self.z)
        return x in xs and z in zs and y in self._layers()

    def is_stuck(self) -> bool:
        xs, zs = self.columns(self.x, self.z)
        return self._any_solid(xs, self._layers(), zs)

    def cells_underfoot(self) -> list[Cell]:
        xs, zs = self.columns(self.x, self.z)
        y = round(self.y) - 1
        return [Cell(x, y, z) for x in xs for z in zs] if self.on_ground else []

    def fall(self, gravity: float, fastest: float = FASTEST_FALL) -> None:
        """One step of rising or falling."""
        if self.on_ground and self.grid.is_solid(floor(self.x), round(self.y) - 1, floor(self.z)):
            return
        before = self.rising
        self.rising = max(before - gravity * STEP, -fastest)
        self.climb((before + self.rising) / 2 * STEP)

    def climb(self, distance: float) -> None:
        stopped = self._sweep(1, distance)
        self.on_ground = stopped and distance < 0
        if stopped:
            self.rising = 0.0

    def walk(self, dx: float, dz: float, step_up: float = 0) -> None:
        """Move along the ground, sliding past walls and stepping up where there is headroom."""
        for axis, distance in ((0, dx), (2, dz)):
            if distance and self._sweep(axis, distance) and step_up:
                self._step_up(axis, 0.01 if distance > 0 else -0.01, step_up)

    def shuffle(self, dx: float, dz: float) -> bool:
        """Move, if it would still cover the same cells. Most steps do, and so need no checks."""
        x, z, half, depth = self.x, self.z, self.half - SKIN, self.half_depth - SKIN
        to_x, to_z = x + dx, z + dz
        if (
            floor(x - half) == floor(to_x - half)
            and floor(x + half) == floor(to_x + half)
            and floor(z - depth) == floor(to_z - depth)
            and floor(z + depth) == floor(to_z + depth)
        ):
            self.x, self.z = to_x, to_z
            return True
        return False

    def slip_past_corner(self) -> None:
        """If it is about to bump its head on the edge of a gap above, move it under the gap."""
        top, column = self.y + self.height - SKIN, floor(self.x)
        above = floor(top + self.rising * STEP)
        if above > floor(top) and self.half <= 0.5:
            xs, zs = self.columns(self.x, self.z)
            solid = [x for x in xs if self.grid.is_solid(x, above, zs[0])]
            if solid and column not in solid:
                self.x = min(max(self.x, column + self.half), column + 1 - self.half)

    def _step_up(self, axis: int, nudge: float, most: float) -> None:
        x, y, z = self.x, self.y, self.z
        for level in range(floor(y + SKIN) + 1, floor(y + most + SKIN) + 1):
            if self._sweep(1, level - self.y):
                break
            if not self._sweep(axis, nudge):
                self._lag += self.y - y
                self.rising = 0.0
                return
        self.x, self.y, self.z = x, y, z

    def _sweep(self, axis: int, distance: float) -> bool:
        """Move along one axis, testing each layer of cells on the way. True if one stops it."""
        if axis == 1:
            at, lead = self.y, self.height if distance > 0 else 0.0
        else:
            at, half = (self.x, self.half) if axis == 0 else (self.z, self.half_depth)
            lead = half if distance > 0 else -half
        way = 1 if distance > 0 else -1
        edge = at + (lead - way * SKIN)
        first, last = floor(edge) + way, floor(edge + distance + way * SKIN / 2)
        wall = None if first - way == last else self._first_solid(axis, first, last, way)
        at = at + distance if wall is None else wall + (way < 0) - lead
        if axis == 0:
            self.x = at
        elif axis == 1:
            self.y = at
        else:
            self.z = at
        return wall is not None

    def _first_solid(self, axis: int, first: int, last: int, way: int) -> int | None:
        xs, zs = self.columns(self.x, self.z)
        spans = [xs, self._layers(), zs]
        low, high = self.grid.bounds[axis] - 1, self.grid.bounds[axis + 3] + 1
        if way > 0:  # However far it goes, only the world and its walls can be in the way.
            layers = range(max(first, low), min(last, high) + 1)
        else:
            layers = range(min(first, high), max(last, low) - 1, -1)
        for layer in layers:
            spans[axis] = range(layer, layer + 1)
            if self._any_solid(*spans):
                return layer
        return None

    def _layers(self) -> range:
        return range(floor(self.y + SKIN), floor(self.y + (self.height - SKIN)) + 1)

    def _any_solid(self, xs: range, ys: range, zs: range) -> bool:
        is_solid = self.grid.is_solid
        for x in xs:
            for z in zs:
                for y in ys:
                    if is_solid(x, y, z):
                        return True
        return False
