"""Turn one chunk of a side view into tiles: a flat face for each run of like blocks.

Like tiles in a row are joined because a software driver pays for each triangle.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Grid, Ids, Mask
from core.blocks.palette import Palette
from core.blocks.regions import CHUNK, ChunkKey, Region
from core.blocks.underground import Underground
from core.meshing import corner_light, cube
from core.meshing.corner_light import SOAK
from core.meshing.faces import ChunkMesh, Lit, cube_faces, is_empty, lit, sorted_out
from core.meshing.halos import halos
from core.meshing.lamplight import Lamplight, Levels
from core.meshing.looks import Looks
from core.meshing.padded import INSIDE, OFFSETS, STRIDES, Faces, Floats, Indices

MARGIN = 1 + SOAK  # Tiles. A change may alter the look of any that are this near.

DEEP = (0.62, 0.68, 0.82)  # The light far below the surface,
TOPSOIL, DEEPEST = 2, 28  # and the depths between which it fades to that.
# How much lighter each layer of the ground is, from the top. A few are warmer too.
STRATA = np.repeat(
    [
        (0, 0, 0),
        (-0.07, -0.07, -0.06),
        (0.03, 0.03, 0.03),
        (0.08, 0.01, -0.08),
        (-0.02, -0.02, -0.02),
        (-0.12, -0.11, -0.08),
        (0.04, 0.04, 0.03),
    ],
    (4, 2, 2, 2, 3, 1, 2),
    axis=0,
)
PATCH, PATCHINESS = 8, 0.035  # Tiles across, and how much a patch may differ from its layer.
WALL, WALL_DEPTH = (0.56, 0.56, 0.6), 3  # A back wall's share of the light, and its z.
# The shadows on a back wall: the step to the tile that casts each, and its corner and size.
SHADOWS = (
    (STRIDES[1], (0, 23 / 32), (1, 9 / 32)),
    (-STRIDES[0], (0, 0), (6 / 32, 1)),
    (STRIDES[0], (29 / 32, 0), (3 / 32, 1)),
    (STRIDES[1] - STRIDES[0], (0, 23 / 32), (6 / 32, 9 / 32)),
)
IN_SHADOW = 0.52

_SQUARE = cube.CORNERS[cube.FRONT]


class Sample(NamedTuple):
    """All that one chunk's mesh depends on, apart from its looks."""

    key: ChunkKey
    ids: Ids
    opaque: Mask
    lamps: Levels | None
    walls: Ids
    depths: NDArray[np.uint8]


def sample(
    grid: Grid, key: ChunkKey, lamps: Lamplight, underground: Underground | None = None
) -> Sample | None:
    """None for an empty chunk."""
    padded = Region.of_chunk(key).grown(1)
    walls, depths = underground.read(padded) if underground else np.zeros((2, *padded.shape), "u1")
    if is_empty(grid, key) and not walls.ravel()[INSIDE].any():
        return None
    ids = grid.read(padded)
    opaque = grid.palette.opaque_array.take(ids)
    return Sample(key, ids, opaque, _lamps(grid, lamps, padded), walls.astype(np.uint16), depths)


def mesh(chunk: Sample, palette: Palette, looks: Looks) -> ChunkMesh:
    ids, opaque, walls = chunk.ids.ravel(), chunk.opaque.ravel(), chunk.walls.ravel()
    tiles = _fronts(INSIDE & looks.is_cube(ids), ids, palette, looks)
    if looks.streams:
        looks.streams.lower(tiles, ids, looks.kinds_of(ids), 1)
    boxes = looks.parts.in_chunk(ids, opaque, is_2d=True) if looks.parts else None
    groups = [_lit(faces, ids, chunk, palette, looks) for faces in (boxes, tiles) if faces]

    covered = np.zeros_like(opaque)
    covered[tiles.cells[_is_whole(tiles) & ~tiles.clear]] = True
    if (bare := INSIDE & (walls != 0) & ~covered).any():
        wall = _fronts(bare, walls, palette, looks)
        wall.clear[:], wall.corners[:, :, 2] = False, WALL_DEPTH
        groups += [
            _lit(faces, walls, chunk, palette, looks, is_wall=True)
            for faces in (_shadows(wall, opaque), wall)
        ]
    made = sorted_out(groups)
    if chunk.lamps is None:
        return made
    return made._replace(halo=halos(chunk.key, palette.light_array.take(ids), opaque))


