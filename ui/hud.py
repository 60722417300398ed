"""One plan, laid out for one window size. It keeps its parts up to date with the game."""

from ui.controls import Controls
from ui.hotbar import Hotbar
from ui.painting import crosshair
from ui.panels import Panels, help_reminder
from ui.parts import Part, Picture
from ui.plan import NARROW_WIDTH, HudPlan
from ui.rect import Point, Rect, Size, window_rect


class Hud:
    def __init__(self, plan: HudPlan, size: Size, touch: bool) -> None:
        self.plan = plan
        self._size, self._touch = size, touch
        self._hotbar = Hotbar(plan, size)
        self.controls = Controls(plan, size, touch, self._hotbar.taken)
        narrow = size[0] < NARROW_WIDTH
        self._readers = [(narrow and label.narrow) or label.text for label in plan.labels]
        self._labels: list[str] = []
        self._status: str | None = None
        self.panels: list[Part] = []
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

    def buttons(self, hovered: str, pressed: str) -> list[Part]:
        controls = self.controls.parts(hovered, pressed)
        return [help_reminder(self._size), *self._hotbar.parts(hovered), *controls]

    def crosshair(self) -> list[Part]:
        if self.plan.side_view:
            return []
        side = 28 if self.plan.title_style == "panel" else 18
        rect = window_rect(self._size).middle(side, side)
        picture = Picture(rect, crosshair, (side, (10, 20, 34, 80)))
        return [Part("crosshair", rect, [picture], solid=False)]

    def cursor(self, pointer: Point | None) -> list[Part]:
        if not self.plan.side_view or pointer is None:
            return []
        rect = Rect(round(pointer[0]), round(pointer[1]), 0, 0).grown(11)
        picture = Picture(rect, crosshair, (rect.width, (10, 20, 34, 220)))
        return [Part("cursor", rect, [picture], solid=False)]
