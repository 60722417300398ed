"""Check the body of a class that a learner wrote, at the moment it is defined."""

from collections.abc import Callable, Mapping
from typing import Any

from ursina import Entity

from core.mistakes.errors import Mistake
from core.mistakes.spelling import check_spelling

Checks = Mapping[str, Callable[[Any], object]]


class KindClass(type(Entity)):  # type: ignore[misc]
    """How a kind itself behaves: `Grass` shows as its name, and `Grass.paint = ...` is checked."""

    def __str__(cls) -> str:
        return str(cls.__name__)

    __repr__ = __str__

    @property
    def name(cls) -> str:
        return str(vars(cls).get("name", cls.__name__))

    def __setattr__(cls, name: str, value: object) -> None:
        if not name.startswith("_") and hasattr(cls, "_rules"):
            _check_member(cls, name, value, *cls._rules)
        super().__setattr__(name, value)

    def __eq__(cls, other: object) -> bool:
        if isinstance(other, str) and other.lower() == cls.__name__.lower():
            raise Mistake(
                f'A kind is never equal to the text "{other}".',
                f"Leave out the quotes: {cls.__name__}",
            )
        return cls is other

    __hash__ = type.__hash__


def check_members(kind: type, base: type, checks: Checks, looks: str) -> None:
    """`checks` has a check for each name that `base` understands; `looks` sets its appearance."""
    for name, value in vars(kind).items():
        try:
            _check_member(kind, name, value, base, checks, looks)
        except Mistake as mistake:
            raise Mistake(mistake.message, mistake.hint, member=name) from None
    kind._rules = base, checks, looks  # type: ignore[attr-defined]


def _check_member(
    kind: type, name: str, value: object, base: type, checks: Checks, looks: str
) -> None:
    setting = looks.split()[0]
    if name in checks:
        checks[name](value)
    elif name in ("color", "colour", "texture", "model"):
        raise Mistake(
            f"{kind.__name__} gets its look from {setting}, not {name}.", f"Write {looks}"
        )
    elif name != "name" and isinstance(getattr(base, name, None), property):
        raise Mistake(
            f"Every {base.__name__} already has a {name}, and this would hide it.",
            f"Pick another name, or set self.{name} inside a method.",
        )
    elif not hasattr(base, name):
        check_spelling(name, checks, f"A {base.__name__}", member=True)


def true_or_false(name: str) -> Callable[[object], None]:
    def check(value: object) -> None:
        if not isinstance(value, int):
            raise Mistake(f"{name} must be True or False.", "Write it with no quotes.")

    return check
