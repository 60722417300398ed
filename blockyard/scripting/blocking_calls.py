"""Stand-ins for the parts of Python that would freeze or close the game."""

import time
from types import ModuleType
from typing import NoReturn

from blockyard.scripting import waits
from core.mistakes.errors import Mistake


def _input(*_: object, **__: object) -> NoReturn:
    raise Mistake(
        "input() waits for typing in the terminal, which would freeze the game.",
        'To react to a key, put @game.on("e") above a function. To show text, use game.say. '
        'To ask, write this in such a function: name = yield game.ask("Who are you?")',
    )


def _sleep(*args: float, **_: object) -> None:
    if waits.deadline.get() is None:  # A thread of the scene's own holds nothing up.
        return time.sleep(*args)
    raise Mistake(
        "time.sleep would freeze the whole game.",
        "To wait inside a rule, use yield: yield 0.5 waits half a second while play goes on.",
    )


def _debugger(*_: object, **__: object) -> NoReturn:
    raise Mistake(
        "help() and breakpoint() wait for typing in the terminal, which would freeze the game.",
        "To see a value, use print or game.say.",
    )


def _exit(*_: object, **__: object) -> NoReturn:
    raise SystemExit  # Python's own exit() would close standard input first.


BUILT_INS = {
    "input": _input,
    "help": _debugger,
    "breakpoint": _debugger,
    "exit": _exit,
    "quit": _exit,
}


def awake(value: object) -> object:
    """Every `.sleep` in a scene passes through here, so the time module itself stays real."""
    return _sleep if value is time.sleep else value


def sleepless_time() -> ModuleType:
    """What `from time import ...` takes its names from."""
    module = ModuleType("time")
    vars(module).update(vars(time), sleep=_sleep)
    return module
