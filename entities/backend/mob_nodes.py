"""Keep a creature's node where its body is, so that a scene's own entities can hang on it.

These call `NodePath`'s methods directly, because the entity's own would wake it.
"""

from typing import Any

from panda3d.core import NodePath

from core.mistakes.values import Point

ROUNDING = 0.01  # Degrees. A node keeps its heading in fewer digits than Python does.


def carry(entity: Any, place: Point, heading: float, was: float) -> float | None:
    """Move the node. If the scene has turned it from the heading it `was` given, return that."""
    NodePath.set_pos(entity, *place)
    faces = -NodePath.get_h(entity)
    if abs((faces - was + 180) % 360 - 180) > ROUNDING:
        return float(faces)
    if heading != was:
        NodePath.set_h(entity, -heading)
    return None


def look_of(entity: Any) -> tuple[tuple[float, float, float], tuple[float, float]] | None:
    """Its scale, rotation_x and rotation_z, or None if it is not to be seen."""
    if entity.is_empty() or NodePath.is_stashed(entity) or NodePath.is_hidden(entity):
        return None
    return scale_of(entity), (-NodePath.get_p(entity), NodePath.get_r(entity))


def scale_of(entity: Any) -> tuple[float, float, float]:
    return NodePath.get_sx(entity), NodePath.get_sy(entity), NodePath.get_sz(entity)
