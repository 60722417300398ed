"""Names that Python does not know, or does not know yet."""

import ast
import builtins
import sys

from blockyard.scripting.explaining.attributes import own_names
from blockyard.scripting.explaining.failure import Advice, Failure, is_creature
from blockyard.scripting.sources import Definition, lines_setting
from core.mistakes.errors import nearest

OTHER_SPELLINGS = {"true": "True", "false": "False", "none": "None", "null": "None", "nil": "None"}
COMMON_MODULES = {"itertools", "math", "os", "random", "sys", "time", "ursina"}
WAITING = {"wait", "sleep", "pause", "delay"}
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
    if full_name := _full_name(name, failure):
        return Advice(message, f"Did you mean {full_name}?")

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
    if _belongs_to_the_scene(name, failure):
        running = failure.frame.f_code.co_name if failure.frame else ""
        function = running if running.isidentifier() else "build"
        return Advice(
            f"{name} belongs to {failure.sources.scene.name}, so this file cannot see it.",
            f"Pass {name} to your function: add it to the brackets of def {function}({name}): "
            "and to those of the line that calls it.",
        )
    return Advice(message, _guess(name, failure))


def explain_unbound(failure: Failure) -> Advice | None:
    found = failure.says(r"variable '(\w+)'")
    if not found or not failure.frame or not failure.raised_in_scene:
        return None
    name = found[1]
    message = f"{name} is used here before it has a value."
    if full_name := _full_name(name, failure):
        if not full_name.startswith("self."):
            message = f"{name} is a kept value, so it needs its full name."
        return Advice(message, f"Did you mean {full_name}?")
    if name in failure.frame.f_globals:
        return Advice(
            f"This function changes {name}, so Python takes it for a new variable with no value.",
            f"Write kept = game.keep({name}=0) outside the function, then use kept.{name}. "
            f"Or start the function with global {name}.",
        )
    return Advice(
        message,
        f"Set it earlier in the function. To remember it between calls, use game.keep({name}=0).",
    )


def _belongs_to_the_scene(name: str, failure: Failure) -> bool:
    """Whether a helper file wants what the scene has made. What it imported is no such thing."""
    scene = failure.sources.by_file.get(str(failure.sources.scene))
    if not scene or scene is failure.source:
        return False
    imported = {node.asname or node.name for node in scene.nodes if isinstance(node, ast.alias)}
    return name not in imported and bool(lines_setting(name, scene.nodes[0]))


def _full_name(name: str, failure: Failure) -> str | None:
    """Such as self.speed, or kept.score if game.keep holds a value of this name."""
    for holder, value in failure.variables.items():
        if (holder == "self" or type(value).__name__ == "Kept") and name in own_names(value):
            return f"{holder}.{name}"
    return None


def _guess(name: str, failure: Failure) -> str:
    """Only what would fit: something callable before round brackets, and never a keyword."""
    end = getattr(failure.node, "end_col_offset", 0)
    after = failure.source.line(failure.place.line).encode()[end : end + 1]
    is_called, is_dotted = after == b"(", after == b"."
    if is_called and name in WAITING:
        return "To wait a second, write yield 1 inside a rule, such as one under @game.on."

    def fitting(things: dict[str, object]) -> list[str]:
        return [k for k, v in things.items() if k[0] != "_" and (callable(v) or not is_called)]

    if name in COMMON_MODULES and not is_called:
        return f"Import it at the top: import {name}"
    for module in ("blockyard.scene", "math", "random", "ursina"):
        is_likely = len(name) > 1 and (module != "ursina" or is_called or is_dotted)
        if is_likely and name in fitting(getattr(sys.modules.get(module), "__dict__", {})):
            return f"Import it at the top: from {module} import {name}"
    in_reach = fitting(failure.variables)
    if match := nearest(name, in_reach, 0.9):
        kind = failure.variables[match]
        if isinstance(kind, type) and name.islower():  # After wrld = World(), world means wrld.
            made = [known for known in in_reach if type(failure.variables[known]) is kind]
            one = failure.one_of(kind) if is_dotted and is_creature(kind) else None
            match = nearest(name, made, CLOSE) or one or match
        return f"Did you mean {match}?"
    for node in failure.source.nodes:
        if isinstance(node, Definition) and lines_setting(name, node):
            if isinstance(node, ast.ClassDef):
                holder = failure.one_of(failure.variables.get(node.name)) or node.name
                return f"It belongs to the class {node.name}. Did you mean {holder}.{name}?"
            if one := failure.one_of(_kind_spawned_as(name, node, failure)):
                return f"It only exists inside {node.name}. Did you mean {one}?"
            return f"It only exists inside {node.name}. Return it, or make it outside the function."
    # Slips rarely change a word's first letter: orange is a colour, not a misspelt range.
    pythons = [k for k in fitting(vars(builtins)) if k[0] == name[0] and not k.endswith("Error")]
    ours = getattr(sys.modules.get("blockyard.scene"), "__all__", ())
    ours = () if name.isupper() else ours  # LAYERS is a value of the pupil's, and not Player.
    if match := nearest(name, [*pythons, *in_reach, *ours], CLOSE):
        needed = f" Import it at the top: from blockyard.scene import {match}"
        return f"Did you mean {match}?{'' if match in (*pythons, *in_reach) else needed}"
    if is_called or is_dotted:
        return "Check the spelling, or make it first, above this line."
    return f'Check the spelling, or give it a value first. If it is text, use quotes: "{name}".'


def _kind_spawned_as(name: str, function: ast.AST, failure: Failure) -> object:
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(target)], ast.Call(ast.Attribute(_, "spawn"), [kind, *_])):
                if target == name:
                    return failure.value_of(kind)
    return None
