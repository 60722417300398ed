"""`Box`: one cuboid of a creature or a tool, measured in pixels."""

from collections.abc import Iterator, Sequence
from inspect import ismethod

from core.blocks.traits import Part
from core.meshing.figures import SWINGS, Cuboid, Vector
from core.meshing.side_camera import TILE
from core.mistakes.errors import Mistake
from core.mistakes.values import numbers, show
from textures_gen.colors import to_color

PIXELS = 16  # To a block, for a box with three measures. A flat box uses the side view's 32.
MOST_BOXES = 500


class Box:
    """`at` is its middle, from the figure's feet. With `pair` it has a mirrored twin.

    Three numbers are (right, up, forward). Two make a flat box for a side view: (forward, up).
    """

    def __init__(
        self,
        color: object,
        size: Sequence[float],
        at: Sequence[float] | None = None,
        *,
        pair: bool = False,
        swings: bool = False,
        points_at_mouse: bool = False,
        joins: bool = False,
    ) -> None:
        self._color = to_color(color)
        self._size = numbers(size, "A box's size", (3, 2), "size=(8, 8, 8)")
        count = len(self._size)
        example = f"at={(0, 4, 0)[:count]}"
        if isinstance(at, tuple | list) and {count, len(at)} == {2, 3}:
            raise Mistake(
                f"This box's size has {count} numbers, but its at has {len(at)}.",
                "Give both 3 numbers, or both 2 for a flat box in a side view.",
            )
        self._at = [0.0] * count if at is None else numbers(at, "A box's at", (count,), example)
        if not all(0 < side <= 512 for side in self._size):
            raise Mistake(
                f"A box cannot have the size {show(size)}.",
                "Each side must be more than 0 and at most 512 pixels. A block is 16.",
            )
        self._pair, self._swings, self._points = pair, swings, points_at_mouse
        self._joins = joins

    def _cuboids(self, layer: int, pointing: bool) -> list[Cuboid]:
        parts: list[Cuboid] = []
        if bool(self._points) != pointing:
            return parts
        for side in (1, -1) if self._pair else (1,):
            if len(self._size) == 2:  # Each is a little thicker than the last, and so covers it.
                (length, height), (z, y) = ([n / TILE for n in v] for v in (self._size, self._at))
                size, center = (0.2 + layer / 1000, height, length), (0.0, y, z * side)
                swing = side
            else:
                (w, h, d), (x, y, z) = ([n / PIXELS for n in v] for v in (self._size, self._at))
                size, center = (w, h, d), (x * side, y, z)
                swing = (1 if x * side >= 0 else -1) * (1 if z >= 0 else -1)  # Diagonal legs agree.
            shaded = len(self._size) == 3
            parts.append(Cuboid(self._color, size, center, swing if self._swings else 0, shaded))
        return parts

    def _in_a_cell(self, layer: int) -> Iterator[Part]:
        for color, size, (x, y, z), _swing, is_3d, *_ in self._cuboids(layer, pointing=False):
            width, height, depth = size if is_3d else size[::-1]
            x, z = (x, z) if is_3d else (z, 0.0)
            towards = (0, 1) if is_3d else (1, 0)
            for _ in range(4 if self._joins else 1):
                if is_3d or not towards[1]:
                    low = x + 0.5 - width / 2, y - height / 2, z + 0.5 - depth / 2
                    high = low[0] + width, low[1] + height, low[2] + depth
                    yield Part(color, low, high, towards if self._joins else None)
                x, z, width, depth, towards = z, -x, depth, width, (towards[1], -towards[0])


class Limb(Box):
    """A pair of boxes that turn about a `joint`, so that a shoe stays on its leg.

    With a `way` of -1 it swings against the others, as an arm does against a leg.
    """

    def __init__(
        self,
        color: object,
        size: Vector,
        at: Vector,
        joint: Vector,
        motion: int = SWINGS,
        way: int = 1,
    ) -> None:
        super().__init__(color, size, at, pair=True)
        self._joint, self._motion, self._way = joint, motion, way

    def _cuboids(self, layer: int, pointing: bool) -> list[Cuboid]:
        x, y, z = (n / PIXELS for n in self._joint)
        return [
            part._replace(swing=side * self._way, motion=self._motion, joint=(x * side, y, z))
            for side, part in zip((1, -1), super()._cuboids(layer, pointing), strict=False)
        ]


def check_boxes(boxes: object, what: str, member: str = "") -> Sequence[Box]:
    example = 'Box("pink", size=(8, 8, 8), at=(0, 4, 0))'
    if ismethod(boxes):
        raise Mistake(
            f"{boxes.__name__} needs brackets after it.", "Add () at the end.", member=member
        )
    if not isinstance(boxes, list | tuple) or not 0 < len(boxes) <= MOST_BOXES:
        raise Mistake(
            f"{what} must be a list of 1 to {MOST_BOXES} boxes.", f"Try [{example}].", member=member
        )
    for box in boxes:
        if not isinstance(box, Box):
            raise Mistake(
                f"{what} can only hold boxes, not {show(box)}.", f"Try {example}.", member=member
            )
    return boxes


def parts_of(boxes: Sequence[Box], *, pointing: bool = False) -> tuple[Cuboid, ...]:
    """The boxes in blocks: those that point at the mouse, or all the others."""
    return tuple(
        part
        for layer, box in enumerate(boxes)
        if isinstance(box, Box)  # A checked list may be added to.
        for part in box._cuboids(layer, pointing)  # noqa: SLF001
    )


def block_parts(boxes: Sequence[Box]) -> tuple[Part, ...]:
    """The boxes within a cell, measured from the middle of its floor. A flat one faces right."""
    return tuple(
        part
        for layer, box in enumerate(boxes)
        if isinstance(box, Box)
        for part in box._in_a_cell(layer)  # noqa: SLF001
    )
