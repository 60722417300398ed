"""What `player.aim` gives. With a plain tuple, `aim * 10` would be thirty numbers."""

from typing import Any

from core.mistakes.values import Point, number, numbers


class Direction(Point):
    """It can be stretched with *, turned round with -, and added to a position."""

    __slots__ = ()

    def __mul__(self, times: Any) -> "Direction":
        scale = number(times, "What a direction is multiplied by")
        return Direction(*(part * scale for part in self))

    def __neg__(self) -> "Direction":
        return self * -1

    def __add__(self, other: Any) -> "Direction":
        x, y, z, *_ = *numbers(other, "What is added to a direction", (3, 2), "(0, 1, 0)"), 0
        return Direction(self.x + x, self.y + y, self.z + z)

    __rmul__, __radd__ = __mul__, __add__
