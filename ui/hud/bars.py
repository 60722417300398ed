"""A HUD's bar: a coloured strip in a dark well, under its words."""

from core.protocol.hud import Bar
from ui.theme import PANEL, SMALL_STRONG
from ui.toolkit.painting import Look
from ui.toolkit.rect import NOWHERE, Rect
from ui.toolkit.widgets import Panel, Widget
from ui.toolkit.words import LEFT, line

WIDTH, NARROW_WIDTH, HEIGHT, RIM = 220, 150, 24, 3
WELL, WORDS = PANEL._replace(radius=8), SMALL_STRONG._replace(outline=True)


class BarView(Panel):
    def __init__(self, parent: Widget, role: str) -> None:
        super().__init__(parent, NOWHERE, WELL, role)

    def follow(self, bar: Bar, rect: Rect) -> None:
        self.rect, room = rect, rect.inside.grown(-RIM)
        if self.outdated(room):
            self._strip = Panel(self, room, None, f"{self.role} strip")
            self._words = line(self, room._replace(x=10, width=rect.width - 20), "", WORDS, LEFT)
        red, green, blue, alpha = (round(part * 255) for part in bar.color)
        self._strip.rect = room._replace(width=max(1, round(room.width * bar.full)))
        self._strip.wear(Look((red, green, blue, alpha), WELL.radius - RIM))
        self._strip.appear_if(bar.full)
        self._words.text = bar.text
