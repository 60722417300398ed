"""Lines of text in the interface's font, as a picture that can stand in the world."""

from collections.abc import Sequence

from PIL import Image

from textures_gen.letters.writing import line_width, write_line
from ui.toolkit.fonts import font_file, printable

BOLD_FROM = 26  # Pixels. Larger letters are seen shrunk, which would make them faint.


def lettered(lines: Sequence[str], size: int, width: int, height: int) -> Image.Image:
    """White on clear. The lines share the height; each is centred, and squeezed if too wide."""
    ink, pitch = Image.new("L", (width, height)), height // len(lines)
    style = font_file(), size, size >= BOLD_FROM
    for index, text in enumerate(lines):
        line = printable(text)
        length = line_width(line, *style)
        row = Image.new("L", (max(width, length + size // 4), pitch))
        start = (row.width - length) // 2, round((pitch + size * 0.72) / 2)
        write_line(row, start, line, "white", *style)
        ink.paste(row.resize((width, pitch)), (0, index * pitch))
    picture = Image.new("RGB", ink.size, "white")
    picture.putalpha(ink)
    return picture
