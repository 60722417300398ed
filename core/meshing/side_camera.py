"""A 2D world's camera, in whole pixels so that the picture stays crisp."""

from math import ceil
from typing import NamedTuple

from core.blocks.regions import Region
from core.mistakes.values import Point

TILE = 32  # Window pixels to a block.
FITTED_TILES = range(16, 97)  # The sizes to which a block is scaled, so that a low world fits.
FEWEST_COLUMNS = 10  # A narrow window shows at least these, so that there is time to react.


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

    @classmethod
    def looking_ahead(
        cls, focus: Point, faces: int, bounds: Region, size: tuple[int, int]
    ) -> "SideCamera":
        """For a player who is carried along. A low world fills the window from the top down."""
        width, height = size
        tile = min(ceil(height / (bounds.y1 + 1 - bounds.y0)), FITTED_TILES[-1])
        if tile in FITTED_TILES:
            tile = max(min(tile, width // FEWEST_COLUMNS), FITTED_TILES[0])
            bottom = (bounds.y1 + 1) * tile - height
        else:
            tile, bottom = TILE, cls.following(focus, bounds, size).bottom
        first, last = bounds.x0 * tile, (bounds.x1 + 1) * tile - width
        left = min(max(round(focus.x * tile) - width // 2 + faces * (width // 4), first), last)
        return cls(left if first <= last else (first + last) // 2, bottom, width, height, tile)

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
