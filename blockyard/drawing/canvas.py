"""The little that a renderer must be able to do. Light is baked into the meshes."""

from collections.abc import Hashable
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from core.meshing.corner_light import Glow, Rgb
from core.meshing.cube import Quads
from core.protocol.assets import Color

# A canvas's own objects. Each lasts for as long as it is held or shown.
Mesh: TypeAlias = Any
Texture: TypeAlias = Any


class Material(NamedTuple):
    """Layers are drawn in this order:

    "solid" hides what is behind it. "sky", "clouds" and "haze" are endlessly far away, and fill
    what that leaves. "clear" is seen through; so is "cutout", but its solid pixels hide what is
    behind them. A "shadow" lies on all of those.

    "distant" is solid too. It is drawn just after the rest, which hides much of it.

    A side view's "backdrop" comes before them all, farthest first. It hides nothing and nothing
    hides it, which makes it quick to paint.
    """

    layer: Literal[
        "backdrop", "sky", "clouds", "solid", "distant", "haze", "clear", "cutout", "shadow"
    ] = "solid"
    texture: Texture | None = None
    two_sided: bool = False
    glows: bool = False  # It is not dimmed along with the node that it hangs on.
    foggy: bool = True  # What is too near for the fog to touch is quicker to paint without it.
    crisp: bool = False  # A cutout whose pixels are all solid or empty needs painting only once.


class Lens(NamedTuple):
    """How far right and up the view reaches: one block ahead, or in all if it is `flat`."""

    right: float
    up: float
    near: float
    far: float
    flat: bool = False


class Fog(NamedTuple):
    color: Color
    start: float
    end: float


class Lettering(NamedTuple):
    """In pixels. The lines share the height; each is centred, and squeezed if it is too wide."""

    lines: tuple[str, ...]
    size: int
    width: int
    height: int


class Node(Protocol):
    """A place in the picture. It may show a mesh, and it carries its children with it."""

    def child(self, material: Material | None = None, mesh: Mesh | None = None) -> "Node": ...

    def show(self, mesh: Mesh) -> None: ...

    def set_visible(self, visible: bool) -> None: ...

    def move(self, x: float, y: float, z: float) -> None: ...

    def turn(self, right: float, up: float = 0, clockwise: float = 0) -> None:
        """In degrees, from facing +z."""

    def resize(self, x: float, y: float, z: float) -> None: ...

    def tint(self, color: Color) -> None: ...

    def set_light(self, daylight: Rgb, lamps: Rgb | None) -> None:
        """Light its children, as `corner_light` says. With `lamps`, each must have a glow."""

    def remove(self) -> None: ...


class Canvas(Hashable, Protocol):
    @property
    def world(self) -> Node: ...

    @property
    def camera(self) -> Node: ...

    @property
    def turns_ahead(self) -> bool:
        """Whether the view may turn further before the next frame comes."""

    @property
    def is_exact(self) -> bool:
        """Whether a texture stays on whole pixels all along a long face."""

    def mesh(self, quads: Quads, glow: Glow | None = None) -> Mesh: ...

    def texture(self, pixels: NDArray[np.uint8], mipmaps: int = 0, smooth: bool = False) -> Texture:
        """From RGBA rows, the top one first. It is crisp unless it is `smooth`."""

    def lettering(self, text: Lettering) -> Texture:
        """White letters on a clear ground, in the interface's font, smooth at any distance."""

    def set_lens(self, lens: Lens) -> None: ...

    def set_air(self, sky: Color, fog: Fog | None) -> None: ...


SOLID = Material()
