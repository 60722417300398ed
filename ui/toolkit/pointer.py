"""Tells the widgets about the mouse, with the same calls that Ursina's `mouse` makes.

Ursina's own `mouse` is left to the scene, which must never find our widgets under it.
"""

from collections.abc import Sequence

from ui.toolkit.rect import Pixel
from ui.toolkit.widgets import Widget


class Pointer:
    def __init__(self) -> None:
        self.position: Pixel | None = None
        self._hovered: list[Widget] = []
        self._held: Widget | None = None

    def move(self, position: Pixel | None, layers: Sequence[Widget]) -> None:
        before, self.position = self.position, position
        if position == before:
            return
        # A mouse that has only just been set free has not been pointed at anything.
        hovered = widgets_at(position, layers) if position and before else []
        for widget in filter(None, self._hovered):  # A destroyed widget counts as false.
            if widget not in hovered:
                widget.hovered = False
                widget.on_mouse_exit()
        for widget in hovered:
            if not widget.hovered:
                widget.hovered = True
                widget.on_mouse_enter()
        self._hovered = hovered
        self._drag()

    def press(self, layers: Sequence[Widget]) -> None:
        self.release()
        for widget in reversed(widgets_at(self.position, layers) if self.position else []):
            if widget.on_click:
                self._held = widget
                self._drag()
                widget.on_click()
                return

    def release(self) -> None:
        held, self._held = self._held, None
        if held:
            held.on_drag(None)

    def _drag(self) -> None:
        if self._held and self.position:
            corner = self._held.place
            self._held.on_drag((self.position[0] - corner.x, self.position[1] - corner.y))


def widgets_at(point: Pixel, widgets: Sequence[Widget]) -> list[Widget]:
    """The frontmost solid widget under `point`, after those of its parents that are solid."""
    for widget in reversed(widgets):
        if widget.solid and not widget.rect.contains(point):
            continue
        inner = widgets_at((point[0] - widget.rect.x, point[1] - widget.rect.y), widget.parts())
        if inner or widget.solid:
            return [widget, *inner] if widget.solid else inner
    return []
