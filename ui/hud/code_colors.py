"""Simple colouring for Python, which need not be free of mistakes."""

import re
from keyword import iskeyword

from ui.theme import WHITE
from ui.toolkit.painting import Rgba

COMMENT: Rgba = (150, 166, 188, 255)
TEXT: Rgba = (160, 226, 172, 255)
NUMBER: Rgba = (255, 190, 120, 255)
KEYWORD: Rgba = (240, 160, 240, 255)
CALL: Rgba = (130, 204, 255, 255)

_COMMENT_OR_TEXT = (
    r"#[^\n]*"
    r"|(?P<long>\"\"\"|''')(?s:\\.|.)*?(?:(?P=long)|\Z)"
    r"|\"(?:\\.|[^\"\n])*+\"?|'(?:\\.|[^'\n])*+'?"
)
_PIECE = _COMMENT_OR_TEXT + r"|\d[\w.]*|@?\w+"


def open_quotes(text: str) -> dict[int, str]:
    """For each line that begins inside triple quotes, those quotes."""
    found, line, counted = {}, 1, 0
    for match in re.finditer(_COMMENT_OR_TEXT, text):
        if quotes := match["long"]:
            line, counted = line + text.count("\n", counted, match.start()), match.start()
            found.update(dict.fromkeys(range(line + 1, line + 1 + match[0].count("\n")), quotes))
    return found


def letter_colors(line: str, quotes: str = "") -> list[Rgba]:
    """One for each letter of a line that begins inside `quotes`."""
    line = quotes + line
    colors = [WHITE] * len(line)
    for match in re.finditer(_PIECE, line):
        start, end = match.span()
        colors[start:end] = [_color(match[0], line[end : end + 1])] * (end - start)
    return colors[len(quotes) :]


def _color(piece: str, following: str) -> Rgba:
    if piece[0] == "#":
        return COMMENT
    if piece[0] in "\"'":
        return TEXT
    if piece[0].isdigit():
        return NUMBER
    if iskeyword(piece):
        return KEYWORD
    return CALL if piece[0] == "@" or following == "(" else WHITE
