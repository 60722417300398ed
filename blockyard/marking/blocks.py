"""Some of a game's blocks as they were at one moment, for a check to pick from and measure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blockyard.marking.code_parts import Code, Function
from blockyard.simulation.block_store import BlockStore
from blockyard.simulation.origins import Origin
from core.mistakes.limits import MAX_COORDINATE
from core.mistakes.values import Cell

SIDES = [step for step in product((-1, 0, 1), repeat=3) if sum(map(abs, step)) == 1]
CORNERS_TOO = [step for step in product((-1, 0, 1), repeat=3) if any(step)]


class Block(NamedTuple):
    x: int
    y: int
    z: int
    kind: type
    line: int  # Of the pupil's code that laid it.
    loops: int  # How many loops were going round at the time.
    functions: tuple[str, ...]  # The pupil's functions that were running, the innermost first.

    @property
    def place(self) -> Cell:
        return Cell(self.x, self.y, self.z)


class _Laying(NamedTuple):
    line: int
    loops: int
    functions: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Blocks:
    """A world can have a million blocks, so they stay in an array until they are looped over."""

    rows: NDArray[np.int64]  # x, y, z, the number of a kind, and the number of a laying.
    _kinds: Sequence[Any]
    _layings: Sequence[_Laying]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Block]:
        return map(self._block, self.rows.tolist())

    def __getitem__(self, index: int) -> Block:
        return self._block(self.rows[index].tolist())

    def __repr__(self) -> str:
        return f"<{len(self)} blocks, {self.width} by {self.height} by {self.depth}>"

    def __sub__(self, other: "Blocks") -> "Blocks":
        """Those where `other` has no block, or has a kind with another name."""
        names = sorted({kind.__name__ for kind in [*self.kinds, *other.kinds]})

        def codes(blocks: Blocks) -> NDArray[np.int64]:
            used = blocks.kinds
            numbers = [names.index(it.__name__) if it in used else 0 for it in blocks._kinds]
            kinds: NDArray[np.int64] = np.take(numbers, blocks.rows[:, 3])
            return _numbered(blocks.rows) * len(names) + kinds

        return self._only(~np.isin(codes(self), codes(other)))

    def outside(self, other: "Blocks") -> "Blocks":
        """Those where `other` has no block of any kind."""
        return self._only(~np.isin(_numbered(self.rows), _numbered(other.rows)))

    def of(self, *kinds: type | str) -> "Blocks":
        """Those of these kinds, each given as a class or by its name."""
        fits = [bool(it) and (it in kinds or it.__name__ in kinds) for it in self._kinds]
        return self._only(np.array(fits)[self.rows[:, 3]])

    def above(self, y: int) -> "Blocks":
        return self._only(self.rows[:, 1] > y)

    def where(self, test: Callable[[Block], object]) -> "Blocks":
        return self._only(np.array([bool(test(block)) for block in self], bool))

    def in_loops(self, at_least: int = 1) -> "Blocks":
        """Those laid by a loop that really went round. With 2, by a loop in a loop."""
        return self._laid(lambda laying: laying.loops >= at_least)

    def in_function(self, function: Function | str | None = None) -> "Blocks":
        """Those laid while this function of the pupil's was running, or while any was."""
        name = getattr(function, "name", function)
        return self._laid(lambda it: name in it.functions if name else bool(it.functions))

    @property
    def kinds(self) -> list[Any]:
        """The commonest first."""
        counts = np.bincount(self.rows[:, 3].astype(np.intp))
        order = np.argsort(-counts, kind="stable").tolist()
        found = [self._kinds[each] for each in order if counts[each]]
        return list(dict.fromkeys(found))

    @property
    def low(self) -> Cell:
        """The least x, y and z."""
        return Cell(*self.rows[:, :3].min(axis=0).tolist()) if self else Cell(0, 0, 0)

    @property
    def high(self) -> Cell:
        return Cell(*self.rows[:, :3].max(axis=0).tolist()) if self else Cell(-1, -1, -1)

    @property
    def width(self) -> int:
        return self.high.x - self.low.x + 1

    @property
    def height(self) -> int:
        return self.high.y - self.low.y + 1

    @property
    def depth(self) -> int:
        return self.high.z - self.low.z + 1

    def layers(self) -> list["Blocks"]:
        """One for each height that has blocks, from the bottom up."""
        return [self._only(self.rows[:, 1] == y) for y in np.unique(self.rows[:, 1])]

    def groups(self, corners: bool = False) -> list["Blocks"]:
        """The separate things that they make, the biggest first. Blocks join face to face."""
        left = {(x, y, z): row for row, (x, y, z) in enumerate(self.rows[:, :3].tolist())}
        found = []
        while left:
            group = [left.popitem()]
            for (x, y, z), _ in group:
                for right, up, forward in CORNERS_TOO if corners else SIDES:
                    if (near := (x + right, y + up, z + forward)) in left:
                        group.append((near, left.pop(near)))
            found.append(self._only(np.array(sorted(row for _, row in group))))
        return sorted(found, key=len, reverse=True)

    def _block(self, row: list[int]) -> Block:
        x, y, z, kind, laying = row
        return Block(x, y, z, self._kinds[kind], *self._layings[laying])

    def _only(self, which: NDArray[Any]) -> "Blocks":
        return replace(self, rows=self.rows[which])

    def _laid(self, test: Callable[[_Laying], bool]) -> "Blocks":
        return self._only(np.array([*map(test, self._layings)])[self.rows[:, 4]])


def _numbered(rows: NDArray[np.int64]) -> NDArray[np.int64]:
    """One number for each place."""
    span = 2 * MAX_COORDINATE + 1
    return (rows[:, 0] * span + rows[:, 1]) * span + rows[:, 2]


def blocks_in(store: BlockStore, code: Code) -> Blocks:
    grid, origins = store.grid, store.origins
    where = np.nonzero(grid.cells)
    places = [along + start for along, start in zip(where, grid.bounds[:3], strict=True)]
    rows = np.column_stack([*places, grid.cells[where], origins.of_every_cell()[where]]).astype(
        np.int64
    )
    layings = [_laying(origins.lines(number), code) for number in range(len(origins))]
    return Blocks(rows, list(grid.palette.kinds), layings)


def _laying(lines: Origin, code: Code) -> _Laying:
    places = (code.places.get(file, {}).get(line or 0) for file, line in lines)
    origin = list(filter(None, places))
    loops = {loop for place in origin for loop in place.loops if loop.turns > 1}
    functions = tuple(place.function.name for place in origin if place.function)
    return _Laying(origin[0].line if origin else 0, len(loops), functions)
