"""The interface's layers, from back to front, and what is where in them."""

import math

from ui.toolkit.layer import Layer, Screen
from ui.toolkit.rect import Pixel, Size, window_rect
from ui.toolkit.shapes import Look, Rgba, RoundedBox, Widget, widget_at
from ui.toolkit.zoom import largest_zoom

ORDER = (
    *("tint", "flash", "crosshair", "buttons", "panels", "readout", "code"),
    *("dim", "confetti", "menu", "problem", "notices", "dialog", "help", "progress", "cursor"),
)
SMALLEST_LAYOUT = (200, 64)  # A smaller window shows the top left of this.


class Layers:
    def __init__(self) -> None:
        self.size, self.zoom = SMALLEST_LAYOUT, 1.0
        self._screen = Screen()
        self._layers = {name: self._screen.new_layer() for name in ORDER}

    def __getitem__(self, name: str) -> Layer:
        return self._layers[name]

    def resize(self, size: Size, zoom: float) -> None:
        """`size` is the window's. The zoom is held to what leaves room for everything."""
        window = max(1, int(size[0])), max(1, int(size[1]))
        self.zoom = max(1, min(zoom, largest_zoom(window)))
        width, height = (math.ceil(side / self.zoom) for side in window)
        self.size = max(width, SMALLEST_LAYOUT[0]), max(height, SMALLEST_LAYOUT[1])
        self._screen.fit(window, self.zoom)

    def parts(self, backmost: str = ORDER[0]) -> list[Widget]:
        return [part for name in ORDER[ORDER.index(backmost) :] for part in self[name].parts]

    def part_at(self, position: Pixel | None, *, in_dialog: bool) -> Widget | None:
        """Nothing behind a dialog can be pointed at."""
        return widget_at(self.parts("menu") if in_dialog else self.parts(), position)

    def wash(self, name: str, color: Rgba | None) -> None:
        """Colour the whole window."""
        window = window_rect(self.size)
        shapes = [RoundedBox(window, Look(color))] if color else []
        self[name].draw([Widget(name, window, shapes, solid=False)] if shapes else [])
