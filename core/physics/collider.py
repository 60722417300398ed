"""A box in the grid, and what stops it: cubes, the boxes of shaped blocks, and other bodies.

It sweeps through whole cells, and then shortens the move by any boxes on the way. A world with no
shaped block and no platform skips that half.
"""

from collections.abc import Sequence
from math import floor

from core.blocks.boxes import Extent, overlapping
from core.blocks.grid import Grid
from core.blocks.regions import Region

SKIN = 1e-6  # Touching a block is not being inside it, whatever the rounding.


class Collider:
    """`x`, `y` and `z` are the middle of the feet. `width` is along x, and `depth` along z."""

    def __init__(self, grid: Grid, width: float, height: float, depth: float | None = None) -> None:
        self.grid = grid
        self.half = width / 2
        self.half_depth = self.half if depth is None else depth / 2
        if grid.is_flat:
            self.half_depth = min(self.half_depth, 0.45)
        self.height = height
        self.x = self.y = self.z = 0.0
        # It cannot enter these, but it can leave one that it is in. It may be among them itself.
        self.obstacles: Sequence[Collider] = ()
        self._nearby: list[Extent] = []
        self._zone, self._versions = Region(0, 0, 0, 0, 0, 0), -1

    @property
    def extent(self) -> Extent:
        x, y, z, half, depth = self.x, self.y, self.z, self.half, self.half_depth
        return x - half, y, z - depth, x + half, y + self.height, z + depth

    def space(self, dx: float = 0.0, dy: float = 0.0, dz: float = 0.0) -> Extent:
        """What it fills, and would pass through on a move, without what it only touches."""
        x0, y0, z0, x1, y1, z1 = self.extent
        return (
            x0 + (dx if dx < 0 else 0) + SKIN,
            y0 + (dy if dy < 0 else 0) + SKIN,
            z0 + (dz if dz < 0 else 0) + SKIN,
            x1 + (dx if dx > 0 else 0) - SKIN,
            y1 + (dy if dy > 0 else 0) - SKIN,
            z1 + (dz if dz > 0 else 0) - SKIN,
        )

    def columns(self, x: float, z: float) -> tuple[range, range]:
        """The x and z of the cells that it would cover, standing at (x, z)."""
        half, depth = self.half - SKIN, self.half_depth - SKIN
        return (
            range(floor(x - half), floor(x + half) + 1),
            range(floor(z - depth), floor(z + depth) + 1),
        )

    def overlaps(self, x: int, y: int, z: int) -> bool:
        xs, zs = self.columns(self.x, self.z)
        return x in xs and z in zs and y in self.layers()

    def is_stuck(self) -> bool:
        return self._is_in_cube() or bool(self._block_boxes_in(self.space()))

    def is_among_boxes(self, dx: float, dz: float, below: float = 0.0) -> bool:
        """A quick test, which may err towards yes: could a move meet anything but cubes?"""
        if self.obstacles:
            return True
        if not self.grid.palette.solid_boxes:
            return False
        x, y, z, wide, deep = self.x, self.y, self.z, self.half + abs(dx), self.half_depth + abs(dz)
        top = y + self.height
        return bool(self._boxes_round(x - wide, y - below, z - deep, x + wide, top, z + deep))

    def boxes_in(self, space: Extent) -> list[Extent]:
        """Everything in a space that can stop it, apart from cubes."""
        others = [other.extent for other in self.obstacles if other is not self]
        return self._block_boxes_in(space) + overlapping(others, space)

    def sweep(self, axis: int, distance: float) -> bool:
        """Move along one axis, testing each layer of cells on the way. True if it is stopped."""
        if axis == 1:
            at, lead = self.y, self.height if distance > 0 else 0.0
        else:
            at, half = (self.x, self.half) if axis == 0 else (self.z, self.half_depth)
            lead = half if distance > 0 else -half
        way = 1 if distance > 0 else -1
        edge = at + (lead - way * SKIN)
        first, last = floor(edge) + way, floor(edge + distance + way * SKIN / 2)
        wall = None if first - way == last else self._first_cube(axis, first, last, way)
        to, stopped = (at + distance, False) if wall is None else (wall + (way < 0) - lead, True)
        if self.obstacles or (self.grid.palette.solid_boxes and self._may_pass_box(axis, to - at)):
            face = self._first_face(axis, at + lead, to + lead, way)
            if face is not None:
                to, stopped = face - lead, True
        if axis == 0:
            self.x = to
        elif axis == 1:
            self.y = to
        else:
            self.z = to
        return stopped

    def _may_pass_box(self, axis: int, distance: float) -> bool:
        if axis == 1:
            return distance > 0 or self.is_among_boxes(0, 0, below=-distance)
        return self.is_among_boxes(distance, 0) if axis == 0 else self.is_among_boxes(0, distance)

    def _first_face(self, axis: int, start: float, end: float, way: int) -> float | None:
        """Where the nearest box begins, of those that its leading side would pass."""
        sides = list(self.space())
        sides[axis], sides[axis + 3] = (start, end) if way > 0 else (end, start)
        x0, y0, z0, x1, y1, z1 = sides
        faces = [box[axis + 3 * (way < 0)] * way for box in self.boxes_in((x0, y0, z0, x1, y1, z1))]
        ahead = [face for face in faces if face >= start * way - 2 * SKIN]
        return min(ahead) * way if ahead else None

    def _first_cube(self, axis: int, first: int, last: int, way: int) -> int | None:
        xs, zs = self.columns(self.x, self.z)
        spans = [xs, self.layers(), zs]
        low, high = self.grid.bounds[axis] - 1, self.grid.bounds[axis + 3] + 1
        if way > 0:  # However far it goes, only the world and its walls can be in the way.
            layers = range(max(first, low), min(last, high) + 1)
        else:
            layers = range(min(first, high), max(last, low) - 1, -1)
        for layer in layers:
            spans[axis] = range(layer, layer + 1)
            if self._any_cube(*spans):
                return layer
        return None

    def _block_boxes_in(self, space: Extent) -> list[Extent]:
        if not self.grid.palette.solid_boxes:
            return []
        return overlapping(self._boxes_round(*space), space)

    def _boxes_round(
        self, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float
    ) -> list[Extent]:
        """The blocks' boxes in a space and some way round it, kept until it leaves them behind."""
        grid, (left, bottom, back, right, top, front) = self.grid, self._zone
        versions = grid.version + grid.palette.version  # Both only go up.
        is_known = (
            left <= x0 and bottom <= y0 and back <= z0 and x1 <= right and y1 <= top and z1 <= front
        )
        if not is_known or versions != self._versions:
            self._zone = Region(*map(floor, (x0 - 1, y0 - 1, z0 - 1, x1 + 2, y1 + 2, z1 + 2)))
            self._versions, self._nearby = versions, grid.boxes_near(self._zone)
        return self._nearby

    def _is_in_cube(self) -> bool:
        xs, zs = self.columns(self.x, self.z)
        return self._any_cube(xs, self.layers(), zs)

    def layers(self) -> range:
        return range(floor(self.y + SKIN), floor(self.y + (self.height - SKIN)) + 1)

    def _any_cube(self, xs: range, ys: range, zs: range) -> bool:
        is_cube = self.grid.is_cube
        for x in xs:
            for z in zs:
                for y in ys:
                    if is_cube(x, y, z):
                        return True
        return False
