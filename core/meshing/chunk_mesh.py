"""Turn one chunk of a 3D world into the faces that can be seen, with their light baked in.

Each corner of each face is given light from the sun, the sky and the ground, and is darkened by
the blocks round it. Baked light needs no shader, so the game runs on OpenGL 2.1 and on Panda3D's
software renderer. Shaped blocks and streams are part of their chunk's mesh.
"""

from typing import NamedTuple

import numpy as np

from core.blocks.grid import Grid, Ids, Mask
from core.blocks.palette import Palette
from core.blocks.regions import ChunkKey, Region
from core.meshing import corner_light, cube
from core.meshing.faces import ChunkMesh, Lit, cube_faces, is_empty, lit, sorted_out
from core.meshing.lamplight import Lamplight, Levels
from core.meshing.looks import Looks
from core.meshing.padded import INSIDE, SIDE, STEPS, Faces, Indices
from core.meshing.sunlight import Sunlight

FLUID_DIP = 0.12  # Water lies a little below the land beside it.
HAIR = 0.004  # Blocks.


class Sample(NamedTuple):
    """All that one chunk's mesh depends on, apart from its looks."""

    key: ChunkKey
    ids: Ids
    opaque: Mask
    sunny: Mask
    lamps: Levels | None


def sample(
    grid: Grid,
    sun: Sunlight,
    key: ChunkKey,
    lamps: Lamplight | None = None,
    *,
    underside: bool = False,
) -> Sample | None:
    """None for an empty chunk. The world's underside is left out until someone is below it."""
    if is_empty(grid, key):
        return None
    padded = Region.of_chunk(key).grown(1)
    ids = grid.read(padded)
    opaque = grid.palette.opaque_array.take(ids)
    if not underside:
        opaque[:, : max(0, grid.bounds.y0 - padded.y0)] = True
    sunward = Region(*(edge + 1 for edge in padded))
    sunny = np.ones(sunward.shape, np.bool_)
    if not opaque.all() and (inside := sunward.clipped(grid.bounds)):
        sunny[inside.slices(sunward)] = sun.sunny(inside)
    return Sample(key, ids, opaque, sunny, lamps.levels(padded) if lamps else None)


def reach_of_shade(changed: Region) -> Region:
    """The cells whose faces may look different when the sun's light changes in these."""
    return changed._replace(x0=changed.x0 - 2, y0=changed.y0 - 2, z0=changed.z0 - 2)


def mesh(chunk: Sample, palette: Palette, looks: Looks) -> ChunkMesh:
    ids, opaque = chunk.ids.ravel(), chunk.opaque.ravel()
    if looks.streams:  # Even lava hides nothing, because it does not fill its cell.
        opaque = opaque & ~looks.streams.flows.take(ids)
    boxes = looks.parts.in_chunk(ids, opaque, is_2d=False) if looks.parts else None
    groups = boxes, _cube_faces(ids, opaque, palette, looks)
    return sorted_out([_lit(faces, chunk, opaque, palette, looks) for faces in groups if faces])


def _cube_faces(ids: Ids, opaque: Mask, palette: Palette, looks: Looks) -> Faces:
    kinds = looks.kinds_of(ids)
    flowing = looks.streams.flows.take(ids) if looks.streams else None
    cells, sides = _visible(INSIDE & looks.is_cube(ids), kinds, opaque, flowing)
    faces = cube_faces(cells, sides, ids, palette, looks)
    still = faces.clear & ~palette.solid_array[ids[cells]]
    still &= kinds[cells + STEPS[cube.TOP]] != kinds[cells]
    if flowing is not None:
        still &= ~flowing[cells]
        # Water keeps clear of the side of lava that it touches, or the two would flicker.
        touching = faces.clear & palette.opaque_array[ids[faces.fronts]] & (sides >= cube.FRONT)
        faces.corners[touching] -= HAIR * cube.NORMALS[sides[touching], None]
        np.copyto(faces.fronts, cells, where=opaque[faces.fronts])
    faces.corners[still, :, 1] *= 1 - FLUID_DIP
    if looks.streams:
        looks.streams.lower(faces, ids, kinds, 1 - FLUID_DIP)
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
    return cells + edge, sides


def _lit(faces: Faces, chunk: Sample, opaque: Mask, palette: Palette, looks: Looks) -> Lit:
    sky = corner_light.from_the_sky(faces, opaque, chunk.sunny.ravel())
    lamps = None
    if chunk.lamps is not None:
        lamps = corner_light.from_lamps(faces.fronts, faces.sides, opaque, chunk.lamps.ravel())
    return lit(faces, chunk.key, chunk.ids.ravel(), sky, lamps, palette, looks)
