"""Rectangles in layout pixels, with the origin at the top left, and finding room for them."""

from collections.abc import Sequence
from typing import NamedTuple

Pixel = tuple[float, float]
Size = tuple[int, int]

GAP = 8  # Between neighbours.
MARGIN = 12  # Between anything and the window's edge.


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def center(self) -> Pixel:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def inside(self) -> "Rect":
        """The same rectangle as its own children see it, from its top left corner."""
        return Rect(0, 0, self.width, self.height)

    def contains(self, point: Pixel) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        x, y, width, height = other
        return x - self.width < self.x < x + width and y - self.height < self.y < y + height

    def moved(self, right: int, down: int) -> "Rect":
        return Rect(self.x + right, self.y + down, self.width, self.height)

    def grown(self, by: int) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def middle(self, width: int, height: int) -> "Rect":
        """A rectangle of the given size with the same centre as this one."""
        left, top = (self.width - width) // 2, (self.height - height) // 2
        return Rect(self.x + left, self.y + top, width, height)


NOWHERE = Rect(0, 0, 0, 0)


def slide_down(rect: Rect, taken: Sequence[Rect]) -> Rect:
    """`rect`, moved down until it is clear of everything taken."""
    while blocker := _blocker(rect, taken):
        rect = rect._replace(y=blocker.bottom + GAP)
    return rect


def slide_up(rect: Rect, taken: Sequence[Rect]) -> Rect:
    """`rect`, moved up until it is clear of everything taken."""
    while blocker := _blocker(rect, taken):
        rect = rect._replace(y=blocker.y - GAP - rect.height)
    return rect


def _blocker(rect: Rect, taken: Sequence[Rect]) -> Rect | None:
    return next(filter(rect.grown(GAP // 2).overlaps, taken), None)
