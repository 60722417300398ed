"""Keep a creature's node where its body is, so that a scene's own entities can hang on it."""

from typing import Any

from core.mistakes.values import Point

ROUNDING = 0.01  # Degrees. A node keeps its heading in fewer digits than Python does.


def carry(entity: Any, place: Point, heading: float, was: float) -> float | None:
    """Move the node. If the scene has turned it from the heading it `was` given, return that."""
    entity.set_pos(*place)
    faces = -entity.get_h()
    if abs((faces - was + 180) % 360 - 180) > ROUNDING:
        return float(faces)
    if heading != was:
        entity.set_h(-heading)
    return None


def look_of(entity: Any) -> tuple[tuple[float, float, float], tuple[float, float]] | None:
    """Its scale, rotation_x and rotation_z, or None if it is not to be seen."""
    if entity.is_empty() or entity.is_stashed() or entity.is_hidden():
        return None
    return scale_of(entity), (-entity.get_p(), entity.get_r())


def scale_of(entity: Any) -> tuple[float, float, float]:
    return entity.get_sx(), entity.get_sy(), entity.get_sz()
