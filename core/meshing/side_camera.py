"""A 2D world's camera, in whole pixels so that the picture stays crisp."""

from typing import NamedTuple

from core.blocks.regions import Region
from core.mistakes.values import Point

TILE = 32  # Window pixels to a block.


class SideCamera(NamedTuple):
    """`left` and `bottom` are the window's corner, in pixels from the world's origin."""

    left: int
    bottom: int
    width: int
    height: int
    tile: int = TILE  # Pixels to a block.

    @classmethod
    def following(
        cls, focus: Point, bounds: Region, size: tuple[int, int], floor: int = 0
    ) -> "SideCamera":
        """A narrow world is centred; a low one rests `floor` pixels above the bottom edge."""
        width, height = size
        first, last = bounds.x0 * TILE, (bounds.x1 + 1) * TILE - width
        left = min(max(round(focus.x * TILE) - width // 2, first), last)
        if last < first:
            left = (first + last) // 2
        bottom = min(round(focus.y * TILE) - height // 2, (bounds.y1 + 1) * TILE - height)
        return cls(left, max(bottom, bounds.y0 * TILE - floor), width, height)

    @property
    def center(self) -> tuple[float, float]:
        return (self.left + self.width / 2) / self.tile, (self.bottom + self.height / 2) / self.tile

    def moved(self, right: int, up: int) -> "SideCamera":
        return self._replace(left=self.left + right, bottom=self.bottom + up)

    def to_world(self, x: float, y: float) -> Point:
        """The middle of a window pixel, whose y counts down from the top."""
        return Point(
            (self.left + x + 0.5) / self.tile,
            (self.bottom + self.height - y - 0.5) / self.tile,
            0.5,
        )


def snapped(blocks: float) -> float:
    return round(blocks * TILE) / TILE
