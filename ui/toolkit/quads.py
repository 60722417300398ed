"""Turn shapes into the corners of triangles, which show pieces of an atlas."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise, product
from struct import Struct
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from textures_gen.resizing import Pixels
from ui.toolkit.atlas import Atlas, Patch
from ui.toolkit.fonts import Font, glyph_colors, glyph_ink
from ui.toolkit.painting import LINE_MARGIN, edged_line, inked, rounded_box
from ui.toolkit.rect import Rect
from ui.toolkit.shapes import Line, Picture, Rgba, RoundedBox, Shape, Vignette
from ui.toolkit.zoom import zoomed, zoomed_font, zoomed_letters

CORNER = Struct("3f4B2f")  # Its x, y and rise, its colour, and its place in the texture.

Span = tuple[int, int, int, int]  # Along one side: from and to on the screen, and in the texture.


class Quads(NamedTuple):
    """Six corners for each. Without a texture they are just their colours.

    A quad's rise is 1 if it lies over the one before, and 0 if it only continues that.
    """

    texture: Any
    corners: bytes


class QuadMaker:
    """`texel_shift` is for a renderer that reads a texture at a pixel's corner, not its middle."""

    def __init__(self, atlas: Atlas, texel_shift: float, zoom: float = 1) -> None:
        self.zoom = zoom
        self._atlas, self._texel_shift = atlas, texel_shift
        self._last_picture: tuple[object, Patch, tuple[int, ...]] | None = None

    def quads(self, shape: Shape, opacity: float) -> list[Quads]:
        tint = _faded((255, 255, 255, 255), opacity)
        if isinstance(shape, Line):
            is_whole = shape.style.shadow or shape.style.outline or shape.style.steady
            return [self._whole_line(shape, opacity)] if is_whole else self._line(shape, opacity)
        shape = zoomed(shape, self.zoom)
        if isinstance(shape, Picture):
            return [self._picture(shape, tint)]
        if isinstance(shape, Vignette):
            return [_vignette(shape.rect, _faded(shape.color, opacity), shape.depth)]
        if shape.look.radius:
            return self._rounded(shape, tint)
        rect, fill = shape.rect, _faded(shape.look.fill, opacity)
        return [self._quad(None, (rect.x, rect.right, 0, 1), (rect.y, rect.bottom, 0, 1), fill)]

    def _line(self, line: Line, opacity: float) -> list[Quads]:
        """Letter by letter, so that new words cost no painting."""
        font, color = zoomed_font(line.style.font, self.zoom), _faded(line.style.color, opacity)
        left, top, quads = round(line.x * self.zoom), round(line.y * self.zoom), []
        for letter, x, y in zoomed_letters(line.text, line.style.font, self.zoom):
            patch = self._atlas.patch((letter, font), partial(_glyph, letter, font))
            tint = (255, 255, 255, color[3]) if glyph_colors(letter, font) else color
            quads.append(self._whole(patch, patch.rect.moved(left + x, top + y), tint))
        return quads

    def _whole_line(self, line: Line, opacity: float) -> Quads:
        """One quad. Letters and their edges would be many, and cover each pixel several times."""
        text, (red, green, blue, alpha) = line.text, line.style.color
        style = line.style._replace(color=(red, green, blue, 255))
        zoom, margin = self.zoom, round(LINE_MARGIN * self.zoom)
        patch = self._atlas.patch((text, style), lambda: _pixels(edged_line(text, style, zoom)))
        rect = patch.rect.moved(round(line.x * zoom) - margin, round(line.y * zoom) - margin)
        return self._whole(patch, rect, _faded((255, 255, 255, alpha), opacity))

    def _picture(self, picture: Picture, tint: Rgba) -> Quads:
        key = picture.painter, picture.arguments, self._atlas.pages
        if self._last_picture is None or key != self._last_picture[0]:  # The cursor only moves.
            pixels = _pixels(picture.painter(*picture.arguments))
            patch = self._atlas.patch((pixels.shape, pixels.tobytes()), lambda: pixels)
            self._last_picture = key, patch, pixels.shape
        _, patch, (height, width, _) = self._last_picture
        (x, y, across, down), used = picture.rect, patch.rect
        if across < 2 * width:
            return self._whole(patch, used.moved(x, y), tint)
        left, right = (x + round(side * across / width) for side in (used.x, used.right))
        top, bottom = (y + round(side * down / height) for side in (used.y, used.bottom))
        return self._whole(patch, Rect(left, top, right - left, bottom - top), tint)

    def _rounded(self, box: RoundedBox, tint: Rgba) -> list[Quads]:
        """Paint the corners once and stretch the middle, so that a new size costs no painting."""
        rect, look = box
        corner = look.radius + look.lip + 1
        small_square = rect.width == rect.height <= 128 * self.zoom
        width, height = (side if small_square else min(side, 2 * corner + 2) for side in rect[2:])
        size = width, height
        patch = self._atlas.patch((look, size), lambda: _pixels(rounded_box(look, size)))
        used, texels = patch.rect.moved(-look.glow_width, -look.glow_width), patch.texels
        columns = _spans(rect.x, used.x, texels.x, used.width, corner, rect.width - width)
        rows = _spans(rect.y, used.y, texels.y, used.height, corner, rect.height - height)
        return [
            self._quad(patch.texture, across, down, tint, rise=index == 0)
            for index, (across, down) in enumerate(product(columns, rows))
        ]

    def _whole(self, patch: Patch, rect: Rect, tint: Rgba) -> Quads:
        (x, y, width, height), (u, v, wide, high) = rect, patch.texels
        return self._quad(
            patch.texture, (x, x + width, u, u + wide), (y, y + height, v, v + high), tint
        )

    def _quad(self, texture: Any, across: Span, down: Span, color: Rgba, rise: int = 1) -> Quads:
        width, height = (texture.x_size, texture.y_size) if texture else (1, 1)
        left, right, u0, u1 = self._in_fractions(across, width)
        top, bottom, v0, v1 = self._in_fractions(down, height)
        return Quads(
            texture,
            _triangles(
                CORNER.pack(left, -top, rise, *color, u0, v0),
                CORNER.pack(left, -bottom, rise, *color, u0, v1),
                CORNER.pack(right, -bottom, rise, *color, u1, v1),
                CORNER.pack(right, -top, rise, *color, u1, v0),
            ),
        )

    def _in_fractions(self, span: Span, texels: int) -> tuple[int, int, float, float]:
        start, end, first, last = span
        shift = self._texel_shift and self._texel_shift * min(
            1, (last - first) / (end - start or 1)
        )
        return start, end, (first + shift) / texels, (last + shift) / texels


