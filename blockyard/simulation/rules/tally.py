"""How often each of a scene's functions has been set off since the load."""

from dataclasses import dataclass
from functools import partial
from types import CodeType, FunctionType, MethodType
from typing import Any

MOST_WRAPPERS = 10


@dataclass(slots=True)
class Runs:
    code: CodeType
    count: int = 0


class Tally:
    """All the functions that one `def` made share a count, as do all the creatures of a kind."""

    def __init__(self) -> None:
        self.runs: dict[int, Runs] = {}  # By the code's id, because code is slow to hash.

    def add(self, rule: object) -> None:
        function: Any = rule.__func__ if type(rule) is MethodType else rule
        # Each creature of a crowd comes here at every step, and its `think` is seldom wrapped.
        is_bare = type(function) is FunctionType and not function.__dict__
        if code := function.__code__ if is_bare else code_of(function):
            runs = self.runs.get(id(code)) or self.runs.setdefault(id(code), Runs(code))
            runs.count += 1

    def count(self, code: CodeType) -> int:
        runs = self.runs.get(id(code))
        return runs.count if runs else 0


def code_of(rule: object) -> CodeType | None:
    """That of the `def` behind a rule. Finding it runs none of the pupil's code."""
    for _ in range(MOST_WRAPPERS):
        if type(rule) is MethodType:
            rule = rule.__func__
        if type(rule) is FunctionType:
            if "__wrapped__" not in rule.__dict__:
                return rule.__code__
            rule = rule.__dict__["__wrapped__"]
        elif type(rule) is partial:
            rule = rule.func
        else:
            break
    return None
