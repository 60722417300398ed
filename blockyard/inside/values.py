"""A game's kept values, its bags and the variables at the top of its files."""

from collections.abc import Iterator
from itertools import islice
from types import FunctionType
from typing import Any

from blockyard.inside.changes import Changes
from blockyard.inside.members import by_name, held_by, is_a, name_of, written_in
from blockyard.inside.wording import MOST_ITEMS, SIMPLE, in_words
from blockyard.scripting.sources import shorten
from blockyard.simulation.values import Values
from core.protocol.inside import LONGEST_VALUE, MOST_VALUES, Value
from entities.kinds import KindClass

Namespace = dict[str, Any]


def kept_values(values: Values, changes: Changes) -> tuple[Value, ...]:
    kept = held_by(values.kept.values) | held_by(values.forever.values)
    return marked(((name, in_words(value)) for name, value in kept.items()), "kept", changes)


def bag_values(values: Values, changes: Changes) -> tuple[Value, ...]:
    bags = held_by(values.bags.values)
    return marked(((name, _contents(counts)) for name, counts in bags.items()), "bag", changes)


def variable_values(namespaces: list[Namespace], changes: Changes) -> tuple[Value, ...]:
    variables = sorted(simple_variables(namespaces), key=lambda each: _is_constant(each[0]))
    values = marked(((name, in_words(value)) for name, value in variables), "variable", changes)
    return tuple(sorted(values, key=lambda each: not changes.has_changed(("variable", each.name))))


def simple_variables(namespaces: list[Namespace]) -> Iterator[tuple[str, object]]:
    """Those that hold data, a kind or an object of the pupil's own. A helper's is "helper.name"."""
    spaces = [by_name(each) for each in namespaces]
    modules = module_names(spaces)
    for module, space in zip(modules, spaces, strict=True):
        start = "" if module == "__main__" else f"{module}."
        for name, value in space.items():
            if not name.startswith("__") and is_simple(name, value, modules):
                yield start + name, value


def marked(texts: Iterator[tuple[str, str]], group: object, changes: Changes) -> tuple[Value, ...]:
    return tuple(
        Value(shorten(name, LONGEST_VALUE), text, changes.is_lit((group, name), text))
        for name, text in islice(texts, MOST_VALUES)
    )


def module_names(namespaces: list[Namespace]) -> list[str]:
    return [name if type(name := each.get("__name__")) is str else "" for each in namespaces]


def is_simple(name: str, value: Any, modules: list[str]) -> bool:
    if is_a(value, *SIMPLE):
        return True
    if is_a(value, type, FunctionType):  # `chosen = Stone` is a variable, but `Stone` is not.
        return is_a(value, KindClass) and name != name_of(value)
    home = written_in(type(value)).get("__module__")
    return type(home) is str and home in modules


def _is_constant(name: str) -> bool:
    return name.rpartition(".")[2].isupper()


def _contents(counts: dict[str, int]) -> str:
    held = [f"{count} {kind}" for kind, count in counts.items() if count]
    more = [f"and {len(held) - MOST_ITEMS} more"] if len(held) > MOST_ITEMS else []
    return shorten(", ".join(held[:MOST_ITEMS] + more), LONGEST_VALUE) or "nothing"