def _spans(start: int, ink: int, texel: int, length: int, corner: int, stretch: int) -> list[Span]:
    """One side of a box, whose ink begins `ink` pixels in. Two texels after its corner stretch."""
    cuts = [(start + ink, texel), (start + ink + length + stretch, texel + length)]
    if stretch:
        middle = texel - ink + corner
        cuts[1:1] = [(start + corner, middle), (start + corner + 2 + stretch, middle + 2)]
    return [(near, far, first, last) for (near, first), (far, last) in pairwise(cuts)]


def _vignette(rect: Rect, color: Rgba, depth: int) -> Quads:
    """A frame with no middle: see-through pixels cost as much to paint as any others."""
    outer, inner = _ring(rect, color), _ring(rect.grown(-depth), _faded(color, 0))
    sides = (_triangles(outer[n - 1], inner[n - 1], inner[n], outer[n]) for n in range(4))
    return Quads(None, b"".join(sides))


def _ring(rect: Rect, color: Rgba) -> Sequence[bytes]:
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    places = (left, top), (right, top), (right, bottom), (left, bottom)
    return [CORNER.pack(x, -y, 0, *color, 0, 0) for x, y in places]


def _triangles(first: bytes, second: bytes, third: bytes, fourth: bytes) -> bytes:
    return b"".join((first, second, third, first, third, fourth))


def _faded(color: Rgba, opacity: float) -> Rgba:
    return color[0], color[1], color[2], round(color[3] * opacity)


def _glyph(letter: str, font: Font) -> Pixels:
    return _pixels(
        glyph_colors(letter, font) or inked(glyph_ink(letter, font), (255, 255, 255, 255))
    )


def _pixels(picture: Image.Image | Pixels) -> Pixels:
    image = picture if isinstance(picture, Image.Image) else Image.fromarray(picture)
    return np.asarray(image.convert("RGBA"))
