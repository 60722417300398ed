"""What has been built and dug in play, as a layer over the terrain that the scene laid."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from core.blocks.grid import Grid, Ids, Mask
from core.blocks.patches import Patch
from core.blocks.regions import CHUNK, ChunkKey, Region

PACKED_A_FRAME = 24  # Chunks.


@dataclass(frozen=True)
class Clipping:
    """The edits in a region at one moment. It carries its names, so it outlives a reload."""

    region: Region
    ids: Ids
    edited: Mask
    names: list[str]
    where: Mask | None = None


class Edits:
    """Writes to a grid and remembers them. While `recording` is a list, it gets what they hid."""

    def __init__(self, grid: Grid, patches: Mapping[ChunkKey, Patch]) -> None:
        self.grid = grid
        self.recording: list[Clipping] | None = None
        self.terrain = grid.cells.astype(np.uint8)  # A scene has at most 255 kinds.
        self._edited: Mask = np.zeros(grid.bounds.shape, np.bool_)
        self._patches: dict[ChunkKey, Patch] = {}
        self._stale: set[ChunkKey] = set()  # Chunks edited since their patch was packed.
        self.restore(patches)

    def write(self, region: Region, ids: Ids | int, where: Mask | None = None) -> None:
        if self.recording is not None:
            self.recording.append(self._clip(region, where))
        self.grid.write(region, ids, where)
        self._edited[region.slices(self.grid.bounds)] |= True if where is None else where
        self._stale.update(region.chunks())

    def write_cell(self, x: int, y: int, z: int, block: int) -> None:
        if self.recording is not None:
            self.recording.append(self._clip(Region(x, y, z, x, y, z), None))
        self.grid.write_cell(x, y, z, block)
        x0, y0, z0 = self.grid.bounds[:3]
        self._edited[x - x0, y - y0, z - z0] = True
        self._stale.add((x // CHUNK, y // CHUNK, z // CHUNK))

    def paste(self, clipping: Clipping) -> Clipping | None:
        """Put a region back as it was. Returns what this replaces, if it is still in the world."""
        region = clipping.region.clipped(self.grid.bounds)
        if region is None:
            return None
        part = region.slices(clipping.region)
        where = None if clipping.where is None else clipping.where[part]
        replaced = self._clip(region, where)
        self._lay(
            region, self._ids(clipping.names, clipping.ids[part]), clipping.edited[part], where
        )
        self._stale.update(region.chunks())
        return replaced

    def snapshot(self) -> dict[ChunkKey, Patch]:
        """Every edit, with those that wait outside a world that has shrunk."""
        for key in self._stale:
            self._pack(key)
        self._stale.clear()
        return dict(self._patches)

    def pack_backlog(self) -> None:
        """Each frame, do a little of `snapshot`'s work, so that a huge fill causes no hitch."""
        if len(self._stale) > PACKED_A_FRAME:
            for _ in range(PACKED_A_FRAME):
                self._pack(self._stale.pop())

    def restore(self, patches: Mapping[ChunkKey, Patch]) -> None:
        """Make `patches` the only edits."""
        current = self.snapshot()
        for key in current.keys() | patches.keys():
            chunk, patch = Region.of_chunk(key), patches.get(key)
            region = chunk.clipped(self.grid.bounds)
            if region is None or patch == current.get(key):
                continue
            if self.recording is not None:
                self.recording.append(self._clip(region, None))
            codes = patch.unpack() if patch else np.zeros(chunk.shape, np.uint16)
            codes = codes[region.slices(chunk)]
            self._lay(region, self._ids(["", *(patch.names if patch else ())], codes), codes > 0)
        self._patches = dict(patches)

    def _clip(self, region: Region, where: Mask | None) -> Clipping:
        part = region.slices(self.grid.bounds)
        ids, edited = self.grid.cells[part].copy(), self._edited[part].copy()
        return Clipping(region, ids, edited, self.grid.palette.names, where)

    def _ids(self, names: list[str], codes: Ids) -> Ids:
        palette = self.grid.palette
        if names is palette.names:
            return codes
        return np.array([palette.id_of(name) for name in names], np.uint16)[codes]

    def _lay(self, region: Region, ids: Ids, edited: Mask, where: Mask | None = None) -> None:
        part = region.slices(self.grid.bounds)
        self.grid.write(region, np.where(edited, ids, self.terrain[part]), where)
        np.copyto(self._edited[part], edited, where=True if where is None else where)

    def _pack(self, key: ChunkKey) -> None:
        chunk = Region.of_chunk(key)
        region = chunk.clipped(self.grid.bounds)
        assert region is not None  # Only cells in the world are ever written.
        old = self._patches.pop(key, None)
        if old and region != chunk:
            codes = self._ids(["", *old.names], old.unpack()) + 1
            codes[old.unpack() == 0] = 0
        else:
            codes = np.zeros(chunk.shape, np.uint16)
        part = region.slices(self.grid.bounds)
        codes[region.slices(chunk)] = (self.grid.cells[part] + 1) * self._edited[part]
        if codes.any():
            self._patches[key] = Patch.pack(codes, self.grid.palette.names)
