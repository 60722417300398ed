"""Which of the player's touches and steps are new, so that each sets its rules off once."""

from collections.abc import Iterable, Iterator

from blockyard.simulation.mobs import Spawned
from blockyard.simulation.rules.contact import Thing, is_present
from core.blocks.grid import Grid
from core.mistakes.values import Cell


class Bumps:
    """Each method gives one thing at a time, because its rule may change what comes next."""

    def __init__(self) -> None:
        self.was_on_ground = False  # As the latest step left the player.
        self.others: set[object] = set()  # The other players who are being touched.
        self._trodden: set[tuple[Cell, type | None]] = set()
        self._blocks: dict[type, Cell] = {}  # For each kind being touched, where its bump began.
        self._creatures: set[Spawned] = set()

    def steps(self, grid: Grid, cells: Iterable[Cell]) -> Iterator[Thing]:
        """A step is new if the cell is, or if the block in it has turned into another kind."""
        before, self._trodden = self._trodden, {(cell, _kind_at(grid, cell)) for cell in cells}
        for cell in sorted(cell for cell, _ in self._trodden - before):
            if kind := _kind_at(grid, cell):
                self._trodden.add((cell, kind))
                yield Thing(kind, cell)

    def blocks(self, grid: Grid, touched: dict[Cell, type]) -> Iterator[Thing]:
        """A bump lasts until the player lets go of that kind, or the block it began with goes."""
        kinds = set(touched.values())
        self._blocks = {kind: cell for kind, cell in self._blocks.items() if kind in kinds}
        for cell, kind in touched.items():
            began = self._blocks.get(kind)
            is_same_bump = began is not None and _kind_at(grid, began) is kind
            if not is_same_bump and _kind_at(grid, cell) is kind:
                self._blocks[kind] = cell
                yield Thing(kind, cell)

    def creatures(self, touched: Iterable[Spawned]) -> Iterator[Thing]:
        """Each creature is a bump of its own."""
        for each in touched:
            if each not in self._creatures and is_present(each):
                self._creatures.add(each)
                yield Thing(type(each.mob), each.mob)

    def let_go_of_creatures(self, but: Iterable[Spawned]) -> None:
        self._creatures.intersection_update(but)


def _kind_at(grid: Grid, cell: Cell) -> type | None:
    kind: type | None = grid.palette.kinds[grid.at(*cell)]
    return kind
