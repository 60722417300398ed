"""A small square to draw smooth shapes on. It runs from 0 to 1, with y counting down.

Each shape is drawn several times too big and then shrunk, which is what makes its edges smooth.
"""

from collections.abc import Sequence

from textures_gen.colors import Color, to_bytes
from textures_gen.surface import Surface, stretched
from textures_gen.surface.measures import Pixels, Point

SUPERSAMPLE = 4


class Sketch:
    def __init__(self, size: int) -> None:
        self._size = size
        self._scale = size * SUPERSAMPLE
        self._surface = Surface(self._scale, self._scale)

    def fill(self, points: Sequence[Point], color: Color) -> None:
        self._surface.polygon(self._enlarged(points), to_bytes(color))

    def stroke(self, points: Sequence[Point], color: Color, width: float) -> None:
        """A line through `points`, with round ends and corners."""
        thickness = max(1, round(width * self._scale))
        self._surface.line(self._enlarged(points), to_bytes(color), thickness)

    def slant(self, picture: Pixels, corner: Point, across: Point, down: Point) -> None:
        """Put a picture's top left, top right and bottom left on the three points."""
        self._surface.slant(picture, *self._enlarged([corner, across, down]))

    def finish(self) -> Pixels:
        return stretched(self._surface.pixels(), self._size, self._size, smooth=True)

    def _enlarged(self, points: Sequence[Point]) -> list[Point]:
        return [(float(x) * self._scale, float(y) * self._scale) for x, y in points]
