"""Colours, in every way that a learner might write one."""

import re
from collections.abc import Mapping, Set
from typing import Any

from core.mistakes.errors import Mistake, nearest
from core.mistakes.values import number, show
from textures_gen.color_names import NAMED_COLORS

Color = tuple[float, float, float, float]
"""Red, green, blue and opacity, each from 0 to 1."""

WHITE: Color = (1.0, 1.0, 1.0, 1.0)
BLACK: Color = (0.0, 0.0, 0.0, 1.0)

_EXAMPLES = 'Try a name like "orange", a code like "#ff8800", or three numbers like (255, 140, 0).'
_HEX_DIGITS = re.compile(r"[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8}")
_PARTS = ("red", "green", "blue", "opacity")


def to_color(value: object) -> Color:
    """Read "orange", "#f80", (255, 140, 0), (1, 0.5, 0) or one of Ursina's colours."""
    if isinstance(value, str):
        return _from_text(value)
    if type(value).__name__ == "Paint":  # That class needs this file, so it cannot be imported.
        raise Mistake("A colour is needed here, not a picture or a paint.", _EXAMPLES)
    return _from_numbers(_items(value))


def mix(a: Color, b: Color, amount: float) -> Color:
    """The colour `amount` of the way from `a` (at 0) to `b` (at 1)."""
    red, green, blue, alpha = (
        _clamp(start * (1 - amount) + end * amount) for start, end in zip(a, b, strict=True)
    )
    return red, green, blue, alpha


def shade(color: Color, factor: float) -> Color:
    """Darker when `factor` is below 1 and lighter above it, with the same opacity."""
    red, green, blue, alpha = color
    return _clamp(red * factor), _clamp(green * factor), _clamp(blue * factor), alpha


def to_bytes(color: Color) -> tuple[int, int, int, int]:
    """The colour as a pixel holds it: four whole numbers from 0 to 255."""
    red, green, blue, alpha = (round(part * 255) for part in color)
    return red, green, blue, alpha


def _clamp(part: float) -> float:
    return min(max(float(part), 0.0), 1.0)


def _from_text(text: str) -> Color:
    word = re.sub(r"[\s_-]", "", text).lower()
    is_code = word.startswith("#")
    if word in NAMED_COLORS:
        return _from_digits(NAMED_COLORS[word])
    if is_code and _HEX_DIGITS.fullmatch(word[1:]):
        return _from_digits(word[1:])

    shown = text if len(text) <= 40 else text[:40] + "..."
    if is_code:
        raise Mistake(
            f'"{shown}" is not a colour code.',
            'After the # come 3 or 6 characters, from 0-9 and a-f, like "#f80" or "#ff8800".',
        )
    if _HEX_DIGITS.fullmatch(word):
        hint = f'Did you mean "#{word}"?'
    elif match := nearest(word[:40], NAMED_COLORS):
        hint = f'Did you mean "{match}"?'
    else:
        hint = _EXAMPLES
    raise Mistake(f'There is no colour called "{shown}".', hint)


def _from_digits(digits: str) -> Color:
    if len(digits) <= 4:
        digits = "".join(digit * 2 for digit in digits)
    red, green, blue, alpha = (*bytes.fromhex(digits), 255)[:4]
    return red / 255, green / 255, blue / 255, alpha / 255


def _items(value: Any) -> list[object]:
    """The 3 or 4 things in a tuple, a list or anything else that acts like one."""
    if not isinstance(value, Mapping | Set | bytes | type):
        try:
            count = len(value)
            if count in (3, 4):
                return [value[index] for index in range(count)]
        except TypeError:
            pass
        else:
            raise Mistake(f"A colour needs 3 numbers, but this one has {count}.", _EXAMPLES)
    raise Mistake(f"{show(value)} is not a colour.", _EXAMPLES)


def _from_numbers(items: list[object]) -> Color:
    parts = [
        number(item, f"The {name} in a colour", 0, 255)
        for name, item in zip(_PARTS, items, strict=False)
    ]
    red, green, blue, alpha = (*parts, 1.0)[:4]
    # Arithmetic on a 0-1 colour can overshoot a little, and 1.2 out of 255 would be black.
    full = 255 if max(red, green, blue) >= 2 else 1
    # Opacity has its own scale, because Ursina's color.rgb(255, 140, 0) is (255, 140, 0, 1).
    alpha = alpha / 255 if alpha >= 2 else alpha
    return _clamp(red / full), _clamp(green / full), _clamp(blue / full), _clamp(alpha)
