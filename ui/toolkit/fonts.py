"""Fonts at their true pixel size, and measuring, wrapping and cutting text set in them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import DynamicTextFont, Filename, Vec4
from PIL.Image import Image

from entities.backend.ursina_import import ursina
from textures_gen.letters.coverage import letters_of
from textures_gen.letters.drawable import drawable
from textures_gen.letters.glyphs import Glyph, glyph
from textures_gen.letters.line_breaks import last_break, takes_no_room

LONGEST_TEXT = 2000  # Characters. No panel has room for more.
ELLIPSIS = "…"


class Font(NamedTuple):
    size: int
    bold: bool = False
    mono: bool = False
    spacing: int = 0  # Extra pixels between letters.

    @property
    def line_height(self) -> int:
        return round(self.size * 1.4)

    @property
    def baseline(self) -> int:
        """How far below a line's top its letters stand, so that capitals look centred."""
        return round((self.line_height + self.size * 0.72) / 2)


@cache
def font_file(font: Font) -> Path:
    """One of the two fonts that come with Ursina."""
    name = "VeraMono.ttf" if font.mono else "OpenSans-Regular.ttf"
    return Path(ursina.__file__).parent / "fonts" / name


@cache
def typeface(font: Font) -> Any:
    """The font, drawn for exactly this size."""
    face = DynamicTextFont(Filename.from_os_specific(str(font_file(font))))
    face.set_scale_factor(1)
    face.set_pixels_per_unit(font.size)
    face.set_texture_margin(1)
    if font.bold:  # No bold font ships, so thicken each letter with an outline.
        reach = 0.9 + font.size / 30  # Pixels, of which the outermost fades away.
        face.set_outline((1, 1, 1, 1), reach * face.point_size / font.size, 1 / reach)
    return face


def _borrowed(letter: str, font: Font) -> Glyph | None:
    """The shape of a letter that the font lacks. Code borrows from the other font first."""
    if letter.isascii() or letter in letters_of(font_file(font)):
        return None
    return glyph(letter, font_file(Font(font.size)), font.size, font.bold)


def placed_letters(line: str, font: Font) -> Iterator[tuple[str, int, int]]:
    """Each letter but the spaces, and where its `glyph_ink` goes from the line's top left."""
    x = 0
    for letter in line:
        if origin := _glyph_origin(letter, font):
            yield letter, x + origin[0], font.baseline + origin[1]
        x += _advance(letter, font)


@cache
def _glyph_origin(letter: str, font: Font) -> tuple[int, int] | None:
    """The top left of its `glyph_ink`, from its place on the baseline. None for a space."""
    if borrowed := _borrowed(letter, font):
        return borrowed.left, borrowed.top
    edges = Vec4()
    if not typeface(font).get_glyph(ord(letter)).get_quad(edges, Vec4()):
        return None
    return round(edges[0] * font.size), round(-edges[3] * font.size)


def glyph_ink(letter: str, font: Font) -> NDArray[np.uint8]:
    """How much of each pixel the letter covers, top row first."""
    if borrowed := _borrowed(letter, font):
        return np.asarray(borrowed.colors.getchannel("A") if borrowed.colors else borrowed.ink)
    own, edges = typeface(font).get_glyph(ord(letter)), Vec4()
    own.get_quad(Vec4(), edges)
    page = own.page
    texels = np.frombuffer(page.get_ram_image(), np.uint8).reshape(page.y_size, page.x_size, -1)
    # Panda3D's edges lie half a texel left of and above the glyph's.
    left, right = (round(edges[side] * page.x_size + 0.25) for side in (0, 2))
    bottom, top = (round(edges[side] * page.y_size - 0.25) for side in (1, 3))
    return texels[bottom:top, left:right, -1][::-1]


def glyph_colors(letter: str, font: Font) -> Image | None:
    """An emoji's own colours, in the place of its `glyph_ink`. Other letters have none."""
    borrowed = _borrowed(letter, font)
    return borrowed.colors if borrowed else None


@lru_cache(maxsize=256)
def text_width(line: str, font: Font) -> int:
    return sum(_advance(letter, font) for letter in line) - font.spacing if line else 0


def cut(text: str, font: Font, width: int) -> str:
    """`text` as one line, ending in an ellipsis if it is too wide."""
    line = printable(text, font).replace("\n", " ")
    return line if text_width(line, font) <= width else _with_ellipsis(line, font, width)


@lru_cache(maxsize=128)
def wrap(text: str, font: Font, width: int, most_lines: int) -> tuple[str, ...]:
    """`text` as lines no wider than `width`. The last ends in an ellipsis if there was more."""
    lines: list[str] = []
    for rest in printable(text, font).split("\n"):
        while len(lines) <= most_lines:
            line, rest = _first_line(rest, font, width)
            lines.append(line)
            if not rest:
                break
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [_with_ellipsis(lines[most_lines - 1], font, width)]
    return tuple(lines)


def _first_line(text: str, font: Font, width: int) -> tuple[str, str]:
    """Break after a · in a list, else between words, else after a folder's name, else anywhere."""
    count = max(1, letters_that_fit(text, font, width))
    if count >= len(text):
        return text, ""
    if (dot := text.rfind(" · ", count // 2, count + 3)) > 0:
        return text[:dot], text[dot + 3 :]
    space = last_break(text, count)
    slash = max(text.rfind("/", 0, count), text.rfind("\\", 0, count))
    if space > 0 and (space >= count // 2 or slash < space):
        count = space
    elif slash > 0:
        count = slash + 1
    return text[:count].rstrip(), text[count:].lstrip()


def _with_ellipsis(line: str, font: Font, width: int) -> str:
    room = width - _advance(ELLIPSIS, font)
    return line[: letters_that_fit(line, font, room)].rstrip() + ELLIPSIS


def letters_that_fit(text: str, font: Font, width: int) -> int:
    used = -font.spacing
    for count, letter in enumerate(text):
        used += _advance(letter, font)
        if used > width:
            return count
    return len(text)


def printable(text: str, font: Font) -> str:
    """What no font can draw, such as a control code or half a surrogate pair, is a ?."""
    text = text[:LONGEST_TEXT]
    if text.isascii() and text.isprintable():
        return text
    return drawable(text, font_file(Font(font.size)))


@cache
def _advance(letter: str, font: Font) -> int:
    """How far on the next letter starts."""
    if takes_no_room(letter):
        return 0
    if borrowed := _borrowed(letter, font):
        return borrowed.advance + font.spacing
    share: float = typeface(font).get_glyph(ord(letter)).advance
    return round(share * font.size) + font.spacing
