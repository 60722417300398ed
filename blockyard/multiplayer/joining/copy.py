"""A guest's copy of the host's blocks, paints, figures and sounds.

The host may be a pupil's code, so whatever would take too much memory raises a ValueError.
"""

import zlib

import numpy as np

from blockyard.multiplayer import MOST_CELLS
from blockyard.multiplayer.messages import Cells, Chunk, FigureIs, Kinds, PaintIs, SoundIs, World
from core.blocks.grid import Grid, Ids
from core.blocks.palette import Palette
from core.blocks.regions import Region
from core.mistakes.values import Point
from core.protocol.assets import Assets, Color, Recording
from core.protocol.frame import BlockKind, Blocks
from core.protocol.views import ABOVE

MOST_ASSETS, MOST_SAMPLES = 10_000, 120_000_000  # An honest host starts afresh before either.


class WorldCopy:
    """Made anew for each load and level, so that the last one can be shown until this is ready."""

    grid: Grid

    def __init__(self, world: World, earlier: "WorldCopy | None") -> None:
        if min(world.bounds.shape) < 1 or world.bounds.volume > MOST_CELLS:
            raise ValueError("The world is not of a size that can be shared.")
        self.is_2d = world.is_2d
        self._terrain = _unpacked(world.terrain, world.bounds) if world.is_2d else None
        cells = None if world.is_from_nothing or not earlier else earlier.grid.cells.copy()
        self.grid = Grid(world.bounds, Palette(None), walls=world.walls, cells=cells)
        if world.is_2d and world.view == ABOVE:
            self.grid.make_plan()
        self.changes = self.grid.new_feed()
        self.kinds: Kinds | None = None
        self._has_new_kinds = False
        if earlier and earlier.kinds:
            self.set_kinds(earlier.kinds)

    def set_kinds(self, kinds: Kinds) -> None:
        self.kinds, self._has_new_kinds, palette = kinds, True, self.grid.palette
        for number, (_, _, traits) in enumerate(kinds.kinds):
            palette.describe(palette.id_of(str(number)) if number else 0, None, traits)

    def set_chunk(self, chunk: Chunk) -> None:
        if region := Region.of_chunk(chunk.key).clipped(self.grid.bounds):
            self.grid.write(region, _unpacked(chunk.cells, region))

    def set_cells(self, cells: Cells) -> None:
        grid, indices = self.grid, np.frombuffer(cells.places, "<u4")
        places = np.transpose(np.unravel_index(indices, grid.cells.shape)) + grid.bounds[:3]
        blocks = np.frombuffer(cells.blocks, "<u2").tolist()
        for (x, y, z), block in zip(places.tolist(), blocks, strict=True):
            grid.write_cell(x, y, z, block)

    def as_blocks(self) -> Blocks:
        """For the first frame."""
        grid, cells = self.grid, self.grid.cells.view()
        cells.flags.writeable = False
        self.changes.take()
        self._has_new_kinds = True
        # Only a 2D world's picture needs the land as the scene laid it.
        terrain = cells if self._terrain is None else self._terrain
        highest = grid.bounds.y0 + int(np.flatnonzero(cells.any(axis=(0, 2))).max(initial=-1))
        grid.highest = highest
        return Blocks(grid.bounds, grid.walls, cells, terrain, highest)  # type: ignore[arg-type]

    def take_kinds(self) -> tuple[BlockKind, ...] | None:
        is_new, self._has_new_kinds = self._has_new_kinds, False
        return self.kinds.kinds if is_new and self.kinds else None

    def tint_at(self, eye: Point) -> Color | None:
        block = 0 if self.is_2d else self.grid.fluid_at(*eye)
        return self.kinds.tints[block] if block and self.kinds else None

    def name_at(self, x: int, y: int, z: int) -> str:
        return (self.kinds.kinds[self.grid.at(x, y, z)].name if self.kinds else "") or "air"


class AssetCopy:
    def __init__(self) -> None:
        self._all, self._unsent = Assets({}, {}, {}), Assets({}, {}, {})
        self._samples = 0

    def add(self, message: PaintIs | FigureIs | SoundIs) -> None:
        if isinstance(message, SoundIs):
            replaced = self._all.sounds.get(message.number)
            self._samples += len(message.samples) // 2 - (len(replaced.samples) if replaced else 0)
        if not 0 <= message.number < MOST_ASSETS or self._samples > MOST_SAMPLES:
            raise ValueError("There are too many paints, figures or sounds.")
        if isinstance(message, SoundIs):
            samples = np.frombuffer(message.samples, "<i2").astype(np.float32) / np.float32(2**15)
            sound = Recording(samples, message.rate, message.peak)
        for assets in (self._all, self._unsent):
            match message:
                case PaintIs(number, paint):
                    assets.paints[number] = paint
                case FigureIs(number, figure):
                    assets.figures[number] = figure
                case SoundIs(number):
                    assets.sounds[number] = sound

    def take(self, *, everything: bool) -> Assets:
        """A front end forgets them all at the first frame of a load."""
        unsent, self._unsent = self._unsent, Assets({}, {}, {})
        paints, figures, sounds = self._all
        return Assets(dict(paints), dict(figures), dict(sounds)) if everything else unsent


def _unpacked(packed: bytes, region: Region) -> Ids:
    """No more is unpacked than the region holds, for a few bytes can stand for gigabytes."""
    cells = zlib.decompressobj().decompress(packed, 2 * region.volume)
    return np.frombuffer(cells, "<u2").reshape(region.shape)
