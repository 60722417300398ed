"""What has been built and dug in play, as a layer over the terrain that the scene laid."""

from collections.abc import Mapping
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from core.blocks.changes import Changes
from core.blocks.flow import SOURCE, distance_of
from core.blocks.grid import Grid, Ids, Mask
from core.blocks.handiwork import Handiwork
from core.blocks.palette import AIR
from core.blocks.patches import Patch
from core.blocks.regions import CHUNK, ChunkKey, Region, box_round

PACKED_A_FRAME = 24  # Chunks.


class EditWatcher(Protocol):
    """Is asked before blocks change. It may raise, or leave some of the cells out."""

    def before_cell(self, x: int, y: int, z: int, block: int) -> None: ...

    def before_many(self, region: Region, changed: Mask) -> Mask: ...


class Edits:
    """Writes to a grid and remembers them. `recording`, while it is set, is told what they change.

    Writing what the terrain has leaves no edit, so that cell follows the scene again. Only a write
    decides this: an edit that a new terrain happens to match is still there when the terrain goes.
    """

    def __init__(self, grid: Grid, patches: Mapping[ChunkKey, Patch]) -> None:
        self.grid = grid
        self.recording: Changes | None = None
        self.watcher: EditWatcher | None = None
        self.handiwork = Handiwork(grid.bounds.shape)
        self.version = 0  # Goes up with each write that changes something.
        self.terrain: NDArray[Any] = grid.cells.astype(
            np.uint8 if len(grid.palette.names) <= 256 else np.uint16
        )
        self._edited: Mask = np.zeros(grid.bounds.shape, np.bool_)
        # The same memory: far quicker than numpy for a single cell.
        self._cell_at, self._terrain_at = grid.cells.data, self.terrain.data
        self._edited_at = self._edited.view(np.uint8).data
        self._patches = dict(patches)
        # The chunks written to since their patch was packed, and what was recording then.
        self._stale: dict[ChunkKey, Changes | None] = {}
        for key, patch in patches.items():
            self._lay(key, patch)

    def write(self, region: Region, ids: Ids | int, where: Mask | None = None) -> None:
        part = region.slices(self.grid.bounds)
        edited = self.terrain[part] != ids
        changed = self._edited[part] != edited
        changed |= self.grid.cells[part] != ids
        if where is not None:
            changed &= where
        if not changed.any():
            return
        if self.watcher:
            where = changed = self.watcher.before_many(region, changed)
        differs = changed & (self.grid.cells[part] != ids)
        self.handiwork.before_many(part, differs, edited & (ids != AIR))
        for key in region.chunks():
            self._open(key)
        self.grid.write(region, ids, where)
        np.copyto(self._edited[part], edited, where=True if where is None else where)

    def write_cell(self, x: int, y: int, z: int, block: int) -> None:
        bounds = self.grid.bounds
        place = x - bounds[0], y - bounds[1], z - bounds[2]
        edited = block != self._terrain_at[place]
        if block != self._cell_at[place] or edited != self._edited_at[place]:
            if self.watcher:
                self.watcher.before_cell(x, y, z, block)
            kinds = self.grid.palette.kinds
            if kinds[block] is not kinds[self._cell_at[place]]:  # An opened door is still a door.
                self.handiwork.before_cell(place, edited and block != AIR)
            self._open((x // CHUNK, y // CHUNK, z // CHUNK))
            self.grid.write_cell(x, y, z, block)
            self._edited_at[place] = edited

    def is_edited(self, x: int, y: int, z: int) -> bool:
        bounds = self.grid.bounds
        return bool(self._edited_at[x - bounds[0], y - bounds[1], z - bounds[2]])

    def patch_at(self, key: ChunkKey) -> Patch | None:
        if key in self._stale:
            self._pack(key, self._stale.pop(key))
        return self._patches.get(key)

    def put(self, key: ChunkKey, patch: Patch | None) -> None:
        """Make `patch` the only edits in a chunk, which may be outside the world."""
        if patch != self.patch_at(key):
            self.version += 1
            self._lay(key, patch, sparing=True)
            self._store(key, patch, self.recording)

    def snapshot(self) -> dict[ChunkKey, Patch]:
        """Every edit, with those that wait outside a world that has shrunk."""
        while self._stale:
            self._pack(*self._stale.popitem())
        return dict(self._patches)

    def pack_backlog(self) -> None:
        """Each frame, do a little of `snapshot`'s work, so that a huge fill causes no hitch."""
        if len(self._stale) > PACKED_A_FRAME:
            for _ in range(PACKED_A_FRAME):
                self._pack(*self._stale.popitem())

    def restore(self, patches: Mapping[ChunkKey, Patch]) -> None:
        """Make `patches` the only edits."""
        for key in self.snapshot().keys() | patches.keys():
            self.put(key, patches.get(key))

    def _open(self, key: ChunkKey) -> None:
        """Before a write. Packing waits until another writer comes, so most writes cost little."""
        self.version += 1
        recording = self.recording
        if key not in self._stale or self._stale[key] is not recording:
            patch = self.patch_at(key)
            self._stale[key] = recording
            if recording is not None and key not in recording.chunks:
                recording.add(key, patch, patch)

    def _pack(self, key: ChunkKey, writer: Changes | None) -> None:
        chunk = Region.of_chunk(key)
        region = chunk.clipped(self.grid.bounds)
        assert region is not None  # Only cells in the world are ever written.
        if region == chunk:
            codes = np.zeros(chunk.shape, np.uint16)
        else:  # Some edits may be waiting outside.
            ids, edited = self._unpack(self._patches.get(key))
            codes = (ids + 1) * edited
        part = region.slices(self.grid.bounds)
        codes[region.slices(chunk)] = (self.grid.cells[part] + 1) * self._edited[part]
        patch = Patch.pack(codes, self.grid.palette.names) if codes.any() else None
        self._store(key, patch, writer)

    def _store(self, key: ChunkKey, patch: Patch | None, writer: Changes | None) -> None:
        old = self._patches.pop(key, None)
        if patch:
            self._patches[key] = patch
        if writer is not None:
            writer.add(key, old, patch)

    def _unpack(self, patch: Patch | None) -> tuple[Ids, Mask]:
        codes = patch.unpack() if patch else np.zeros((CHUNK, CHUNK, CHUNK), np.uint16)
        names = ["", *(patch.names if patch else ())]
        ids = np.array([self.grid.palette.id_of(name) for name in names], np.uint16)
        return ids.take(codes), codes > 0

    def _lay(self, key: ChunkKey, patch: Patch | None, *, sparing: bool = False) -> None:
        """`sparing` writes only round what differs, so that undoing one block relights little."""
        chunk = Region.of_chunk(key)
        region = chunk.clipped(self.grid.bounds)
        if region is None:
            return
        part, inside = region.slices(self.grid.bounds), region.slices(chunk)
        ids, edited = self._unpack(patch)
        self._edited[part] = edited[inside]
        self.handiwork.lay(part, _built(patch)[inside])
        ids = np.where(edited[inside], ids[inside], self.terrain[part])
        if box := box_round(ids != self.grid.cells[part], region) if sparing else region:
            self.grid.write(box, ids[box.slices(region)])


def _built(patch: Patch | None) -> Mask:
    """The cells that hold a block which was put there, and did not just flow there."""
    if patch is None:
        return np.zeros((CHUNK, CHUNK, CHUNK), np.bool_)
    is_built = [False, *(bool(name) and distance_of(name) == SOURCE for name in patch.names)]
    built: Mask = np.array(is_built)[patch.unpack()]
    return built
