"""One picture of a whole class's games, each with its label."""

import math
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from core.mistakes.report import harmless
from textures_gen.letters.drawable import drawable
from textures_gen.letters.line_breaks import last_break
from textures_gen.letters.writing import line_width, write_line

WIDTH, HEIGHT = 400, 225  # Of one game's picture.
CAPTION, GAP, HEADER, INSET = 78, 16, 64, 12
MOST_COLUMNS = 6
PAGE, CARD, RED, DARK_RED = "#101824", "#22304a", "#c0392f", "#3a1c20"
WHITE, SOFT = "#ffffff", "#dce5f0"
AMBER = "#ffd166"


class Tile(NamedTuple):
    label: str
    remark: str
    ok: bool
    picture: Image.Image | None
    note: str = ""


def thumbnail(picture: Image.Image) -> Image.Image:
    return picture.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def contact_sheet(heading: str, tiles: list[Tile]) -> Image.Image:
    columns = len(tiles) if len(tiles) <= 3 else min(MOST_COLUMNS, math.ceil(len(tiles) ** 0.5))
    across, down = WIDTH + GAP, HEIGHT + CAPTION + GAP
    size = GAP + columns * across, HEADER + math.ceil(len(tiles) / columns) * down
    sheet = Image.new("RGB", size, PAGE)
    _write(sheet, (GAP, GAP), heading, 24, WHITE)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, columns)
        sheet.paste(_card(tile), (GAP + column * across, HEADER + row * down))
    return sheet


def _card(tile: Tile) -> Image.Image:
    card = Image.new("RGB", (WIDTH, HEIGHT + CAPTION), CARD if tile.ok else RED)
    card.paste(tile.picture or DARK_RED, (0, 0, WIDTH, HEIGHT))
    _write(card, (INSET, HEIGHT + 6), tile.label, 19, WHITE)
    _write(card, (INSET, HEIGHT + 34), tile.remark, 14, SOFT if tile.ok else WHITE, most_lines=2)
    if tile.note:
        card.paste(AMBER, (0, 0, WIDTH, 28))
        _write(card, (INSET, 5), tile.note, 13, PAGE)
    if not tile.ok:  # In words as well as in red, for a printer that has no colours.
        draw, x, y = ImageDraw.Draw(card), WIDTH // 2, HEIGHT // 2
        draw.rectangle((0, 0, WIDTH - 1, HEIGHT), outline=RED, width=4)
        draw.rounded_rectangle((x - 84, y - 24, x + 84, y + 24), 10, RED)
        left = x - line_width("PROBLEM", _font(), 26) // 2
        write_line(card, (left, y + 9), "PROBLEM", WHITE, _font(), 26)
    return card


def _write(
    image: Image.Image, at: tuple[int, int], text: str, size: int, color: str, most_lines: int = 1
) -> None:
    font, room = _font(), image.width - 2 * at[0]
    rest = drawable(harmless(text), font)
    for number in range(most_lines):
        line = rest[:room]  # No more could fit, so a huge text is not measured.
        while line_width(f"{line}…", font, size) > room:
            line = line[:-1]
        if line != rest and number == most_lines - 1:
            line += "…"
        elif line != rest:
            line = line[: last_break(rest, len(line))] or line
        write_line(image, (at[0], at[1] + size + 1 + number * (size + 4)), line, color, font, size)
        rest = rest[len(line) :].lstrip()


@cache
def _font() -> Path:
    """Ursina's font, because Pillow's own has no accents."""
    return Path(str(distribution("ursina").locate_file("ursina/fonts/OpenSans-Regular.ttf")))
