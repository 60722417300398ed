"""`Item`: a kind of thing that goes in a bag and on the hotbar, and is not a block."""

from typing import Any, ClassVar

from core.mistakes.errors import Mistake
from core.mistakes.values import show
from entities.kinds import KindClass, check_kind, check_members
from entities.voxel import Voxel
from textures_gen.paints import flat, to_paint


class Item(metaclass=KindClass):
    """Subclass it to make a kind of item: `bag.give(Key)`."""

    paint: ClassVar[Any] = flat("#b8bcc4")

    _false_looks = ("parts",)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        check_members(cls, Item, {"paint": to_paint}, 'paint = "gold"')

    def __init__(self, *_: object, **__: object) -> None:
        name = type(self).__name__
        raise Mistake(
            f"{name} is a kind of item, and items are counted, not made one by one.",
            f"Leave out the brackets: bag.give({name})",
        )


Carried = type[Voxel] | type[Item]


def check_carried(kind: object) -> None:
    """Refuse anything but a kind of block or item."""
    if kind is None:
        raise Mistake(
            f"A kind of block or item is needed here, not {show(kind)}.",
            "Air is None. Look at what is in the cell before you remove it.",
        )
    check_kind(kind, Voxel, Item)
