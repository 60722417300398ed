"""A game's HUD, in a window of one size."""

from core.protocol.hud import HudState
from ui.events import Send
from ui.hud.hotbar import FLOOR, Hotbar
from ui.hud.panels import Panels
from ui.hud.prompt import add_prompt
from ui.hud.touch_controls import TouchControls
from ui.toolkit.fonts import Font, Style
from ui.toolkit.painting import crosshair
from ui.toolkit.rect import MARGIN, Rect
from ui.toolkit.widgets import Picture, Widget
from ui.toolkit.words import LEFT, line

FAINT = Style(Font(12), (255, 255, 255, 190), outline=True)


class Hud(Widget):
    """`taken` is the room that its buttons and its crosshair need."""

    def __init__(self, parent: Widget, window: Rect, state: HudState, touch: bool) -> None:
        super().__init__(parent, window)
        self._touch = touch
        self._hotbar, self._prompt = Hotbar(self), Widget(self)
        self.controls, self.panels = TouchControls(self), Panels(self, window, state, touch)
        side = 28 if state.title_style == "panel" else 18
        plus = crosshair(side, (10, 20, 34, 80))
        self._crosshair = Picture(self, window.middle(side, side), plus, "crosshair")
        if not touch:
            rect = Rect(MARGIN, window.height - FLOOR + 3, 48, 16)
            line(self, rect, "F1 help", FAINT, LEFT).role = "f1 help"

    def follow(self, state: HudState, card: Rect | None, aiming: bool, send: Send) -> None:
        """`card` is where a question or an ending is. The controls make way for it."""
        window, touch, hotbar = self.rect, self._touch, self._hotbar
        hotbar.follow(state, window, send)
        hotbar.appear_if(state.slots and not (card and card.overlaps(hotbar.rect)))
        self.taken = [hotbar.rect] if hotbar.enabled else []
        self.controls.follow(state, window, touch, tuple(self.taken), send)
        self.taken += self.controls.taken
        prompt = None if card else state.prompt
        if self._prompt.outdated(prompt, tuple(self.taken)) and prompt:
            add_prompt(self._prompt, prompt, window, self.taken, send if touch else None)
        self.taken += [part.rect for part in self._prompt.parts()]
        self.panels.arrange(state, [*self.taken, card] if card else self.taken)
        is_hidden = any(self._crosshair.rect.overlaps(part.rect) for part in self.panels.placed)
        self._crosshair.appear_if(aiming and state.view.mouse == "looks" and not is_hidden)
        self.taken += [self._crosshair.rect] if self._crosshair.enabled else []
