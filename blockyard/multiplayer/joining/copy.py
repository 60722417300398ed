"""A guest's copy of the host's blocks, paints, figures and sounds."""

import zlib

import numpy as np

from blockyard.multiplayer.messages import Cells, Chunk, FigureIs, Kinds, PaintIs, SoundIs, World
from core.blocks.grid import Grid
from core.blocks.palette import Palette
from core.blocks.regions import Region
from core.mistakes.values import Point
from core.protocol.assets import Assets, Color, Recording
from core.protocol.frame import BlockKind, Blocks


class WorldCopy:
    """Made anew for each load and level, so that the last one can be shown until this is ready."""

    grid: Grid

    def __init__(self, world: World, earlier: "WorldCopy | None") -> None:
        self.side_view, self._world = world.side_view, world
        cells = None if world.is_from_nothing or not earlier else earlier.grid.cells.copy()
        self.grid = Grid(world.bounds, Palette(None), walls=world.walls, cells=cells)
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
            cells = np.frombuffer(zlib.decompress(chunk.cells), "<u2")
            self.grid.write(region, cells.reshape(region.shape))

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
        terrain = cells  # Only a 2D world's picture needs the land as the scene laid it.
        if self.side_view:
            terrain = np.frombuffer(zlib.decompress(self._world.terrain), "<u2").reshape(
                cells.shape
            )
        highest = grid.bounds.y0 + int(np.flatnonzero(cells.any(axis=(0, 2))).max(initial=-1))
        grid.highest = highest
        return Blocks(grid.bounds, grid.walls, cells, terrain, highest)  # type: ignore[arg-type]

    def take_kinds(self) -> tuple[BlockKind, ...] | None:
        is_new, self._has_new_kinds = self._has_new_kinds, False
        return self.kinds.kinds if is_new and self.kinds else None

    def tint_at(self, eye: Point) -> Color | None:
        block = 0 if self.side_view else self.grid.fluid_at(*eye)
        return self.kinds.tints[block] if block and self.kinds else None

    def name_at(self, x: int, y: int, z: int) -> str:
        return (self.kinds.kinds[self.grid.at(x, y, z)].name if self.kinds else "") or "air"


class AssetCopy:
    def __init__(self) -> None:
        self._all, self._unsent = Assets({}, {}, {}), Assets({}, {}, {})

    def add(self, message: PaintIs | FigureIs | SoundIs) -> None:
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
