"""A value in a few words, however huge it is, and without calling its `__repr__`."""

from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from blockyard.inside.members import ancestry, held_by, is_a, name_of, written_in
from blockyard.scripting.sources import shorten
from blockyard.simulation.played_creatures import URSINAS_OWN
from core.protocol.inside import LONGEST_VALUE
from entities.backend import Entity
from entities.mob import Mob

MOST_ITEMS = 8  # Of one list.
DEEPEST = 2  # Lists inside lists. This also ends the look at a list that holds itself.
LONGEST_NUMBER = 130  # Bits, which is about 40 digits.
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
SIMPLE = (type(None), int, float, complex, str, range, dict, *BRACKETS, Enum, np.number, np.bool_)


def in_words(value: object) -> str:
    return shorten(_words(value, 0), LONGEST_VALUE)


def numbers_in_words(numbers: Iterable[float]) -> str:
    """A place, to a tenth of a block."""
    return ", ".join(f"{number:.1f}" for number in numbers)


def values_of(thing: object) -> dict[str, object]:
    """What a pupil gave an object and, if it is a creature, its kind."""
    values = held_by(thing)
    if is_a(thing, Entity):
        values = {name: value for name, value in values.items() if name not in URSINAS_OWN}
    if is_a(thing, Mob):
        for kind in ancestry(type(thing)):
            settings = (
                {"health": Mob.health, "speed": Mob.speed} if kind is Mob else written_in(kind)
            )
            for name, value in settings.items():
                if is_a(value, *SIMPLE) and name != "parts":
                    values.setdefault(name, value)
            if kind is Mob:
                break
    return {name: value for name, value in values.items() if not name.startswith("_")}


def _words(value: Any, depth: int) -> str:
    if value is None or type(value) is bool:
        return str(value)
    if is_a(value, Enum):
        name = held_by(value).get("_name_")
        return name_of(type(value)) + (f".{name}" if type(name) is str else "")
    if is_a(value, int):
        return int.__repr__(value) if int.bit_length(value) < LONGEST_NUMBER else "a huge number"
    if is_a(value, float):
        return _decimal(float.__float__(value))
    if is_a(value, np.integer, np.floating, np.bool_) and not is_a(value, np.longdouble):
        return _words(np.generic.item(value), depth)
    if is_a(value, str):
        return '"' + str.__getitem__(value, slice(LONGEST_VALUE)).replace("\n", "\\n") + '"'
    if type(value) is range:
        ends = value.start, value.stop, *([value.step] if value.step != 1 else [])
        return "range" + _words(ends, 0)
    if is_a(value, dict):
        return _listed(dict.items(value), dict.__len__(value), "{}", depth, _pair)
    for kind, brackets in BRACKETS.items():
        if is_a(value, kind):
            return _listed(kind.__iter__(value), kind.__len__(value), brackets, depth, _words)
    return _thing(value, depth)


def _decimal(number: float) -> str:
    """A number that is not quite round never looks round, because `==` would not think so."""
    short = float(f"{number:.6g}")
    return repr(number) if short == number or number != number else f"about {short}"


def _pair(pair: tuple[object, object], depth: int) -> str:
    return f"{_words(pair[0], depth)}: {_words(pair[1], depth)}"


def _listed(
    items: Iterable[Any], count: int, brackets: str, depth: int, word: Callable[[Any, int], str]
) -> str:
    """The count comes first where not all will fit, so that a list is seen to grow."""
    words: list[str] = []
    for item in list(islice(items, MOST_ITEMS if depth < DEEPEST else 0)):
        if sum(map(len, words)) < LONGEST_VALUE:
            words.append(word(item, depth + 1))
    text = brackets[0] + ", ".join(words + ["..."] * (count > len(words))) + brackets[1]
    is_cut = count > len(words) or len(text) > LONGEST_VALUE
    return (
        f"{count:,} {'item' if count == 1 else 'items'}: {text}" if is_cut and not depth else text
    )


def _thing(value: Any, depth: int) -> str:
    if is_a(value, type):
        return name_of(value)
    if type(value) is FunctionType:
        return f"the function {str.__str__(value.__name__)}"
    name = name_of(type(value))
    text = f"{'an' if name[:1] in 'aeiouAEIOU' else 'a'} {name}"
    values = {} if depth or is_a(value, ModuleType) else values_of(value)
    held = (f"{name}={_words(each, 1)}" for name, each in islice(values.items(), MOST_ITEMS))
    return f"{text} with {', '.join(held)}" if values else text
