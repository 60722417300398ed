"""Imports that find nothing, or find the wrong thing."""

import ast
import os
import pkgutil
import re
import sys
from dataclasses import replace
from pathlib import Path

from blockyard.scripting.explaining.attributes import public
from blockyard.scripting.explaining.failure import Advice, Failure
from blockyard.scripting.sources import Location, Source, Sources, lines_setting
from core.mistakes.errors import did_you_mean, nearest

WELL_KNOWN = ["blockyard", "ursina", "numpy", "math", "random", "time", "itertools", "dataclasses"]


def explain_import(failure: Failure) -> Advice | None:
    if found := failure.says(r"No module named '([\w.]+)'"):
        return _no_module(getattr(failure.error, "name", None) or found[1], failure)
    if found := failure.says(r"cannot import name '(\w+)' from .*?'([\w.]+)'"):
        return _no_name(found[1], found[2], failure)
    return None


def hidden_module_hint(failure: Failure, advice: Advice | None) -> Advice | None:
    """Put the blame on a helper such as random.py, if the error is about that module."""
    found = failure.says(r"(?:module|from) '(\w+)'|; '(\w+)' is not a package|named '(\w+)\.")
    name = found[found.lastindex or 0] if found else ""
    if advice and name in sys.stdlib_module_names and _helper(name, failure):
        return replace(
            advice,
            hint=f"Your own {name}.py hides Python's {name} module. "
            f"Rename your file, for example to my_{name}.py.",
        )
    return advice


def ran_by_mistake(place: Location, sources: Sources) -> Advice | None:
    """For a failure inside a file such as random.py, which has nothing that the scene asks for."""
    file = Path(place.file)
    name, helper = file.stem, sources.by_file.get(place.file)
    if not helper or name not in sys.stdlib_module_names or file == sources.scene:
        return None
    for source in sources.by_file.values():
        line, wanted = _use_of(name, source)
        if line and source is not helper and file.parent == sources.scene.parent:
            made = re.findall(r"^(?:def |class )?(\w+)(?:\(.*:|:| *=)", helper.text, re.MULTILINE)
            if wanted.isdisjoint(made):
                return Advice(
                    f"Your own {name}.py hides Python's {name} module, so it ran instead.",
                    f"Rename your file, for example to my_{name}.py.",
                    Location(source.file, line),
                )
    return None


def _use_of(module: str, source: Source) -> tuple[int | None, set[str]]:
    """The line that imports a module, and the names that are taken from it."""
    line, aliases, wanted = None, set[str](), set[str]()
    for node in source.nodes:
        if isinstance(node, ast.Import):
            if found := {each.asname or module for each in node.names if each.name == module}:
                line, aliases = line or node.lineno, aliases | found
        elif isinstance(node, ast.ImportFrom) and node.module == module:
            line = line or node.lineno
            wanted |= {each.name for each in node.names}
    for node in source.nodes:
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in aliases:
            wanted.add(node.attr)
        elif isinstance(node, ast.Name) and "*" in wanted:
            wanted.add(node.id)
    return line, wanted


def _no_module(name: str, failure: Failure) -> Advice:
    message = f"There is no module called {name}."
    package, _, last = name.rpartition(".")
    if last == "py":
        return Advice(message, f"Leave out the .py: import {package}")
    beside = failure.sources.scene.parent.joinpath(*package.split("."))
    folders = [str(beside), *getattr(sys.modules.get(package), "__path__", ())]
    choices = [module.name for module in pkgutil.iter_modules(folders)]
    if match := nearest(last, choices if package else [*choices, *WELL_KNOWN], cutoff=0.7):
        return Advice(message, f"Did you mean {name.removesuffix(last)}{match}?")
    if package in sys.modules:
        return Advice(message, f"Check the spelling of {last}.")
    file = os.path.join(*name.split(".")) + ".py"
    return Advice(message, f"Check the spelling. If it is your own, save {file} beside the scene.")


def _no_name(name: str, module_name: str, failure: Failure) -> Advice:
    message = f"The module {module_name} has nothing called {name}."
    place = _alias_line(name, failure)
    if helper := _helper(module_name, failure):
        if lines_setting(name, helper.nodes[0]):
            return Advice(
                f"{name} is imported here before {Path(helper.file).name} has made it.",
                "Two files may be importing each other. Pass it to a function as a value instead.",
                place,
            )
        words = {getattr(node, "name", None) or getattr(node, "id", "") for node in helper.nodes}
        names = [word for word in public(words) if lines_setting(word, helper.nodes[0])]
    else:
        module = sys.modules.get(module_name)
        names = list(getattr(module, "__all__", None) or public(dir(module)))
    scene_api = getattr(sys.modules.get("blockyard.scene"), "__all__", ())
    if name in scene_api:
        return Advice(message, f"Write: from blockyard.scene import {name}", place)
    return Advice(message, did_you_mean(name, names, "Check the spelling and capitals."), place)


def _alias_line(name: str, failure: Failure) -> Location | None:
    """An import in brackets can cover many lines. This is the one with the name on it."""
    for node in failure.source.nodes:
        if isinstance(node, ast.ImportFrom) and node.lineno == failure.place.line:
            for alias in node.names:
                if alias.name == name:
                    return Location(failure.place.file, alias.lineno)
    return None


def _helper(module_name: str, failure: Failure) -> Source | None:
    scene, by_file = failure.sources.scene, failure.sources.by_file
    if module_name == "__main__":
        return by_file.get(str(scene))
    stem = scene.parent.joinpath(*module_name.split("."))
    paths = {stem / "__init__.py", stem.with_suffix(".py")} - {scene}
    return next((by_file[str(path)] for path in paths if str(path) in by_file), None)
