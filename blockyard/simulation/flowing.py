"""Blocks that flow and fall: what wakes them, and how much of it is done in each step.

A flow keeps no state but its blocks, so after a load the saved edits set it going again. Its budget
is in cells, not in time, so play repeats exactly.
"""

from collections.abc import Callable, Collection
from weakref import WeakKeyDictionary

from core.blocks.edits import Edits
from core.blocks.grid import ChangeFeed, Grid
from core.blocks.moving.disturbances import Backlog, disturbed
from core.blocks.moving.falls import Falls
from core.blocks.moving.meetings import Meetings
from core.blocks.moving.movers import Movers, around
from core.blocks.moving.streams import Streams
from core.blocks.moving.waves import Waves
from core.blocks.regions import CHUNK, ChunkKey
from core.mistakes.limits import MAX_FLOWING
from core.mistakes.values import Cell
from core.physics.clock import steps_in

FLOW_SPEED, FALL_SPEED = 5, 15  # Cells a second.

# The budget for a step is counted in cells, not in time, so that a game plays the same anywhere.
FLOWS_A_STEP, FALLS_A_STEP = 40, 20
BUSY = 2_000  # With this many cells waiting, no more of a huge change is looked at.

# A grid never lets go of a feed, so all of its levels share one.
_feeds: WeakKeyDictionary[Grid, ChangeFeed] = WeakKeyDictionary()


class Flowing:
    """Made anew for each load and level, once the saved edits have been laid."""

    def __init__(
        self,
        edits: Edits,
        notice: Callable[[str, str], None] = lambda message, hint: None,
        resting: Collection[ChunkKey] = (),
    ) -> None:
        """What is built in the `resting` chunks stays put until something next to it changes."""
        self.resting = set(resting)
        self.on_meeting: Callable[[Cell, Cell], None] | None = None
        self._edits, self._grid, self._notice = edits, edits.grid, notice
        self._movers = Movers(self._grid.palette)
        self._has_noticed = False
        self.close()
        self._follow_palette()
        if not self._movers.rules:
            self.resting.clear()

    @property
    def is_settled(self) -> bool:
        """Whether nothing was left to do after the latest step."""
        return not (self._backlog or self._flowing or self._falling)

    def step(self) -> None:
        if self._grid.palette.version != self._movers.version:
            self._follow_palette()
        if self._feed is None:
            return
        for changed in self._feed.take():
            self._backlog.add(changed)
        if self.is_settled:
            return
        self._look_at_changes()
        self._move()
        self._feed.take()  # These were our own writes, which have woken their neighbours already.
        if self._streams.overflowed and not self._has_noticed:
            self._has_noticed = True
            self._notice(
                f"{MAX_FLOWING:,} blocks are flowing, and that is the most there can be.",
                "Take some of their sources away, or make flows smaller.",
            )
        if self.on_meeting:
            for one, other in self._meetings.take():
                self.on_meeting(Cell(*one), Cell(*other))

    def close(self) -> None:
        """Forget all that is under way, and stop watching for changes."""
        grid, movers = self._grid, self._movers
        self._feed: ChangeFeed | None = None
        self._backlog = Backlog()
        self._flowing = Waves(steps_in(1 / FLOW_SPEED), FLOWS_A_STEP)
        self._falling = Waves(steps_in(1 / FALL_SPEED), FALLS_A_STEP)
        self._streams = Streams(grid, movers, self._write, self._flowing.wake)
        self._falls = Falls(grid, movers, self._write, self._falling.wake)
        self._meetings = Meetings(grid, movers)

    def _follow_palette(self) -> None:
        """When kinds begin to move, or move differently, every edit so far counts as a change."""
        grid, movers, before = self._grid, self._movers, self._movers.rules
        movers.follow_palette()
        if movers.rules == before:
            return
        if grid not in _feeds:
            _feeds[grid] = grid.new_feed()
        self._feed = _feeds[grid]
        self._feed.take()
        patches = self._edits.snapshot()
        streams = {
            name
            for name, is_one in zip(grid.palette.names, movers.is_stream, strict=True)
            if is_one
        }
        wet = {key for key, patch in patches.items() if not streams.isdisjoint(patch.names)}
        for key in wet:
            self._streams.count_again(key)
        self._backlog.add_chunks(
            sorted(wet | (patches.keys() - self.resting), key=lambda key: (key not in wet, key))
        )

    def _look_at_changes(self) -> None:
        for piece in self._backlog.take(big=len(self._flowing) + len(self._falling) < BUSY):
            self._streams.count_again((piece.x0 // CHUNK, piece.y0 // CHUNK, piece.z0 // CHUNK))
            self._meetings.look_again(piece)
            flowing, falling = disturbed(self._edits, self._movers, piece)
            self._flowing.wake_all(flowing)
            self._falling.wake_all(falling)

    def _move(self) -> None:
        for cell in self._falling.step():
            self._falls.move(*cell)
        for cell in self._flowing.step():
            self._streams.move(*cell)
            if self.on_meeting:
                self._meetings.look_round(cell)

    def _write(self, x: int, y: int, z: int, block: int) -> None:
        at, fluid, falls = self._grid.at, self._movers.fluid, self._movers.falls
        old = at(x, y, z)
        self._edits.write_cell(x, y, z, block)
        self._streams.count_change(x, y, z, old, block)
        if fluid[old] and not fluid[block]:
            self._meetings.part((x, y, z))
        for cell in ((x, y, z), *around(x, y, z)):
            found = at(*cell)
            if fluid[found]:
                self._flowing.wake(cell)
            elif falls[found] and self._movers.gives_way[at(cell[0], cell[1] - 1, cell[2])]:
                self._falling.wake(cell)
