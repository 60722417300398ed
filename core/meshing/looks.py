"""What meshing needs to know about each palette id, as arrays."""

from dataclasses import dataclass

import numpy as np

from core.blocks.grid import Ids, Mask
from core.blocks.palette import TAG, Palette
from core.meshing.flow_mesh import Streams, streams_of
from core.meshing.padded import Floats, Indices
from core.meshing.parts_mesh import PartFaces, part_faces_of


@dataclass(frozen=True)
class Looks:
    """What no kind in the world needs is None, and costs nothing."""

    colors: Floats  # (ids, 6, rgba)
    uvs: Floats  # (ids, 6, 4 corners, uv)
    tones: Floats  # (ids,): how much single blocks differ in brightness
    untagged: Indices | None = None  # (ids,): the same number for all of one kind's tags
    parts: PartFaces | None = None
    streams: Streams | None = None
    repeats: int = 1  # How many times each tile lies side by side in the texture,
    repeat_width: float = 0  # and how far it is in u from one to the next.

    def kinds_of(self, ids: Ids) -> Ids | Indices:
        return ids if self.untagged is None else self.untagged.take(ids)

    def is_cube(self, ids: Ids) -> Mask:
        filled: Mask = ids != 0
        if self.parts:
            filled &= self.parts.counts.take(ids) == 0
        return filled


def looks_of(
    palette: Palette, colors: Floats, uvs: Floats, tones: Floats, clear: Mask, *, is_2d: bool
) -> Looks:
    """The arrays describe each id's paint; `clear` says whether that is seen through."""
    firsts: dict[str, int] = {}
    untagged = [
        firsts.setdefault(name.partition(TAG)[0] or name, block)
        for block, name in enumerate(palette.names)
    ]
    return Looks(
        colors,
        uvs,
        tones,
        np.array(untagged) if len(firsts) < len(untagged) else None,
        part_faces_of(palette.traits, colors, uvs, clear, is_2d=is_2d),
        streams_of(palette),
    )
