"""Who made each edit of a shared world, whose builds may be broken, and how to take edits back."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple

import numpy as np

from blockyard.simulation.players import Players
from blockyard.simulation.rules.scheduler import Refused
from core.blocks.edits import Edits
from core.blocks.flow import SOURCE, distance_of
from core.blocks.grid import Grid, Ids, Mask
from core.blocks.moving.movers import around
from core.blocks.palette import AIR, Palette
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey, Region
from core.mistakes.values import Cell

MOST_REMEMBERED = 100_000  # Of one player's latest edits.
LOOK_ONLY = "The world is look-only for now."


class Deed(NamedTuple):
    time: float
    level: str
    cell: tuple[int, int, int]
    block_before: str
    author_before: str


@dataclass
class Supervision:
    """What the teacher has allowed, and what each player has done. It outlasts every load."""

    teacher: str = ""  # This player may change anything.
    owner: str = ""  # In a pupil's own game, this player is saved as they are when alone.
    look_only: bool = False
    may_break: bool = False
    deeds: dict[str, deque[Deed]] = field(default_factory=dict)


class Authors:
    """An `EditWatcher` for one level. Its layer is a world of its own, whose blocks are names."""

    def __init__(
        self,
        edits: Edits,
        saved: Mapping[ChunkKey, Patch],
        level: str,
        players: Players,
        supervision: Supervision,
        tell: Callable[[str], None],
    ) -> None:
        self.is_open: Callable[[], bool] = lambda: False  # Whether the scene lets anyone break.
        self.refusals = 0
        self._edits, self._grid, self._level = edits, edits.grid, level
        self._players, self._supervision, self._tell = players, supervision, tell
        self._layer = Edits(Grid(edits.grid.bounds, Palette(None)), saved)
        self._names = self._layer.grid.palette
        self._is_flowing = False
        edits.watcher = self

    def snapshot(self) -> dict[ChunkKey, Patch]:
        return self._layer.snapshot()

    def author_of(self, x: int, y: int, z: int) -> str:
        return self._names.names[self._layer.grid.at(x, y, z)]

    @contextmanager
    def flowing(self) -> Iterator[None]:
        self._is_flowing = True
        try:
            yield
        finally:
            self._is_flowing = False

    def before_cell(self, x: int, y: int, z: int, block: int) -> None:
        """A refusal stops the rule, or it would go on to pay for a block that is still there."""
        kinds, seat = self._grid.palette.kinds, self._players.actor
        is_same_kind = kinds[block] is kinds[self._grid.at(x, y, z)]  # Anyone may open a door.
        if seat and (reason := self._objection(seat.name, None if is_same_kind else (x, y, z))):
            self.refusals += 1
            self._tell(reason)
            raise Refused
        if seat and is_same_kind:
            return
        author = seat.name if seat else self._source(x, y, z, block) if self._is_flowing else ""
        self._note(author, x, y, z)
        self._layer.write_cell(x, y, z, self._names.id_of(author))

    def before_many(self, region: Region, changed: Mask) -> Mask:
        """Returns the cells that may change. The others' builds among them are left standing."""
        author = seat.name if (seat := self._players.actor) else ""
        if seat:
            if reason := self._objection(author, None):
                self.refusals += 1
                self._tell(reason)
                raise Refused
            owners: Ids = self._layer.grid.read(region)
            others = changed & (owners != AIR) & (owners != self._names.id_of(author))
            for place in np.argwhere(others).tolist():
                x, y, z = (a + b for a, b in zip(place, region[:3], strict=True))
                if reason := self._objection(author, (x, y, z)):
                    self._tell(reason)
                    changed[tuple(place)] = False
            for x, y, z in (np.argwhere(changed)[:MOST_REMEMBERED] + region[:3]).tolist():
                self._note(author, x, y, z)
        self._layer.write(region, self._names.id_of(author), changed)
        return changed

    def take_back(self, author: str, since: float) -> int:
        """Undo their edits in this level, but for cells that someone has changed since."""
        deeds, cells = self._supervision.deeds.get(author, deque()), set()
        undone = [deed for deed in deeds if deed.time >= since and deed.level == self._level]
        self._edits.watcher = None
        for _, _, cell, block, author_before in reversed(undone):
            if self._grid.bounds.holds(*cell) and self.author_of(*cell) == author:
                self._edits.write_cell(*cell, self._grid.palette.id_of(block))
                self._layer.write_cell(*cell, self._names.id_of(author_before))
                cells.add(cell)
        self._edits.watcher = self
        kept = [deed for deed in deeds if deed.time < since or deed.level != self._level]
        self._supervision.deeds[author] = deque(kept, MOST_REMEMBERED)
        return len(cells)

    def _objection(self, name: str, cell: tuple[int, int, int] | None) -> str:
        allowed = self._supervision
        if name == allowed.teacher:
            return ""
        if allowed.look_only:
            return LOOK_ONLY
        if cell is None or allowed.may_break or self.is_open():
            return ""
        owner = self.author_of(*cell)
        return f"{owner} built that." if owner not in ("", name) and self._is_built(*cell) else ""

    def _is_built(self, x: int, y: int, z: int) -> bool:
        block = self._grid.at(x, y, z)
        is_stream = self._grid.palette.traits[block].flows is not None and (
            distance_of(self._grid.palette.names[block]) != SOURCE
        )
        return block != AIR and not is_stream and self._edits.is_edited(x, y, z)

    def _source(self, x: int, y: int, z: int, block: int) -> str:
        """A flow is the doing of whoever poured it, or else of whoever opened the way for it."""
        grid, kind = self._grid, self._grid.palette.kinds[block]
        above = y + 1
        while grid.fluid_at(x, above, z) and grid.palette.kinds[grid.at(x, above, z)] is not kind:
            above += 1  # A falling block drops through a fluid in one move.
        beside = [Cell(*cell) for cell in ((x, above, z), *around(x, y, z))]
        feeding = [cell for cell in beside if grid.palette.kinds[grid.at(*cell)] is kind]
        cells = [*feeding, Cell(x, y, z)] if block != AIR else [Cell(x, y, z), Cell(x, y - 1, z)]
        return next(filter(None, (self.author_of(*cell) for cell in cells)), "")

    def _note(self, author: str, x: int, y: int, z: int) -> None:
        if author:
            before = self._grid.palette.names[self._grid.at(x, y, z)], self.author_of(x, y, z)
            deeds = self._supervision.deeds.setdefault(author, deque(maxlen=MOST_REMEMBERED))
            deeds.append(Deed(monotonic(), self._level, (x, y, z), *before))
