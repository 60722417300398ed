"""Which blocks and creatures the player touches, and which one they could use."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist, floor
from operator import itemgetter
from typing import NamedTuple

from blockyard.simulation.mobs import Spawned
from core.blocks.boxes import OVERHANG
from core.blocks.grid import Grid
from core.blocks.traits import Part
from core.mistakes.values import Cell, Point
from core.physics.above.avatars import AboveAvatar
from core.physics.avatar import Avatar, SideAvatar
from core.physics.body import Body
from core.physics.rays import Vector, ray_meets_box

# All in blocks.
NEAR_CREATURE = 0.15  # Creatures give way, so a touch is a near miss.
NEAR_PLAYER = 0.4
NEAR_BLOCK = 0.01
BESIDE = 1.2  # Where the mouse points, what is this near can be used without pointing at it.
RAY_STEP = 0.25

_CUBE = (Part((1, 1, 1, 1), (0, 0, 0), (1, 1, 1)),)

Kinds = tuple[type, ...]
Corners = tuple[Vector, Vector]
Side = tuple[int, int] | None  # Of a body: an axis and which way. None for a block that it is in.


class Thing(NamedTuple):
    kind: type
    given: object  # To its rule: the cell of a block, or the creature.


class BlockTouch(NamedTuple):
    cell: Cell
    kind: type
    side: Side


def blocks_touched(player: Body, kinds: Kinds) -> dict[Cell, type]:
    """The nearest comes first. Meeting a block only along an edge is not touching it."""
    return {touch.cell: touch.kind for touch in block_touches(player, kinds)}


def block_touches(body: Body, kinds: Kinds, near: float = NEAR_BLOCK) -> list[BlockTouch]:
    """Likewise, with the side of each. A solid block is touched if it is as `near` as that."""
    corners, middle, touches = _corners(body), body.middle, []
    for (kind, cell), box in _blocks_near(body.grid, _grown(corners, near), kinds):
        overlaps = _overlaps(corners, box)
        least, middling, _ = sorted(overlaps)
        assert isinstance(cell, Cell)
        is_solid, axis = body.grid.is_solid(*cell), overlaps.index(least)
        if least > (-near if is_solid else near) and middling > near:
            side = (axis, 1 if box[0][axis] > corners[0][axis] else -1) if is_solid else None
            touches.append(BlockTouch(cell, kind, side))
    return sorted(touches, key=lambda touch: dist(middle, [part + 0.5 for part in touch.cell]))


def creatures_met(
    player: Body, move: Vector, creatures: Sequence[Spawned], kinds: Kinds
) -> dict[Spawned, float]:
    """Those touched during the player's `move`, in order, with the share of it that had gone."""
    met, margin = {}, NEAR_CREATURE + player.half
    for each in creatures:
        if not (isinstance(each.mob, kinds) and is_present(each)):
            continue
        # The player is followed as the creature sees them, so that either may be the fast one.
        body = each.creature.body
        before = body.drawn_at(0)
        dx, dz = move[0] - body.x + before.x, move[2] - body.z + before.z
        if abs(player.x - body.x) > abs(dx) + body.half + margin:
            continue
        dy = move[1] - (body.y - body.lag) + before.y
        if (share := meeting(player, (dx, dy, dz), body)) is not None:
            met[each] = share
    return dict(sorted(met.items(), key=itemgetter(1)))


def meeting(body: Body, move: Vector, other: Body) -> float | None:
    """The share of a move, as the other saw it, that had gone when the two touched, if they did."""
    (x0, y0, z0), (x1, y1, z1) = _grown(_corners(other), NEAR_CREATURE)
    share = ray_meets_box(
        (body.x - move[0], body.y - move[1], body.z - move[2]),
        move,
        (x0 - body.half, y0 - body.height, z0 - body.half_depth),
        (x1 + body.half, y1, z1 + body.half_depth),
    )
    return share if share is not None and share <= 1 else None


def are_touching(player: Body, other: Body) -> bool:
    """Two players, each of whom the other sees a moment late, so a near miss counts."""
    room = player.half + other.half + NEAR_PLAYER
    return (
        -room < player.x - other.x < room
        and -room < player.z - other.z < room
        and -player.height < player.y - other.y < other.height
    )


