"""Lines that Python accepts in silence, though they can only be a slip: they do nothing."""

import inspect
from types import FunctionType, GeneratorType, MethodType

from core.mistakes.errors import Mistake

DECORATORS = {"on", "every", "on_step"}


def compared_in_vain() -> None:
    raise Mistake(
        "== only asks whether two things are equal, so this line does nothing.",
        "To change something, use one = sign.",
    )


def named_in_vain(value: object, text: str) -> None:
    """`text` stands alone on its line, and `value` is what it names."""
    if isinstance(value, FunctionType | MethodType):
        raise Mistake(
            f"This line names {text} but does not run it.", f"Add brackets after it: {text}()"
        )


def called_in_vain(result: object, text: str) -> None:
    """`text` was called on a line of its own, which throws `result` away."""
    if result is None:
        return
    name = text.rpartition(".")[2]
    if isinstance(result, GeneratorType) and result.__name__ == name:
        caller = inspect.currentframe().f_back  # type: ignore[union-attr]
        if caller and caller.f_code.co_name == "<module>":
            hint = f'Only a handler can wait. Put @game.on("b") above def {name}, and press B.'
        else:
            hint = f"Put yield from in front: yield from {text}(...)"
        raise Mistake(f"{name} has a yield in it, so calling it like this does nothing.", hint)
    if isinstance(result, FunctionType) and name in DECORATORS and "." in text:
        raise Mistake(
            "This line is not joined to a function, so it does nothing.",
            f"Start it with @, and put a def right under it: @{text}(...)",
        )


BUILT_INS = {f"__{f.__name__}__": f for f in (compared_in_vain, named_in_vain, called_in_vain)}
