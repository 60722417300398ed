"""From blocks' faces and the light at their corners to finished quads, in either kind of view."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Grid, Ids, Mask
from core.blocks.palette import Palette
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.meshing import corner_light, cube
from core.meshing.corner_light import Glow
from core.meshing.cube import Quads
from core.meshing.looks import Looks
from core.meshing.padded import OFFSETS, STEPS, Faces, Floats, Indices


class ChunkMesh(NamedTuple):
    opaque: Quads
    clear: Quads
    opaque_glow: Glow | None = None  # None where no lamp shines.
    clear_glow: Glow | None = None
    halo: Quads | None = None  # In a side view.


class Lit(NamedTuple):
    """Each quad is a row of plain numbers, which move much faster than vertices do."""

    rows: NDArray[np.uint64]
    glow: Glow | None
    clear: Mask


def is_empty(grid: Grid, key: ChunkKey) -> bool:
    inside = Region.of_chunk(key).clipped(grid.bounds)
    return inside is None or not grid.cells[inside.slices(grid.bounds)].any()


def cube_faces(cells: Indices, sides: Indices, ids: Ids, palette: Palette, looks: Looks) -> Faces:
    blocks = ids[cells]
    rows = blocks.astype(np.intp) * 6 + sides  # `take` is several times quicker than indexing.
    return Faces(
        cells,
        sides,
        cells + STEPS[sides],
        cube.CORNERS.take(sides, 0),
        looks.colors.reshape(-1, 4).take(rows, 0),
        looks.uvs.reshape(-1, 4, 2).take(rows, 0),
        ~palette.opaque_array[blocks],
    )


def lit(
    faces: Faces,
    key: ChunkKey,
    ids: Ids,
    light: Floats,
    lamps: Floats | None,
    palette: Palette,
    looks: Looks,
) -> Lit:
    """`light` is the sky's at each corner of a whole face, and `lamps` is the lamps'."""
    blocks, glow = ids[faces.cells], None
    if lamps is not None:
        is_lamp = palette.light_array[blocks] > 0
        light, glow = corner_light.with_lamps(light, lamps, faces.sides, is_lamp)
    if faces.blend is not None:
        light, glow = faces.blend @ light, None if glow is None else faces.blend @ glow

    places = OFFSETS.take(faces.cells, 0) + np.multiply(key, CHUNK)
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
    return Lit(rows, glow, faces.clear)


def sorted_out(groups: list[Lit]) -> ChunkMesh:
    """The opaque quads apart from the clear ones, each in the order given."""
    rows = np.concatenate([group.rows for group in groups])
    clear = np.concatenate([group.clear for group in groups])
    quads = rows.compress(~clear, 0).view(cube.VERTEX), rows.compress(clear, 0).view(cube.VERTEX)
    glows = [group.glow for group in groups if group.glow is not None]
    if not glows:
        return ChunkMesh(*quads)
    glow = np.concatenate(glows)
    return ChunkMesh(*quads, glow[~clear], glow[clear])


def _scatter(places: Indices) -> Floats:
    """A number from -1 to 1 that looks random and depends only on the cell."""
    mixed = (places @ np.array([73856093, 19349663, 83492791], np.int64)).astype(np.uint32)
    mixed = (mixed ^ (mixed >> 13)) * np.uint32(1274126177)
    scatter: Floats = ((mixed >> 16) & 255).astype(np.float32) / 127.5 - 1
    return scatter
