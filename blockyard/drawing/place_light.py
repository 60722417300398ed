"""How the day and the lamps light a place, for all that is drawn there besides the blocks."""

from blockyard.drawing.terrain import Terrain
from core.blocks.grid import Grid
from textures_gen.colors import Color

Light = tuple[float, float, float]

MOST_REMEMBERED = 20_000  # Cells.


class PlaceLight:
    def __init__(self, terrain: Terrain, grid: Grid) -> None:
        self.version = 0  # Goes up whenever any place's light may have changed.
        self.everywhere: Light | None = None  # In a world without lamps, all places are alike.
        self._terrain, self._grid = terrain, grid
        self._known: dict[tuple[int, int, int], Light] = {}
        self._known_for: object = None

    def follow(self, daylight: Color) -> None:
        """Call this each frame, after the terrain has caught up with its blocks."""
        grid = self._grid
        state = daylight, grid.version, grid.palette.version
        if state != self._known_for or len(self._known) > MOST_REMEMBERED:
            self._known_for, self._known = state, {}
            self.version += 1
            self.everywhere = None if grid.palette.light_array.any() else daylight[:3]

    def at(self, cell: tuple[int, int, int]) -> Light:
        light = self.everywhere or self._known.get(cell)
        if light is None:
            light = self._known[cell] = self._terrain.light_at(*cell)
        return light


def eased(light: Light, wanted: Light, amount: float) -> Light:
    """Part of the way to `wanted`, or all of it when too little is left to see."""
    red, green, blue = (a + (b - a) * amount for a, b in zip(light, wanted, strict=True))
    if abs(red - wanted[0]) + abs(green - wanted[1]) + abs(blue - wanted[2]) < 0.01:
        return wanted
    return red, green, blue


def shaded(light: Light, shade: float) -> Light:
    return light[0] * shade, light[1] * shade, light[2] * shade
