"""One plan, laid out for one window size. It keeps its parts up to date with the game."""

from core.protocol.hud import NARROW_WIDTH, HudState
from ui.hud.hotbar import HotbarView
from ui.hud.panels import Panels, help_reminder
from ui.hud.touch_controls import TouchControls
from ui.toolkit.painting import crosshair
from ui.toolkit.rect import Pixel, Rect, Size, window_rect
from ui.toolkit.shapes import Picture, Widget


class HudView:
    def __init__(self, plan: HudState, size: Size, touch: bool) -> None:
        self.plan = plan
        self._size, self._touch = size, touch
        self._hotbar = HotbarView(plan, size)
        self.controls = TouchControls(plan, size, touch, self._hotbar.taken)
        narrow = size[0] < NARROW_WIDTH
        self._readers = [(narrow and label.narrow) or label.text for label in plan.labels]
        self._labels: list[str] = []
        self._status: str | None = None
        self.panels: list[Widget] = []
        self.read()

    def read(self) -> bool:
        """Read the labels and the status again, and say whether `panels` changed."""
        labels = [read() for read in self._readers]
        if labels == self._labels and self.plan.status == self._status:
            return False
        self._labels, self._status = labels, self.plan.status
        taken = self._hotbar.taken + self.controls.taken
        self.panels = Panels(self.plan, labels, self._size, self._touch, taken).parts
        return True

    def buttons(self, hovered: str, pressed: str) -> list[Widget]:
        controls = self.controls.parts(hovered, pressed)
        return [help_reminder(self._size), *self._hotbar.parts(hovered), *controls]

    def crosshair(self) -> list[Widget]:
        if self.plan.side_view:
            return []
        side = 28 if self.plan.title_style == "panel" else 18
        rect = window_rect(self._size).middle(side, side)
        picture = Picture(rect, crosshair, (side, (10, 20, 34, 80)))
        return [Widget("crosshair", rect, [picture], solid=False)]

    def cursor(self, pointer: Pixel | None) -> list[Widget]:
        if not self.plan.side_view or pointer is None:
            return []
        rect = Rect(round(pointer[0]), round(pointer[1]), 0, 0).grown(11)
        picture = Picture(rect, crosshair, (rect.width, (10, 20, 34, 220)))
        return [Widget("cursor", rect, [picture], solid=False)]
