"""Fonts at their true pixel size, and measuring, wrapping and cutting text set in them."""

import math
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from panda3d.core import DynamicTextFont, Filename, SamplerState

from entities.backend.ursina_import import ursina
from textures_gen.letters.drawable import drawable
from textures_gen.letters.glyphs import glyph, has_letter
from textures_gen.letters.line_breaks import last_break, takes_no_room
from ui.toolkit.painting import Rgba
from ui.toolkit.zoom import Zoom, pixels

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

    @property
    def zoomed(self) -> "Font":
        return Font(pixels(self.size), self.bold, self.mono, pixels(self.spacing))


class Style(NamedTuple):
    font: Font
    color: Rgba
    shadow: bool = False
    outline: bool = False  # A dark edge, for words that must be read against any sky.


class Paragraph(NamedTuple):
    """Text wrapped to the width of its `room`, so that it can be measured before it is placed."""

    text: str
    style: Style
    room: int
    most_lines: int = 3

    @property
    def lines(self) -> tuple[str, ...]:
        return wrap(self.text, self.style.font, self.room, self.most_lines) if self.text else ()

    @property
    def width(self) -> int:
        return max((text_width(line, self.style.font) for line in self.lines), default=0)

    @property
    def height(self) -> int:
        return len(self.lines) * self.style.font.line_height

    @property
    def whole(self) -> bool:
        """Whether all of it had room."""
        return self.lines == self._replace(most_lines=len(self.lines) + 1).lines


@cache
def font_file(mono: bool = False) -> Path:
    """One of the two fonts that come with Ursina."""
    name = "VeraMono.ttf" if mono else "OpenSans-Regular.ttf"
    return Path(ursina.__file__).parent / "fonts" / name


@lru_cache(maxsize=48)
def typeface(font: Font, halo: float = 0) -> Any:
    """The font, drawn for exactly this size, and `halo` pixels fatter."""
    face = DynamicTextFont(Filename.from_os_specific(str(font_file(font.mono))))
    face.scale_factor, face.pixels_per_unit, face.texture_margin = 1, font.size, 2
    face.minfilter = face.magfilter = SamplerState.FT_nearest
    face.page_size = (max(256, 2 << font.size.bit_length()),) * 2
    # No bold font ships, so an outline thickens each letter. Its outermost pixel fades away.
    if reach := halo + (0.9 + font.size / 30 if font.bold else 0):
        face.set_outline((1, 1, 1, 1), reach * face.point_size / font.size, 1 / reach)
    # Panda3D cannot space letters out, so a spaced font has a thin space to put between them.
    face.space_advance = font.spacing / font.size or face.get_glyph(ord(" ")).advance
    return face


def is_borrowed(letter: str, font: Font) -> bool:
    return not (letter.isascii() or has_letter(letter, font_file(font.mono)))


@cache
def advance(letter: str, font: Font) -> int:
    """How many of the window's pixels further on the next letter starts, in a zoomed font."""
    if takes_no_room(letter):
        return 0
    if is_borrowed(letter, font):
        return glyph(letter, font_file(), font.size, font.bold).advance + font.spacing
    share: float = typeface(font).get_glyph(ord(letter)).advance
    return round(share * font.size) + font.spacing


def text_width(line: str, font: Font) -> int:
    return math.ceil(drawn_width(line, font.zoomed) / Zoom.factor)


@lru_cache(maxsize=256)
def drawn_width(line: str, font: Font) -> int:
    return sum(advance(letter, font) for letter in line) - font.spacing if line else 0


def letters_that_fit(text: str, font: Font, width: int) -> int:
    font = font.zoomed
    room = width * Zoom.factor + font.spacing
    for count, letter in enumerate(text):
        if (room := room - advance(letter, font)) < 0:
            return count
    return len(text)


def wrap(text: str, font: Font, width: int, most_lines: int) -> tuple[str, ...]:
    """`text` as lines no wider than `width`. The last ends in an ellipsis if there was more."""
    return _wrap(text, font, width, most_lines, Zoom.factor)


@lru_cache(maxsize=256)
def _wrap(text: str, font: Font, width: int, most_lines: int, zoom: float) -> tuple[str, ...]:
    """The `zoom` is for the cache, because a letter twice as high is not quite twice as wide."""
    if most_lines <= 1:
        line = printable(text).replace("\n", " ")
        return (line if text_width(line, font) <= width else _with_ellipsis(line, font, width),)
    lines: list[str] = []
    for rest in printable(text).split("\n"):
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
    room = width - text_width(ELLIPSIS, font) - font.spacing
    return line[: letters_that_fit(line, font, room)].rstrip() + ELLIPSIS


def printable(text: str) -> str:
    """What no font can draw, such as a control code or half a surrogate pair, is a ?."""
    text = text[:LONGEST_TEXT]
    if text.isascii() and text.isprintable():
        return text
    return drawable(text, font_file())
