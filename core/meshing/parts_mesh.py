"""The faces of blocks that are made of boxes. A kind's are made once, and copied to its cells."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.blocks.grid import Ids, Mask
from core.blocks.traits import Part, Traits
from core.meshing import cube
from core.meshing.padded import INSIDE, STEPS, STRIDES, Faces, Floats, Indices

_NEAR = 1e-4  # A face this near to its cell's wall lies on it.
_PROUD = 0.0008  # Each box is a little bigger than the one before, or level faces would flicker.
_RIGHT, _UP = (cube.CORNERS[:, corner] - cube.CORNERS[:, 0] for corner in (1, 3))


class PartFaces(NamedTuple):
    counts: Indices  # By id: how many of the rows below are its own,
    firsts: Indices  # and where they begin.
    sides: Indices
    on_wall: Mask
    corners: Floats
    colors: Floats
    uvs: Floats
    clear: Mask
    blend: Floats
    joins: Indices  # The step to the neighbour that a face is there to join, or 0.
    joinable: Mask  # By id.

    def in_chunk(self, ids: Ids, opaque: Mask, is_2d: bool) -> Faces | None:
        cells = np.flatnonzero(INSIDE & (self.counts.take(ids) > 0))
        if not len(cells):
            return None
        counts = self.counts[ids[cells]]
        rows = np.repeat(self.firsts[ids[cells]] - _starts(counts), counts)
        rows += np.arange(len(rows))
        cells = np.repeat(cells, counts)
        if (joins := self.joins[rows]).any():
            there = (joins == 0) | self.joinable[ids[cells + joins]]
            rows, cells = rows[there], cells[there]
        fronts = cells
        if not is_2d:
            fronts = cells + STEPS[self.sides[rows]] * self.on_wall[rows]
            seen = ~opaque[fronts]
            rows, cells, fronts = rows[seen], cells[seen], fronts[seen]
        painted = self.corners[rows], self.colors[rows], self.uvs[rows], self.clear[rows]
        return Faces(cells, self.sides[rows], fronts, *painted, self.blend[rows])


def part_faces_of(
    traits: Sequence[Traits], colors: Floats, uvs: Floats, clear: Mask, *, is_2d: bool
) -> PartFaces | None:
    """The arrays describe each id's paint. None if every kind is a cube."""
    boxes = [
        (block, order, part)
        for block, each in enumerate(traits)
        for order, part in enumerate(_back_to_front(each.parts) if is_2d else each.parts)
        if part.is_seen
    ]
    if not boxes:
        return None
    shown = [cube.FRONT] if is_2d else list(range(6))
    sides = np.tile(shown, len(boxes))
    blocks, orders, tints, low, high, joins = (
        np.repeat(column, len(shown), axis=0)
        for column in zip(
            *((block, order, *part[:3], _step_of(part)) for block, order, part in boxes),
            strict=True,
        )
    )
    unit = cube.CORNERS[sides]
    corners = low[:, None] + unit * (high - low)[:, None]
    off_wall = np.einsum("qa,qa->q", corners[:, 0] - unit[:, 0], cube.NORMALS[sides])
    blend = _blend(corners.clip(0, 1), sides)
    if is_2d:
        corners[:, :, 2] = -0.01 * orders[:, None]
    else:
        corners += (2 * unit - 1) * _PROUD * orders[:, None, None]
    counts = np.bincount(blocks, minlength=len(traits))
    return PartFaces(
        counts,
        _starts(counts),
        sides,
        np.abs(off_wall) < _NEAR,
        corners.astype(np.float32),
        (colors[blocks, sides] * tints).astype(np.float32),
        blend @ uvs[blocks, sides],
        clear[blocks] | (tints[:, 3] < 1),
        blend,
        joins,
        np.array([each.can_be_joined for each in traits]),
    )


def _step_of(part: Part) -> int:
    x, z = part.towards or (0, 0)
    return int(STRIDES @ (x, 0, z))


def _back_to_front(parts: Sequence[Part]) -> list[Part]:
    return sorted(parts, key=lambda part: -part.low[2])


def _starts(counts: Indices) -> Indices:
    return np.cumsum(counts) - counts


def _blend(corners: Floats, sides: Indices) -> Floats:
    """Each corner as a mix of the four corners of its cell's wall."""
    from_first = corners - cube.CORNERS[sides, :1]
    across, up = (np.einsum("qca,qa->qc", from_first, axis[sides]) for axis in (_RIGHT, _UP))
    shares = [(1 - across) * (1 - up), across * (1 - up), across * up, (1 - across) * up]
    return np.stack(shares, axis=-1).astype(np.float32)
