"""A game's blocks: the grid, the number of each kind, and whether a write is terrain or an edit."""

import zlib
from collections import deque
from collections.abc import Container, Iterable, Mapping

import numpy as np

from blockyard.simulation.origins import MOST_IN_PLAY, Origins, Shape, Strokes
from core.blocks.edits import Edits
from core.blocks.grid import Grid, Ids
from core.blocks.kind_names import KindNames, KindRecord
from core.blocks.palette import AIR, Palette, with_data
from core.blocks.patches import Patch
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.mistakes.values import Cell
from entities.kinds import check_kind
from entities.voxel import Unknown, Voxel, paint_of, settings_of, traits_of
from textures_gen.colors import to_bytes

Kind = type[Voxel]


class Refusal:
    """Takes the place of the edits in a locked world."""

    was_asked = False

    def write(self, *_: object) -> None:
        self.was_asked = True

    write_cell = write


class BlockStore:
    edits: Edits  # From the end of the load.
    notes_data = False  # Whether `set_data` counts as laying a block, as it must in a recording.

    def __init__(self, bounds: Region, files: Container[str], *, is_2d: bool, walls: bool) -> None:
        """`files` are the names of the pupil's own."""
        self.is_2d = is_2d
        self.grid = Grid(bounds, Palette(Unknown, traits_of), walls=walls)
        self.origins = Origins(self.grid, files)
        self.writer: Grid | Edits | Refusal = self.grid
        self.broken: deque[tuple[Cell, Kind]] = deque(maxlen=10)  # Since the last frame.
        self.names = KindNames({})
        self._unnamed: list[Kind] = []  # Names are provisional until the terrain is laid.
        self.had_handiwork = False  # Before this load or level.
        self._shared: tuple[Ids, Strokes] | None = None  # What is in every level.
        self._saved: Mapping[ChunkKey, Patch] = {}
        self._found: dict[Kind, list[Cell]] = {}
        self._found_at = (-1, -1)
        self._items: dict[str, list[type]] = {}
        self._ids: dict[object, int] = {None: AIR}
        self._looks: dict[Kind, object] = {}  # The settings that the palette knows of.

    def name_kinds(self) -> list[str]:
        """Each new kind takes back the name that it had before. Returns the doubtful families."""
        self.follow_kinds()
        kinds, self._unnamed = self._unnamed, []
        names = self.names.name_all([_record(kind) for kind in kinds])
        self.grid.palette.rename({self._ids[k]: n for k, n in zip(kinds, names, strict=True)})
        return sorted(self.names.unsure)

    def begin_terrain(self, forgetting: Iterable[type] = ()) -> None:
        """Go back to what is in every level, which is whatever was laid before the first call."""
        for kind in forgetting:
            self._forget(kind)
        if self._shared is None:
            self._shared = self.grid.cells.copy(), self.origins.at_load.copy()
        else:
            bounds, (cells, strokes) = self.grid.bounds, self._shared
            used = bounds._replace(y1=max(self.grid.highest, bounds.y0))
            self.grid.write(used, cells[used.slices(bounds)])
            self.origins.at_load = strokes.copy()
        self.writer = self.grid

    def begin_edits(self, patches: Mapping[ChunkKey, Patch]) -> None:
        """What is in the grid is terrain, and every write from now is an edit."""
        self.had_handiwork = self.has_handiwork
        self.edits = self.writer = Edits(self.grid, patches)
        self._saved, self.origins.in_play = dict(patches), Strokes(MOST_IN_PLAY)
        self.broken.clear()

    def lay_cell(self, x: int, y: int, z: int, block: int) -> None:
        self.writer.write_cell(x, y, z, block)
        self.note((x, y, z, x, y, z), block)

    def lay(self, region: Region, block: int, shape: Shape | None = None) -> None:
        self.writer.write(region, block, shape(region) if shape else None)
        self.note(region, block, shape)

    def note(self, region: tuple[int, ...], block: int, shape: Shape | None = None) -> None:
        """The line that is running has just laid these blocks, unless the world is locked."""
        if type(self.writer) is not Refusal:
            strokes = self.origins.at_load if self.writer is self.grid else self.origins.in_play
            strokes.add([*region, block, self.origins.here()], shape)

    def is_as_saved(self, x: int, y: int, z: int) -> bool:
        """Whether the edits that this load or level began with had this kind of block there."""
        patch, palette = self._saved.get((x // CHUNK, y // CHUNK, z // CHUNK)), self.grid.palette
        if not (patch and (code := patch.unpack()[x % CHUNK, y % CHUNK, z % CHUNK])):
            return False
        return palette.kinds[palette.id_of(patch.names[code - 1])] is self.kind_at(x, y, z)

    @property
    def has_handiwork(self) -> bool:
        """Whether the player has built anything in this game. A robot's road does not count."""
        now = "edits" in vars(self) and self.edits.handiwork.has_been_added_to
        return self.had_handiwork or now

    @property
    def is_laying(self) -> bool:
        return self.writer is self.grid

    def set_data(self, x: int, y: int, z: int, data: int) -> None:
        """Even in a locked world, so that its doors still open."""
        palette, writer = self.grid.palette, self.grid if self.is_laying else self.edits
        if block := self.grid.at(x, y, z):
            block = palette.id_of(with_data(palette.names[block], data))
            writer.write_cell(x, y, z, block)
            if self.notes_data:
                self.note((x, y, z, x, y, z), block)

    def name_of(self, kind: type) -> str:
        """What a save calls a kind of block or item. No two have one name."""
        if issubclass(kind, Voxel):
            return self.grid.palette.names[self.id_of(kind)]
        namesakes = self._items.setdefault(kind.__name__, [])
        if kind not in namesakes:
            namesakes.append(kind)
        return kind.__name__ + "'" * namesakes.index(kind)

    def kind_records(self) -> dict[str, KindRecord]:
        """What the next load's `name_kinds` needs to recognise the kinds."""
        return dict(self.names.records)

    def kind_at(self, x: int, y: int, z: int) -> Kind | None:
        kind: Kind | None = self.grid.palette.kinds[self.grid.at(x, y, z)]
        return kind

    def cells_of(self, kind: Kind) -> list[Cell]:
        """The answer is kept until the world changes, because a `think` may ask at every step."""
        grid = self.grid
        if self._found_at != (grid.version, grid.palette.version):
            self._found_at, self._found = (grid.version, grid.palette.version), {}
        if kind not in self._found:
            is_it = np.array([each is kind for each in grid.palette.kinds])
            places = np.argwhere(is_it[grid.cells]) + grid.bounds[:3]
            self._found[kind] = list(map(Cell._make, places.tolist()))
        return self._found[kind]

    def id_of(self, kind: Kind | None) -> int:
        try:
            return self._ids[kind]
        except (KeyError, TypeError):
            check_kind(kind, Voxel)
        assert kind is not None
        name = kind.__name__ if self.is_laying else self.names.name_one(_record(kind))
        block = self._ids[kind] = self.grid.palette.declare(name, kind, traits_of(kind))
        self._looks[kind] = settings_of(kind)
        if self.is_laying:
            self._unnamed.append(kind)
        return block

    def follow_kinds(self) -> None:
        """Let `Glass.solid = False` or a new `paint` take effect on the blocks already laid."""
        for kind, look in self._looks.items():
            if look != settings_of(kind):
                self._looks[kind] = settings_of(kind)
                self.grid.palette.change(kind, traits_of(kind))

    def _forget(self, kind: type) -> None:
        """A level's function makes its kinds anew at each visit, and they take the same names."""
        if kind in (namesakes := self._items.get(kind.__name__, [])):
            namesakes.remove(kind)
        if kind in self._unnamed:
            self._unnamed.remove(kind)
        elif kind in self._ids:
            self.names.take_back([self.name_of(kind)])
        if kind in self._ids:
            del self._ids[kind], self._looks[kind]
            self.grid.palette.forget(kind)


def _record(kind: Kind) -> KindRecord:
    """Settings count too: a function may make doors that differ only in `opens_with`."""
    paint = paint_of(kind)
    settings = sorted(
        (name, value)
        for name, value in vars(kind).items()
        if not name.startswith("_") and name != "paint" and type(value) in (str, int, float, bool)
    )
    look = zlib.crc32(ascii((paint.values, settings)).encode())
    red, green, blue, _ = to_bytes(paint.average)
    return KindRecord(kind.__name__, f"{look:08x}", (red, green, blue))
