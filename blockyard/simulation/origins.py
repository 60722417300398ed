"""Which of the pupil's lines laid each block.

Each write is noted as one row of numbers, however many cells it covers, so even a huge world costs
next to nothing. The rows are only searched when somebody asks.
"""

from array import array
from collections.abc import Callable, Container, Iterator
from inspect import currentframe
from types import CodeType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blockyard.scripting.sources import Location
from core.blocks.grid import Grid, Ids, Mask
from core.blocks.regions import Region

MOST_AT_LOAD, MOST_IN_PLAY = 500_000, 20_000  # Strokes. After that, the older half is forgotten.
MOST_ORIGINS = 20_000  # After that, a new origin is only its first line.
DEEPEST = 20  # Calls that are followed back.
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
COLUMNS = 8  # A stroke's row has the six numbers of its region, its block and its origin.

Shape = Callable[[Region], Mask]  # Which cells were laid, of any part of a stroke's region.
Origin = tuple[Location, ...]  # The line that laid a block, and then the calls that led to it.


class Stroke(NamedTuple):
    """One write: a cell, a box, a ball or one kind of a landscape."""

    region: Region
    block: int
    origin: int  # `Origins.lines` says what this number stands for.
    shape: Shape | None  # With none, it fills its region.

    def covers(self, x: int, y: int, z: int) -> bool:
        cell = Region(x, y, z, x, y, z)
        return self.region.holds(x, y, z) and (not self.shape or bool(self.shape(cell).all()))


class Strokes:
    """In the order that they were laid. Laying them again in that order makes the same blocks."""

    def __init__(self, most: int) -> None:
        self.forgotten = 0  # How many came before the first that is still here.
        self._most = most
        self._rows = array("i")
        self._shapes: list[Shape | None] = []

    def __len__(self) -> int:
        return len(self._shapes)

    def __getitem__(self, index: int) -> Stroke:
        shape = self._shapes[index]
        *region, block, origin = self._rows[index * COLUMNS : (index + 1) * COLUMNS]
        return Stroke(Region(*region), block, origin, shape)

    def __iter__(self) -> Iterator[Stroke]:
        return map(self.__getitem__, range(len(self)))

    def add(self, row: list[int], shape: Shape | None) -> None:
        if len(self._shapes) >= self._most:
            half = self._most // 2
            del self._rows[: half * COLUMNS], self._shapes[:half]
            self.forgotten += half
        self._rows.fromlist(row)
        self._shapes.append(shape)

    def copy(self) -> "Strokes":
        twin = Strokes(self._most)
        vars(twin).update(forgotten=self.forgotten, _rows=self._rows[:], _shapes=self._shapes[:])
        return twin

    def table(self) -> NDArray[np.int32]:
        return np.array(self._rows, np.int32).reshape(-1, COLUMNS)

    def blocks(self, start: int, stop: int) -> list[int]:
        """The different blocks that some of them lay."""
        return sorted(set(self._rows[start * COLUMNS + 6 : stop * COLUMNS : COLUMNS]))

    def latest(self, x: int, y: int, z: int, blocks: list[int]) -> Stroke | None:
        """The last that laid one of these blocks in a cell."""
        x0, y0, z0, x1, y1, z1, laid, _ = self.table().T
        holds = (x0 <= x) & (x <= x1) & (y0 <= y) & (y <= y1) & (z0 <= z) & (z <= z1)
        found = np.flatnonzero(holds & np.isin(laid, blocks))[::-1].tolist()
        return next((each for index in found if (each := self[index]).covers(x, y, z)), None)


class Origins:
    def __init__(self, grid: Grid, files: Container[str]) -> None:
        """`files` are the names of the pupil's own."""
        self.at_load, self.in_play = Strokes(MOST_AT_LOAD), Strokes(MOST_IN_PLAY)
        self._grid, self._files = grid, files
        # Python is slow to work out a line's number, so until it is wanted a call is known by its
        # code's id and the instruction that was running.
        self._numbers: dict[tuple[tuple[int, int], ...], int] = {(): 0}
        self._calls: list[tuple[tuple[int, int], ...]] = [()]
        self._code: dict[int, CodeType] = {}

    def __len__(self) -> int:
        return len(self._calls)

    def here(self) -> int:
        """The number of the origin that is running now. It is 0 outside the pupil's code."""
        frame, files = currentframe(), self._files
        while frame and frame.f_code.co_filename not in files:
            frame = frame.f_back
        found: list[tuple[int, int]] = []
        while frame and (code := frame.f_code).co_filename in files and len(found) < DEEPEST:
            self._code[identity := id(code)] = code
            found.append((identity, frame.f_lasti))
            frame = frame.f_back
        calls = tuple(found)
        return self._numbers.get(calls) or self._number(calls)

    def lines(self, origin: int) -> Origin:
        calls = [(self._code[identity], at) for identity, at in self._calls[origin]]
        return tuple(
            Location(code.co_filename, _line_of(code, at))
            for code, at in calls
            if code.co_name not in COMPREHENSIONS  # Only some Pythons count one as a call.
        )

    def stroke_at(self, strokes: Strokes, x: int, y: int, z: int) -> Stroke | None:
        """The last that laid the kind which is there now. A later one may have been undone."""
        kinds = self._grid.palette.kinds
        kind = kinds[self._grid.at(x, y, z)]
        return strokes.latest(x, y, z, [block for block, each in enumerate(kinds) if each is kind])

    def stroke_under(self, x: int, y: int, z: int) -> Stroke | None:
        """The last of the load that laid something other than the kind which is there now."""
        kinds = self._grid.palette.kinds
        kind = kinds[self._grid.at(x, y, z)]
        others = [block for block, each in enumerate(kinds) if each is not kind]
        return self.at_load.latest(x, y, z, others)

    def of_every_cell(self) -> Ids:
        """The number of each cell's origin. It is 0 where a block fell, flowed or was saved."""
        grid = self._grid
        origins, kinds = np.zeros(grid.cells.shape, np.uint16), grid.palette.kinds
        family = np.array([[*map(id, kinds)].index(id(kind)) for kind in kinds], np.uint16)
        families = family[grid.cells]
        for region, block, origin, shape in (*self.at_load, *self.in_play):
            part = region.slices(grid.bounds)
            is_there = families[part] == family[block]
            origins[part][is_there & shape(region) if shape else is_there] = origin
        return origins

    def _number(self, calls: tuple[tuple[int, int], ...]) -> int:
        if len(self._calls) >= MOST_ORIGINS:
            calls = calls[:1]
        if calls not in self._numbers:
            self._numbers[calls] = len(self._calls)
            self._calls.append(calls)
        return self._numbers[calls]


def _line_of(code: CodeType, instruction: int) -> int | None:
    return next((line for start, end, line in code.co_lines() if start <= instruction < end), None)
