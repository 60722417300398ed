"""Lines of text in the interface's font, as a picture that can stand in the world."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from ui.toolkit.fonts import Font, font_file, printable

THICKENING = 1 / 50  # Of a letter's size, on each side. No bold font ships.
ARROWS = str.maketrans({"→": "->", "←": "<-", "↑": "^", "↓": "v"})  # The font has none.


def lettered(lines: Sequence[str], size: int, width: int, height: int) -> Image.Image:
    """White on clear. The lines share the height; each is centred, and squeezed if too wide."""
    ink, pitch = Image.new("L", (width, height)), height // len(lines)
    for index, line in enumerate(lines):
        glyphs = [_glyph(letter, size) for letter in printable(line.translate(ARROWS), Font(size))]
        length = sum(advance for _, advance in glyphs)
        row = Image.new("L", (max(width, length + size // 4), pitch))
        left, top = (row.width - length) // 2 - size // 4, round((pitch + size * 0.72) / 2) - size
        for shape, advance in glyphs:
            row.paste(255, (left, top), shape)
            left += advance
        ink.paste(row.resize((width, pitch)), (0, index * pitch))
    picture = Image.new("RGB", ink.size, "white")
    picture.putalpha(ink)
    return picture


@lru_cache(maxsize=1024)
def _glyph(letter: str, size: int) -> tuple[Image.Image, int]:
    """Its shape, which starts a quarter of `size` in and stands `size` down, and its width."""
    face, stroke = _face(size), round(size * THICKENING)
    advance = round(face.getlength(letter)) + stroke
    shape = Image.new("L", (advance + size // 2, size * 3 // 2))
    ImageDraw.Draw(shape).text((size // 4, size), letter, 255, face, "ls", stroke_width=stroke)
    return shape, advance


@cache
def _face(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(Font(size)), size)
