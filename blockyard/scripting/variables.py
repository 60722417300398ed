"""The names under which a running scene holds things. A save knows functions and bags by these."""

from collections.abc import Iterator
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any

DEEPEST = 2  # Steps from a variable to a thing inside it: shops["north"].bag is two.
WIDEST = 1_000  # Items that are looked at in one list or dictionary.


class Variables:
    """The top-level variables of a scene and its helpers. A helper's go by "helper.name"."""

    def __init__(self, namespaces: list[dict[str, Any]]) -> None:
        self._namespaces = namespaces

    def __iter__(self) -> Iterator[tuple[str, object]]:
        for namespace in self._namespaces:
            module = namespace.get("__name__")
            start = "" if module == "__main__" else f"{module}."
            for name, value in namespace.items():
                if not name.startswith("__"):
                    yield start + name, value

    def find(self, name: str) -> object:
        return next((value for each, value in self if each == name), None)

    def name_of(self, thing: object) -> str | None:
        return next((name for name, value in self if value is thing), None)

    def holding(self, thing: object) -> list[tuple[dict[str, Any], str]]:
        """Each variable that holds it, as its namespace and its name there."""
        spaces = self._namespaces
        return [(each, name) for each in spaces for name, value in each.items() if value is thing]

    def ways_to(self, thing: object) -> list[str]:
        """Each way of writing it, such as `bag`, `player.bag` or `bags['red']`, shortest first."""
        ways, reached = [], list(self)
        for steps in range(DEEPEST + 1):
            if steps:
                reached = [inner for way, value in reached for inner in _inside(way, value)]
            ways += [way for way, value in reached if value is thing]
        return ways


def _inside(way: str, value: object) -> Iterator[tuple[str, object]]:
    if type(value) is dict:
        items = islice(value.items(), WIDEST)
        yield from ((f"{way}[{key!r}]", item) for key, item in items if type(key) in (str, int))
    elif type(value) is list or type(value) is tuple:
        yield from ((f"{way}[{place}]", item) for place, item in enumerate(value[:WIDEST]))
    elif type(value).__dictoffset__ and not isinstance(value, ModuleType | FunctionType):
        members = vars(value).items()
        yield from ((f"{way}.{name}", item) for name, item in members if not name.startswith("_"))