def _lamps(grid: Grid, lamps: Lamplight, padded: Region) -> Levels | None:
    around = padded.grown(SOAK)._replace(z0=padded.z0, z1=padded.z1)
    levels = lamps.levels(around)
    if levels is None:
        return None
    return corner_light.soaked(levels, grid.palette.opaque_array.take(grid.read(around)))


def _fronts(where: Mask, ids: Ids, palette: Palette, looks: Looks) -> Faces:
    """Row by row, from left to right."""
    cells = np.flatnonzero(where)
    cells = cells[np.argsort(OFFSETS[cells, 1], kind="stable")]
    return cube_faces(cells, np.full(len(cells), cube.FRONT), ids, palette, looks)


def _is_whole(faces: Faces) -> Mask:
    return np.asarray((faces.corners[:, :, :2] == _SQUARE[:, :2]).all(axis=(1, 2)))


def _only(faces: Faces, rows: Indices) -> Faces:
    return Faces._make(None if column is None else column[rows] for column in faces)


def _shadows(wall: Faces, opaque: Mask) -> Faces:
    """Darker strips of the wall, just in front of it."""
    steps, starts, sizes = (np.array(column) for column in zip(*SHADOWS, strict=True))
    rows, which = np.nonzero(opaque[wall.cells[:, None] + steps])
    strips = _only(wall, rows)
    shares = starts[which, None] + _SQUARE[:, :2] * sizes[which, None]
    strips.corners[:, :, :2], strips.corners[:, :, 2] = shares, WALL_DEPTH - 1
    strips.uvs[:] = strips.uvs[:, :1] + shares * (strips.uvs[:, 2:3] - strips.uvs[:, :1])
    strips.colors[:, :3] *= IN_SHADOW
    across, up = shares[:, :, :1], shares[:, :, 1:]
    blend = np.abs(1 - _SQUARE[:, 0] - across) * np.abs(1 - _SQUARE[:, 1] - up)
    return strips._replace(blend=blend.astype(np.float32))


def _light_of_depth(chunk: Sample, cells: Indices) -> Floats:
    depths = chunk.depths.ravel()[cells].astype(np.intp)
    x, y, _ = (OFFSETS[cells] + np.multiply(chunk.key, CHUNK)).T
    patches = np.sin((x + y * y % 13) // PATCH * 12.9 + y * 78.2) * PATCHINESS
    varied = 1 + STRATA[depths % len(STRATA)] + (patches * (depths > TOPSOIL))[:, None]
    fade = ((depths - TOPSOIL) / (DEEPEST - TOPSOIL)).clip(0, 1)[:, None]
    light: Floats = (varied * (1 + fade * np.subtract(DEEP, 1))).clip(0, 1).astype(np.float32)
    return light


def _lit(
    faces: Faces, ids: Ids, chunk: Sample, palette: Palette, looks: Looks, *, is_wall: bool = False
) -> Lit:
    light = _light_of_depth(chunk, faces.cells)
    if is_wall:  # It fades less, so that a dark figure still shows against it.
        light = np.sqrt(light) * np.array(WALL, np.float32)
    lamps = None
    alike = _is_whole(faces) & (looks.tones[ids[faces.cells]] == 0) & (faces.blend is None)
    if chunk.lamps is not None:
        lamps = corner_light.from_lamps_on_tiles(faces.cells, chunk.lamps.ravel())
        alike &= ~lamps.any(axis=1)
    firsts, faces = _joined(faces, alike, np.column_stack([ids[faces.cells], light]), looks)
    sky = np.repeat(light[firsts, None], 4, axis=1)
    return lit(faces, chunk.key, ids, sky, None if lamps is None else lamps[firsts], palette, looks)


def _joined(faces: Faces, may_join: Mask, marks: Floats, looks: Looks) -> tuple[Indices, Faces]:
    """Neighbours with the same marks as one long face, which is much quicker to paint.

    Also gives the row that each was made from.
    """
    follows = np.zeros_like(may_join)
    follows[1:] = may_join[1:] & may_join[:-1] & (np.diff(faces.cells) == STRIDES[0])
    follows[1:] &= (marks[1:] == marks[:-1]).all(axis=1)
    rows = np.arange(len(follows))
    firsts = np.flatnonzero((rows - np.maximum.accumulate(rows * ~follows)) % looks.repeats == 0)
    more = np.diff(firsts, append=len(rows))[:, None] - 1
    runs = _only(faces, firsts)
    runs.corners[:, 1:3, 0] += more
    runs.uvs[:, 1:3, 0] += more * looks.repeat_width
    return firsts, runs
