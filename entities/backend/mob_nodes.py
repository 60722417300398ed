"""Keep a creature's node where its body is, so that a scene's own entities can hang on it."""

from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from core.mistakes.values import Point

ROUNDING = 0.01  # Degrees. A node keeps its heading in fewer digits than Python does.

_names = count(1)
_nodes: WeakValueDictionary[int, Any] = WeakValueDictionary()


def name_node(entity: Any) -> int:
    """The number that stands for this creature in a frame."""
    name = next(_names)
    _nodes[name] = entity
    return name


def node_of(name: int) -> Any:
    """For the renderer, which hangs the creature's figure on it."""
    return _nodes[name]


def carry(entity: Any, place: Point, heading: float, was: float) -> float | None:
    """Move the node. If the scene has turned it from the heading it `was` given, return that."""
    entity.set_pos(*place)
    faces = -entity.get_h()
    if abs((faces - was + 180) % 360 - 180) > ROUNDING:
        return float(faces)
    if heading != was:
        entity.set_h(-heading)
    return None


def is_shown(entity: Any) -> bool:
    return not entity.is_empty() and not entity.is_stashed()


def scale_of(entity: Any) -> tuple[float, float, float]:
    return entity.get_sx(), entity.get_sy(), entity.get_sz()
