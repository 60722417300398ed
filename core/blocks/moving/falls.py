"""How a block drops when nothing holds it up."""

from core.blocks.grid import Grid
from core.blocks.moving.movers import Movers, Place
from core.blocks.moving.streams import Write
from core.blocks.palette import AIR


class Falls:
    def __init__(self, grid: Grid, movers: Movers, write: Write) -> None:
        self._grid, self._movers, self._write = grid, movers, write
        self.covered: dict[Place, int] = {}  # Fluid that comes back once a block has sunk past it.

    def move(self, x: int, y: int, z: int) -> None:
        """Drop a block by one cell, with all those like it that are piled on it."""
        grid, bounds = self._grid, self._grid.bounds
        block, below = grid.at(x, y, z), grid.at(x, y - 1, z)
        if y == bounds.y0 or not (self._movers.falls[block] and self._movers.gives_way[below]):
            return
        # However tall the pile, only its two ends change.
        others = grid.cells[x - bounds.x0, y - bounds.y0 :, z - bounds.z0] != block
        top = y + (int(others.argmax()) or len(others)) - 1
        self.covered.pop((x, y - 1, z), None)
        if below != AIR:
            self.covered[x, y - 1, z] = below
        self._write(x, y - 1, z, block)
        self._write(x, top, z, self.covered.pop((x, top, z), AIR))
