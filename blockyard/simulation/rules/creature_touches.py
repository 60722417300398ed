"""Call a creature's `on_touch` for each creature, player or cell that it begins to touch."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import floor
from typing import NamedTuple

from blockyard.simulation.mobs import Mobs, Spawned
from blockyard.simulation.players import Players
from blockyard.simulation.rules.contact import (
    NEAR_CREATURE,
    Side,
    block_touches,
    is_present,
    meeting,
)
from blockyard.simulation.rules.footsteps import stops_on_the_way
from blockyard.simulation.rules.scheduler import RuleScheduler
from blockyard.simulation.seats import Seat
from core.blocks.grid import Grid
from core.mistakes.values import Cell, Point
from core.physics.body import SKIN, Body

FLOOR = (1, -1)
NEAR = 10 * SKIN  # A bump is when a wall stops it, and not a step sooner.
ANY_BLOCK = (object,)


class Mover(NamedTuple):
    who: Spawned | Seat
    body: Body
    move: Point  # In the latest step.


@dataclass
class Touching:
    """What one creature is touching. A bump on a block lasts while it slides along that kind."""

    others: set[Spawned | Seat] = field(default_factory=set)
    blocks: dict[tuple[type, Side], Cell] = field(default_factory=dict)  # Where each bump began.
    settled: object = None  # Its place and the grid's version, while those bring nothing new.


class CreatureTouches:
    def __init__(self, mobs: Mobs, players: Players, rules: RuleScheduler, grid: Grid) -> None:
        self._mobs, self._players, self._rules, self._grid = mobs, players, rules, grid
        self._touching: dict[Spawned, Touching] = {}

    def step(self, *, is_resumed: bool) -> None:
        """In a game that `is_resumed`, what is touching now had its turn before the reload."""
        mobs, before = self._mobs, self._touching
        still_here = set(mobs.spawned)
        mobs.touchers = [each for each in mobs.touchers if each in still_here]
        self._touching = {e: before.get(e) or Touching() for e in mobs.touchers if is_present(e)}
        crowd = Crowd([*filter(is_present, mobs.spawned), *self._players.here])
        has_shapes = any(each.parts for each in self._grid.palette.traits)
        # All touches are found before any rule runs, so that both sides hear of each.
        found: list[tuple[Spawned, Spawned | Seat | Cell]] = []
        for each, touching in self._touching.items():
            me, is_new = _mover(each), each not in before
            met = list(crowd.met_by(me))
            found += [(each, other) for other in met if other not in touching.others]
            touching.others = set(met)
            for cell, side in _new_cells(me, touching, has_shapes):
                if not (is_new and side == FLOOR and not each.creature.flying):  # It began there.
                    found.append((each, cell))
        for each, thing in () if is_resumed else found:
            if is_present(each):
                self._tell(each, thing)

    def _tell(self, each: Spawned, thing: Spawned | Seat | Cell) -> None:
        """The rule's `player` is the one who was touched, or else the nearest."""
        with self._players.turn_of(thing if isinstance(thing, Seat) else each):
            given = thing.mob if isinstance(thing, Spawned) else getattr(thing, "player", thing)
            self._rules.start(each.mob.on_touch, given)


class Crowd:
    """Everyone in order of x, so that each creature looks only at those who are near it."""

    def __init__(self, everyone: list[Spawned | Seat]) -> None:
        self._movers = sorted(map(_mover, everyone), key=lambda mover: mover.body.x)
        self._xs = [mover.body.x for mover in self._movers]
        self._furthest = [max(each) for each in zip(*map(_reach, self._movers), strict=True)]

    def met_by(self, me: Mover) -> Iterator[Spawned | Seat]:
        body, (dx, dy, dz) = me.body, me.move
        wide, high, deep = (a + b for a, b in zip(_reach(me), self._furthest, strict=True))
        first, last = bisect_left(self._xs, body.x - wide), bisect_right(self._xs, body.x + wide)
        for who, other, move in self._movers[first:last]:
            if other is body or abs(other.z - body.z) > deep or abs(other.y - body.y) > high:
                continue
            if meeting(body, (dx - move.x, dy - move.y, dz - move.z), other) is not None:
                yield who


def _mover(who: Spawned | Seat) -> Mover:
    body = who.creature.body if isinstance(who, Spawned) else who.avatar.body
    x, y, z = body.drawn_at(0)
    return Mover(who, body, Point(body.x - x, body.y - body.lag - y, body.z - z))


def _reach(mover: Mover) -> list[float]:
    """How far from its feet it may have touched something in this step, along each axis."""
    sizes = mover.body.half, mover.body.height, mover.body.half_depth
    return [size + abs(far) + NEAR_CREATURE for size, far in zip(sizes, mover.move, strict=True)]


def _new_cells(me: Mover, touching: Touching, has_shapes: bool) -> list[tuple[Cell, Side]]:
    """At most one on each side, so that a ball that hits two bricks at once turns round once."""
    body, grid = me.body, me.body.grid
    # Among whole cubes, nothing can change until one of its sides comes to another cell.
    sides = (floor(side + by) for side in body.extent for by in (-NEAR, NEAR))
    if touching.settled == (now := (grid.version, *(body.extent if has_shapes else sides))):
        return []
    new: list[tuple[Cell, Side]] = []
    for stop in stops_on_the_way(body, me.move, was_on_ground=False):
        touches = block_touches(stop.body, ANY_BLOCK, near=NEAR)
        if stop.body is not body:  # The way between two steps may cut the corner of a wall.
            touches = [touch for touch in touches if touch.side is None]
        bumps = {(touch.kind, touch.side) for touch in touches}
        touching.blocks = {
            (kind, side): cell
            for (kind, side), cell in touching.blocks.items()
            if ((kind, side) in bumps or (side and stop.body is not body))
            and grid.palette.kinds[grid.at(*cell)] is kind
        }
        for cell, kind, side in touches:
            is_side_taken = side and any(side == taken for _, taken in new)
            if (kind, side) not in touching.blocks and not is_side_taken:
                touching.blocks[kind, side] = cell
                new.append((cell, side))
    touching.settled = None if new else now
    return new
