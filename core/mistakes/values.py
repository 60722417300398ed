"""Cells, points and numbers, read from whatever a learner typed."""

import re
from collections.abc import Iterable, Sized
from inspect import isroutine
from math import floor, isfinite
from numbers import Integral, Real
from reprlib import repr as short_repr
from typing import Any, NamedTuple

from core.mistakes.errors import Mistake

ADD_TO_PLACE = "+ cannot add to a whole place. Add to one part of it: (x, y + 1, z)"
FARTHEST = 100_000_000  # A save can hold a place this far out.
LONGEST_TEXT = 1_000

_NUMBERS = (int, float, Real)  # The first two are far quicker to recognise.


class Cell(NamedTuple):
    """One block's place. It covers x to x + 1, and likewise y and z."""

    x: int
    y: int
    z: int = 0


class Point(NamedTuple):
    x: float
    y: float
    z: float

    @property
    def cell(self) -> Cell:
        return Cell(floor(self.x), floor(self.y), floor(self.z))


def show(value: object) -> str:
    """A value as a message names it."""
    if isinstance(value, type):
        return value.__name__
    if callable(value) and hasattr(value, "__name__"):
        return f"the function {value.__name__}"
    if hasattr(value, "is_empty") or type(value).__repr__ is object.__repr__:  # Not "at 0x7f".
        name = type(value).__name__
        return f"{'an' if name[0] in 'aeiouAEIOU' else 'a'} {name}"
    return short_repr(value)


def number(value: object, what: str, low: float | None = None, high: float | None = None) -> float:
    """`value` as a float, if it is an ordinary number within the limits."""
    if type(value) is int or type(value) is float:  # A crowd asks thousands of times a step.
        is_within = (low is None or low <= value) and (high is None or value <= high)
        if is_within and -FARTHEST < value < FARTHEST:
            return float(value)
    if not isinstance(value, _NUMBERS):
        raise Mistake(f"{what} must be a number, not {show(value)}.", _number_hint(value))
    result = float(value) if abs(value) < 1e300 or value != value else float("inf")  # type: ignore[operator]
    if not isfinite(result):
        found = "NaN (not a number)" if result != result else "infinity"
        raise Mistake(
            f"{what} must be an ordinary number, not {found}.", "Check the sum that made it."
        )
    if low is not None and result < low:
        raise Mistake(f"{what} is {result:g}, which is too small.", f"Use {low:g} or more.")
    if high is not None and result > high:
        raise Mistake(f"{what} is {result:g}, which is too big.", f"Use {high:g} or less.")
    return result


def _number_hint(value: object) -> str:
    match value:
        case str() if re.fullmatch(r"\s*-?(0|[1-9]\d*)(\.\d*)?\s*", value):
            return "Leave out the quotes."
        case tuple([int(whole), int(tenths)]) if tenths >= 0:  # Python reads 2,5 as two numbers.
            return f"Use a decimal point, not a comma: {whole}.{tenths}"
    return "Try a number such as 3."


def numbers(value: Any, what: str, counts: tuple[int, ...], example: str) -> list[float]:
    """A tuple or list of numbers, as long as one of `counts`."""
    hint = f"Write it like this: {example}"
    if isinstance(value, str | type | dict | set) or not isinstance(value, Sized):
        raise Mistake(f"{what} must be numbers in brackets, not {show(value)}.", hint)
    if len(value) not in counts:
        if what.startswith("A place") and len(value) > 4:
            hint = ADD_TO_PLACE
        raise Mistake(
            f"{what} needs {counts[0]} numbers, but {show(value)} has {len(value)}.", hint
        )
    return [number(part, f"Each part of {what[0].lower()}{what[1:]}") for part in value]  # type: ignore[attr-defined]


def _coordinates(value: object, is_2d: bool) -> list[float]:
    if is_2d:  # A Cell has three numbers even here, where z means nothing.
        return [*numbers(value, "A place in this 2D world", (2, 3), "(x, y)")[:2], 0.0]
    return numbers(value, "A place in this 3D world", (3,), "(x, y, z)")


def to_cell(value: Any, is_2d: bool) -> tuple[int, int, int]:
    """The cell that holds a place. Terrain loops call this often, so whole numbers go first."""
    if isinstance(value, tuple):
        if len(value) == 3 and not is_2d:
            x, y, z = value
            if type(x) is type(y) is type(z) is int:
                return x, y, z
        elif len(value) == 2 and is_2d:
            x, y = value
            if type(x) is type(y) is int:
                return x, y, 0
    x, y, z = _coordinates(value, is_2d)
    return floor(x), floor(y), floor(z)


def to_point(value: Any, is_2d: bool) -> Point:
    """A place to stand. Whole numbers name a cell, and mean the middle of its floor."""
    x, y, z = _coordinates(value, is_2d)
    if max(abs(x), abs(y), abs(z)) > FARTHEST:
        raise Mistake(f"{show(value)} is far too far away.", "Use smaller numbers.")
    parts = list(value)
    if isinstance(parts[0], Integral):
        x += 0.5
    if is_2d or isinstance(parts[2], Integral):
        z += 0.5
    return Point(x, y, z)


def as_text(value: object) -> str:
    """What a scene gave to be shown. None shows as nothing at all."""
    if isroutine(value):
        raise Mistake(
            f"Text is needed here, not {show(value)}.",
            "To show its answer, call it with brackets after its name.",
        )
    return "" if value is None else str(value)[:LONGEST_TEXT]


def as_words(words: Iterable[object]) -> str:
    """Several things to be shown, as `print` would join them."""
    return as_text(" ".join("None" if word is None else as_text(word) for word in words))
