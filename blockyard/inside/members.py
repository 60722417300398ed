"""Read what an object holds without running any of its code.

Even `isinstance`, `getattr` and `==` can call a method that a pupil wrote. So this folder asks
only Python's own `type`, and reads dictionaries directly.
"""

from collections.abc import Mapping
from itertools import islice
from types import GetSetDescriptorType, MemberDescriptorType
from typing import Any

MOST_MEMBERS = 1_000


def is_a(value: object, *kinds: type) -> bool:
    return issubclass(type(value), kinds)


def name_of(kind: type) -> str:
    return str.__str__(vars(type)["__name__"].__get__(kind))


def ancestry(kind: type) -> tuple[type, ...]:
    """The class, and then those that it is made from."""
    kinds: tuple[type, ...] = vars(type)["__mro__"].__get__(kind)
    return kinds


def written_in(kind: type) -> dict[str, Any]:
    """What the lines of this very class set."""
    return by_name(vars(type)["__dict__"].__get__(kind))


def held_by(thing: object) -> dict[str, Any]:
    """What one object has been given, as in `self.gold = 3`."""
    for kind in ancestry(type(thing)):
        reader = vars(type)["__dict__"].__get__(kind).get("__dict__")
        if is_a(reader, GetSetDescriptorType, MemberDescriptorType):
            held = reader.__get__(thing)
            return by_name(held) if type(held) is dict else {}
    return {}


def by_name(members: Mapping[Any, Any]) -> dict[str, Any]:
    """A copy, so that it cannot change while it is read."""
    pairs = list(islice(members.items(), MOST_MEMBERS))
    return {name: value for name, value in pairs if type(name) is str}
