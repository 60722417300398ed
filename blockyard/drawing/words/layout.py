"""Break text into lines. Widths are guessed, since only a renderer knows its font."""

import unicodedata
from functools import lru_cache
from itertools import pairwise
from math import ceil, sqrt

from blockyard.drawing.canvas import Lettering
from textures_gen.letters.line_breaks import is_wide, may_break_between, takes_no_room

# In letter sizes.
LINE_HEIGHT = 1.35
SHORTEST_LINE, LONGEST_LINE = 9, 17
SHAPE = 2.6  # A block of text is about this many times as wide as it is high.
MOST_LINES = 14
WIDTHS = {
    **dict.fromkeys(" .,:;!'|ijlI", 0.28),
    **dict.fromkeys('()[]{}-"/frt', 0.39),
    **dict.fromkeys("mwMW@%…", 0.9),
}


def laid_out(text: str, size: int) -> Lettering:
    """Its sides are even, so that its middle lies between pixels."""
    lines = wrapped(text)
    width = (max(map(width_of, lines)) + 0.4) * size
    pitch = 2 * round(size * LINE_HEIGHT / 2)
    return Lettering(lines, size, 2 * ceil(width / 2), pitch * len(lines))


def wrapped(text: str) -> tuple[str, ...]:
    """Past the last line that there is room for, it ends in an ellipsis."""
    text = unicodedata.normalize("NFC", text.strip())
    paragraphs = [[_visible(word) for word in line.split()] for line in text.splitlines() or [""]]
    room = max(sqrt(width_of(text) * LINE_HEIGHT * SHAPE), SHORTEST_LINE)
    if len(paragraphs) > 1:  # The writer's own lines are kept, where they fit.
        room = LONGEST_LINE
    lines = [line for words in paragraphs for line in _filled(words, min(room, LONGEST_LINE))]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [lines[MOST_LINES - 1] + "…"]
    return tuple(lines)


def width_of(text: str) -> float:
    return sum(map(_letter_width, text))


@lru_cache(maxsize=1024)
def _letter_width(letter: str) -> float:
    if takes_no_room(letter):
        return 0
    if is_wide(letter):
        return 1.25 if unicodedata.category(letter) == "So" else 1.05  # An emoji is wider.
    if letter >= "←" and unicodedata.category(letter).startswith("S"):
        return 1.0
    return WIDTHS.get(letter, 0.68 if letter.isupper() else 0.58)


def _visible(word: str) -> str:
    return "".join(
        "?" if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in word
    )


def _filled(words: list[str], room: float) -> list[str]:
    lines = [""]
    for word in words:
        for index, piece in enumerate(_pieces(word)):
            joined = f"{lines[-1]}{'' if index else ' '}{piece}"
            if lines[-1] and width_of(joined) <= room:
                lines[-1] = joined
                continue
            if lines[-1]:
                lines.append("")
            for letter in piece:  # Only a piece too long for any line is broken.
                if width_of(lines[-1] + letter) > LONGEST_LINE:
                    lines.append("")
                lines[-1] += letter
    return lines


def _pieces(word: str) -> list[str]:
    """A run of letters with no space, split wherever a line may end."""
    gaps = [at for at in range(1, len(word)) if may_break_between(word[at - 1], word[at])]
    return [word[start:end] for start, end in pairwise([0, *gaps, len(word)])]
