"""Lines of text in the interface's font, as a picture that can stand in the world."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from ui.toolkit.fonts import Font, font_file, printable

THICKENING = 1 / 50  # Of a letter's size, on each side. No bold font ships.
ARROWS = str.maketrans({"→": "->", "←": "<-", "↑": "^", "↓": "v"})  # The font has none.


def lettered(lines: Sequence[str], size: int, width: int, height: int) -> Image.Image:
    """White on clear. The lines share the height; each is centred, and squeezed if too wide."""
    font, face, pitch = Font(size), _face(size), height // len(lines)
    ink, baseline = Image.new("L", (width, height)), round((pitch + size * 0.72) / 2)
    for index, line in enumerate(printable(line.translate(ARROWS), font) for line in lines):
        row = Image.new("L", (max(width, round(face.getlength(line) + size / 4)), pitch))
        ImageDraw.Draw(row).text(
            (row.width // 2, baseline), line, 255, face, "ms", stroke_width=round(size * THICKENING)
        )
        ink.paste(row.resize((width, pitch)), (0, index * pitch))
    picture = Image.new("RGB", ink.size, "white")
    picture.putalpha(ink)
    return picture


@cache
def _face(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(Font(size)), size)
