"""Names that Python does not know, or does not know yet."""

import ast
import builtins
import keyword
import math
import random
import sys

from blockyard.scripting.explain.attributes import own_names
from blockyard.scripting.explain.failure import Advice, Failure, lines_setting
from blockyard.scripting.sources import Definition
from core.mistakes.errors import nearest

OTHER_SPELLINGS = {"true": "True", "false": "False", "none": "None", "null": "None", "nil": "None"}
COMMON_MODULES = {"itertools", "math", "os", "random", "sys", "time", "ursina"}
CLOSE = 0.7  # With so many names in reach, a looser match is more often wrong than right.


def explain_name(failure: Failure) -> Advice | None:
    found = failure.says(r"(?:name|variable) '(\w+)'")
    if not found or not failure.raised_in_scene:
        return None
    name = found[1]
    message = f"Python does not know the name {name}."
    if name.lower() in OTHER_SPELLINGS:
        return Advice(message, f"Did you mean {OTHER_SPELLINGS[name.lower()]}?")
    if name == "self":
        return Advice(message, "It only exists in a method that starts like def think(self):")
    if "self" in failure.variables and name in own_names(failure.variables["self"]):
        return Advice(message, f"Did you mean self.{name}?")
    if kept := _kept_as(name, failure):
        return Advice(message, f"Did you mean {kept}?")

    line = failure.place.line or 0
    top_level = lines_setting(name, failure.source.nodes[0])
    if top_level and min(top_level) > line:
        return Advice(
            f"{name} is used here before line {min(top_level)} has made it.",
            f"Python reads from the top down. Move line {min(top_level)} up, or this part down.",
        )
    if top_level:
        return Advice(
            f"{name} has no value yet.",
            f"Give it a starting value near the top: line {min(top_level)} has not set it.",
        )
    return Advice(message, _missing_import(name) or _guess(name, failure))


def explain_unbound(failure: Failure) -> Advice | None:
    found = failure.says(r"variable '(\w+)'")
    if not found or not failure.frame or not failure.raised_in_scene:
        return None
    name = found[1]
    if kept := _kept_as(name, failure):
        return Advice(
            f"{name} is a kept value, so it needs its full name.", f"Did you mean {kept}?"
        )
    if name in failure.frame.f_globals:
        return Advice(
            f"This function changes {name}, so Python takes it for a new variable with no value.",
            f"Write kept = game.keep({name}=0) outside the function, then use kept.{name}. "
            f"Or start the function with global {name}.",
        )
    if "self" in failure.variables and name in own_names(failure.variables["self"]):
        return Advice(f"{name} is used here before it has a value.", f"Did you mean self.{name}?")
    return Advice(
        f"{name} is used here before it has a value.",
        f"Set it earlier in the function. To remember it between calls, use game.keep({name}=0).",
    )


def _kept_as(name: str, failure: Failure) -> str | None:
    """Such as kept.score, if game.keep holds a value of this name."""
    for holder, value in failure.variables.items():
        if type(value).__name__ == "Kept" and name in vars(value):
            return f"{holder}.{name}"
    return None


def _scene_api() -> list[str]:
    return list(getattr(sys.modules.get("blockyard.scene"), "__all__", ()))


def _missing_import(name: str) -> str | None:
    if name in _scene_api():
        return f"Import it at the top: from blockyard.scene import {name}"
    if name in COMMON_MODULES:
        return f"Import it at the top: import {name}"
    for module in (math, random):
        if len(name) > 1 and not name.startswith("_") and hasattr(module, name):
            return f"Import it at the top: from {module.__name__} import {name}"
    return None


def _guess(name: str, failure: Failure) -> str:
    in_reach = [known for known in failure.variables if not known.startswith("_")]
    if match := nearest(name, in_reach, 0.9):
        kind = failure.variables[match]
        if isinstance(kind, type) and name.islower():  # After wrld = World(), world means wrld.
            made = [known for known in in_reach if type(failure.variables[known]) is kind]
            match = nearest(name, made, CLOSE) or match
        return f"Did you mean {match}?"
    for node in failure.source.nodes:
        if isinstance(node, Definition) and lines_setting(name, node):
            if isinstance(node, ast.ClassDef):
                return f"It belongs to the class {node.name}. Did you mean {node.name}.{name}?"
            return f"It only exists inside {node.name}. Return it, or make it outside the function."
    # Slips rarely change a word's first letter: orange is a colour, not a misspelt range.
    pythons = [
        k for k in (*dir(builtins), *keyword.kwlist) if k.islower() and k[0] == name[0].lower()
    ]
    choices = [*pythons, "True", "False", "None", *in_reach]
    match = nearest(name, [*choices, *_scene_api()], CLOSE)
    if match and match not in choices:
        return f"Did you mean {match}? {_missing_import(match)}"
    if match:
        return f"Did you mean {match}?"
    return f'Check the spelling, or give it a value first. If it is text, use quotes: "{name}".'
