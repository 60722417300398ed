"""Turns Pillow's pictures into the textures and models of Ursina entities."""

from functools import lru_cache
from typing import Any

from PIL import Image

from entities.backend.ursina_import import ursina
from ui.toolkit.painting import Look, Rgba, rounded_box
from ui.toolkit.rect import Size

# OpenGL reads a texture at the middle of each pixel, and the software renderer at its corner.
# With the texture moved by this much of a pixel, both read the same place.
NUDGE = 0.25
NINE_SLICES = [(n, n + 1, n + 5, n + 4) for n in (0, 1, 2, 4, 5, 6, 8, 9, 10)]


def as_color(color: Rgba) -> Any:
    return ursina.Color(*(channel / 255 for channel in color))


def as_texture(image: Image.Image) -> Any:
    """The image is at the top left of a larger, clear texture.

    The software renderer needs sides that are powers of two, and reads a pixel past each edge.
    """
    width, height = (1 << side.bit_length() for side in image.size)
    return ursina.Texture(image.convert("RGBA").crop((0, 0, width, height)), filtering=None)


def dress(entity: Any, look: Look, size: Size) -> None:
    """Make `entity` a rounded box of `size` window pixels, from its position right and down.

    Ursina's `Quad` has jagged corners and no border, so the box is a small picture in nine
    slices. The corners keep their size and the rest stretches, so a new size costs no painting.
    """
    look = look.zoomed
    corner, glow = look.radius + look.lip + 1, look.glow_width
    painted = tuple(max(1, min(side, 2 * corner + 2)) for side in size)
    texture = _skin(look, painted)

    def cuts(length: int) -> tuple[int, ...]:
        return -glow, min(corner, length // 2), length - min(corner, length // 2), length + glow

    across, down = (
        [(cut + glow + NUDGE) / whole for cut in cuts(side)]
        for side, whole in zip(painted, texture.size, strict=True)
    )
    vertices = [(x, -y, 0) for y in cuts(size[1]) for x in cuts(size[0])]
    entity.model = ursina.Mesh(
        vertices, NINE_SLICES, uvs=[(u, 1 - v) for v in down for u in across]
    )
    entity.texture, entity.color = texture, ursina.Color(1, 1, 1, 1)


@lru_cache(maxsize=64)
def _skin(look: Look, size: Size) -> Any:
    return as_texture(rounded_box(look, size))
