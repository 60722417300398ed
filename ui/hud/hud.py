"""A HUD, laid out for one window size."""

from core.protocol.hud import NARROW_WIDTH, HudState, Label
from ui.hud.hotbar import HotbarView
from ui.hud.panels import LabelText, Panels, help_reminder
from ui.hud.prompt import PROMPT, prompt_button, prompt_label
from ui.hud.touch_controls import TouchControls
from ui.toolkit.painting import crosshair
from ui.toolkit.rect import Pixel, Rect, Size, window_rect
from ui.toolkit.shapes import Widget


class HudView:
    """`card` is where a question or an ending is. The controls make way for it."""

    def __init__(self, state: HudState, size: Size, touch: bool, card: Rect | None) -> None:
        self.state = state
        self._size, self._touch, self._card = size, touch, card
        self._changing: set[int] = set()  # The labels whose words have been seen to change.
        self._hotbar = HotbarView(state, size)
        if card and any(map(card.overlaps, self._hotbar.taken)):
            self._hotbar = HotbarView(state._replace(slots=()), size)
        self.controls = TouchControls(state, size, touch, self._hotbar.taken)
        self.panels = self._lay_out_words()

    def fits(self, state: HudState) -> bool:
        """Whether a state differs from ours in no more than its panels and its chosen slot."""
        ours = self.state
        return ours == state or ours == state._replace(
            labels=ours.labels,
            status=ours.status,
            status_opacity=ours.status_opacity,
            hearts=ours.hearts,
            selected=ours.selected,
        )

    def follow(self, state: HudState) -> bool:
        """Take up a state that `fits`, and say whether `panels` changed."""
        before, self.state = self.state, state
        if before == state or before == state._replace(selected=before.selected):
            return False
        pairs = enumerate(zip(before.labels, state.labels, strict=False))
        self._changing.update(index for index, (old, new) in pairs if old != new)
        self.panels = self._lay_out_words()
        return True

    def buttons(self, hovered: str, pressed: str) -> list[Widget]:
        slots = self._hotbar.parts(self.state.selected, hovered)
        controls = self.controls.parts(hovered, pressed)
        reminder = [] if self._touch else [help_reminder(self._size)]
        return [*reminder, *slots, *controls, *self._prompt(pressed == PROMPT)]

    def crosshair(self) -> list[Widget]:
        side = 28 if self.state.title_style == "panel" else 18
        rect = window_rect(self._size).middle(side, side)
        if self.state.side_view or any(rect.overlaps(part.rect) for part in self.panels):
            return []
        picture = crosshair(rect, (10, 20, 34, 80))
        return [Widget("crosshair", rect, [picture], solid=False)]

    def cursor(self, pointer: Pixel | None) -> list[Widget]:
        if not self.state.side_view or pointer is None:
            return []
        rect = Rect(round(pointer[0]), round(pointer[1]), 0, 0).grown(11)
        picture = crosshair(rect, (10, 20, 34, 220))
        return [Widget("cursor", rect, [picture], solid=False)]

    def _prompt(self, pressed: bool) -> list[Widget]:
        prompt, taken = self.state.prompt, self._hotbar.taken + self.controls.taken
        if prompt is None or self._card:
            return []
        if self._touch:
            return [prompt_button(prompt, self._size, taken, pressed)]
        return [prompt_label(prompt, self._size, taken)]

    def _lay_out_words(self) -> list[Widget]:
        narrow = self._size[0] < NARROW_WIDTH
        texts = [
            LabelText(_words_of(label, narrow, self._touch), steady=index not in self._changing)
            for index, label in enumerate(self.state.labels)
        ]
        taken = self._hotbar.taken + self.controls.taken
        taken += [self._card] if self._card else [part.rect for part in self._prompt(False)]
        return Panels(self.state, texts, self._size, self._touch, taken).parts


def _words_of(label: Label, narrow: bool, touch: bool) -> str:
    if touch and label.touch is not None:
        return label.touch
    return label.narrow if narrow and label.narrow is not None else label.text
