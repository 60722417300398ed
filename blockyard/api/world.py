"""`World`: the blocks, as a scene reads and writes them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import floor

import numpy as np
from numpy.typing import NDArray

from blockyard.api import current_load
from blockyard.api.text_maps import read_map
from blockyard.simulation.block_store import BlockStore, Kind
from blockyard.simulation.rules.signatures import accepts, check_answers
from core.blocks import shapes
from core.blocks.palette import data_of
from core.blocks.regions import Region
from core.mistakes import guesses
from core.mistakes.errors import Mistake, example
from core.mistakes.limits import MAX_CELLS, MAX_COORDINATE
from core.mistakes.spelling import SpellChecked
from core.mistakes.values import Cell, number, numbers, show, to_cell, to_point
from entities.kinds import check_kind
from entities.mob import Mob
from entities.voxel import Voxel

Place = Sequence[float]

MOST_DATA = 15
MOST_FOUND = 100_000


class World(SpellChecked):
    """Each range includes both ends. Leave out `z` for a 2D world, seen from the side.

    What a scene lays while it loads is terrain. What it changes in play is saved as an edit.
    """

    _guesses = guesses.WORLD
    _false_settings = ("gravity",)

    @example("World(x=(0, 31), y=(0, 31), z=(0, 31))")
    def __init__(self, x: Place, y: Place, z: Place | None = None, *, walls: bool = False) -> None:
        self._load = current_load.current()
        self._is_2d = z is None
        z = (0, 0) if z is None else z
        (x0, x1), (y0, y1), (z0, z1) = _span(x, "x"), _span(y, "y"), _span(z, "z")
        bounds = Region(x0, y0, z0, x1, y1, z1)
        if bounds.volume > MAX_CELLS:
            raise Mistake(
                f"This world would have {bounds.volume:,} cells, and the most is {MAX_CELLS:,}.",
                "Make x, y or z shorter. 1,000 by 128 by 1,000 is as big as it gets.",
            )
        if max(map(abs, bounds)) > MAX_COORDINATE:
            raise Mistake(
                "This world reaches too far from 0.",
                f"Keep x, y and z between -{MAX_COORDINATE:,} and {MAX_COORDINATE:,}.",
            )
        files = self._load.script.sources.by_file
        self._blocks = BlockStore(bounds, files, is_2d=self._is_2d, walls=bool(walls))
        self._grid = self._blocks.grid
        if self._load.on_world:
            self._load.on_world(self._blocks)

    def __getitem__(self, place: Place) -> Kind | None:
        """The kind of block in a cell, or None for air."""
        return self._blocks.kind_at(*to_cell(place, self._is_2d))

    def __setitem__(self, place: Place, kind: Kind | None) -> None:
        x, y, z = to_cell(place, self._is_2d)
        block = self._blocks.id_of(kind)
        if self._grid.bounds.holds(x, y, z):
            self._blocks.lay_cell(x, y, z, block)
        else:
            self._notice_clipping()

    def __delitem__(self, place: Place) -> None:
        self.remove(place)

    def __contains__(self, place: Place) -> bool:
        return self._grid.bounds.holds(*to_cell(place, self._is_2d))

    @example("world.remove((x, y, z))")
    def remove(self, place: Place) -> None:
        cell = Cell(*to_cell(place, self._is_2d))
        if kind := self[cell]:
            self[cell] = None
            if self[cell] is None:  # A locked world keeps it.
                self._blocks.broken.append((cell, kind))

    @example("world.data((x, y, z))")
    def data(self, place: Place) -> int:
        """The number that a block remembers, such as which way it faces. It starts as 0."""
        return data_of(self._grid.palette.names[self._grid.at(*to_cell(place, self._is_2d))])

    @example("world.set_data((x, y, z), 1)")
    def set_data(self, place: Place, data: int) -> None:
        self._blocks.set_data(
            *to_cell(place, self._is_2d), round(number(data, "The data", 0, MOST_DATA))
        )

    @example("world.fill(Stone, (0, 0, 0), (4, 2, 4))")
    def fill(
        self, kind: Kind | None, corner: Place, opposite: Place, *, hollow: bool = False
    ) -> None:
        """A box between two corners. A hollow one is only its shell; the inside is left alone."""
        block = self._blocks.id_of(kind)
        box = Region.between(to_cell(corner, self._is_2d), to_cell(opposite, self._is_2d))
        if part := self._clip(box):
            shell = partial(shapes.box_shell, box, is_2d=self._is_2d) if hollow else None
            self._blocks.lay(part, block, shell)

    @example("world.ball(Stone, (0, 8, 0), radius=3)")
    def ball(
        self, kind: Kind | None, center: Place, radius: float, *, hollow: bool = False
    ) -> None:
        block, middle = self._blocks.id_of(kind), to_cell(center, self._is_2d)
        radius = number(radius, "The radius", 0, 1e9)
        if part := self._clip(shapes.around(middle, radius, self._is_2d)):
            self._blocks.lay(part, block, partial(shapes.ball, middle, radius, hollow=hollow))

    @example("world.line(Stone, (0, 0, 0), (4, 8, 4))")
    def line(self, kind: Kind | None, start: Place, end: Place) -> None:
        block, ends = (
            self._blocks.id_of(kind),
            [to_cell(place, self._is_2d) for place in (start, end)],
        )
        if self._clip(Region.between(*ends)):
            for cell in shapes.line(ends[0], ends[1], self._grid.bounds):
                self._blocks.lay_cell(*cell, block)

    def landscape(self, height: Callable[..., float], *layers: Kind) -> None:
        """Raise each column to `height(x, z)`, or `height(x)` in 2D.

        The layers go from the top down, one block each; the last goes on to the bottom.
        """
        hint = "Try world.landscape(height, Grass, Dirt, Stone)."
        if not callable(height) or isinstance(height, type):
            raise Mistake(f"landscape needs a function first, not {show(height)}.", hint)
        if not accepts(height, 1 if self._is_2d else 2):
            given, name = "x" if self._is_2d else "x, z", getattr(height, "__name__", "height")
            raise Mistake(
                f"landscape gives its function ({given}), but this one takes something else.",
                f"Write: lambda {given}:" if name == "<lambda>" else f"Write: def {name}({given}):",
            )
        check_answers(height)
        if not layers:
            raise Mistake("landscape needs at least one kind of block.", hint)
        blocks = np.array([self._blocks.id_of(kind) for kind in layers], np.uint16)
        bounds = self._grid.bounds
        tops = self._heights(height)
        if tops.max() > bounds.y1:
            self._notice_clipping()
        for y in range(bounds.y0, min(int(tops.max()), bounds.y1) + 1):
            depth = tops - y
            layer = bounds._replace(y0=y, y1=y)
            self._blocks.writer.write(layer, blocks.take(depth, mode="clip"), depth >= 0)
        for down, block in enumerate(blocks.tolist()):
            is_last = down == len(blocks) - 1
            self._blocks.note(bounds, block, partial(shapes.layer, bounds, tops, down, is_last))

    @example('world.draw(["# #", "###"], {"#": Stone})')
    def draw(
        self, rows: Sequence[str], kinds: Mapping[str, type | None], at: Place | None = None
    ) -> None:
        """A map typed as text: upright in 2D, and a floor plan in 3D. `at` is its bottom left."""
        corner = self._grid.bounds[:3] if at is None else to_cell(at, self._is_2d)
        for cell, kind in read_map(rows, kinds, Cell(*corner), self._is_2d):
            if kind is None or not issubclass(kind, Mob):
                self[cell] = kind
            elif simulation := self._load.simulation:
                simulation.creatures.spawn(kind, to_point(cell, self._is_2d))
            else:
                raise Mistake(
                    f"This map has a {kind}, but there is no game for it to live in yet.",
                    "Move this line below game = Game(...).",
                )

    def columns(self) -> Iterator[tuple[int, int]]:
        """Every (x, z) in the world."""
        bounds = self._grid.bounds
        return product(range(bounds.x0, bounds.x1 + 1), range(bounds.z0, bounds.z1 + 1))

    def top(self, x: float, z: float = 0) -> int:
        """The y of a column's highest solid block: one below the world if it has none."""
        if isinstance(x, tuple | list):
            raise Mistake("top takes an x and a z, not a place.", "Try world.top(cell.x, cell.z).")
        top = self._grid.top(floor(number(x, "x")), floor(number(z, "z")))
        return self._grid.bounds.y0 - 1 if top is None else top

    @example("world.has_roof((x, y, z))")
    def has_roof(self, place: Place) -> bool:
        """Whether any solid block is above a cell."""
        x, y, z = to_cell(place, self._is_2d)
        return self._grid.has_roof(x, y, z)

    def count(self, kind: Kind | None = None) -> int:
        """How many blocks there are: in all, or of one kind."""
        if kind is None:
            return self._grid.total()
        self._blocks.id_of(kind)
        counts = zip(self._grid.palette.kinds, self._grid.census(), strict=True)
        return sum(count for each, count in counts if each is kind)

    @example("world.find(Torch)")
    def find(self, kind: Kind) -> list[Cell]:
        """The cells that hold this kind of block."""
        check_kind(kind, Voxel)
        if (count := self.count(kind)) > MOST_FOUND:
            raise Mistake(
                f"world.find can list {MOST_FOUND:,} cells, and there are {count:,} of {kind}.",
                "Look for a rarer kind, or count them with world.count.",
            )
        return self._blocks.cells_of(kind)[:] if count else []

    def _heights(self, height: Callable[..., float]) -> NDArray[np.int32]:
        bounds = self._grid.bounds
        tops = np.empty((bounds.shape[0], 1, bounds.shape[2]), np.int32)
        zs = range(bounds.z0, bounds.z1 + 1)
        for row, x in enumerate(range(bounds.x0, bounds.x1 + 1)):
            found = [height(x)] if self._is_2d else [height(x, z) for z in zs]
            values = np.array(found) if set(map(type, found)) <= {int, float} else None
            if values is None or values.dtype == object or not np.isfinite(values).all():
                if any(value is None for value in found):
                    raise Mistake("The height function gave nothing back.", "End it with return.")
                values = np.array([number(value, "The height") for value in found])
            tops[row, 0] = np.floor(values).clip(-2 * MAX_COORDINATE, 2 * MAX_COORDINATE)
        return tops

    def _clip(self, region: Region) -> Region | None:
        part = region.clipped(self._grid.bounds)
        if part is not region:
            self._notice_clipping()
        return part

    def _notice_clipping(self) -> None:
        self._load.rules.notice_once(
            "Some blocks were outside the world, so they were left out.",
            "To see them all, give World(...) longer ranges.",
        )


def blocks_of(world: World) -> BlockStore:
    return world._blocks  # noqa: SLF001


def _span(span: Place, axis: str) -> tuple[int, int]:
    if isinstance(span, range) and span:
        span = span[0], span[-1]
    low, high = sorted(numbers(span, f"The world's {axis}", (2,), f"{axis}=(0, 31)"))
    return floor(low), floor(high)
