"""Lines that Python accepts in silence, though they seem to do nothing.

With one of Blockyard's own objects that is certain. With any other it is only a guess.
"""

import inspect
from types import FunctionType, GeneratorType, MethodType

from blockyard.scripting.packages import NESTED
from core.mistakes.errors import Mistake
from core.mistakes.notices import is_learners, notice


def compared_in_vain(_answer: object, holder: object) -> None:
    """`holder` is what stands before the dot or square brackets on the left of the ==."""
    _report(
        is_ours(type(holder)),
        "== only asks whether two things are equal, so this line does nothing.",
        "To change something, use one = sign.",
    )


def named_in_vain(value: object, text: str) -> None:
    """`text` stands alone on its line, and `value` is what it names."""
    if isinstance(value, FunctionType | MethodType):
        _report(
            is_ours(value),
            f"This line names {text} but does not run it.",
            f"Add brackets after it: {getattr(value, 'example', f'{text}()')}",
        )


def called_in_vain(result: object, text: str) -> None:
    """`text` was called on a line of its own, which throws `result` away."""
    if result is None:
        return
    if type(result) is GeneratorType and result.__name__ == (name := text.rpartition(".")[2]):
        caller = inspect.currentframe().f_back  # type: ignore[union-attr]
        if caller and caller.f_code.co_name == "<module>":
            hint = f'Only a rule can wait. Take this out, and put @game.on("b") on def {name}.'
        else:
            hint = f"Put yield from in front: yield from {text}(...)"
        notice(f"{name} has a yield in it, so calling it like this does nothing.", hint)
    elif is_ours(type(result)) and hasattr(type(result), "unused"):  # What to say in this case.
        raise Mistake(*result.unused)  # type: ignore[attr-defined]
    elif type(result) is FunctionType and _is_a_decorator(result):
        raise Mistake(
            "This line is not joined to a rule, so it does nothing.",
            f"Start it with @, and put a def right under it: @{text}(...)",
        )


def tested_in_vain(value: object, text: str) -> object:
    """`text` is what an if or a while asks about, and `value` is what it gave."""
    if type(value) is MethodType and text.endswith(f".{getattr(value, '__name__', '')}"):
        notice(
            f"This names {text} but does not run it, so it is always true.",
            f"Add brackets after it: {getattr(value, 'example', f'{text}()')}",
        )
    return value


def move_tested_in_vain(value: object, text: str) -> object:
    """Likewise for a call that may be a creature's move."""
    if type(value).__name__ == "Move" and is_ours(type(value)):
        notice(
            "This asks before the move is made, so it is always true.",
            f"Wait for its answer: if (yield {text}(...)):",
        )
    return value


def colon_for_equals(text: str) -> bool:
    """Python takes what follows the colon in `speed: 3` for a note about the name's type."""
    notice(
        f"With a colon, this line does not give {text} a value.",
        f"Use an = sign in place of the colon: {text} = ...",
    )
    return True


def _is_a_decorator(function: FunctionType) -> bool:
    """Whether this is the decorator that `game.on`, or one like it, gives back."""
    return function.__qualname__.endswith(".<locals>.add") and is_ours(function)


def stray_method(name: str, owner: str) -> None:
    """Python takes an unindented `def feed(self)` for a plain function, which nothing calls."""
    notice(
        f"{name} is not indented, so it is not part of the class {owner}.",
        "Put four spaces before def, and make sure that the lines under it have at least eight.",
    )


def is_ours(thing: object) -> bool:
    """Whether a class or function is Blockyard's. A helper may be named like our folders."""
    package = str(getattr(thing, "__module__", "")).partition(".")[0]
    function = getattr(thing, "__init__", None) if isinstance(thing, type) else thing
    return package in ("blockyard", *NESTED) and not is_learners(function)


def _report(is_sure: bool, message: str, hint: str) -> None:
    if is_sure:
        raise Mistake(message, hint)
    notice(message, hint)


_CHECKS = (
    compared_in_vain,
    named_in_vain,
    called_in_vain,
    tested_in_vain,
    move_tested_in_vain,
    colon_for_equals,
    stray_method,
)
BUILT_INS = {f"__{check.__name__}__": check for check in _CHECKS}
