"""A grid that remembers which of the pupil's lines laid each block."""

from collections.abc import Iterator
from contextlib import contextmanager
from inspect import currentframe
from typing import Any

import numpy as np

from blockyard.marking.code_parts import Place, recording
from blockyard.simulation.block_store import grid_class
from core.blocks.grid import Grid, Ids, Mask
from core.blocks.regions import Region

Origin = tuple[Place, ...]  # The line that laid a block, and then the calls that led to it.

MOST_ORIGINS = 2**16
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}


class TracedGrid(Grid):
    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        self.origins: dict[Origin, int] = {(): 0}
        self.laid_by: Ids = np.zeros(self.cells.shape, np.uint16)  # An origin for each cell.
        self._places = recording.get().places

    def write(self, region: Region, ids: Ids | int, where: Mask | None = None) -> None:
        super().write(region, ids, where)
        cells = self.laid_by[region.slices(self.bounds)]
        np.copyto(cells, self._origin(), where=True if where is None else where, casting="unsafe")

    def write_cell(self, x: int, y: int, z: int, block: int) -> None:
        super().write_cell(x, y, z, block)
        x0, y0, z0 = self.bounds[:3]
        self.laid_by[x - x0, y - y0, z - z0] = self._origin()

    def _origin(self) -> int:
        found, frame = [], currentframe()
        while frame:
            code = frame.f_code
            if (places := self._places.get(code.co_filename)) is not None:
                if code.co_name not in COMPREHENSIONS and (place := places.get(frame.f_lineno)):
                    found.append(place)
                if code.co_name == "<module>":
                    break
            frame = frame.f_back
        if len(self.origins) < MOST_ORIGINS:
            self.origins.setdefault(tuple(found), len(self.origins))
        return self.origins.get(tuple(found), 0)


@contextmanager
def tracing_grids() -> Iterator[None]:
    token = grid_class.set(TracedGrid)
    try:
        yield
    finally:
        grid_class.reset(token)
