"""A HUD, laid out for one window size."""

from collections.abc import Sequence

from core.protocol.hud import NARROW_WIDTH, HudState
from textures_gen.paints import Paint
from ui.hud.hotbar import HotbarView
from ui.hud.panels import Panels, help_reminder
from ui.hud.touch_controls import TouchControls
from ui.toolkit.painting import crosshair
from ui.toolkit.rect import Pixel, Rect, Size, window_rect
from ui.toolkit.shapes import Picture, Widget


class HudView:
    def __init__(self, state: HudState, paints: Sequence[Paint], size: Size, touch: bool) -> None:
        self.state, self.paints = state, paints
        self._size, self._touch = size, touch
        self._hotbar = HotbarView(state, paints, size)
        self.controls = TouchControls(state, size, touch, self._hotbar.taken)
        self.panels = self._lay_out_words()

    def fits(self, state: HudState, paints: Sequence[Paint]) -> bool:
        """Whether a state differs from ours in no more than its words and its chosen slot."""
        ours = self.state
        steady = state._replace(labels=ours.labels, status=ours.status, selected=ours.selected)
        return steady == ours and paints == self.paints

    def follow(self, state: HudState) -> bool:
        """Take up a state that `fits`, and say whether `panels` changed."""
        before, self.state = self.state, state
        if (state.labels, state.status) == (before.labels, before.status):
            return False
        self.panels = self._lay_out_words()
        return True

    def buttons(self, hovered: str, pressed: str) -> list[Widget]:
        slots = self._hotbar.parts(self.state.selected, hovered)
        return [help_reminder(self._size), *slots, *self.controls.parts(hovered, pressed)]

    def crosshair(self) -> list[Widget]:
        if self.state.side_view:
            return []
        side = 28 if self.state.title_style == "panel" else 18
        rect = window_rect(self._size).middle(side, side)
        picture = Picture(rect, crosshair, (side, (10, 20, 34, 80)))
        return [Widget("crosshair", rect, [picture], solid=False)]

    def cursor(self, pointer: Pixel | None) -> list[Widget]:
        if not self.state.side_view or pointer is None:
            return []
        rect = Rect(round(pointer[0]), round(pointer[1]), 0, 0).grown(11)
        picture = Picture(rect, crosshair, (rect.width, (10, 20, 34, 220)))
        return [Widget("cursor", rect, [picture], solid=False)]

    def _lay_out_words(self) -> list[Widget]:
        narrow = self._size[0] < NARROW_WIDTH
        texts = [
            label.narrow if narrow and label.narrow is not None else label.text
            for label in self.state.labels
        ]
        taken = self._hotbar.taken + self.controls.taken
        return Panels(self.state, texts, self._size, self._touch, taken).parts
