"""`Voxel`: a class is a kind of block, and an instance is one loose cube."""

from functools import lru_cache
from typing import Any, ClassVar

from panda3d.core import NodePath
from ursina import Entity

from core.meshing import cube
from core.mistakes.errors import Mistake, did_you_mean
from core.mistakes.values import show
from entities.backend.nodes import make_node, make_texture
from entities.kinds import KindClass, check_members, true_or_false
from textures_gen.atlas import build_atlas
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

    def __init_subclass__(cls) -> None:
        check_members(cls, Voxel, _CHECKS, 'paint = flat("orange")')

    def __init__(self, **settings: Any) -> None:
        if settings.pop("model", "cube") != "cube":
            raise Mistake("A Voxel is always a cube.", "For another model, use Ursina's Entity.")
        super().__init__(model=NodePath("voxel"), **settings)
        _cube(paint_of(type(self))).copy_to(self.model)


class Unknown(Voxel):
    """Stands in for a saved block whose kind the scene no longer has."""

    paint = UNKNOWN


def paint_of(kind: type[Voxel]) -> Paint:
    return to_paint(kind.paint)


def check_kind(kind: object, base: type = Voxel) -> None:
    """Refuse anything but a subclass of `base`, and say what was probably meant."""
    if isinstance(kind, type) and issubclass(kind, base):
        return
    noun, example = ("block", "Grass") if base is Voxel else ("creature", "Pig")
    if isinstance(kind, str):
        raise Mistake(
            f'"{kind}" is text, but a kind of {noun} is needed here.',
            f"Leave out the quotes: {kind[:1].upper()}{kind[1:]}",
        )
    if isinstance(kind, base):
        name = type(kind).__name__
        raise Mistake(
            f"{name}() is one {noun}, but a kind of {noun} is needed here.",
            f"Leave out the brackets: {name}",
        )
    if isinstance(kind, tuple | list) and kind and isinstance(kind[0], int | float):
        raise Mistake(
            f"{show(kind)} is a place, but a kind of {noun} is needed here.",
            f"Put the kind first, and places after it: ({example}, {show(kind)}, ...)",
        )
    if isinstance(kind, KindClass):
        other = "creature" if base is Voxel else "block"
        use = f"game.spawn({kind}, (x, y, z))" if base is Voxel else f"world[x, y, z] = {kind}"
        raise Mistake(
            f"{kind} is a kind of {other}, but a kind of {noun} is needed here.",
            f"Write {use}, or change its first line to: class {kind}({base.__name__}):",
        )
    name = kind.__name__ if isinstance(kind, type) and not issubclass(kind, Entity) else example
    raise Mistake(
        f"{show(kind)} is not a kind of {noun}.",
        f"A kind of {noun} is made with: class {name}({base.__name__}):",
    )


def all_kinds(base: type[Voxel] = Voxel) -> list[type[Voxel]]:
    """Every subclass now alive, in the order they were defined."""
    return [kind for child in base.__subclasses__() for kind in (child, *all_kinds(child))]


@lru_cache(maxsize=64)
def _cube(paint: Paint) -> NodePath:
    atlas = build_atlas([paint])
    colors = atlas.color[0, cube.PAINT_SIDE]
    colors[:, :3] *= cube.FILL + cube.SUNLIT
    uvs = cube.tile_corners(atlas.uv[0, cube.PAINT_SIDE])
    node = make_node(cube.quads(cube.CORNERS - 0.5, colors[:, None], uvs))
    if atlas.image:
        node.set_texture(make_texture(atlas.image, mipmaps=5))
    return node
