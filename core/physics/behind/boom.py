"""The arm that carries a camera behind a body. A wall shortens it at once, and it grows back."""

from itertools import product
from math import ceil, dist, floor

from core.blocks.boxes import OVERHANG, Extent
from core.blocks.grid import Grid
from core.blocks.regions import Region
from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.rays import Vector, ray_meets_box

ROOM = 0.18  # Blocks kept clear all round the camera: more than its widest near plane needs.
LIFT = 0.6  # Blocks above the head, so that the figure never hides the crosshair.
GROWING = 0.07  # The share of its missing length and lift that comes back in each step.


class Boom:
    def __init__(self, body: Body) -> None:
        self._body = body
        # Each is the share that walls have left it: before the latest step, and after.
        self._lifts = self._lengths = (1.0, 1.0)

    def pivot(self, blend: float | None = None) -> Point:
        """What it swings round: as it is drawn during a step, or with no `blend`, as it is."""
        body, start = self._body, self._body.middle
        if blend is not None:
            x, _, z = body.drawn_at(blend)
            start = self._reach(start, Point(x, start.y, z))
        y, lift = (body.y, 1.0) if blend is None else (body.drawn_at(blend).y, blend)
        top = y + body.height - ROOM + (LIFT + ROOM) * _between(*self._lifts, lift)
        return self._reach(start, start._replace(y=top))

    def end(self, looking: Vector, length: float, blend: float) -> Point:
        """Where the camera is."""
        pivot = self.pivot(blend)
        return self._reach(pivot, _back(pivot, looking, length * _between(*self._lengths, blend)))

    def step(self, looking: Vector, length: float) -> None:
        body = self._body
        head = Point(body.x, body.y + body.height - ROOM, body.z)
        room = clear_share(body.grid, head, head._replace(y=head.y + LIFT + ROOM))
        self._lifts = _regrown(self._lifts[1], room)
        pivot = self.pivot()
        room = clear_share(body.grid, pivot, _back(pivot, looking, length))
        self._lengths = _regrown(self._lengths[1], room)

    def _reach(self, start: Point, end: Point) -> Point:
        return _part_way(start, end, clear_share(self._body.grid, start, end))


def clear_share(grid: Grid, start: Point, end: Point) -> float:
    """How much of the way a camera can go. The unseen walls round a world do not stop it."""
    near = _cells_beside(grid, start, end)
    if not (near and grid.cells[near.slices(grid.bounds)].any()):
        return 1.0
    way = end.x - start.x, end.y - start.y, end.z - start.z
    pieces, share = ceil(dist(start, end)), 1.0
    for piece in range(pieces):
        if share <= piece / pieces:
            break
        ends = _part_way(start, end, piece / pieces), _part_way(start, end, (piece + 1) / pieces)
        for x0, y0, z0, x1, y1, z1 in _boxes_beside(grid, *ends):
            low, high = (x0 - ROOM, y0 - ROOM, z0 - ROOM), (x1 + ROOM, y1 + ROOM, z1 + ROOM)
            if (met := ray_meets_box(start, way, low, high)) is not None:
                share = min(share, max(met - 1e-6, 0.0))  # Just short, so it can go on from there.
    return share


def _cells_beside(grid: Grid, start: Point, end: Point) -> Region | None:
    """All those whose block could come too near a camera on its way."""
    x0, y0, z0 = (floor(part - ROOM) for part in map(min, start, end))
    x1, y1, z1 = (floor(part + ROOM) for part in map(max, start, end))
    below = OVERHANG if grid.palette.solid_boxes else 0
    return Region(x0, y0 - below, z0, x1, y1, z1).clipped(grid.bounds)


def _boxes_beside(grid: Grid, start: Point, end: Point) -> list[Extent]:
    if not (near := _cells_beside(grid, start, end)):
        return []
    cube, shapes = grid.palette.cube, grid.palette.solid_boxes
    boxes: list[Extent] = []
    for x, y, z in product(*(range(near[axis], near[axis + 3] + 1) for axis in range(3))):
        if cube[block := grid.at(x, y, z)]:
            boxes.append((x, y, z, x + 1, y + 1, z + 1))
        elif block in shapes:
            boxes += grid.boxes_at(x, y, z, shapes)
    return boxes


def _regrown(share: float, most: float) -> tuple[float, float]:
    return share, min(_between(share, 1.0, GROWING), most)


def _between(first: float, second: float, share: float) -> float:
    return first + (second - first) * share


def _part_way(start: Point, end: Point, share: float) -> Point:
    (x, y, z), (to_x, to_y, to_z) = start, end
    return Point(x + (to_x - x) * share, y + (to_y - y) * share, z + (to_z - z) * share)


def _back(start: Point, way: Vector, far: float) -> Point:
    return Point(start.x - way[0] * far, start.y - way[1] * far, start.z - way[2] * far)
