"""A palette's paints, as one texture and the arrays that meshing needs."""

import numpy as np

from blockyard.drawing.canvas import Canvas, Texture
from core.blocks.palette import Palette
from core.meshing import cube
from core.meshing.chunk_mesh import Looks
from textures_gen.atlas import build_atlas
from textures_gen.paints import Paint, from_values

MIPMAPS = 5  # Down to one pixel for each tile. Any smaller would mix neighbouring tiles.


class BlockTextures:
    looks: Looks
    texture: Texture | None
    has_cutouts: bool
    fingerprint: object

    def __init__(self, canvas: Canvas, palette: Palette, *, mipmaps: bool) -> None:
        self._canvas, self._palette = canvas, palette
        self._mipmaps = MIPMAPS if mipmaps else 0
        self._version = -1
        self._paints: list[Paint] = []

    def refresh(self) -> bool:
        """Catch up with kinds that were added in play. True if there is a new paint."""
        palette = self._palette
        if palette.version == self._version:
            return False
        self._version = palette.version
        by_id = [from_values(values) for values in palette.kinds]
        places = {paint: place for place, paint in enumerate(dict.fromkeys(by_id))}
        repainted = list(places) != self._paints
        if repainted:
            self._paints = list(places)
            self._atlas = atlas = build_atlas(self._paints)
            pixels = atlas.pixels
            self.texture = None if pixels is None else self._canvas.texture(pixels, self._mipmaps)
            self.has_cutouts = any(_has_cutouts(paint) for paint in places)
        rows = np.array([places[paint] for paint in by_id])[:, None]
        self.looks = Looks(
            self._atlas.color[rows, cube.PAINT_SIDE],
            cube.tile_corners(self._atlas.uv[rows, cube.PAINT_SIDE]),
            np.array([paint.tone for paint in by_id], np.float32),
        )
        self.fingerprint = tuple(by_id), bytes(palette.solid[: len(by_id)])
        return repainted


def _has_cutouts(paint: Paint) -> bool:
    return paint.see_through and any(
        face.color[3] == 1 and (face.tile is None or 255 in face.tile[3::4]) for face in paint.faces
    )
