"""A game's blocks: the grid, the number of each kind, and whether a write is terrain or an edit."""

import zlib
from collections import deque
from collections.abc import Mapping

from core.blocks.edits import Edits
from core.blocks.grid import Grid
from core.blocks.kind_names import KindNames, KindRecord
from core.blocks.palette import AIR, Palette
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey, Region
from core.mistakes.values import Cell
from entities.kinds import check_kind
from entities.voxel import Unknown, Voxel, paint_of, settings_of, traits_of
from textures_gen.colors import to_bytes

Kind = type[Voxel]


class BlockStore:
    edits: Edits  # From the end of the load.

    def __init__(self, bounds: Region, *, side_view: bool, walls: bool) -> None:
        self.side_view = side_view
        self.grid = Grid(bounds, Palette(Unknown), walls=walls)
        self.writer: Grid | Edits = self.grid
        self.broken: deque[tuple[Cell, Kind]] = deque(maxlen=10)  # Since the last frame.
        self._names: KindNames | None = None  # Until the load ends, names are provisional.
        self._ids: dict[object, int] = {None: AIR}
        self._looks: dict[Kind, object] = {}  # The settings that the palette knows of.

    def begin(
        self, patches: Mapping[ChunkKey, Patch], kinds: Mapping[str, KindRecord] | None = None
    ) -> dict[str, str]:
        """What is in the grid is terrain, and every write from now is an edit.

        Each kind takes back the name that it had in `kinds`. Returns {name so far: name now}.
        """
        self.follow_kinds()
        palette, blocks = self.grid.palette, [self._ids[kind] for kind in self._looks]
        self._names = KindNames(kinds or {})
        names = self._names.name_all([_record(kind) for kind in self._looks])
        renamed = dict(zip((palette.names[block] for block in blocks), names, strict=True))
        palette.rename(dict(zip(blocks, names, strict=True)))
        self.edits = self.writer = Edits(self.grid, patches)
        self.broken.clear()
        return renamed

    def kind_records(self) -> dict[str, KindRecord]:
        """What the next load's `begin` needs to recognise the kinds."""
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
