"""Pictures typed as rows of letters."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from textwrap import dedent

from core.mistakes.errors import Mistake
from core.mistakes.values import show
from textures_gen.colors import to_bytes, to_color
from textures_gen.surface import Surface
from textures_gen.surface.measures import Pixels
from textures_gen.tiles import TILE

_HOLES = {".": bytes(4), " ": bytes(4)}
_EXAMPLE = 'Try pixels(["rw", "wr"], {"r": "red", "w": "white"}).'


def draw_rows(rows: object, colors: object) -> tuple[Pixels, tuple[int, int]]:
    """A tile with a coloured rectangle for each letter, and how many letters wide and high."""
    lines = _read_rows(rows)
    _check_shape(lines)
    palette = _HOLES | _read_colors(colors)
    for row, line in enumerate(lines, start=1):
        for letter in line:
            if letter not in palette:
                raise Mistake(
                    f'Row {row} of the pixels uses "{letter}", which has no colour.',
                    f'Did you mean "{letter.swapcase()}"? Capitals matter.'
                    if letter.swapcase() in palette
                    else f'Add it to the colours, like "{letter}": "red".',
                )
    surface, xs, ys = Surface(TILE, TILE), _edges(len(lines[0])), _edges(len(lines))
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            surface.rectangle(xs[column], ys[row], xs[column + 1], ys[row + 1], palette[letter])
    return surface.pixels(), (len(lines[0]), len(lines))


def _edges(count: int) -> list[int]:
    """Where the tile is cut for `count` letters. A pixel goes to the letter that has its middle."""
    return [ceil(index * TILE / count - 0.5) for index in range(count + 1)]


def _read_rows(rows: object) -> list[str]:
    if isinstance(rows, str):
        return _split(rows)
    if not isinstance(rows, list | tuple):
        raise Mistake(f"{show(rows)} is not a list of rows for pixels().", _EXAMPLE)
    for row, line in enumerate(rows, start=1):
        if not isinstance(line, str):
            raise Mistake(f"Row {row} of the pixels is not text in quotes.", _EXAMPLE)
    return list(rows)


def _split(text: str) -> list[str]:
    """The rows of a triple-quoted string, without the indentation of the code around it."""
    first, _, rest = text.replace("\r\n", "\n").partition("\n")
    text = f"{first}\n{dedent(rest)}" if first.strip() else dedent(rest)
    lines = text.strip("\n").splitlines()
    # Spaces at the end of a row cannot be seen, and many editors remove them on saving,
    # so having too many or too few of them is never a mistake.
    width = max((len(line.rstrip()) for line in lines), default=0)
    lines = [line[:width] for line in lines]
    if any(" " in line for line in lines):
        return [line.ljust(width) for line in lines]
    return lines


def _check_shape(lines: list[str]) -> None:
    if not any(lines):
        raise Mistake("pixels() needs at least one row of letters.", _EXAMPLE)
    width = Counter(len(line) for line in lines if line).most_common(1)[0][0]
    for row, line in enumerate(lines, start=1):
        if len(line) != width:
            raise Mistake(
                f"Row {row} of the pixels is {len(line)} long, but it should be {width}.",
                "Make every row the same length. A dot is a see-through pixel.",
            )
    if max(width, len(lines)) > TILE:
        raise Mistake(
            f"These pixels are {width} wide and {len(lines)} high, which is too big.",
            f"A drawing has room for {TILE} by {TILE}. Sizes of 8 and 16 look good.",
        )


def _read_colors(colors: object) -> dict[str, bytes]:
    if not isinstance(colors, Mapping):
        raise Mistake("pixels() needs to know the colour of each letter.", _EXAMPLE)
    for letter in colors:
        if not isinstance(letter, str) or len(letter) != 1:
            raise Mistake(
                f"{show(letter)} cannot stand for a pixel.",
                'Use one letter in quotes for each colour, like {"r": "red"}.',
            )
    return {letter: bytes(to_bytes(to_color(color))) for letter, color in colors.items()}
