"""Notice a script whose code is still what the pupil was given."""

import ast
import hashlib
from pathlib import Path

from blockyard.cli.hand_ins import text_of
from blockyard.cli.new_game import STARTER
from blockyard.scripting.sources import Source
from blockyard.storage.titles import describe, title_paths

# By fingerprint, because in a checkout pupils may edit them where they lie.
# When a starter changes, add a line: pupils still have copies of the old one.
LESSON_STARTERS = {
    "0cf0566f15f85e7b": 1,
    "899295f0582996fe": 2,
    "d787f3ba14a190b5": 3,
    "60b10d8ae78b687d": 4,
    "9f2a8b2473eee08f": 5,
    "a27725a5041a0156": 6,
    "5cbdbf7a152dea6a": 6,
    "136acad2f8b01743": 1,
    "c4152be7031b87bb": 4,
    "a6fb0fb31c3f9f19": 5,
    "42d12f177683fd38": 7,
    "e2e3278796fcd3bd": 1,
    "03b6ee51b3b809b1": 6,
    "0a2b2ba59b1c244b": 6,
}


def untouched_notice(scene: Path) -> str | None:
    mark = fingerprint(scene)
    if mark is None:
        return None
    if mark in LESSON_STARTERS:
        return f"The code is still the untouched starter of lesson {LESSON_STARTERS[mark]}."
    for original in (STARTER, *title_paths()):
        if original.resolve() != scene.resolve() and fingerprint(original) == mark:
            what = "" if original == STARTER else f", a copy of {describe(original).title}"
            return f"The code is still the untouched starter{what}."
    return None


def fingerprint(script: Path) -> str | None:
    """The same whatever the encoding, spacing, quotes, comments and docstring, on every Python."""
    nodes = Source("", text_of(script)).nodes
    if not nodes or not isinstance(module := nodes[0], ast.Module):
        return None
    code = module.body[ast.get_docstring(module) is not None :]
    facts = [_facts(node) for statement in code for node in ast.walk(statement)]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16] if code else None


def _facts(node: ast.AST) -> list[object]:
    """What a node holds itself. Empty fields are left out, as each Python adds some."""
    facts: list[object] = [type(node).__name__]
    for field, value in ast.iter_fields(node):
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, int):  # Python will not write a huge one in decimal.
                facts.append((field, type(item).__name__, hex(item)))
            elif item is not None:
                facts.append(field if isinstance(item, ast.AST) else (field, item))
    return facts
