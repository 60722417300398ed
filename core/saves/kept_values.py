"""The values that `game.keep` can hold, and their form inside a save.

JSON has no tuples, sets or infinity, and its keys are only text, so each of those is written as
an object with one tag: `(1, 2)` is `{"tuple": [1, 2]}`.
"""

import math
from collections.abc import Iterable
from typing import TypeVar, cast

from core.mistakes.answer_text import AnswerText
from core.mistakes.direction import Direction
from core.mistakes.errors import Mistake
from core.mistakes.speed import Speed
from core.mistakes.values import Cell, Point

Value = TypeVar("Value")

MAX_DEPTH = 50  # Lists inside lists.
MAX_SIZE = 500_000  # Items and letters in one value.

_EXACT_IN_JSON = 2**53  # Other programs round whole numbers bigger than this.
_TAGS: dict[type, str] = {
    tuple: "tuple",
    set: "set",
    Cell: "cell",
    Point: "point",
    Direction: "point",
}
_WHAT_FITS = (
    "Keep numbers, text, True, False, None and positions, or lists, tuples, sets and "
    "dictionaries of those. For a block, a mob or a player, keep its name."
)


def snapshot(name: str, value: Value) -> Value:
    """A deep copy of the value kept as `name`, or a Mistake if a save cannot hold it."""
    return cast(Value, from_json(to_json(name, value)))


def to_json(name: str, value: object) -> object:
    """`value` in types that JSON has."""
    return _Writer(name).write(value)


class _Writer:
    def __init__(self, name: str) -> None:
        self._name = name
        self._room = MAX_SIZE
        self._inside: list[int] = []  # The id of each container around the item being written.

    def write(self, value: object) -> object:
        # Types are matched exactly: a subclass would come back as something else.
        self._spend(1)
        if value is None or type(value) is bool:
            return value
        if type(value) is int:
            if abs(value) <= _EXACT_IN_JSON:
                return value
            self._spend(value.bit_length() // 4)
            return {"int": hex(value)}
        if type(value) is float or type(value) is Speed:
            return float(value) if math.isfinite(value) else {"float": str(value)}
        if type(value) is str or type(value) is AnswerText:
            self._spend(len(value))
            return str(value)
        if type(value) is list:
            return self._write_items(value, value)
        if type(value) is dict:
            keys_and_values = (item for pair in value.items() for item in pair)
            return {"dict": self._write_items(value, keys_and_values)}
        if type(value) in _TAGS and isinstance(value, tuple | set):
            return {_TAGS[type(value)]: self._write_items(value, value)}
        if isinstance(value, type):
            raise self._refusal(f"it holds the class {value.__name__}", _WHAT_FITS)
        raise self._refusal(f"it holds a value of the type {type(value).__name__}", _WHAT_FITS)

    def _write_items(self, container: object, items: Iterable[object]) -> list[object]:
        if id(container) in self._inside:
            raise self._refusal("it contains itself", "Put a copy inside it instead.")
        if len(self._inside) == MAX_DEPTH:
            raise self._refusal(
                f"it has lists inside lists more than {MAX_DEPTH} deep", "Try one flat list."
            )
        self._inside.append(id(container))
        written = [self.write(item) for item in items]
        self._inside.pop()
        return written

    def _spend(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise self._refusal(
                f"it holds more than {MAX_SIZE:,} items and letters",
                "Look for a loop that keeps adding to it.",
            )

    def _refusal(self, reason: str, hint: str) -> Mistake:
        return Mistake(f'The kept value "{self._name}" cannot be saved, because {reason}.', hint)


def from_json(data: object, depth: int = 0) -> object:
    """Undo `to_json`. Raises ValueError for a form that it never writes."""
    if data is None or isinstance(data, bool | int | float | str):
        return data
    if isinstance(data, list):
        return _read_items(data, depth)
    if isinstance(data, dict) and len(data) == 1:
        [(tag, content)] = data.items()
        if tag == "int" and isinstance(content, str):
            return int(content, 16)
        if tag == "float" and content in ("inf", "-inf", "nan"):
            return float(content)
        if isinstance(content, list):
            return _build(tag, _read_items(content, depth))
    raise ValueError("a kept value has an unknown form")


def _read_items(items: list[object], depth: int) -> list[object]:
    if depth == MAX_DEPTH:
        raise ValueError("a kept value is nested too deeply")
    return [from_json(item, depth + 1) for item in items]


def _build(tag: str, items: list[object]) -> object:
    try:
        if tag == "dict":
            return dict(zip(items[::2], items[1::2], strict=True))
        if tag == "set":
            return set(items)
        if tag == "tuple":
            return tuple(items)
        if tag == "cell":
            return Cell._make(items)
        if tag == "point":
            return Point._make(items)
    except TypeError as error:
        raise ValueError(f"a kept {tag} holds something it cannot hold") from error
    raise ValueError("a kept value has an unknown form")
