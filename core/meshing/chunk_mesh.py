"""Turn one chunk of the grid into the faces that can be seen, with their light baked in."""

from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Grid, Ids, Mask
from core.blocks.palette import Palette
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.meshing import corner_light, cube
from core.meshing.corner_light import SOAK, Glow
from core.meshing.cube import Quads
from core.meshing.halos import halos
from core.meshing.lamplight import Lamplight, Levels
from core.meshing.looks import Looks
from core.meshing.padded import INSIDE, OFFSETS, SIDE, STEPS, Faces, Floats, Indices
from core.meshing.sunlight import Sunlight

FLUID_DIP = 0.12  # Water lies a little below the land beside it.


class Sample(NamedTuple):
    """All that one chunk's mesh depends on, apart from its looks. No sun means a side view."""

    key: ChunkKey
    ids: Ids
    opaque: Mask
    sunny: Mask | None
    lamps: Levels | None

    def fingerprint(self) -> tuple[int, ...]:
        return tuple(crc32(array.data) for array in self[1:] if isinstance(array, np.ndarray))


class ChunkMesh(NamedTuple):
    opaque: Quads
    clear: Quads
    opaque_glow: Glow | None = None  # None where no lamp shines.
    clear_glow: Glow | None = None
    halo: Quads | None = None  # In a side view.


def sample(
    grid: Grid,
    sun: Sunlight | None,
    key: ChunkKey,
    lamps: Lamplight | None = None,
    *,
    underside: bool = False,
) -> Sample | None:
    """None for an empty chunk. The world's underside is left out until someone is below it."""
    chunk = Region.of_chunk(key)
    inside = chunk.clipped(grid.bounds)
    if inside is None or not grid.cells[inside.slices(grid.bounds)].any():
        return None
    padded = chunk.grown(1)
    ids = grid.read(padded)
    opaque = grid.palette.opaque_array.take(ids)
    if sun is None:
        return Sample(
            key, ids, opaque, None, _lamps_on_tiles(grid, lamps, padded) if lamps else None
        )
    if not underside:
        opaque[:, : max(0, grid.bounds.y0 - padded.y0)] = True
    sunny = np.zeros(padded.shape, np.bool_)
    if not opaque.all():
        near = inside.grown(1)
        sunny[near.slices(padded)] = sun.sunny(near)
    return Sample(key, ids, opaque, sunny & ~opaque, lamps.levels(padded) if lamps else None)


def mesh(chunk: Sample, palette: Palette, looks: Looks) -> ChunkMesh:
    ids, opaque, side_view = chunk.ids.ravel(), chunk.opaque.ravel(), chunk.sunny is None
    if looks.streams:  # Even lava hides nothing, because it does not fill its cell.
        opaque = opaque & ~looks.streams.flows.take(ids)
    faces = _cube_faces(ids, opaque, palette, looks, side_view)
    rows, glow = _lit(faces, chunk, opaque, palette, looks)
    clear = faces.clear
    if looks.parts and (boxes := looks.parts.in_chunk(ids, opaque, side_view)):
        more_rows, more_glow = _lit(boxes, chunk, opaque, palette, looks)
        rows, clear = np.concatenate([more_rows, rows]), np.concatenate([boxes.clear, clear])
        if glow is not None and more_glow is not None:
            glow = np.concatenate([more_glow, glow])
    quads = rows.compress(~clear, 0).view(cube.VERTEX), rows.compress(clear, 0).view(cube.VERTEX)
    if glow is None:
        return ChunkMesh(*quads)
    halo = (
        halos(chunk.key, palette.light_array.take(ids), chunk.opaque.ravel()) if side_view else None
    )
    return ChunkMesh(*quads, glow[~clear], glow[clear], halo)


def _lamps_on_tiles(grid: Grid, lamps: Lamplight, padded: Region) -> Levels | None:
    around = padded.grown(SOAK)._replace(z0=padded.z0, z1=padded.z1)
    levels = lamps.levels(around)
    if levels is None:
        return None
    return corner_light.soaked(levels, grid.palette.opaque_array.take(grid.read(around)))


