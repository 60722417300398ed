"""What one action did to the edits, as each chunk's patch before and after it.

However often an action writes to a chunk, it holds only that pair, so an endless loop takes no
more memory than one turn of it. Patches carry their names, so changes outlive a reload.
"""

import numpy as np
from numpy.typing import NDArray

from core.blocks.flow import SOURCE, distance_of
from core.blocks.patches import Patch
from core.blocks.regions import CHUNK, ChunkKey

BYTES_A_CHUNK = 600  # What Python's own objects take, besides the patches' data.

_Pair = tuple[Patch | None, Patch | None]  # None is a chunk with no edits.


class Changes:
    def __init__(self) -> None:
        self.chunks: dict[ChunkKey, _Pair] = {}
        self.size = 0  # Bytes.

    def add(self, key: ChunkKey, before: Patch | None, after: Patch | None) -> None:
        """Join one more change of a chunk to any earlier ones."""
        if key in self.chunks:
            before = self.taken_back(key, before)
            self.size -= _size(self.chunks[key])
        self.chunks[key] = before, after
        self.size += _size((before, after))

    def taken_back(self, key: ChunkKey, now: Patch | None) -> Patch | None:
        """`now` without these changes. A cell that has been changed again since is left alone.

        A stream that has run into one does not count, or a broken dam could not be put back.
        """
        before, after = self.chunks[key]
        if now == after:
            return before
        if before == after:
            return now
        names = sorted({name for patch in (before, after, now) if patch for name in patch.names})
        old, new, present = (_codes(patch, names) for patch in (before, after, now))
        is_stream = np.array([False, *(distance_of(name) != SOURCE for name in names)])
        codes = np.where((present == new) | (is_stream[present] & (old != new)), old, present)
        return Patch.pack(codes, names) if codes.any() else None


def _codes(patch: Patch | None, names: list[str]) -> NDArray[np.uint16]:
    """A patch's cells, numbered by a longer list of names so that patches can be compared."""
    if patch is None:
        return np.zeros((CHUNK, CHUNK, CHUNK), np.uint16)
    numbers = {name: code for code, name in enumerate(names, start=1)}
    return np.array([0, *(numbers[name] for name in patch.names)], np.uint16)[patch.unpack()]


def _size(pair: _Pair) -> int:
    return BYTES_A_CHUNK + sum(len(patch.data) for patch in pair if patch)
