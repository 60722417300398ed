"""A game's blocks: the grid, the number of each kind, and whether a write is terrain or an edit."""

import zlib
from collections import deque
from collections.abc import Mapping

from core.blocks.edits import Edits
from core.blocks.grid import Grid, Ids
from core.blocks.kind_names import KindNames, KindRecord
from core.blocks.palette import AIR, Palette, with_data
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey, Region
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

    def __init__(self, bounds: Region, *, side_view: bool, walls: bool) -> None:
        self.side_view = side_view
        self.grid = Grid(bounds, Palette(Unknown, traits_of), walls=walls)
        self.writer: Grid | Edits | Refusal = self.grid
        self.broken: deque[tuple[Cell, Kind]] = deque(maxlen=10)  # Since the last frame.
        self._names: KindNames | None = None  # Until the load ends, names are provisional.
        self._shared: Ids | None = None
        self._items: dict[str, list[type]] = {}
        self._ids: dict[object, int] = {None: AIR}
        self._looks: dict[Kind, object] = {}  # The settings that the palette knows of.

    def name_kinds(self, kinds: Mapping[str, KindRecord]) -> None:
        """At the end of the load: each kind takes back the name that it had in `kinds`."""
        self.follow_kinds()
        blocks = [self._ids[kind] for kind in self._looks]
        self._names = KindNames(kinds)
        names = self._names.name_all([_record(kind) for kind in self._looks])
        self.grid.palette.rename(dict(zip(blocks, names, strict=True)))

    def begin_terrain(self) -> None:
        """Go back to what is in every level, which is whatever was laid before the first call."""
        if self._shared is None:
            self._shared = self.grid.cells.copy()
        else:
            bounds = self.grid.bounds
            used = bounds._replace(y1=max(self.grid.highest, bounds.y0))
            self.grid.write(used, self._shared[used.slices(bounds)])
        self.writer = self.grid

    def begin_edits(self, patches: Mapping[ChunkKey, Patch]) -> None:
        """What is in the grid is terrain, and every write from now is an edit."""
        self.edits = self.writer = Edits(self.grid, patches)
        self.broken.clear()

    @property
    def is_laying(self) -> bool:
        return self.writer is self.grid

    def set_data(self, x: int, y: int, z: int, data: int) -> None:
        """Even in a locked world, so that its doors still open."""
        palette, writer = self.grid.palette, self.grid if self.is_laying else self.edits
        if block := self.grid.at(x, y, z):
            writer.write_cell(x, y, z, palette.id_of(with_data(palette.names[block], data)))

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
        return dict(self._names.records) if self._names else {}

    def kind_at(self, x: int, y: int, z: int) -> Kind | None:
        kind: Kind | None = self.grid.palette.kinds[self.grid.at(x, y, z)]
        return kind

    def id_of(self, kind: Kind | None) -> int:
        try:
            return self._ids[kind]
        except (KeyError, TypeError):
            check_kind(kind, Voxel)
        assert kind is not None
        name = self._names.name_one(_record(kind)) if self._names else kind.__name__
        block = self._ids[kind] = self.grid.palette.declare(name, kind, traits_of(kind))
        self._looks[kind] = settings_of(kind)
        return block

    def follow_kinds(self) -> None:
        """Let `Glass.solid = False` or a new `paint` take effect on the blocks already laid."""
        for kind, look in self._looks.items():
            if look != settings_of(kind):
                self._looks[kind] = settings_of(kind)
                self.grid.palette.change(kind, traits_of(kind))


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