def _cube_faces(ids: Ids, opaque: Mask, palette: Palette, looks: Looks, side_view: bool) -> Faces:
    kinds = ids if looks.untagged is None else looks.untagged.take(ids)
    filled = INSIDE & (ids != 0)
    if looks.parts:
        filled &= looks.parts.counts.take(ids) == 0
    flowing = looks.streams.flows.take(ids) if looks.streams else None
    if side_view:
        cells = np.flatnonzero(filled)
        sides = np.full(len(cells), cube.FRONT)
    else:
        cells, sides = _visible(filled, kinds, opaque, flowing)
    blocks, fronts = ids[cells], cells + STEPS[sides]
    clear = ~palette.opaque_array[blocks]
    rows = blocks.astype(np.intp) * 6 + sides  # `take` is several times quicker than indexing.
    colors, uvs = (
        looks.colors.reshape(-1, 4).take(rows, 0),
        looks.uvs.reshape(-1, 4, 2).take(rows, 0),
    )
    faces = Faces(cells, sides, fronts, cube.CORNERS.take(sides, 0), colors, uvs, clear)
    if not side_view:
        still = clear & ~palette.solid_array[blocks]
        still &= kinds[cells + STEPS[cube.TOP]] != kinds[cells]
        if flowing is not None:
            still &= ~flowing[cells]
            np.copyto(fronts, cells, where=opaque[fronts])
        faces.corners[still, :, 1] *= 1 - FLUID_DIP
    if looks.streams:
        looks.streams.lower(faces, ids, kinds, 1 if side_view else 1 - FLUID_DIP)
    return faces


def _visible(
    filled: Mask, kinds: Ids | Indices, opaque: Mask, flowing: Mask | None
) -> tuple[Indices, Indices]:
    edge = SIDE * SIDE
    here = slice(edge, len(kinds) - edge)
    shown = np.empty((6, here.stop - here.start), np.bool_)
    for side, step in enumerate(STEPS.tolist()):
        beside = slice(here.start + step, here.stop + step)
        uncovered = ~opaque[beside]
        if side == cube.TOP and flowing is not None:
            uncovered |= flowing[here]  # A stream's surface lies below any roof.
        shown[side] = filled[here] & uncovered & (kinds[beside] != kinds[here])
    sides, cells = np.divmod(np.flatnonzero(shown), shown.shape[1])
    # Seen from above, high faces hide low ones. Drawn first, they save painting those.
    order = np.argsort(-OFFSETS[cells + edge, 1].astype(np.int8), kind="stable")
    return cells[order] + edge, sides[order]


def _lit(
    faces: Faces, chunk: Sample, opaque: Mask, palette: Palette, looks: Looks
) -> tuple[NDArray[np.uint64], Glow | None]:
    """Each quad is a row of plain numbers, which move much faster than vertices do."""
    blocks, glow = chunk.ids.ravel()[faces.cells], None
    if chunk.sunny is None:
        is_even = chunk.lamps is None and faces.blend is None
        light = np.ones((1, 1, 1) if is_even else (len(blocks), 4, 3), np.float32)
    else:
        light = corner_light.from_the_sky(faces.fronts, faces.sides, opaque, chunk.sunny.ravel())
    if chunk.lamps is not None:
        levels = chunk.lamps.ravel()
        if chunk.sunny is None:
            lamps = corner_light.from_lamps_on_tiles(faces.cells, levels)
        else:
            lamps = corner_light.from_lamps(faces.fronts, faces.sides, opaque, levels)
        is_lamp = palette.light_array[blocks] > 0
        light, glow = corner_light.with_lamps(light, lamps, faces.sides, is_lamp)
    if faces.blend is not None:
        light, glow = faces.blend @ light, None if glow is None else faces.blend @ glow

    places = OFFSETS.take(faces.cells, 0) + np.multiply(chunk.key, CHUNK)
    colors = np.repeat(faces.colors[:, None], 4, axis=1)
    colors[:, :, :3] *= (1 + looks.tones[blocks] * _scatter(places))[:, None, None] * light
    quads = cube.quads(faces.corners + places[:, None].astype(np.float32), colors, faces.uvs)
    # A quad is drawn as two triangles. Cut along the evener diagonal, or shadows look ragged.
    green = colors[:, :, 1] if glow is None else colors[:, :, 1] * (1 + 2 * glow[:, :, 0])
    uneven = np.abs(green[:, 0] - green[:, 2]) > np.abs(green[:, 1] - green[:, 3]) + 1e-4
    rows = quads.view(np.uint64).reshape(len(quads), 12)
    rows[uneven] = np.roll(rows[uneven], 3, axis=1)
    if glow is not None:
        glow[uneven] = np.roll(glow[uneven], 1, axis=1)
    return rows, glow


def _scatter(places: Indices) -> Floats:
    """A number from -1 to 1 that looks random and depends only on the cell."""
    mixed = (places @ np.array([73856093, 19349663, 83492791], np.int64)).astype(np.uint32)
    mixed = (mixed ^ (mixed >> 13)) * np.uint32(1274126177)
    return ((mixed >> 16) & 255).astype(np.float32) / 127.5 - 1
