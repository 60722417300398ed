"""A game's blocks: the grid, the number of each kind, and whether a write is terrain or an edit."""

from collections import deque
from collections.abc import Mapping

from core.blocks.edits import Edits
from core.blocks.grid import Grid
from core.blocks.palette import AIR, Palette
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey, Region
from core.mistakes.values import Cell
from entities.kinds import check_kind
from entities.voxel import Unknown, Voxel, paint_of

Kind = type[Voxel]


class BlockStore:
    edits: Edits  # From the end of the load.

    def __init__(self, bounds: Region, *, side_view: bool, walls: bool) -> None:
        self.side_view = side_view
        self.grid = Grid(bounds, Palette(Unknown), walls=walls)
        self.writer: Grid | Edits = self.grid
        self.broken: deque[tuple[Cell, Kind]] = deque(maxlen=10)  # Since the last frame.
        self._ids: dict[object, int] = {None: AIR}
        self._looks: dict[Kind, object] = {}  # The paint and solid that the palette knows of.

    def begin(self, patches: Mapping[ChunkKey, Patch]) -> None:
        """What is in the grid is terrain, and every write from now is an edit."""
        self.follow_kinds()
        self.edits = self.writer = Edits(self.grid, patches)
        self.broken.clear()

    def kind_at(self, x: int, y: int, z: int) -> Kind | None:
        kind: Kind | None = self.grid.palette.kinds[self.grid.at(x, y, z)]
        return kind

    def id_of(self, kind: Kind | None) -> int:
        try:
            return self._ids[kind]
        except (KeyError, TypeError):
            check_kind(kind, Voxel)
        assert kind is not None
        block = self._ids[kind] = self.grid.palette.declare(
            kind.__name__, kind, solid=bool(kind.solid), opaque=not paint_of(kind).see_through
        )
        self._looks[kind] = kind.paint, kind.solid
        return block

    def follow_kinds(self) -> None:
        """Let `Glass.solid = False` or a new `paint` take effect on the blocks already laid."""
        for kind, look in self._looks.items():
            if look != (kind.paint, kind.solid):
                self._looks[kind] = kind.paint, kind.solid
                opaque = not paint_of(kind).see_through
                self.grid.palette.change(kind, solid=bool(kind.solid), opaque=opaque)
