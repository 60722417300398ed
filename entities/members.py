"""Check the body of a class that a learner wrote, at the moment it is defined."""

from collections.abc import Callable, Mapping
from typing import Any

from core.errors import Mistake
from core.spelling import check_spelling


def check_members(
    kind: type, base: type, checks: Mapping[str, Callable[[Any], object]], looks: str
) -> None:
    """`checks` has a check for each name that `base` understands; `looks` sets its appearance."""
    for name, value in vars(kind).items():
        if name in checks:
            try:
                checks[name](value)
            except Mistake as mistake:
                raise Mistake(mistake.message, mistake.hint, member=name) from None
        elif name in ("color", "colour", "texture", "model"):
            raise Mistake(
                f"{kind.__name__} gets its look from {looks.split()[0]}, not {name}.",
                f"Write {looks}",
                member=name,
            )
        elif name != "name" and isinstance(getattr(base, name, None), property):
            raise Mistake(
                f"Every {base.__name__} already has a {name}, and this would hide it.",
                f"Pick another name, or set self.{name} inside a method.",
                member=name,
            )
        elif not hasattr(base, name):
            check_spelling(name, checks, f"A {base.__name__}", member=True)


def true_or_false(name: str) -> Callable[[object], None]:
    def check(value: object) -> None:
        if not isinstance(value, int):
            raise Mistake(f"{name} must be True or False.", "Write it with no quotes.")

    return check
