"""A world as it was after any number of its strokes, laid a little at a time."""

from collections.abc import Iterator
from time import perf_counter

import numpy as np

from blockyard.simulation.origins import Strokes
from core.blocks.grid import Grid
from core.blocks.palette import AIR, Palette
from core.blocks.regions import Region

LAYING_SECONDS = 0.03  # Of one frame. A longer jump carries on in the next.


class Building:
    def __init__(self, bounds: Region, strokes: Strokes) -> None:
        self.grid = Grid(bounds, Palette(None))
        self._strokes, self._table = strokes, strokes.table()
        self._feed = self.grid.new_feed()
        self._laid = 0
        self._work: Iterator[None] = iter(())

    def move_towards(self, count: int) -> list[Region]:
        """Gives the places that have changed, but only once a whole jump has been laid."""
        give_up_at = perf_counter() + LAYING_SECONDS
        while True:
            for _ in self._work:
                if perf_counter() > give_up_at:
                    return []
            if count == self._laid or perf_counter() > give_up_at:
                return self._feed.take()
            self._work = self._jump(count)

    def around(self, start: int, stop: int) -> Region | None:
        """The smallest box that holds these strokes."""
        rows = self._table[start:stop]
        if not len(rows):
            return None
        return Region(*rows[:, :3].min(axis=0).tolist(), *rows[:, 3:6].max(axis=0).tolist())

    def _jump(self, count: int) -> Iterator[None]:
        """Going back empties the place of the later strokes, and lays the earlier ones there."""
        numbers = list(range(self._laid, count))
        if undone := self.around(count, self._laid):
            self.grid.write(undone, AIR)
            rows = self._table[:count]
            meets = (rows[:, :3] <= undone[3:]) & (rows[:, 3:6] >= undone[:3])
            numbers = np.flatnonzero(meets.all(axis=1)).tolist()
        for number in numbers:
            region, block, _, shape = self._strokes[number]
            if part := region.clipped(undone) if undone else region:
                self.grid.write(part, block, shape(part) if shape else None)
            yield
        self._laid = count
