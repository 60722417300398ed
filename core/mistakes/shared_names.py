"""Names that Blockyard and a scene may both have a use for, such as `light`, `turn` and `level`.

A scene may have given one of these a meaning of its own before Blockyard did, and then its meaning
wins: Blockyard only acts on a value that fits, and never calls such a method on a scene's object.
A class lists such names in `_shared`.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from core.mistakes.errors import Mistake
from core.mistakes.notices import notice
from core.mistakes.spelling import is_read, is_stored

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


def yield_to_mixins(kind: type, base: type) -> None:
    """In `class Parrot(Mob, Talker)`, the talker's `say` wins although it comes second."""
    at = kind.__mro__.index(base)
    before, after = kind.__mro__[:at], kind.__mro__[at:]
    for mixin in (each for each in after if each not in base.__mro__):
        for name in vars(mixin).keys() & getattr(base, "_shared", ()):
            if not any(name in vars(each) for each in before):
                type.__setattr__(kind, name, vars(mixin)[name])


def _is_missing(thing: object, name: str) -> bool:
    """Whether the scene has its own use for a shared name, and has not given it to this thing."""
    is_class = isinstance(thing, type)
    classes = thing.__mro__ if isinstance(thing, type) else type(thing).__mro__
    for each in classes:
        shared = vars(each).get("_shared")
        if isinstance(shared, tuple) and name in shared:
            is_set = not is_class and name in vars(thing)
            return not (is_set or isinstance(vars(each).get(name), property)) and is_stored(name)
        if name in vars(each):
            break
    return False


def _hasattr(thing: object, name: str, /) -> bool:
    return not _is_missing(thing, name) and hasattr(thing, name)


def _getattr(thing: object, name: str, /, *default: object) -> object:
    return default[0] if default and _is_missing(thing, name) else getattr(thing, name, *default)


# So that `hasattr(block, "light")` picks out the blocks to which the scene gave one.
BUILT_INS = {"hasattr": _hasattr, "getattr": _getattr}
