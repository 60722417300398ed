"""Find the saved value that makes a correct script fail."""

import re
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path

from blockyard.scripting.script import ScriptError
from blockyard.session.loaded_scene import LoadedScene
from core.mistakes.errors import Problem
from core.mistakes.values import show
from core.saves.format import SaveData

MOST_TRIALS = 6


def changed_values(memory: SaveData) -> dict[str, object]:
    """The kept values that are not as the scene first set them."""
    kept = memory.kept.items()
    return {name: each.value for name, each in kept if repr(each.value) != repr(each.default)}


def without(memory: SaveData, *names: str) -> SaveData:
    return replace(memory, kept={name: v for name, v in memory.kept.items() if name not in names})


def loads(path: Path, memory: SaveData) -> bool:
    """Try a scene, unheard, and throw it away."""
    scene = LoadedScene(path, memory)
    try:
        with redirect_stdout(None):
            scene.load()
    except ScriptError:
        return False
    finally:
        scene.close()
    return True


def blame_for_load(problem: Problem, path: Path, memory: SaveData, used: list[str]) -> Problem:
    """If the scene loads without some of the `used` values, the problem is theirs."""
    suspects = [name for name in changed_values(memory) if name in used]
    if not suspects or not loads(path, without(memory, *suspects)):
        return problem
    suspects.sort(key=lambda name: not _is_named(name, problem))
    trials = suspects[:MOST_TRIALS] if len(suspects) > 1 else []
    alone = next(([name] for name in trials if loads(path, without(memory, name))), suspects)
    return _blamed(problem, memory, alone, "The script works without it.")


def blame_for_rule(problem: Problem, memory: SaveData) -> Problem:
    """A rule cannot be run again, so go by whether a value on its line has changed its type."""
    suspects = [
        name
        for name, each in memory.kept.items()
        if _is_named(name, problem) and _sort(each.default) not in (_sort(each.value), type(None))
    ]
    if not suspects:
        return problem
    return _blamed(
        problem, memory, suspects, f"It began as {show(memory.kept[suspects[0]].default)}."
    )


def _blamed(problem: Problem, memory: SaveData, names: list[str], evidence: str) -> Problem:
    values = " and ".join(f"{name} is {show(memory.kept[name].value)}" for name in names)
    return replace(
        problem,
        message=f"{problem.message} The saved value {values}. {evidence}",
        hint='Press P, and choose "Reset a saved value". Your builds stay as they are.',
    )


def _is_named(name: str, problem: Problem) -> bool:
    return re.search(rf"\.{re.escape(name)}\b", problem.line_text) is not None


def _sort(value: object) -> type:
    return float if isinstance(value, int | float) else type(value)
