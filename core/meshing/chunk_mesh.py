"""Turn one chunk of the grid into the faces that can be seen, with their light baked in."""

from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Grid, Ids, Mask
from core.blocks.palette import Palette
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.meshing import cube
from core.meshing.cube import Quads
from core.meshing.sunlight import Sunlight

FLUID_DIP = 0.12  # Water lies a little below the land beside it.
_OCCLUSION = np.array([0.55, 0.58, 0.72, 0.85, 1.0], np.float32)  # By open cells at a corner.

# A chunk is read with a border of one cell, and flattened: a step in space is a step in index.
_SIDE = CHUNK + 2
_STRIDES = np.array([_SIDE * _SIDE, _SIDE, 1])
_OFFSETS = np.indices((_SIDE,) * 3).reshape(3, -1).T - 1
_INSIDE = ((_OFFSETS >= 0) & (_OFFSETS < CHUNK)).all(axis=1)
_STEPS = cube.NORMALS @ _STRIDES
_right = (cube.CORNERS[:, 1] - cube.CORNERS[:, 0]).astype(int) @ _STRIDES
_up = (cube.CORNERS[:, 3] - cube.CORNERS[:, 0]).astype(int) @ _STRIDES
_nine = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1)]
# The nine cells in front of each face, and which four of them touch each corner.
_IN_FRONT = np.stack([_STEPS + a * _right + b * _up for a, b in _nine], axis=1)
_TOUCHES = np.array(
    [
        [a * x >= 0 and b * y >= 0 for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]]
        for a, b in _nine
    ],
    np.float32,
)


@dataclass(frozen=True)
class Looks:
    """How each palette id is painted, by id and face."""

    colors: NDArray[np.float32]  # (ids, 6, rgba)
    uvs: NDArray[np.float32]  # (ids, 6, 4 corners, uv)
    tones: NDArray[np.float32]  # (ids,): how much single blocks differ in brightness


class Sample(NamedTuple):
    """All that one chunk's mesh depends on, apart from the paint. No sun means a side view."""

    key: ChunkKey
    ids: Ids
    opaque: Mask
    sunny: Mask | None

    def fingerprint(self) -> tuple[int, ...]:
        return tuple(crc32(array.data) for array in self[1:] if isinstance(array, np.ndarray))


class ChunkMesh(NamedTuple):
    opaque: Quads
    clear: Quads


def sample(
    grid: Grid, sun: Sunlight | None, key: ChunkKey, *, underside: bool = False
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
        return Sample(key, ids, opaque, None)
    if not underside:
        opaque[:, : max(0, grid.bounds.y0 - padded.y0)] = True
    sunny = np.zeros(padded.shape, np.bool_)
    if not opaque.all():
        near = inside.grown(1)
        sunny[near.slices(padded)] = sun.sunny(near)
    return Sample(key, ids, opaque, sunny & ~opaque)


def mesh(chunk: Sample, palette: Palette, looks: Looks) -> ChunkMesh:
    ids, opaque = chunk.ids.ravel(), chunk.opaque.ravel()
    cells, faces = _visible_faces(ids, opaque, side_view=chunk.sunny is None)
    blocks = ids[cells]
    places = _OFFSETS[cells] + np.multiply(chunk.key, CHUNK)
    positions = cube.CORNERS[faces] + places[:, None].astype(np.float32)
    colors = np.repeat(looks.colors[blocks, faces][:, None], 4, axis=1)
    brightness = (1 + looks.tones[blocks] * _scatter(places))[:, None, None]
    clear = ~palette.opaque_array[blocks]

    if chunk.sunny is not None:
        brightness = brightness * _light(cells, faces, opaque, chunk.sunny.ravel())
        surface = clear & ~palette.solid_array[blocks] & (ids[cells + _STEPS[cube.TOP]] != blocks)
        positions[surface, :, 1] -= FLUID_DIP * cube.CORNERS[faces[surface], :, 1]
    colors[:, :, :3] *= brightness

    quads = cube.quads(positions, colors, looks.uvs[blocks, faces])
    # A quad is drawn as two triangles. Cut along the evener diagonal, or shadows look ragged.
    green = colors[:, :, 1]
    uneven = np.abs(green[:, 0] - green[:, 2]) > np.abs(green[:, 1] - green[:, 3]) + 1e-4
    rows = quads.view(np.uint64).reshape(len(quads), 12)  # Plain numbers move much faster.
    rows[uneven] = np.roll(rows[uneven], 3, axis=1)
    return ChunkMesh(rows[~clear].view(cube.VERTEX), rows[clear].view(cube.VERTEX))


def _visible_faces(
    ids: Ids, opaque: Mask, side_view: bool
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    filled = _INSIDE & (ids != 0)
    if side_view:
        cells = np.flatnonzero(filled)
        return cells, np.full(len(cells), cube.FRONT)
    edge = _SIDE * _SIDE
    here = slice(edge, len(ids) - edge)
    shown = np.empty((6, here.stop - here.start), np.bool_)
    for face, step in enumerate(_STEPS.tolist()):
        beside = slice(here.start + step, here.stop + step)
        shown[face] = filled[here] & ~opaque[beside] & (ids[beside] != ids[here])
    faces, cells = np.divmod(np.flatnonzero(shown), shown.shape[1])
    # Seen from above, high faces hide low ones. Drawn first, they save painting those.
    order = np.argsort(-_OFFSETS[cells + edge, 1].astype(np.int8), kind="stable")
    return cells[order] + edge, faces[order]


def _light(
    cells: NDArray[np.intp], faces: NDArray[np.intp], opaque: Mask, sunny: Mask
) -> NDArray[np.float32]:
    """Each corner averages the four cells in front of it, which softens shadows."""
    in_front = cells[:, None] + _IN_FRONT[faces]
    open_cells = np.einsum("qn,nc->qc", (~opaque[in_front]).astype(np.float32), _TOUCHES)
    sun = np.einsum("qn,nc->qc", sunny[in_front].astype(np.float32), _TOUCHES) / open_cells
    light = cube.FILL[faces][:, None] + cube.SUNLIT[faces][:, None] * sun[:, :, None]
    result: NDArray[np.float32] = light * _OCCLUSION[open_cells.astype(np.intp)][:, :, None]
    return result


def _scatter(places: NDArray[np.intp]) -> NDArray[np.float32]:
    """A number from -1 to 1 that looks random and depends only on the cell."""
    mixed = (places @ np.array([73856093, 19349663, 83492791], np.int64)).astype(np.uint32)
    mixed = (mixed ^ (mixed >> 13)) * np.uint32(1274126177)
    return ((mixed >> 16) & 255).astype(np.float32) / 127.5 - 1
