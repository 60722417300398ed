"""Names that Blockyard and a scene may both have a use for, such as `light`, `turn` and `level`.

A scene may have given one of these a meaning of its own before Blockyard did, and then its meaning
wins: Blockyard only acts on a value that fits, and never calls such a method on a scene's object.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from core.mistakes.errors import Mistake
from core.mistakes.notices import notice
from core.mistakes.spelling import is_read

Value = TypeVar("Value")


class Reading(Generic[Value]):
    """Like a read-only property, until a scene stores a value of its own under the name."""

    def __init__(self, read: Callable[[Any], Value]) -> None:
        self._read, self.__doc__ = read, read.__doc__

    def __get__(self, owner: object, kind: type | None = None) -> Value:
        return self if owner is None else self._read(owner)  # type: ignore[return-value]

    if TYPE_CHECKING:  # At run time this would stop a scene's own value from winning.

        def __set__(self, owner: object, value: object) -> None: ...


def advice_only(name: str, check: Callable[[Any], object]) -> Callable[[object], None]:
    """`check` as a notice, and only for a value that cannot be the scene's own.

    Words are taken to be its own, as is anything that its code reads.
    """

    def advise(value: object) -> None:
        try:
            check(value)
        except Mistake as mistake:
            is_words = isinstance(value, str) and not _is_quoted_value(value)
            if not (is_words or callable(value) or is_read(name, in_class=True)):
                notice(mistake.message, mistake.hint, member=name)

    return advise


def _is_quoted_value(text: str) -> bool:
    return text.isdecimal() or text in ("True", "False")
