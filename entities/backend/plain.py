"""The backend with no engine. An entity is only its attributes, and a scene has no others."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from core.mistakes.errors import Mistake
from core.mistakes.values import Point, number, numbers
from entities.backend.first_use import put_to_sleep, wake
from textures_gen.paints import Paint

Caller = Callable[..., object]


class Entity:
    """The part of Ursina's `Entity` that changes how a creature looks without a scene graph."""

    enabled = visible = True
    rotation_x = rotation_y = rotation_z = 0.0
    scale_x = scale_y = scale_z = 1.0

    def __init__(self, **settings: Any) -> None:
        for name, value in settings.items():
            setattr(self, name, value)

    @property
    def scale(self) -> Point:
        return Point(self.scale_x, self.scale_y, self.scale_z)

    @scale.setter
    def scale(self, value: Any) -> None:
        if isinstance(value, int | float):
            value = [number(value, "scale")] * 3
        sides = numbers(value, "The scale", (3, 2), "scale = (1, 2, 1)")
        self.scale_x, self.scale_y, self.scale_z = (*sides, self.scale_z)[:3]

    @property
    def rotation(self) -> Point:
        return Point(self.rotation_x, self.rotation_y, self.rotation_z)

    @rotation.setter
    def rotation(self, value: Any) -> None:
        angles = numbers(value, "The rotation", (3,), "rotation = (0, 90, 0)")
        self.rotation_x, self.rotation_y, self.rotation_z = angles

    def is_empty(self) -> bool:
        return "_destroyed" in vars(self)


class MobEntity(Entity):
    """Of all its settings, only the heading falls behind while it sleeps."""

    @property
    def rotation_y(self) -> Any:
        wake(self)
        return vars(self)["rotation_y"]

    @rotation_y.setter
    def rotation_y(self, value: Any) -> None:
        vars(self)["rotation_y"] = value


let_sleep = put_to_sleep


class SceneEntities:
    """With no engine there is nothing to collect, update or remove."""

    fov = notice_if_flat = None
    count = 0

    def __init__(self, files: object, problem_here: Caller) -> None: ...

    def collecting(self) -> AbstractContextManager[None]:
        return nullcontext()

    def begin_frame(self, seconds: float) -> None: ...

    def update(self, ask: Caller, call: Caller) -> None: ...

    def note_key(self, key: str) -> None: ...

    def input(self, key: str, call: Caller) -> None: ...

    def click_handlers(self) -> list[Caller]:
        return []

    def remove_all(self) -> None: ...


def attach_cube(entity: Any, paint: Paint) -> None:
    name = type(entity).__name__
    raise Mistake(
        f"{name}(...) makes a loose cube, and those play only on the desktop.",
        f"Put it in the world instead: world[x, y, z] = {name}",
    )


def destroy(entity: Any) -> None:
    wake(entity)
    vars(entity)["_destroyed"] = True


def carry(entity: Any, place: Point, heading: float, was: float) -> float | None:
    if (faces := vars(entity)["rotation_y"]) != was:
        return number(faces, "rotation_y")
    vars(entity)["rotation_y"] = heading
    return None


def look_of(entity: Any) -> tuple[tuple[float, float, float], tuple[float, float]] | None:
    if entity.is_empty() or not (entity.enabled and entity.visible):
        return None
    return scale_of(entity), (float(entity.rotation_x), float(entity.rotation_z))


def scale_of(entity: Any) -> tuple[float, float, float]:
    return float(entity.scale_x), float(entity.scale_y), float(entity.scale_z)
