"""The blocks of a world, as one array of palette ids."""

from collections.abc import Mapping, Sequence
from math import floor

import numpy as np
from numpy.typing import NDArray

from core.blocks.boxes import OVERHANG, Extent
from core.blocks.palette import AIR, Palette
from core.blocks.regions import CHUNK, ChunkKey, Region

Ids = NDArray[np.uint16]
Mask = NDArray[np.bool_]


class ChangeFeed:
    """One reader's record of where a grid has been written to."""

    def __init__(self) -> None:
        self._changes: dict[ChunkKey, Region] = {}

    def add(self, region: Region) -> None:
        """Writes that start in one chunk are merged."""
        key = region.x0 // CHUNK, region.y0 // CHUNK, region.z0 // CHUNK
        earlier = self._changes.get(key)
        self._changes[key] = region.joined(earlier) if earlier else region

    def take(self) -> list[Region]:
        """Regions that hold every write since the last call."""
        changes, self._changes = self._changes, {}
        return list(changes.values())


class Grid:
    """Outside `bounds` is air; with `walls`, the sides and the bottom stop bodies."""

    def __init__(
        self, bounds: Region, palette: Palette, *, walls: bool = False, cells: Ids | None = None
    ) -> None:
        self.bounds = bounds
        self.palette = palette
        self.walls = walls
        self.cells: Ids = np.zeros(bounds.shape, np.uint16) if cells is None else cells
        self.highest = bounds.y0 - 1  # No block has ever been above this.
        self.version = 0
        self._flat = self.cells.reshape(-1).data  # Far quicker than numpy for a single cell.
        _, self._height, self._depth = bounds.shape
        self.is_flat = self._depth == 1
        self.is_plan = False  # Whether it is 2D and seen from above, so that y is not height.
        self._total: int | None = None
        self._census: list[int] = []
        self._census_of = (-1, 0)
        self._feeds: list[ChangeFeed] = []

    def make_plan(self) -> None:
        """Nobody can fall off a plan, so all four of its edges stop them."""
        self.is_plan = self.walls = True

    def at(self, x: int, y: int, z: int) -> int:
        x0, y0, z0, x1, y1, z1 = self.bounds
        if x0 <= x <= x1 and y0 <= y <= y1 and z0 <= z <= z1:
            return self._flat[((x - x0) * self._height + y - y0) * self._depth + z - z0]
        return AIR

    def is_solid(self, x: int, y: int, z: int) -> bool:
        x0, y0, z0, x1, y1, z1 = self.bounds
        if x0 <= x <= x1 and y0 <= y and z0 <= z <= z1:
            if y > y1:
                return self.is_plan
            index = ((x - x0) * self._height + y - y0) * self._depth + z - z0
            return self.palette.solid[self._flat[index]] == 1
        return self.walls

    def is_cube(self, x: int, y: int, z: int) -> bool:
        """Whether the whole cell is solid. Bodies ask so often that it does its own indexing."""
        x0, y0, z0, x1, y1, z1 = self.bounds
        if x0 <= x <= x1 and y0 <= y and z0 <= z <= z1:
            if y > y1:
                return self.is_plan
            index = ((x - x0) * self._height + y - y0) * self._depth + z - z0
            return self.palette.cube[self._flat[index]] == 1
        return self.walls

    def boxes_at(
        self, x: int, y: int, z: int, shapes: Mapping[int, tuple[Extent, ...]]
    ) -> list[Extent]:
        """Where a cell's boxes are in the world. In a flat world, they fill its depth."""
        flat, block = self.is_flat, self.at(x, y, z)
        boxes: Sequence[Extent] = shapes.get(block, ())
        if joining := self.palette.joining.get(block):
            boxes = [
                box for box in boxes if box not in joining or self.joins(x, y, z, *joining[box])
            ]
        return [
            (x + x0, y + y0, z + (0 if flat else z0), x + x1, y + y1, z + (1 if flat else z1))
            for x0, y0, z0, x1, y1, z1 in boxes
        ]

    def joins(self, x: int, y: int, z: int, dx: int, dz: int) -> bool:
        return self.palette.traits[self.at(x + dx, y, z + dz)].can_be_joined

    def boxes_near(self, region: Region) -> list[Extent]:
        """The solid boxes of the shaped blocks that could reach into a region."""
        inside = region._replace(y0=region.y0 - OVERHANG).clipped(self.bounds)
        if not inside:
            return []
        palette = self.palette
        is_shaped = palette.solid_shaped_array[self.cells[inside.slices(self.bounds)]]
        if not is_shaped.any():
            return []
        return [
            box
            for x, y, z in (np.argwhere(is_shaped) + inside[:3]).tolist()
            for box in self.boxes_at(x, y, z, palette.solid_boxes)
        ]

    def fluid_at(self, x: float, y: float, z: float) -> int:
        """The block at a point if one can swim in it, or else air."""
        block = self.at(floor(x), floor(y), floor(z))
        return block if self.is_fluid(block) else AIR

    def is_fluid(self, block: int) -> bool:
        return not (block == AIR or self.palette.solid[block] or block in self.palette.aim_boxes)

    def top(self, x: int, z: int) -> int | None:
        """The y of a column's highest solid block."""
        bounds = self.bounds
        if not bounds.holds(x, bounds.y0, z):
            return None
        solid, flat, depth = self.palette.solid, self._flat, self._depth
        bottom = (x - bounds.x0) * self._height * depth + z - bounds.z0
        for up in range(self.highest - bounds.y0, -1, -1):
            if solid[flat[bottom + up * depth]]:
                return bounds.y0 + up
        return None

    def has_roof(self, x: int, y: int, z: int) -> bool:
        """Whether any solid block is above a cell."""
        x0, y0, z0, x1, _, z1 = self.bounds
        if not (x0 <= x <= x1 and z0 <= z <= z1 and y < self.highest):
            return False
        depth = self._depth
        bottom = (x - x0) * self._height * depth + z - z0
        first = bottom + (y + 1 - y0) * depth if y >= y0 else bottom
        above = self._flat[first : bottom + (self.highest + 1 - y0) * depth : depth]
        return any(above) and any(map(self.palette.solid.__getitem__, above))

    def read(self, region: Region) -> Ids:
        """A copy of any region, even one that sticks out of the world."""
        ids = np.zeros(region.shape, np.uint16)
        if inside := region.clipped(self.bounds):
            ids[inside.slices(region)] = self.cells[inside.slices(self.bounds)]
        return ids

    def total(self) -> int:
        """How many cells are not air. Once asked for, it is kept up to date by each write."""
        if self._total is None:
            self._total = int(np.count_nonzero(self.cells))
        return self._total

    def census(self) -> list[int]:
        """How many cells hold each id. A label may ask every frame, so the answer is kept."""
        kinds = len(self.palette.names)
        if self._census_of != (self.version, kinds):
            self._census_of = self.version, kinds
            flat, counts = self.cells.reshape(-1), np.zeros(kinds, np.int64)
            for start in range(0, flat.size, 2**20):  # In pieces: bincount widens what it is given.
                counts += np.bincount(flat[start : start + 2**20], minlength=kinds)
            self._census = counts.tolist()
        return self._census

    def write(self, region: Region, ids: Ids | int, where: Mask | None = None) -> None:
        """Change a region that is inside the world: all of it, or only `where`."""
        cells = self.cells[region.slices(self.bounds)]
        before = 0 if self._total is None else int(np.count_nonzero(cells))
        if where is None:
            cells[...] = ids
        else:
            np.copyto(cells, ids, where=where, casting="unsafe")
        if self._total is not None:
            self._total += int(np.count_nonzero(cells)) - before
        self.note_change(region)

    def write_cell(self, x: int, y: int, z: int, block: int) -> None:
        """`write` for one cell, without numpy's overhead."""
        x0, y0, z0 = self.bounds[:3]
        index = ((x - x0) * self._height + y - y0) * self._depth + z - z0
        if self._total is not None:
            self._total += (block != AIR) - (self._flat[index] != AIR)
        self._flat[index] = block
        self.note_change(Region(x, y, z, x, y, z))

    def new_feed(self) -> ChangeFeed:
        """A record of every write from now on, which takes nothing from any other reader."""
        self._feeds.append(ChangeFeed())
        return self._feeds[-1]

    def note_change(self, region: Region) -> None:
        self.version += 1
        if region.y1 > self.highest:
            self.highest = region.y1
        for feed in self._feeds:
            feed.add(region)
