"""Which blocks a change in play has set going. A huge change is looked through a bit at a time."""

from collections.abc import Iterable, Iterator

import numpy as np

from core.blocks.edits import Edits
from core.blocks.grid import Mask
from core.blocks.moving.movers import Movers, Place
from core.blocks.palette import AIR
from core.blocks.regions import CHUNK, ChunkKey, Region

_IN, _LESS, _MORE = slice(1, -1), slice(None, -2), slice(2, None)
_HERE, _BELOW, _ABOVE = (_IN, _IN, _IN), (_IN, _LESS, _IN), (_IN, _MORE, _IN)
_BESIDE = (_LESS, _IN, _IN), (_MORE, _IN, _IN), (_IN, _IN, _LESS), (_IN, _IN, _MORE)


class Backlog:
    """Changes not yet looked at, handed out in pieces that each lie in one chunk."""

    def __init__(self) -> None:
        self._small: dict[ChunkKey, Region] = {}
        self._big: dict[object, Iterator[Region]] = {}

    def __bool__(self) -> bool:
        return bool(self._small or self._big)

    def add(self, changed: Region) -> None:
        if max(changed.shape) > CHUNK:
            self._big[changed] = (piece for _, piece in _pieces(changed))
            return
        for key, piece in _pieces(changed):
            self._small[key] = piece.joined(self._small.get(key, piece))

    def add_chunks(self, keys: Iterable[ChunkKey]) -> None:
        self._big["chunks"] = map(Region.of_chunk, keys)

    def take(self, *, big: bool) -> Iterator[Region]:
        """One step's share: a piece of each size, so that neither waits behind the other."""
        if self._small:
            yield self._small.pop(next(iter(self._small)))
        if big and self._big:
            oldest = next(iter(self._big))
            if piece := next(self._big[oldest], None):
                yield piece
            else:
                del self._big[oldest]


def disturbed(edits: Edits, movers: Movers, changed: Region) -> tuple[list[Place], list[Place]]:
    """The cells in or next to a change that may now flow, and those that may fall."""
    bounds = edits.grid.bounds
    near = changed.grown(1).clipped(bounds)
    if near is None or (inside := changed.clipped(bounds)) is None:
        return [], []
    seen = near.grown(1)
    ids = edits.grid.read(seen)
    fluid, falls = movers.is_fluid.take(ids), movers.falls_array.take(ids[_HERE])
    if not (fluid.any() or falls.any()):
        return [], []

    # A region may be a box round several changes, with untouched terrain between them.
    part, edited = inside.slices(seen), np.zeros(seen.shape, np.bool_)
    edited[part] = changed.volume == 1 or ids[part] != edits.terrain[inside.slices(bounds)]
    # What is not terrain is always woken: the change may have been to take an edit away.
    woken = edited[_HERE] | (ids[_HERE] != edits.terrain[near.slices(bounds)])
    can_flow = movers.is_stream.take(ids[_HERE])
    for way in (_BELOW, _ABOVE, *_BESIDE):
        woken |= edited[way]
        can_flow |= fluid[way] & (ids[way] != ids[_HERE])
        if way is not _ABOVE:
            can_flow |= ids[way] == AIR
    can_fall = falls & movers.gives_way_array.take(ids[_BELOW])
    return _cells(woken & fluid[_HERE] & can_flow, near), _cells(woken & can_fall, near)


def _pieces(region: Region) -> Iterator[tuple[ChunkKey, Region]]:
    for key in region.chunks():
        if piece := region.clipped(Region.of_chunk(key)):
            yield key, piece


def _cells(marked: Mask, region: Region) -> list[Place]:
    xs, ys, zs = ((found + region[axis]).tolist() for axis, found in enumerate(marked.nonzero()))
    return list(zip(xs, ys, zs, strict=True))
