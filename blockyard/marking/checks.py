"""A lesson's checks.py. It runs as a scene does, so its mistakes are explained and it can stop."""

from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from blockyard.scripting.script import Script, ScriptError
from core.mistakes.errors import Mistake, Problem

AnyCheck = TypeVar("AnyCheck", bound=Callable[..., object])


class Check(NamedTuple):
    title: str
    function: Callable[[Any], object]


_found: ContextVar[list[Check]] = ContextVar("checks")


def step(title: str) -> Callable[[AnyCheck], AnyCheck]:
    """Put this above the function that checks the step with that heading."""
    if not isinstance(title, str):
        raise Mistake("step needs the words of a heading.", 'Write it like this: @step("A tower")')

    def note(function: AnyCheck) -> AnyCheck:
        _found.get([]).append(Check(title, function))
        return function

    return note


class Checks:
    """If the file fails, `problem` says where, and there are no `steps`."""

    def __init__(self, path: Path) -> None:
        self.steps: list[Check] = []
        self.problem: Problem | None = None
        self.script = Script(path)
        token = _found.set(self.steps)
        try:
            self.script.run()
        except ScriptError as error:
            self.steps, self.problem = [], error.problem
        finally:
            _found.reset(token)

    def close(self) -> None:
        self.script.close()
