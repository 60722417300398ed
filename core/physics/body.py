"""A box that walks, falls and steps up, and never enters a solid block."""

from math import dist, floor, hypot

from core.blocks.boxes import OVERHANG, overlapping
from core.blocks.grid import Grid
from core.mistakes.limits import MAX_COORDINATE
from core.mistakes.values import Cell, Point
from core.physics.clock import STEP
from core.physics.collider import SKIN as SKIN
from core.physics.collider import Collider

FASTEST_FALL = 55.0  # Blocks a second.
EASING = 0.78  # The share of a step up that the picture still lags by, one step later.
KNOCK_FADE = 0.87  # The share of a knock-back that is left after each step.
LOW_STEP = 0.6  # Blocks: anyone walks up a slab or a stair.
NUDGE = 1.0 + SKIN  # Blocks: the furthest that a scene can move it without that being a teleport.
TOEHOLD = 0.01  # Blocks of a ledge that a step up needs.


class Body(Collider):
    def __init__(self, grid: Grid, width: float, height: float, depth: float | None = None) -> None:
        super().__init__(grid, width, height, depth)
        self.rising = 0.0  # Blocks a second; negative when falling.
        self.on_ground = False
        self.lag = 0.0  # How far below its feet it is drawn, after a step up.
        self.carrier: Body | None = None  # The platform that has carried it in this step.
        self.drift: Point | None = None  # How far a platform last carried it in one step.
        self.knock: tuple[float, float] | None = None  # The x and z that it has yet to reel by.
        self.known_speeds: dict[int, float] | None = None  # By axis, where its move does not tell.
        self._before = self._moved_from = (0.0, 0.0, 0.0)

    @property
    def position(self) -> Point:
        return tuple.__new__(Point, (self.x, self.y, self.z))  # Twice as quick as Point().

    @property
    def middle(self) -> Point:
        return Point(self.x, self.y + self.height / 2, self.z)

    @property
    def cell(self) -> Cell:
        return tuple.__new__(Cell, (floor(self.x), floor(self.y + SKIN), floor(self.z)))

    def drawn_at(self, blend: float) -> Point:
        """Where to draw it, part of the way through the latest step."""
        x, y, z = self._before
        x += (self.x - x) * blend
        y += (self.y - self.lag - y) * blend
        z += (self.z - z) * blend
        return tuple.__new__(Point, (x, y, z))

    def place(self, point: Point) -> None:
        """Teleport to a point, or to the first free space above it, and be at rest there."""
        self._put(point)
        self.rising = self.lag = 0.0
        self.on_ground = False
        self.carrier = self.drift = self.knock = None
        self._before = self._moved_from = self.x, self.y, self.z

    def move_to(self, point: Point) -> None:
        """A fall or a jump goes on, unless the point is more than a block higher or lower.

        A nudge counts as part of the latest step, so it is drawn smoothly and `falling` holds.
        """
        y, rising, on_ground = self.y, self.rising, self.on_ground
        if dist(point, self.position) <= NUDGE:
            self._put(point)
            return
        self.place(point)
        if abs(self.y - y) <= NUDGE:
            self.rising, self.on_ground = rising, on_ground and self.y == y

    def report(self, point: Point) -> None:
        """It has walked to here on another computer. The way is added to its latest move."""
        self._before = self.x, self.y, self.z
        self.x, self.y, self.z = point

    def fit(self, width: float, height: float) -> None:
        """To a figure of this size."""
        self.resize(width, height, width)

    def resize(self, width: float, height: float, depth: float) -> None:
        self.half, self.height = width / 2, height
        self.half_depth = min(self.half, 0.45) if self.grid.is_flat else depth / 2
        self.lift_out()

    def lift_out(self) -> None:
        bounds = self.grid.bounds
        if self.grid.walls:
            self.x = min(max(self.x, bounds.x0 + self.half), bounds.x1 + 1 - self.half)
            self.z = min(max(self.z, bounds.z0 + self.half_depth), bounds.z1 + 1 - self.half_depth)
            self.y = max(self.y, bounds.y0)
        shaped = self.grid.palette.solid_boxes
        while True:
            if shaped and (boxes := self._block_boxes_in(self.space())):
                self.y = max(box[4] for box in boxes)
            elif self.y <= bounds.y1 + 1 and self._is_in_cube():
                self.y = floor(self.y + SKIN) + 1.0
            else:
                return
            self.rising = 0.0

    def begin_step(self) -> None:
        self._before = self._moved_from = self.x, self.y, self.z
        self.carrier = self.known_speeds = None
        if self.lag:
            self._before = self.x, self.y - self.lag, self.z
            self.lag = self.lag * EASING if self.lag > 0.001 else 0.0

    def take_move(self) -> Point:
        """How far it has moved in this step, since it was last asked."""
        (x, y, z), self._moved_from = self._moved_from, (self.x, self.y, self.z)
        return Point(self.x - x, self.y - y, self.z - z)

    def travelled(self) -> float:
        """How far it has moved along the ground since the step began, without being carried."""
        x, _, z = self._before
        if self.carrier and self.drift:
            x, z = x + self.drift.x, z + self.drift.z
        return hypot(self.x - x, self.z - z)

    def cells_underfoot(self) -> list[Cell]:
        """The cells just below its feet. A shaped block counts only if a box of it bears them."""
        if not self.on_ground:
            return []
        grid, (xs, zs), level = self.grid, self.columns(self.x, self.z), round(self.y)
        on_a_level = abs(self.y - level) < SKIN
        cells = [Cell(x, level - 1, z) for x in xs for z in zs] if on_a_level else []
        if not (shapes := grid.palette.solid_boxes):
            return cells
        soles, top = self.space(dy=-3 * SKIN), floor(self.y - SKIN)
        return [cell for cell in cells if grid.at(*cell) not in shapes] + [
            Cell(x, y, z)
            for x in xs
            for z in zs
            for y in range(top - OVERHANG, top + 1)
            if overlapping(grid.boxes_at(x, y, z, shapes), soles)
        ]

    def fall(self, gravity: float, fastest: float = FASTEST_FALL) -> None:
        """One step of rising or falling."""
        if self.on_ground:
            level = round(self.y)
            if self.y == level and self._has_cube_under(level):
                return
        before = self.rising
        self.rising = max(before - gravity * STEP, -fastest)
        self.climb((before + self.rising) / 2 * STEP)
        if before and not self.rising:  # A rule may bounce it, with the speed that it hit with.
            self.known_speeds = {**(self.known_speeds or {}), 1: before}

    def climb(self, distance: float) -> None:
        stopped = self.sweep(1, distance)
        self.on_ground = stopped and distance < 0
        if stopped:
            self.rising = 0.0

    def walk(self, dx: float, dz: float, step_up: float = 0) -> None:
        """Move along the ground, sliding past walls and stepping up where there is headroom."""
        if self.on_ground and self.is_among_boxes(dx, dz, below=1):
            self._walk_up_low_steps(0, dx, step_up)
            self._walk_up_low_steps(2, dz, step_up)
            return
        for axis, distance in ((0, dx), (2, dz)):
            if distance and self.sweep(axis, distance) and step_up:
                self._step_up(axis, distance, step_up)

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
            has_boxes = self.obstacles or self.grid.palette.solid_boxes
            if (
                has_boxes
                and self.is_among_boxes(dx, dz, below=3 * SKIN)
                and self.boxes_in(self.space(dx, -3 * SKIN, dz))
            ):
                return False  # A box can begin or end anywhere in a cell.
            self.x, self.z = to_x, to_z
            return True
        return False

    def slip_past_corner(self) -> None:
        """If it is about to bump its head on the edge of a gap above, move it under the gap."""
        top, column = self.y + self.height - SKIN, floor(self.x)
        above = floor(top + self.rising * STEP)
        if above > floor(top) and self.half <= 0.5:
            xs, zs = self.columns(self.x, self.z)
            solid = [x for x in xs if self.grid.is_cube(x, above, zs[0])]
            if solid and column not in solid:
                to = min(max(self.x, column + self.half), column + 1 - self.half)
                if not self.boxes_in(self.space(dx=to - self.x)):
                    self.x = to

    def _put(self, point: Point) -> None:
        far = 2.0 * MAX_COORDINATE
        self.x, self.y, self.z = (min(max(part, -far), far) for part in point)
        self.lift_out()
        if self.obstacles and (inside := self.boxes_in(self.space())):
            self.sweep(1, max(box[4] for box in inside) - self.y)

    def _has_cube_under(self, level: int) -> bool:
        """Under its middle, or one of its corners."""
        is_cube, x, y, z = self.grid.is_cube, self.x, level - 1, self.z
        if is_cube(floor(x), y, floor(z)):
            return True
        half, depth = self.half - SKIN, self.half_depth - SKIN
        x0, x1, z0, z1 = floor(x - half), floor(x + half), floor(z - depth), floor(z + depth)
        return is_cube(x0, y, z0) or is_cube(x1, y, z1) or is_cube(x0, y, z1) or is_cube(x1, y, z0)

    def _walk_up_low_steps(self, axis: int, distance: float, step_up: float) -> None:
        """A low step costs no speed, so that stairs feel like a slope."""
        end, left = self.position[axis] + distance, distance
        while left * distance > 0 and self.sweep(axis, left):
            rise = self._step_up(axis, distance, max(step_up, LOW_STEP))
            if not 0 < rise <= LOW_STEP + SKIN:
                return
            left = end - self.position[axis]

    def _step_up(self, axis: int, way: float, most: float) -> float:
        """Onto the lowest ledge ahead that has room. How far it rose, or 0."""
        x, y, z = self.x, self.y, self.z
        nudge = TOEHOLD if way > 0 else -TOEHOLD
        ledges: list[float] = [*range(floor(y + SKIN) + 1, floor(y + most + SKIN) + 1)]
        if self.obstacles or self.grid.palette.solid_boxes:
            ahead = self.boxes_in(self.space(nudge * (axis == 0), most, nudge * (axis == 2)))
            ledges = sorted({*ledges, *(box[4] for box in ahead if box[4] <= y + most + SKIN)})
        for ledge in ledges:
            if self.sweep(1, ledge - self.y):
                break
            if not self.sweep(axis, nudge):
                self.lag += self.y - y
                self.rising = 0.0
                return self.y - y
        self.x, self.y, self.z = x, y, z
        return 0.0
