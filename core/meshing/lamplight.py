"""Where lamps shine.

A lamp of light n has level n in its own cell, and one less for each step through cells that are
not opaque. Light stays inside the world. It is worked out a chunk at a time, when first asked for,
and a chunk costs the same however many lamps are near it.
"""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Grid
from core.blocks.regions import CHUNK, ChunkKey, Region, box_round

Levels = NDArray[np.uint8]

FEW_CELLS = 2  # So small a change is relit at once, to find exactly which light it moved.
MANY_CHUNKS = 64  # So big a change is not even looked at.

# A cell's "optics" are one byte: the light that it gives, and this bit if light can enter it.
_CLEAR = 16
_GLOW = _CLEAR - 1


class Lamplight:
    """Follows its palette by itself. Whoever changes a kind must read all its light again."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._palette_version = -1
        self._optics_by_id: Levels = np.zeros(0, np.uint8)
        self._reach = -1  # How many cells the brightest kind shines, or -1 if there is none.
        self._shine: dict[ChunkKey, Region | None] = {}  # How far a chunk's own lamps may reach.
        self._optics: dict[ChunkKey, Levels] = {}  # Only of chunks near a lamp.
        self._light: dict[ChunkKey, Levels | None] = {}

    def level_at(self, x: int, y: int, z: int) -> int:
        if not self._has_lamp_kinds():
            return 0
        light = self._light_in((x // CHUNK, y // CHUNK, z // CHUNK))
        return 0 if light is None else light.item(x % CHUNK, y % CHUNK, z % CHUNK)

    def levels(self, region: Region) -> Levels | None:
        """The light in any region, or None if all of it is dark."""
        if not self._has_lamp_kinds():
            return None
        levels = np.zeros(region.shape, np.uint8)
        for key in region.chunks():
            if (light := self._light_in(key)) is not None:
                here, there = _overlap(region, key)
                levels[here] = light[there]
        return levels if levels.any() else None

    def relight(self, changed: Region) -> Region | None:
        """Take in changed cells. Returns a region that holds all light to be read again."""
        if not self._has_lamp_kinds():
            return None
        if changed.volume > MANY_CHUNKS * CHUNK**3:
            self._forget()
            return self._around(changed)
        boxes = [box for key in changed.chunks() if (box := self._look_again(key, changed))]
        if not boxes:
            return None
        changed = reduce(Region.joined, boxes)
        area = self._around(changed)
        if area is None or not (
            self._shine_on(area) or any(self._light.get(key) is not None for key in area.chunks())
        ):
            return None
        if changed.volume <= FEW_CELLS:
            return self._mend(area)
        for key in area.chunks():
            self._light.pop(key, None)
        return area

    def _has_lamp_kinds(self) -> bool:
        palette = self._grid.palette
        if palette.version != self._palette_version:
            self._palette_version, old = palette.version, self._optics_by_id
            new = [each.light | (0 if each.opaque else _CLEAR) for each in palette.traits]
            if new[: len(old)] != old.tolist():
                self._forget()
            self._optics_by_id = np.array(new, np.uint8)
            self._reach = max(each.light for each in palette.traits) - 1
        return self._reach >= 0

    def _forget(self) -> None:
        self._shine.clear()
        self._optics.clear()
        self._light.clear()

    def _around(self, region: Region) -> Region | None:
        return region.grown(self._reach).clipped(self._grid.bounds)

    def _look_again(self, key: ChunkKey, changed: Region) -> Region | None:
        """The changed cells of a chunk that may matter to light. Flowing water does not."""
        chunk, optics = Region.of_chunk(key), self._read_optics(key)
        old_shine, self._shine[key] = self._shine.get(key), _shine_of(optics, chunk)
        if key not in self._optics:
            return changed.clipped(chunk)
        old, self._optics[key] = self._optics[key], optics
        differs = old != optics
        if old_shine != self._shine[key] and not differs.any():  # It was read after the change.
            return changed.clipped(chunk)
        return box_round(differs, chunk)

    def _mend(self, area: Region) -> Region | None:
        """Bring the light in an area up to date. Returns a box round what differs."""
        new = self._calculate(area)
        old = np.zeros(area.shape, np.uint8)
        for key in area.chunks():
            here, there = _overlap(area, key)
            if (light := self._light.get(key)) is not None:
                old[here] = light[there]
                light[there] = new[here]
            elif key in self._light and new[here].any():
                light = self._light[key] = np.zeros((CHUNK, CHUNK, CHUNK), np.uint8)
                light[there] = new[here]
        return box_round(old != new, area)

    def _light_in(self, key: ChunkKey) -> Levels | None:
        if key not in self._light:
            light = self._calculate(Region.of_chunk(key))
            self._light[key] = light if light.any() else None
        return self._light[key]

    def _calculate(self, region: Region) -> Levels:
        levels = np.zeros(region.shape, np.uint8)
        shine, around = self._shine_on(region), self._around(region)
        box = shine.clipped(around) if shine and around else None
        if box and (lit := region.clipped(box)):
            optics = np.empty(box.shape, np.uint8)
            for key in box.chunks():
                if key not in self._optics:
                    self._optics[key] = self._read_optics(key)
                here, there = _overlap(box, key)
                optics[here] = self._optics[key][there]
            levels[lit.slices(region)] = _spread(optics)[lit.slices(box)]
        return levels

    def _shine_on(self, region: Region) -> Region | None:
        """A box that holds every lamp that may light a region, and all that they shine through."""
        around, found = self._around(region), []
        for key in around.chunks() if around else ():
            if key not in self._shine:
                self._shine[key] = _shine_of(self._read_optics(key), Region.of_chunk(key))
            if (shine := self._shine[key]) and shine.clipped(region):
                found.append(shine)
        return reduce(Region.joined, found) if found else None

    def _read_optics(self, key: ChunkKey) -> Levels:
        return self._optics_by_id.take(self._grid.read(Region.of_chunk(key)), mode="clip")


def _shine_of(optics: Levels, chunk: Region) -> Region | None:
    glow = optics & _GLOW
    lamps = box_round(glow > 0, chunk)
    return lamps.grown(int(glow.max()) - 1) if lamps else None


def _overlap(region: Region, key: ChunkKey) -> tuple[tuple[slice, ...], tuple[slice, ...]]:
    """Where a region and a chunk meet: in the region's array, and in the chunk's."""
    chunk = Region.of_chunk(key)
    shared = region.clipped(chunk)
    assert shared is not None
    return shared.slices(region), shared.slices(chunk)


def _spread(optics: Levels) -> Levels:
    """Each round, every clear cell takes its brightest neighbour's light, less one."""
    # In one long row, with walls between the lines, a neighbour is a fixed distance along.
    width, height, depth = optics.shape
    walled = np.zeros((width + 2, height + 1, depth + 1), np.int8)
    walled[1:-1, :-1, :-1] = optics
    row, line, layer = walled.reshape(-1), depth + 1, (height + 1) * (depth + 1)
    inner = row[layer:-layer]
    most = inner & _CLEAR
    row &= _GLOW
    first, *others = (row[layer + by :][: inner.size] for by in (1, -1, line, -line, layer, -layer))
    for _ in range(int(row.max()) - 1):
        offered = first.copy()
        for neighbours in others:
            np.maximum(offered, neighbours, out=offered)
        offered -= 1
        np.minimum(offered, most, out=offered)
        np.maximum(inner, offered, out=inner)
    return walled[1:-1, :-1, :-1].view(np.uint8)
