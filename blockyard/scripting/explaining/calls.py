"""Calls whose values do not fit the function: too many, too few, or misnamed."""

import ast
import inspect
import re
from collections.abc import Iterator

from blockyard.scripting.explaining.failure import Advice, Failure, is_creature, listed, quote
from blockyard.scripting.explaining.no_effect import is_ours
from blockyard.scripting.sources import Location
from core.mistakes.errors import did_you_mean

CALLEE = r"^([\w.<>]+)\(\) "
PRINT_SETTINGS = ["sep", "end", "file", "flush"]  # Not every Python can list print's own.


def explain_call(failure: Failure) -> Advice | None:
    if found := failure.says(CALLEE + r"got an unexpected keyword argument '(\w+)'"):
        return _unknown_keyword(Callee(found[1], failure), found[2], failure)
    if found := failure.says(r"'(\w+)' is an invalid keyword argument for (\w+)\(\)"):
        return _unknown_keyword(Callee(found[2], failure), found[1], failure)
    if found := failure.says(CALLEE + r"got multiple values for argument '(\w+)'"):
        callee = Callee(found[1], failure)
        return Advice(
            f"{callee.name} is given {found[2]} twice: once by position and once by name.",
            callee.usage,
        )
    if found := failure.says(CALLEE + r"missing \d+ required .*?: (.*)"):
        return _too_few(Callee(found[1], failure), re.findall(r"'(\w+)'", found[2]), failure)
    if found := failure.says(CALLEE + r"takes (?:from \d+ to )?(\d+) positional .* but (\d+)"):
        return _too_many(Callee(found[1], failure), int(found[2]), int(found[3]), failure)
    if found := failure.says(CALLEE + r"takes no arguments"):
        return Advice(f"{found[1]} does not take any values.", "Leave its brackets empty.")
    if found := failure.says(r"^([\w.]+)(?:\(\))? (?:takes|expected|missing) .*argument"):
        return Advice(
            f"{found[1]} is not given the values it needs.", f"Python says: {failure.text}."
        )
    return None


def explain_call_on_a_kind(failure: Failure) -> Advice | None:
    """`Pig.say("Hi")` takes the text for the pig, and may fail in any way at all."""
    match failure.node:
        case ast.Call(ast.Attribute(ast.Name(name) as subject, method), arguments):
            kind = failure.value_of(subject)
        case _:
            return None
    if not is_creature(kind):
        return None
    function = getattr(kind, method, None)
    is_given_one = any(
        isinstance(first, ast.Subscript) or isinstance(failure.value_of(first), kind)
        for first in arguments[:1]
    )
    if is_given_one or not (inspect.isfunction(function) and is_ours(function)):
        return None
    return Advice(
        f"{name} is a whole kind of creature, and {method} needs one of them.",
        f"Did you mean {failure.one_of(kind)}.{method}(...)?",
    )


class Callee:
    """The function that an error names. It never began to run, so it is in no traceback."""

    def __init__(self, qualified_name: str, failure: Failure) -> None:
        path = qualified_name.rpartition("<locals>.")[2].split(".")
        self.is_method = len(path) > 1
        self.is_constructor = self.is_method and path[-1] in ("__init__", "__new__")
        self.name = path[-2] if self.is_constructor else path[-1].replace("<lambda>", "This lambda")
        is_dotted = getattr(failure.subject, "attr", None) == self.name
        self._as_called = quote(failure.subject) if is_dotted else self.name
        self.function = next(_functions_called(qualified_name, path, failure), None)
        self.place = failure.sources.definition(self.function)
        try:
            parameters = inspect.signature(self.function).parameters  # type: ignore[arg-type]
        except (TypeError, ValueError):
            self.parameters = None
        else:
            self.parameters = list(parameters.values())[self.is_method :]

    @property
    def usage(self) -> str:
        if self.parameters is None:
            return f"Check what {self.name} needs between its brackets."
        if example := getattr(self.function, "example", None):
            return f"Use it like this: {example}"
        shown = [
            ("*" if p.kind is p.VAR_POSITIONAL else "")
            + p.name
            + ("=..." if p.default is not p.empty or p.kind is p.KEYWORD_ONLY else "")
            for p in self.parameters
            if p.kind is not p.VAR_KEYWORD
        ]
        return f"Use it like this: {self._as_called}({', '.join(shown)})"


def _functions_called(qualified_name: str, path: list[str], failure: Failure) -> Iterator[object]:
    """Whatever has that name: in the failed call, or among the variables near it."""
    starts: list[object] = []
    if isinstance(failure.node, ast.Call):
        starts.append(failure.value_of(failure.node.func))
    for step in reversed(failure.steps):
        starts += [*step.tb_frame.f_locals.values(), step.tb_frame.f_globals.get(path[0])]
    starts.append(failure.frame.f_builtins.get(path[0]) if failure.frame else None)
    for start in starts:
        if inspect.ismethod(start):
            start = start.__func__
        elif not inspect.isroutine(start):  # A class, or an object whose class has the method.
            start = getattr(start if isinstance(start, type) else type(start), path[-1], None)
        if getattr(start, "__qualname__", None) == qualified_name:
            yield start


def _unknown_keyword(callee: Callee, word: str, failure: Failure) -> Advice:
    names = [
        p.name
        for p in callee.parameters or ()
        if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)
    ]
    if callee.function is print:
        names = PRINT_SETTINGS
    keywords = failure.node.keywords if isinstance(failure.node, ast.Call) else []
    places = (Location(failure.place.file, given.lineno) for given in keywords if given.arg == word)
    return Advice(
        f"{callee.name} has no setting called {word}.",
        did_you_mean(word, names, f"It knows {listed(names)}." if names else callee.usage),
        next(places, None),
    )


def _too_few(callee: Callee, missing: list[str], failure: Failure) -> Advice:
    if not failure.raised_in_scene and (callee.place or not failure.own_steps):
        return Advice(
            f"{callee.name} asks for {listed(missing)}, but the game has no such value to give it.",
            f"Take {listed(missing)} out of the brackets on this line.",
            callee.place,
        )
    if missing[0] == "self":
        one = failure.one_of(failure.value_of(getattr(failure.subject, "value", None)))
        return Advice(
            f"{callee.name} is used on the class itself, not on one of its objects.",
            f"Did you mean {one}.{callee.name}(...)?"
            if one
            else "Use it on self, or on an object that you have made from the class.",
        )
    return Advice(f"{callee.name} needs a value for {listed(missing)}.", callee.usage)


def _too_many(callee: Callee, takes: int, given: int, failure: Failure) -> Advice:
    code = getattr(callee.function, "__code__", None)
    has_self = takes > 0 and (code is None or code.co_varnames[0] in ("self", "cls"))
    is_learners = callee.place is not None or not failure.own_steps
    if callee.is_method and is_learners and not has_self and given == takes + 1:
        name = "__init__" if callee.is_constructor else callee.name
        rest = code.co_varnames[:takes] if code else ()
        return Advice(
            f"{name} is inside a class, so it needs self in its brackets.",
            f"Write: def {name}({', '.join(['self', *rest])}):",
            callee.place,
        )
    takes, given = takes - callee.is_method, given - callee.is_method
    if is_learners and not failure.raised_in_scene:
        return Advice(
            f"The game gives {callee.name} {_values(given)}, but it takes {_values(takes)}.",
            "Add a name for each value between the brackets on this line.",
            callee.place,
        )
    return Advice(f"{callee.name} takes {_values(takes)}, but is given {given}.", callee.usage)


def _values(count: int) -> str:
    return "no values" if count <= 0 else "1 value" if count == 1 else f"{count} values"
