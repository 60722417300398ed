"""The world as the guests know it. Its numbers outlast a reload, so only differences are sent."""

import zlib
from typing import NamedTuple

import numpy as np
from msgspec import Raw

from blockyard.multiplayer.hosting.assets import AssetStore
from blockyard.multiplayer.messages import Cells, Chunk, Kinds, World, encode
from blockyard.simulation.frames import UNDER_WATER
from blockyard.simulation.simulation import Simulation
from core.blocks.grid import ChangeFeed, Grid, Ids
from core.blocks.palette import data_of
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.protocol.assets import Color
from core.protocol.frame import BlockKind
from entities.voxel import Voxel, paint_of

MOST_SINGLE_CELLS = 200  # More than this in one change, and its chunks are sent whole.


class Difference(NamedTuple):
    cells: Raw | None
    chunks_of_cells: set[ChunkKey]  # For a guest who cannot be sent those just now.
    chunks: set[ChunkKey]


class SharedBlocks:
    world: World  # From the first `begin`.
    kinds: Raw

    def __init__(self, assets: AssetStore) -> None:
        self.paints: set[int] = set()  # Those that `kinds` names.
        self._assets = assets
        self._kinds: dict[str, tuple[BlockKind, Color]] = {}  # By name, in the order of numbers.
        self._cells: Ids = np.zeros((0, 0, 0), np.uint16)
        self._numbers: Ids = np.zeros(0, np.uint16)  # For each of the game's own.
        self._packed: dict[ChunkKey, Raw] = {}
        self._followed: tuple[Grid, ChangeFeed] | None = None
        self._palette_version = -1

    def begin(self, simulation: Simulation) -> bool:
        """For each load and level. True if the world has a new shape, and so starts empty."""
        grid, is_new = simulation.grid, True
        if self._followed:
            is_new = self._followed[0].bounds != grid.bounds
        if not (self._followed and self._followed[0] is grid):
            self._followed = grid, grid.new_feed()
        if is_new:
            self._cells, self._packed = np.zeros(grid.bounds.shape, np.uint16), {}
        self._followed[1].add(grid.bounds)
        self._palette_version = -1
        self._follow_palette(grid)
        terrain = b""
        if simulation.is_2d:
            terrain = zlib.compress(self._numbers[simulation.blocks.edits.terrain].tobytes())
        self.world = World(
            grid.bounds, grid.walls, simulation.is_2d, simulation.view, terrain, is_new
        )
        return is_new

    def take_difference(self) -> Difference:
        assert self._followed
        grid, feed = self._followed
        self._follow_palette(grid)
        singles, chunks = [], set[ChunkKey]()
        for region in filter(None, (each.clipped(grid.bounds) for each in feed.take())):
            part = region.slices(grid.bounds)
            now = self._numbers[grid.cells[part]]
            differs = now != self._cells[part]
            self._cells[part] = now
            if np.count_nonzero(differs) <= MOST_SINGLE_CELLS:
                singles.append(np.argwhere(differs) + region[:3])
            else:
                pieces = ((key, Region.of_chunk(key).clipped(region)) for key in region.chunks())
                chunks |= {key for key, at in pieces if at and differs[at.slices(region)].any()}
        places = np.concatenate(singles) if singles else np.zeros((0, 3), np.int64)
        touched = {(x, y, z) for x, y, z in (places // CHUNK).tolist()}
        for key in touched | chunks:
            self._packed.pop(key, None)
        if not len(places):
            return Difference(None, touched, chunks)
        indices = np.ravel_multi_index(tuple((places - grid.bounds[:3]).T), self._cells.shape)
        cells = Cells(indices.astype("<u4").tobytes(), self._cells.take(indices).tobytes())
        return Difference(Raw(encode(cells)), touched, chunks)

    def filled_chunks(self) -> set[ChunkKey]:
        return {key for key in self.world.bounds.chunks() if self._in_chunk(key).any()}

    def chunk(self, key: ChunkKey) -> Raw:
        if key not in self._packed:
            cells = zlib.compress(self._in_chunk(key).tobytes(), 1)
            self._packed[key] = Raw(encode(Chunk(key, cells)))
        return self._packed[key]

    def _in_chunk(self, key: ChunkKey) -> Ids:
        inside = Region.of_chunk(key).clipped(self.world.bounds)
        assert inside
        return self._cells[inside.slices(self.world.bounds)]

    def _follow_palette(self, grid: Grid) -> None:
        palette = grid.palette
        if palette.version == self._palette_version:
            return
        self._palette_version = palette.version
        for name, kind, traits in zip(palette.names, palette.kinds, palette.traits, strict=True):
            paint = paint_of(kind or Voxel, data_of(name))
            red, green, blue, _ = paint.average
            described = BlockKind(name, self._assets.paint(paint), traits)
            self._kinds[name] = described, (red, green, blue, UNDER_WATER)
        numbers = {name: number for number, name in enumerate(self._kinds)}
        self._numbers = np.array([numbers[name] for name in palette.names], np.uint16)
        kinds, tints = zip(*self._kinds.values(), strict=True)
        self.kinds, self.paints = Raw(encode(Kinds(kinds, tints))), {each.paint for each in kinds}
