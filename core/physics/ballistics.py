"""Things that are thrown. All are moved at once, and only near misses are looked at closely."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, hypot, inf, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.blocks.boxes import OVERHANG
from core.blocks.grid import Grid
from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.clock import STEP, STEPS_PER_SECOND
from core.physics.rays import Target, Vector, cast

LIFETIME = 10  # Seconds.
OVERSHOOT = 16  # Blocks that one may fly past the edge of a world with no walls.
SHORT_OF = 1e-4  # Blocks: it stops just outside what it hits.

Rows = NDArray[np.float64]

# The columns of the table, which has a row for each missile.
PLACE, BEFORE, VELOCITY = slice(0, 3), slice(3, 6), slice(6, 9)
GRAVITY, RADIUS, STEPS_LEFT = 9, 10, 11
COLUMNS = 12


@dataclass(eq=False, slots=True)
class Missile:
    """While it flies, its numbers are only as fresh as the latest `Missiles.locate`."""

    place: Point
    velocity: Vector
    thrower: Body
    steps_left: float = LIFETIME * STEPS_PER_SECOND


class Impact(NamedTuple):
    missile: Missile
    struck: Target | Body


def velocity_to_hit(start: Vector, goal: Vector, speed: float, gravity: float) -> Vector:
    """Along the lower of the two arcs. If the goal is out of range, just hard enough."""
    dx, dy, dz = (b - a for a, b in zip(start, goal, strict=True))
    far, spare = hypot(dx, dy, dz), speed**2 - gravity * dy
    if spare > gravity * far:
        seconds = far * sqrt(2 / (spare + sqrt(spare**2 - (gravity * far) ** 2)))
    else:
        seconds = sqrt(2 * far / gravity) if gravity else 0.0
    if not seconds:
        return 0.0, 0.0, 0.0
    return dx / seconds, dy / seconds + gravity * seconds / 2, dz / seconds


class Missiles:
    """`flying` is in the order that they were thrown."""

    def __init__(self) -> None:
        self.flying: list[Missile] = []
        self._table: Rows = np.empty((0, COLUMNS))

    def add(self, missile: Missile, gravity: float, radius: float) -> None:
        row = *missile.place, *missile.place, *missile.velocity, gravity, radius, missile.steps_left
        self._table = np.vstack((self._table, row))
        self.flying.append(missile)

    def remove(self, rows: Sequence[int]) -> None:
        for row in sorted(rows, reverse=True):
            self._copy_out(row)
            del self.flying[row]
        self._table = np.delete(self._table, rows, axis=0)

    def locate(self, missile: Missile) -> None:
        if missile in self.flying:
            self._copy_out(self.flying.index(missile))

    def drawn_at(self, blend: float) -> tuple[Rows, Rows, Rows]:
        """Their places part of the way through the latest step, their velocities and radii."""
        table = self._table
        places = table[:, BEFORE] + (table[:, PLACE] - table[:, BEFORE]) * blend
        return places, table[:, VELOCITY], table[:, RADIUS]

    def step(self, grid: Grid, bodies: Sequence[Body]) -> list[Impact]:
        """Move them all, and take out those that hit something, leave the world or grow old.

        The impacts are in the order that they happened.
        """
        table = self._table
        start, end, velocity = table[:, BEFORE], table[:, PLACE], table[:, VELOCITY]
        start[:] = end
        slowing = table[:, GRAVITY] * STEP
        end += velocity * STEP
        end[:, 1] -= slowing * (STEP / 2)
        velocity[:, 1] -= slowing
        table[:, STEPS_LEFT] -= 1

        first: dict[int, tuple[float, Target | Body]] = {}  # With the share of the step it took.
        hits: list[tuple[int, float, Target | Body]] = [*self._block_hits(grid)]
        hits += self._body_hits(bodies)
        for row, share, struck in hits:
            if row not in first or share < first[row][0]:
                first[row] = share, struck
        over = (table[:, STEPS_LEFT] <= 0) | _have_left(grid, end, velocity)
        impacts = []
        for row, (share, struck) in sorted(first.items(), key=lambda hit: (hit[1][0], hit[0])):
            move = end[row] - start[row]
            end[row] = start[row] + move * max(0.0, share - SHORT_OF / (hypot(*move) or 1.0))
            over[row] = True
            impacts.append(Impact(self.flying[row], struck))
        if over.any():
            self.remove(np.flatnonzero(over).tolist())
        return impacts

    def _block_hits(self, grid: Grid) -> Iterator[tuple[int, float, Target]]:
        table = self._table
        for row in _near_blocks(grid, table[:, BEFORE], table[:, PLACE]):
            x, y, z, x0, y0, z0 = table[row, :6].tolist()
            length = hypot(x - x0, y - y0, z - z0)
            if length:
                way = (x - x0) / length, (y - y0) / length, (z - z0) / length
                if target := cast(grid, (x0, y0, z0), way, length + SHORT_OF):
                    yield row, target.distance / length, target

    def _body_hits(self, bodies: Sequence[Body]) -> Iterator[tuple[int, float, Body]]:
        """Each is followed as the body sees it, so that a fast body cannot jump over one."""
        table = self._table
        measures = np.array(
            [(b.x, b.y, b.z, *b.drawn_at(0), b.half, b.height / 2, b.half_depth) for b in bodies]
        )
        halves = measures[:, 6:]
        measures[:, (1, 4)] += halves[:, 1:2]  # From the feet to the middle.
        low, high = _swept(table, table[:, RADIUS, None])
        body_low, body_high = _swept(measures, halves)
        rows, others = np.nonzero(
            (low[:, 0, None] <= body_high[:, 0]) & (high[:, 0, None] >= body_low[:, 0])
        )
        near = ((low[rows] <= body_high[others]) & (high[rows] >= body_low[others])).all(axis=1)
        for row, other in zip(rows[near].tolist(), others[near].tolist(), strict=True):
            if bodies[other] is not self.flying[row].thrower:
                seen = (table[row, :6] - measures[other, :6]).tolist()
                reach = (halves[other] + table[row, RADIUS]).tolist()
                if (share := _entry(seen[BEFORE], seen[PLACE], reach)) <= 1:
                    yield row, share, bodies[other]

    def _copy_out(self, row: int) -> None:
        missile, values = self.flying[row], self._table[row].tolist()
        missile.place, missile.velocity = Point(*values[PLACE]), tuple(values[VELOCITY])
        missile.steps_left = values[STEPS_LEFT]


def _swept(table: Rows, halves: Rows) -> tuple[Rows, Rows]:
    """The corners of a box round each row's whole move."""
    ends = table[:, PLACE], table[:, BEFORE]
    return np.minimum(*ends) - halves, np.maximum(*ends) + halves


