"""How a fluid spreads and drains: down first, then sideways, and only into air."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from core.blocks.flow import FALLING, SOURCE
from core.blocks.grid import Grid
from core.blocks.moving.movers import SIDES, Fluid, Movers, Place
from core.blocks.palette import AIR
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.mistakes.limits import MAX_FLOWING

Write = Callable[[int, int, int, int], None]


class Streams:
    """`write` changes a cell and wakes what is round it. `wake` gives one cell another turn."""

    def __init__(
        self, grid: Grid, movers: Movers, write: Write, wake: Callable[[Place], None]
    ) -> None:
        self._grid, self._movers, self._write, self._wake = grid, movers, write, wake
        self._counts: Counter[ChunkKey] = Counter()
        self.total = 0  # Cells of stream in the world.
        self.overflowed = False  # Whether the limit has ever held one back.

    def move(self, x: int, y: int, z: int) -> None:
        """Give a cell its turn."""
        at, movers = self._grid.at, self._movers
        block = at(x, y, z)
        fluid, distance = movers.fluid[block], movers.distance[block]
        if fluid is None:
            return
        if distance != SOURCE and (fed := self._fed(fluid, x, y, z)) != distance:
            self._write(x, y, z, AIR if fed is None else fluid.streams[fed])
            return
        if at(x, y - 1, z) == AIR:
            self._pour(x, y - 1, z, fluid.streams[FALLING])
        spreads, onward = self._spreads(block, x, y, z), max(distance, 0) + 1
        for dx, dz in SIDES:
            beside = at(x + dx, y, z + dz)
            if beside == AIR:
                if spreads and onward <= fluid.flows:
                    self._pour(x + dx, y, z + dz, fluid.streams[onward])
            elif movers.fluid[beside] is fluid:
                # A change under this cell is not next to the streams that it feeds, or now could.
                theirs = movers.distance[beside]
                if theirs > onward if spreads else theirs == onward:
                    self._wake((x + dx, y, z + dz))

    def count_change(self, x: int, y: int, z: int, old: int, new: int) -> None:
        distance = self._movers.distance
        if more := (distance[new] != SOURCE) - (distance[old] != SOURCE):
            self._counts[x // CHUNK, y // CHUNK, z // CHUNK] += more
            self.total += more

    def count_again(self, key: ChunkKey) -> None:
        """After someone else has written to a chunk."""
        ids = self._grid.read(Region.of_chunk(key))
        count = int(np.count_nonzero(self._movers.is_stream.take(ids)))
        self.total += count - self._counts.pop(key, 0)
        if count:
            self._counts[key] = count

    def _fed(self, fluid: Fluid, x: int, y: int, z: int) -> int | None:
        """The distance that a cell's neighbours give it, or None if they leave it dry."""
        at, movers = self._grid.at, self._movers
        if movers.fluid[at(x, y + 1, z)] is fluid:
            return FALLING
        nearest = fluid.flows
        for dx, dz in SIDES:
            block = at(x + dx, y, z + dz)
            if movers.fluid[block] is fluid:
                distance = max(movers.distance[block], 0)
                if distance < nearest and self._spreads(block, x + dx, y, z + dz):
                    nearest = distance
        return nearest + 1 if nearest < fluid.flows else None

    def _spreads(self, block: int, x: int, y: int, z: int) -> bool:
        """Whether it rests on something. No stream holds another up, so every flow settles."""
        if y == self._grid.bounds.y0:
            return True
        movers, below = self._movers, self._grid.at(x, y - 1, z)
        if below == AIR or movers.distance[below] != SOURCE:
            return False
        # A stream ends in a lake of its own kind; it does not run across the top.
        return movers.distance[block] == SOURCE or movers.fluid[below] is not movers.fluid[block]

    def _pour(self, x: int, y: int, z: int, block: int) -> None:
        if not self._grid.bounds.holds(x, y, z):
            return
        if self.total < MAX_FLOWING:
            self._write(x, y, z, block)
        else:
            self.overflowed = True
