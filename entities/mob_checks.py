"""What each of a creature's settings may be."""

import inspect
from collections.abc import Callable
from math import inf
from typing import Any

from core.mistakes.errors import Mistake
from core.mistakes.taken_names import or_rename, renaming
from core.mistakes.values import number, numbers, show
from entities.box import check_boxes
from entities.kinds import check_kind, true_or_false
from entities.looks import check_frames
from entities.voxel import Voxel

FASTEST = 100  # Blocks a second.

# Setting one of these would not show on a creature, although it does on other things.
PLACING = ("world_position", "world_x", "world_y", "world_z", "parent")
PAINTING = ("color", "alpha", "texture")


def _check_avoids(kinds: object) -> None:
    if not isinstance(kinds, list | tuple | set):
        raise Mistake("avoids must be a list of kinds of block.", "Try avoids = [Water].")
    for kind in kinds:
        check_kind(kind, Voxel)


def _check_size(size: object) -> None:
    for side in numbers(size, "A creature's size", (2,), "size = (0.6, 1.8)") if size else ():
        number(side, "A creature's size, in blocks,", 0.05, 32)


def _check_method(method: object) -> None:
    if not callable(method):
        raise Mistake(f"This must be a method, not {show(method)}.", "Start the line with def.")


def _check_on_touch(method: Any) -> None:
    _check_method(method)
    try:
        inspect.signature(method).bind("self", "thing")
    except TypeError:
        raise Mistake(
            "on_touch is given one thing: the creature, player or cell that was touched.",
            "Write: def on_touch(self, thing):\nFor a method of your own, pick another name.",
        ) from None


def check_own_velocity(kind: type) -> None:
    if not isinstance(vars(kind).get("velocity", property()), property):
        raise Mistake(
            "A velocity belongs to one creature, not to a whole kind.",
            f"Set it after the spawn: game.spawn({kind}, place).velocity.x = 3\n"
            + renaming("velocity"),
            member="velocity",
        )


CHECKS: dict[str, Callable[[Any], object]] = {
    "speed": lambda value: number(value, "speed", -FASTEST, FASTEST),
    "health": lambda value: value == inf or number(value, "health"),
    "parts": lambda value: check_boxes(value, "parts"),
    "paint": check_frames,
    "avoids": _check_avoids,
    "size": _check_size,
    "think": _check_method,
    "on_defeat": _check_method,
    "on_touch": _check_on_touch,
    **{name: or_rename(name, true_or_false(name)) for name in ("flying", "solid", "bar")},
}
