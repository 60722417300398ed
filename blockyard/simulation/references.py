"""Save a value that holds kinds, creatures or the like, by writing a name in place of each."""

from collections.abc import Callable, Mapping
from typing import Any

from core.mistakes.errors import Mistake
from core.saves.kept_values import snapshot

Name = str | int
Packed = tuple[str, Any]  # "plain" and a value, "name" and a name, or a container and its items.

DEEPEST = 5  # Lists inside lists.
_CONTAINERS: dict[str, Callable[[Any], object]] = {
    each.__name__: each for each in (list, tuple, set, dict)
}


class Missing(LookupError):
    """Nothing has that name now."""


def pack(value: Any, names: Mapping[int, Name], depth: int = 0) -> Packed:
    """`names` are by each thing's id. Raises a Mistake for a value that cannot be saved."""
    try:
        return "plain", snapshot("it", value)
    except Mistake:
        if type(value) in _CONTAINERS.values() and depth < DEEPEST:
            items = value.items() if type(value) is dict else value
            try:
                return type(value).__name__, [pack(item, names, depth + 1) for item in items]
            except Mistake:
                if id(value) not in names:
                    raise
        if id(value) not in names:
            raise
    return "name", names[id(value)]


def unpack(packed: object, find: Callable[[Name], object]) -> Any:
    """A new copy of the value. Raises Missing, also for a form that `pack` never writes."""
    match packed:
        case ("plain", value):
            return snapshot("it", value)
        case ("name", str() | int() as name) if (thing := find(name)) is not None:
            return thing
        case (str(container), list(items)) if container in _CONTAINERS:
            try:
                return _CONTAINERS[container]([unpack(item, find) for item in items])
            except (TypeError, ValueError) as error:
                raise Missing(container) from error
        case ("name", name):
            raise Missing(name)
    raise Missing("a value")
