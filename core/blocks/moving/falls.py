"""How a block drops when nothing holds it up.

A block passes through a fluid in one move, so it never covers a cell that has to be put back.
"""

from collections.abc import Callable

from core.blocks.grid import Grid
from core.blocks.moving.movers import Movers, Place
from core.blocks.moving.streams import Write
from core.blocks.palette import AIR


class Falls:
    """`write` changes a cell and wakes what is round it. `wake` gives one cell another turn."""

    def __init__(
        self, grid: Grid, movers: Movers, write: Write, wake: Callable[[Place], None]
    ) -> None:
        self._grid, self._movers, self._write, self._wake = grid, movers, write, wake

    def move(self, x: int, y: int, z: int) -> None:
        """Drop a block to the next cell of air, or else to the bottom of the fluid under it."""
        grid, bounds = self._grid, self._grid.bounds
        block = grid.at(x, y, z)
        if not (self._movers.falls[block] and self._gives_way(x, y - 1, z)):
            return
        to = y - 1
        while grid.at(x, to, z) != AIR and self._gives_way(x, to - 1, z):
            to -= 1
        if grid.at(x, to, z) != AIR and (ahead := self._still_falling(x, to - 1, z)):
            self._wake(ahead)  # That is no bottom to rest on, so this block waits for it to go.
        else:
            # However tall a pile of like blocks is, only its top one has to move.
            others = grid.cells[x - bounds.x0, y - bounds.y0 :, z - bounds.z0] != block
            top = y + (int(others.argmax()) or len(others)) - 1
            self._write(x, to, z, block)
            self._write(x, top, z, AIR)
        if grid.at(x, y, z) == block and self._gives_way(x, y - 1, z):
            self._wake((x, y, z))

    def _gives_way(self, x: int, y: int, z: int) -> bool:
        return y >= self._grid.bounds.y0 and self._movers.gives_way[self._grid.at(x, y, z)]

    def _still_falling(self, x: int, y: int, z: int) -> Place | None:
        """The lowest block of the pile whose top is here, if nothing holds it up."""
        while self._movers.falls[self._grid.at(x, y, z)]:
            if self._gives_way(x, y - 1, z):
                return x, y, z
            y -= 1
        return None
