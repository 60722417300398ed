"""`Voxel`: a class is a kind of block, and an instance is one loose cube."""

from typing import Any, ClassVar

from core.mistakes.errors import Mistake, did_you_mean
from core.mistakes.values import show
from entities.backend import Entity, attach_cube
from entities.kinds import KindClass, check_members, true_or_false
from textures_gen.icons import ICONS
from textures_gen.paints import UNKNOWN, Paint, flat, to_paint


def _check_icon(icon: object) -> None:
    if icon not in ICONS:
        choices = f"Choose from {', '.join(ICONS)}."
        raise Mistake(
            f"There is no icon called {show(icon)}.", did_you_mean(str(icon), ICONS, choices)
        )


_CHECKS = {"paint": to_paint, "solid": true_or_false("solid"), "icon": _check_icon}


class Voxel(Entity, metaclass=KindClass):
    """Subclass it to make a kind of block: `world[x, y, z] = Grass`.

    `Grass(position=(0, 5, 0))` is an ordinary Ursina entity with the same paint, centred there.
    """

    paint: ClassVar[Any] = flat("#b8bcc4")
    solid: ClassVar[bool] = True
    icon: ClassVar[str] = "block"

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


def paint_of(kind: type[Voxel]) -> Paint:
    return to_paint(kind.paint)


def all_kinds(base: type[Voxel] = Voxel) -> list[type[Voxel]]:
    """Every subclass now alive, in the order they were defined."""
    return [kind for child in base.__subclasses__() for kind in (child, *all_kinds(child))]
