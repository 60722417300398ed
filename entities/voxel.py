"""`Voxel`: a class is a kind of block, and an instance is one loose cube."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import dist
from operator import attrgetter, mul
from typing import Any, ClassVar, TypeGuard

from core.blocks.traits import BRIGHTEST, FARTHEST_FLOW, Part, Traits
from core.mistakes.errors import Mistake, did_you_mean
from core.mistakes.taken_names import or_rename
from core.mistakes.values import number, show
from entities.backend import Entity, attach_cube
from entities.box import Box, block_parts, check_boxes
from entities.kinds import KindClass, check_members, true_or_false
from textures_gen.colors import WHITE, Color
from textures_gen.icons import ICONS
from textures_gen.paints import UNKNOWN, Paint, flat, to_paint


def _check_icon(icon: object) -> None:
    if icon not in ICONS:
        choices = f"Choose from {', '.join(ICONS)}."
        raise Mistake(
            f"There is no icon called {show(icon)}.", did_you_mean(str(icon), ICONS, choices)
        )


def _amount(name: str, most: int, value: object) -> int:
    if isinstance(value, bool):
        raise Mistake(f"{name} is a number of blocks, up to {most}.", f"Try {name} = 7.")
    return round(number(value, name, 0, most))


def _check_each(check: Callable[[Any], object], value: object) -> None:
    for each in value.values() if _is_by_data(value) else [value]:
        check(each)


def _is_by_data(value: object) -> TypeGuard[dict[int, Any]]:
    return isinstance(value, dict) and {type(key) for key in value} == {int}


def _setting(kind: type, name: str, data: int) -> Any:
    """A dictionary gives one for each data number. Its first stands in for any that it lacks."""
    value = getattr(kind, name)
    return value.get(data, next(iter(value.values()))) if _is_by_data(value) else value


def _check_parts(boxes: object) -> None:
    if boxes != ():
        check_boxes(boxes, "parts")


_TRAITS: dict[str, Callable[[Any], Any]] = {
    "light": partial(_amount, "light", BRIGHTEST),
    "flows": lambda value: None if value is None else _amount("flows", FARTHEST_FLOW, value),
    "falls": true_or_false("falls"),
    "ladder": true_or_false("ladder"),
}
_CHECKS: dict[str, Callable[[Any], object]] = {
    "paint": partial(_check_each, to_paint),
    "solid": true_or_false("solid"),
    "icon": _check_icon,
    "parts": or_rename("parts", partial(_check_each, _check_parts)),
    **{name: or_rename(name, read) for name, read in _TRAITS.items()},
}
_UNPAINTED = flat("white")

settings_of = attrgetter("paint", "solid", "parts", *_TRAITS)


class Voxel(Entity, metaclass=KindClass):
    """Subclass it to make a kind of block: `world[x, y, z] = Grass`.

    `Grass(position=(0, 5, 0))` is an ordinary Ursina entity with the same paint, centred there.
    """

    paint: ClassVar[Any] = flat("#b8bcc4")
    solid: ClassVar[bool] = True
    icon: ClassVar[str] = "block"
    parts: ClassVar[Sequence[Box] | Mapping[int, Sequence[Box]]] = ()
    light: ClassVar[int] = 0
    flows: ClassVar[int | None] = None
    falls: ClassVar[bool] = False
    ladder: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        check_members(cls, Voxel, _CHECKS, 'paint = "orange"')

    def __init__(self, **settings: Any) -> None:
        if settings.pop("model", "cube") != "cube":
            raise Mistake("A Voxel is always a cube.", "For another model, use Ursina's Entity.")
        super().__init__()
        attach_cube(self, paint_of(type(self)))
        for name, value in settings.items():  # After the model, which a colour or collider needs.
            setattr(self, name, value)


class Unknown(Voxel):
    """Stands in for a saved block whose kind the scene no longer has."""

    paint = UNKNOWN


def paint_of(kind: type[Voxel], data: int = 0) -> Paint:
    """Boxes keep their own colours, unless the kind has a paint for them to wear."""
    if kind.paint is Voxel.paint and _setting(kind, "parts", data):
        return _UNPAINTED
    return to_paint(_setting(kind, "paint", data))


def color_of(kind: type[Voxel]) -> Color:
    """As it looks from far away, or in crumbs."""
    parts = [part for part in _parts_of(kind) if part.is_seen]
    tint = max(parts, key=lambda part: dist(part.low, part.high)).color if parts else WHITE
    red, green, blue, alpha = map(mul, tint, paint_of(kind).average)
    return red, green, blue, alpha


def traits_of(kind: type[Voxel], data: int = 0) -> Traits:
    parts = _parts_of(kind, data)
    opaque = not (parts or paint_of(kind, data).see_through)
    others = {name: read(getattr(kind, name)) for name, read in _TRAITS.items()}
    return Traits(bool(kind.solid), opaque, parts=parts, **others)


def _parts_of(kind: type[Voxel], data: int = 0) -> tuple[Part, ...]:
    return block_parts(_setting(kind, "parts", data))
