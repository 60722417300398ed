"""A palette's paints, as one texture and the arrays that meshing needs."""

from dataclasses import replace
from typing import Final

import numpy as np

from blockyard.drawing.canvas import Canvas, Material
from blockyard.drawing.seen_faces import Materials
from core.blocks.palette import TAG, Palette
from core.blocks.traits import Traits
from core.meshing import cube
from core.meshing.looks import Looks, looks_of
from textures_gen.atlas import build_atlas
from textures_gen.paints import Paint, from_values

MIPMAPS = 5  # Down to one pixel for each tile. Any smaller would mix neighbouring tiles.
LONGEST_RUN = 8  # Tiles that a side view may draw as one face.


class BlockTextures:
    looks: Looks
    solid: Materials
    clear: Materials

    def __init__(self, canvas: Canvas, palette: Palette, *, is_2d: bool) -> None:
        self._canvas, self._palette = canvas, palette
        self._is_2d = is_2d
        self.fingerprint: tuple[object, ...] = ()  # How each id looks.
        self._version = -1
        self._paints: list[Paint] = []

    @property
    def is_behind(self) -> bool:
        return self._palette.version != self._version

    def refresh(self) -> bool:
        """Catch up with kinds that were added or changed in play. True if meshes are outdated."""
        palette = self._palette
        self._version = palette.version
        by_id = [from_values(values) for values in palette.kinds]
        places = {paint: place for place, paint in enumerate(dict.fromkeys(by_id))}
        repainted = list(places) != self._paints
        if repainted:
            self._paints = list(places)
            has_runs = self._is_2d and self._canvas.is_exact
            self._atlas = build_atlas(self._paints, LONGEST_RUN if has_runs else 1)
            self._make_materials()
        rows = np.array([places[paint] for paint in by_id])[:, None]
        looks = looks_of(
            palette,
            self._atlas.color[rows, cube.PAINT_SIDE],
            cube.tile_corners(self._atlas.uv[rows, cube.PAINT_SIDE]),
            np.array([paint.tone for paint in by_id], np.float32),
            np.array([paint.see_through for paint in by_id]),
            is_2d=self._is_2d,
        )
        self.looks = replace(
            looks, repeats=self._atlas.repeats, repeat_width=self._atlas.tile_width
        )
        before = self.fingerprint
        shapes = map(_shape_of, palette.names, palette.traits)
        self.fingerprint = tuple(zip(by_id, shapes, strict=True))
        return repainted or self.fingerprint[: len(before)] != before

    def _make_materials(self) -> None:
        near = far = None
        if (pixels := self._atlas.pixels) is not None:
            near = self._canvas.texture(pixels)
            far = None if self._is_2d else self._canvas.texture(pixels, MIPMAPS)
        self.solid = Materials(Material("solid", near, foggy=False), Material("distant", far))
        layer: Final = "cutout" if any(map(_has_cutouts, self._paints)) else "clear"
        self.clear = Materials(*(each._replace(layer=layer, two_sided=True) for each in self.solid))


def _shape_of(name: str, traits: Traits) -> object:
    """What decides a block's faces, besides its paint. Only a clear block shows if it is solid."""
    seen = traits._replace(solid=traits.solid or traits.opaque, falls=False)
    return seen, name if TAG in name else None


def _has_cutouts(paint: Paint) -> bool:
    return paint.see_through and any(
        face.color[3] == 1 and (face.tile is None or 255 in face.tile[3::4]) for face in paint.faces
    )
