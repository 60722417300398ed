"""Turn one chunk of a side view into tiles: one flat face for each block."""

from typing import NamedTuple

import numpy as np

from core.blocks.grid import Grid, Ids, Mask
from core.blocks.palette import Palette
from core.blocks.regions import ChunkKey, Region
from core.meshing import corner_light, cube
from core.meshing.corner_light import SOAK
from core.meshing.faces import ChunkMesh, Lit, cube_faces, is_empty, lit, sorted_out
from core.meshing.halos import halos
from core.meshing.lamplight import Lamplight, Levels
from core.meshing.looks import Looks
from core.meshing.padded import INSIDE, Faces

MARGIN = 1 + SOAK  # Tiles. A change may alter the look of any that are this near.


class Sample(NamedTuple):
    """All that one chunk's mesh depends on, apart from its looks."""

    key: ChunkKey
    ids: Ids
    opaque: Mask
    lamps: Levels | None


def sample(grid: Grid, key: ChunkKey, lamps: Lamplight) -> Sample | None:
    """None for an empty chunk."""
    if is_empty(grid, key):
        return None
    padded = Region.of_chunk(key).grown(1)
    ids = grid.read(padded)
    return Sample(key, ids, grid.palette.opaque_array.take(ids), _lamps(grid, lamps, padded))


def mesh(chunk: Sample, palette: Palette, looks: Looks) -> ChunkMesh:
    ids, opaque = chunk.ids.ravel(), chunk.opaque.ravel()
    cells = np.flatnonzero(INSIDE & looks.is_cube(ids))
    tiles = cube_faces(cells, np.full(len(cells), cube.FRONT), ids, palette, looks)
    if looks.streams:
        looks.streams.lower(tiles, ids, looks.kinds_of(ids), 1)
    boxes = looks.parts.in_chunk(ids, opaque, side_view=True) if looks.parts else None
    made = sorted_out([_lit(faces, chunk, palette, looks) for faces in (boxes, tiles) if faces])
    if chunk.lamps is None:
        return made
    return made._replace(halo=halos(chunk.key, palette.light_array.take(ids), opaque))


def _lamps(grid: Grid, lamps: Lamplight, padded: Region) -> Levels | None:
    around = padded.grown(SOAK)._replace(z0=padded.z0, z1=padded.z1)
    levels = lamps.levels(around)
    if levels is None:
        return None
    return corner_light.soaked(levels, grid.palette.opaque_array.take(grid.read(around)))


def _lit(faces: Faces, chunk: Sample, palette: Palette, looks: Looks) -> Lit:
    sky = np.ones((len(faces.cells), 4, 3), np.float32)
    lamps = None
    if chunk.lamps is not None:
        lamps = corner_light.from_lamps_on_tiles(faces.cells, chunk.lamps.ravel())
    return lit(faces, chunk.key, chunk.ids.ravel(), sky, lamps, palette, looks)
