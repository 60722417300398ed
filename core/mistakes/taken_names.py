"""Each of Blockyard's names has one meaning. A scene that gives it another must rename it."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from core.mistakes.errors import Mistake
from core.mistakes.notices import is_learners

Value = TypeVar("Value")


def renaming(name: str) -> str:
    return f"For a value of your own, pick another name, such as my_{name}."


def or_rename(name: str, check: Callable[[Any], Value]) -> Callable[[Any], Value]:
    """`check`, for an everyday word such as `light`, which a scene may mean something else by."""

    def checked(value: object) -> Value:
        try:
            return check(value)
        except Mistake as mistake:
            raise Mistake(mistake.message, f"{mistake.hint}\n{renaming(name)}") from None

    return checked


def check_settable(name: str, ours: object, value: object) -> None:
    """Refuse a value in place of `ours`, if that is a method or can only be read."""
    if isinstance(ours, property):
        if ours.fset is None and not is_learners(ours.fget):
            raise Mistake(
                f"{name} can be read, but not changed.", f"Take this line out. {renaming(name)}"
            )
    elif inspect.isfunction(ours) and not (callable(value) or is_learners(ours)):
        raise Mistake(
            f"{name} is something to call, not something to set.",
            f"Write {name}(...), with no = sign. {renaming(name)}",
        )
