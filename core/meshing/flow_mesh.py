"""The sloping surface of a stream. Cells that share a corner agree on its height: no gaps."""

from typing import NamedTuple

import numpy as np

from core.blocks.flow import depth_of
from core.blocks.grid import Ids, Mask
from core.blocks.palette import Palette
from core.meshing import cube
from core.meshing.padded import STEPS, STRIDES, Faces, Floats, Indices

# For each corner of each face, the steps to the four cells that stand round it on its level.
_ROUND = np.array([(-1, 0, -1), (-1, 0, 0), (0, 0, -1), (0, 0, 0)]) @ STRIDES
_ROUND_CORNERS = (cube.CORNERS.astype(np.intp) @ (STRIDES * (1, 0, 1)))[:, :, None] + _ROUND


class Streams(NamedTuple):
    """By palette id."""

    flows: Mask
    depths: Floats

    def lower(self, faces: Faces, ids: Ids, kinds: Ids | Indices, brim: float) -> None:
        """Bring flowing faces down to their depth. A full cell with none above is `brim` deep."""
        rows = np.flatnonzero(self.flows[ids[faces.cells]])
        cells, sides = faces.cells[rows], faces.sides[rows]
        around, kind = cells[:, None, None] + _ROUND_CORNERS[sides], kinds[cells][:, None, None]
        same = kinds[around] == kind
        heights = brim * (self.depths[ids[around]] * same).sum(axis=2) / same.sum(axis=2)
        heights[(same & (kinds[around + STEPS[cube.TOP]] == kind)).any(axis=2)] = 1
        faces.corners[rows, :, 1] *= heights
        # A side shows the lower part of its tile, and does not squash all of it.
        upright = sides >= cube.FRONT
        rows, heights = rows[upright], heights[upright]
        bottom = faces.uvs[rows, :1, 1]
        faces.uvs[rows, :, 1] = bottom + (faces.uvs[rows, :, 1] - bottom) * heights


def streams_of(palette: Palette) -> Streams | None:
    """None if nothing flows. A block that is made of boxes keeps their shape."""
    flows = [None if traits.parts else traits.flows for traits in palette.traits]
    if all(each is None for each in flows):
        return None
    depths = list(map(depth_of, palette.names, flows))
    return Streams(np.array([each is not None for each in flows]), np.array(depths, np.float32))
