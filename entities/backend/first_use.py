"""Leave a creature's entity asleep until the scene first uses it.

Most scenes never turn, scale or hang anything on a creature. Moving its entity and reading it back
in every frame would then be a quarter of what the creature costs, for nothing.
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

    def __set_name__(self, owner: Any, name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, entity: Any, kind: type) -> Any:
        if entity is None:
            return getattr(super(self._owner, kind), self._name)
        wake(entity)
        return getattr(super(self._owner, entity), self._name)


class WakingProperty(WakingMethod):
    def __set__(self, entity: Any, value: object) -> None:
        wake(entity)
        self.__get__(None, type(entity)).__set__(entity, value)


def waking(base: type) -> Any:
    """A class like `base`, whose methods and properties all wake the entity."""
    members = {name: each for kind in base.__mro__[::-1] for name, each in vars(kind).items()}
    fronts: dict[str, object] = {"__module__": base.__module__}  # The names are still its own.
    for name, member in members.items():
        if name.startswith("_") or name in ALWAYS_RIGHT:
            continue
        if isinstance(member, property):
            fronts[name] = WakingProperty()
        elif isfunction(member) or ismethoddescriptor(member):
            fronts[name] = WakingMethod()
    return type(base)(base.__name__, (base,), fronts)