def _near_blocks(grid: Grid, start: Rows, end: Rows) -> list[int]:
    """The rows that pass a solid cell. A piece under a block long spans two cells each way."""
    move = end - start
    shares = np.linspace(0, 1, ceil(np.abs(move).max() + SHORT_OF) + 1)[:, None, None]
    cells = np.floor(start + move * shares).astype(np.intp) - grid.bounds[:3]
    x, y, z = np.stack((cells[:-1], cells[1:])).transpose(3, 0, 1, 2)
    if grid.palette.solid_boxes:  # A fence stands up into the cell above its own.
        y = np.concatenate([y - down for down in range(OVERHANG + 1)])
    x, y, z = (
        np.minimum(np.maximum(part, 0), side - 1)
        for part, side in zip((x, y, z), grid.cells.shape, strict=True)
    )
    solid = grid.palette.solid_array[grid.cells[x[:, None, None], y[:, None], z]]
    rows: list[int] = np.flatnonzero(solid.reshape(-1, len(start)).any(axis=0)).tolist()
    return rows


def _entry(start: Sequence[float], end: Sequence[float], halves: Sequence[float]) -> float:
    """The share of a line at which it enters a box round (0, 0, 0), or infinity if it misses."""
    enters, leaves = 0.0, 1.0
    for a, b, half in zip(start, end, halves, strict=True):
        if a != b:
            near, far = sorted(((-half - a) / (b - a), (half - a) / (b - a)))
            enters, leaves = max(enters, near), min(leaves, far)
        elif abs(a) > half:
            return inf
    return enters if enters <= leaves else inf


def _have_left(grid: Grid, places: Rows, velocities: Rows) -> NDArray[np.bool_]:
    """Outside the world, and on their way further out. What goes up may still come down."""
    x0, y0, z0, x1, _, z1 = grid.bounds
    margin = 0 if grid.walls else OVERSHOOT
    below = (places < (x0 - margin, y0 - margin, z0 - margin)) & (velocities < 0)
    beyond = (places > (x1 + 1 + margin, inf, z1 + 1 + margin)) & (velocities > 0)
    return np.asarray((below | beyond).any(axis=1))
