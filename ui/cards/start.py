"""What covers a game until it starts: a card with a few words, or just the button."""

import colorsys

from core.protocol.hud import StartCard
from textures_gen.colors import Color, to_bytes
from ui.events import Event
from ui.menus.dialog import PADDING, Dialog
from ui.theme import BODY, CARD, HEADING, SUBHEADING
from ui.toolkit.fonts import Paragraph
from ui.toolkit.painting import Rgba
from ui.toolkit.rect import GAP, MARGIN, Rect
from ui.toolkit.widgets import Panel, Widget
from ui.toolkit.words import Words


class StartDialog(Dialog):
    def __init__(self, title: str, card: StartCard) -> None:
        super().__init__()
        self._title, self._card, self.dims = title, card, bool(card.text)

    def build(self, room: Rect) -> None:
        card = self._card
        parent: Widget = self
        style = SUBHEADING if card.text else HEADING
        label = Paragraph(card.button, style, min(440, room.width) - 120, 1)
        rect = room.middle(max(190, label.width + 56), 54 if card.text else 72)
        if card.text:
            parent = self._sheet(room, rect.height)
            bottom = parent.rect.height - PADDING - 4
            rect = parent.rect.inside.middle(*rect[2:])._replace(y=bottom - rect.height)
        color = _softened(card.color)
        self.button(parent, rect, "start button", card.button, Event("start"), color, style)

    def key(self, name: str) -> bool:
        if name in ("enter", "space"):
            self.choose(Event("start"))
        return name in ("enter", "space")

    def _sheet(self, room: Rect, button_height: int) -> Widget:
        width = min(460, room.width - 2 * MARGIN)
        title = Paragraph(self._title, HEADING, width - 2 * PADDING, 2)
        fixed = title.height + GAP + button_height + 3 * PADDING
        most_lines = (room.height - 2 * MARGIN - fixed) // BODY.font.line_height
        text = Paragraph(self._card.text, BODY, title.room, most_lines)
        sheet = Panel(self, room.middle(width, fixed + text.height), CARD, "start card")
        Words(sheet, Rect(0, PADDING, width, title.height), title)
        Words(sheet, Rect(0, PADDING + title.height + GAP, width, text.height), text)
        return sheet


def _softened(color: Color) -> Rgba:
    """Pure colours are harsh or murky on a button, and plain yellow looks better as gold."""
    hue, saturation, value = colorsys.rgb_to_hsv(*color[:3])
    if abs(hue - 1 / 6) < 0.02:
        hue = 0.132
    elif abs(hue - 1 / 3) < 0.02:
        hue = 0.36
    value = max(value, 0.68 if saturation > 0.3 else 0.25)
    return to_bytes((*colorsys.hsv_to_rgb(hue, min(saturation, 0.72), value), 1))
