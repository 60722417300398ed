"""Where two kinds of fluid have come to touch."""

from collections.abc import Iterator

from core.blocks.grid import Grid
from core.blocks.moving.movers import Movers, Place, around
from core.blocks.regions import CHUNK, ChunkKey, Region

Pair = tuple[Place, Place]


class Meetings:
    """Tells of each pair of cells once, and again only if they part and meet anew."""

    def __init__(self, grid: Grid, movers: Movers) -> None:
        self._grid, self._movers = grid, movers
        self._known: dict[ChunkKey, set[Pair]] = {}
        self._new: list[Pair] = []

    def look_round(self, cell: Place) -> None:
        for other in around(*cell):
            if self._meet(cell, other):
                key, pair = _filed(cell, other)
                if pair not in self._known.setdefault(key, set()):
                    self._known[key].add(pair)
                    self._new.append((cell, other))

    def take(self) -> Iterator[Pair]:
        """The new meetings, but for any that the answer to an earlier one has ended."""
        new, self._new = self._new, []
        return (pair for pair in new if self._meet(*pair))

    def part(self, cell: Place) -> None:
        """A cell no longer holds its fluid."""
        for other in around(*cell) if self._known else ():
            key, pair = _filed(cell, other)
            self._known.get(key, set()).discard(pair)

    def look_again(self, changed: Region) -> None:
        """After someone else has written there."""
        near = changed.grown(1)
        for key in self._known.keys() & near.chunks() if self._known else ():
            pairs = self._known[key]
            pairs -= {pair for pair in pairs if near.holds(*pair[0]) and not self._meet(*pair)}
            if not pairs:
                del self._known[key]

    def _meet(self, one: Place, other: Place) -> bool:
        fluid, at = self._movers.fluid, self._grid.at
        theirs = fluid[at(*other)]
        return theirs is not None and fluid[at(*one)] not in (None, theirs)


def _filed(one: Place, other: Place) -> tuple[ChunkKey, Pair]:
    x, y, z = low = min(one, other)
    return (x // CHUNK, y // CHUNK, z // CHUNK), (low, max(one, other))
