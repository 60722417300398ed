"""Leave a creature's entity asleep until the scene first uses it.

Most scenes never turn, scale or hang anything on a creature. Moving its entity and reading it back
in every frame would then be a third of what the creature costs, for nothing.
"""

from collections.abc import Callable
from inspect import isfunction, ismethoddescriptor
from typing import Any

# Blockyard and Ursina ask these of every entity. The answers are right even while it sleeps.
ALWAYS_RIGHT = ("enabled", "visible", "is_empty", "parent")


def put_to_sleep(entity: Any, on_waking: Callable[[Any], None]) -> None:
    vars(entity)["_on_waking"] = on_waking


def wake(entity: Any) -> None:
    if on_waking := vars(entity).pop("_on_waking", None):
        on_waking(entity)


class WakingMethod:
    """It stands in front of one of an entity's methods, and wakes the entity first."""

    def __init__(self, member: Any) -> None:
        self._member = member

    def __get__(self, entity: Any, kind: type | None = None) -> Any:
        if entity is not None:
            wake(entity)
        return self._member.__get__(entity, kind)


class WakingProperty(WakingMethod):
    def __set__(self, entity: Any, value: object) -> None:
        wake(entity)
        self._member.__set__(entity, value)


def waking(base: type) -> Any:
    """A class like `base`, whose methods and properties all wake the entity."""
    members = {name: each for kind in base.__mro__[::-1] for name, each in vars(kind).items()}
    fronts: dict[str, object] = {"__module__": base.__module__}  # The names are still its own.
    for name, member in members.items():
        if name.startswith("_") or name in ALWAYS_RIGHT:
            continue
        if isinstance(member, property):
            fronts[name] = WakingProperty(member)
        elif isfunction(member) or ismethoddescriptor(member):
            fronts[name] = WakingMethod(member)
    return type(base)(base.__name__, (base,), fronts)
