"""Point to a saved value that may be making a correct script fail."""

import re
from collections.abc import Collection
from dataclasses import replace

from blockyard.scripting.script import ScriptError
from core.mistakes.errors import Mistake, Problem
from core.mistakes.values import show
from core.saves.format import KeptValue, SaveData

CAUSED_BY_A_VALUE = TypeError, ValueError, LookupError, ArithmeticError, Mistake
HOW_TO_RESET = 'Open the menu, and choose "Reset a saved value". Your builds stay as they are.'


def changed_values(memory: SaveData) -> dict[str, object]:
    """The kept values that are not as the scene first set them."""
    kept = [item for item in memory.kept.items() if item[0].isidentifier()]  # Not one set aside.
    return {name: each.value for name, each in kept if repr(each.value) != repr(each.default)}


def blame_for_load(error: ScriptError, memory: SaveData, used: Collection[str]) -> Problem:
    """Suspect the `used` values that are on the line, or else those whose type has changed."""
    problem = error.problem
    if not isinstance(error.__cause__, CAUSED_BY_A_VALUE):
        return problem
    changed = [name for name in changed_values(memory) if name in used]
    named = [name for name in changed if _is_named(name, problem)]
    retyped = [name for name in changed if _has_changed_type(memory.kept[name])]
    return _blamed(problem, memory, named or retyped)


def blame_for_rule(problem: Problem, memory: SaveData) -> Problem:
    """Suspect the values on its line whose type has changed."""
    named = [name for name in memory.kept if _is_named(name, problem)]
    return _blamed(problem, memory, [n for n in named if _has_changed_type(memory.kept[n])])


def _blamed(problem: Problem, memory: SaveData, names: list[str]) -> Problem:
    if not names:
        return problem
    name = names[0]
    value, default = show(memory.kept[name].value), show(memory.kept[name].default)
    return replace(
        problem,
        message=f"{problem.message} The saved value {name} is {value}. It began as {default}.",
        hint=f"{problem.hint} Or is that value to blame? {HOW_TO_RESET}",
    )


def _is_named(name: str, problem: Problem) -> bool:
    return re.search(rf"\.{re.escape(name)}\b", problem.line_text) is not None


def _has_changed_type(kept: KeptValue) -> bool:
    """None is a stand-in for "nothing yet", and any number will do for another."""
    was, now = (float if type(v) in (int, bool) else type(v) for v in (kept.default, kept.value))
    return was not in (now, type(None))
