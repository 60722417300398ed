"""Write a line of `drawable` text on a picture."""

from pathlib import Path

from PIL import Image

from textures_gen.letters.glyphs import glyph


def line_width(line: str, font: Path, size: int, bold: bool = False) -> int:
    return sum(glyph(letter, font, size, bold).advance for letter in line)


def write_line(
    picture: Image.Image,
    start: tuple[int, int],
    line: str,
    color: str | tuple[int, ...],
    font: Path,
    size: int,
    bold: bool = False,
    spacing: int = 0,
) -> None:
    """`start` is on the baseline. Emoji keep their colours, if the picture has any."""
    x, y = start
    for letter in line:
        ink, left, top, advance, colors = glyph(letter, font, size, bold)
        if colors and picture.mode != "L":
            picture.paste(colors, (x + left, y + top), colors)
        else:
            picture.paste(color, (x + left, y + top), ink)
        x += advance + spacing