def is_present(each: Spawned) -> bool:
    return each.creature.alive and not each.mob.is_empty() and bool(each.mob.enabled)


def aimed_at(avatar: Avatar, creatures: Sequence[Spawned], kinds: Kinds) -> Thing | None:
    if isinstance(avatar, SideAvatar | AboveAvatar):
        return _pointed_at_or_beside(avatar, creatures, kinds)
    grid, eye, aim, target = avatar.body.grid, avatar.eye, avatar.aim, avatar.target
    best, nearest = None, target.distance if target else avatar.motion.settings.reach
    for step in range(int(nearest / RAY_STEP)):  # The target is never a block that one can swim in.
        point = Point(*(a + b * step * RAY_STEP for a, b in zip(eye, aim, strict=True)))
        if grid.fluid_at(*point) and (best := _block_at(grid, point.cell, kinds)):
            nearest = step * RAY_STEP
            break
    if target and not best:
        best = _block_at(grid, target.cell, kinds)
    for thing, box in _creatures(creatures, kinds):
        distance = ray_meets_box(eye, aim, *_grown(box, NEAR_CREATURE))
        if distance is not None and distance <= nearest:
            best, nearest = thing, distance
    return best


def _pointed_at_or_beside(
    avatar: Avatar, creatures: Sequence[Spawned], kinds: Kinds
) -> Thing | None:
    grid, body, pointer = avatar.body.grid, _corners(avatar.body), avatar.pointer
    near = list(_creatures(creatures, kinds))
    if pointer and (target := avatar.target):
        under = (thing for thing, box in near if min(_overlaps((pointer, pointer), box)) >= 0)
        if thing := next(under, None) or _block_at(grid, target.cell, kinds):
            return thing
    near += _blocks_near(grid, _grown(body, BESIDE), kinds)
    beside = [each for each in near if min(_overlaps(body, each[1])) > -BESIDE]
    beside.sort(key=lambda each: sum(dist(avatar.eye, corner) for corner in each[1]))
    return beside[0][0] if beside else None


def _block_at(grid: Grid, cell: Cell, kinds: Kinds) -> Thing | None:
    kind = grid.palette.kinds[grid.at(*cell)]
    return Thing(kind, cell) if kind and issubclass(kind, kinds) else None


def _blocks_near(grid: Grid, box: Corners, kinds: Kinds) -> Iterator[tuple[Thing, Corners]]:
    xs, ys, zs = (range(floor(low), floor(high) + 1) for low, high in zip(*box, strict=True))
    below = OVERHANG if grid.palette.aim_boxes else 0  # A tall shape reaches up out of its cell.
    for x, y, z in product(xs, range(ys.start - below, ys.stop), zs):
        if (block := grid.at(x, y, z)) and (thing := _block_at(grid, Cell(x, y, z), kinds)):
            for _, (x0, y0, z0), (x1, y1, z1), towards in grid.palette.traits[block].parts or _CUBE:
                if y + y1 >= box[0][1] and (not towards or grid.joins(x, y, z, *towards)):
                    yield thing, ((x + x0, y + y0, z + z0), (x + x1, y + y1, z + z1))


def _creatures(creatures: Sequence[Spawned], kinds: Kinds) -> Iterator[tuple[Thing, Corners]]:
    for each in creatures:
        if isinstance(each.mob, kinds) and is_present(each):
            yield Thing(type(each.mob), each.mob), _corners(each.creature.body)


def _corners(body: Body) -> Corners:
    x, y, z, wide, deep = body.x, body.y, body.z, body.half, body.half_depth
    return (x - wide, y, z - deep), (x + wide, y + body.height, z + deep)


def _grown(box: Corners, by: float) -> Corners:
    (x0, y0, z0), (x1, y1, z1) = box
    return (x0 - by, y0 - by, z0 - by), (x1 + by, y1 + by, z1 + by)


def _overlaps(one: Corners, other: Corners) -> list[float]:
    """How far two boxes overlap along each axis. A gap is negative."""
    return [min(one[1][n], other[1][n]) - max(one[0][n], other[0][n]) for n in range(3)]
