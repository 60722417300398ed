"""The "See inside" panel that F3 opens, down the right of the game."""

from collections.abc import Sequence
from functools import partial

from core.protocol.inside import INSIDE_KEYS, Inside
from core.protocol.replay import OPENING_KEY
from ui.events import Event, Send
from ui.hud.inside_rows import Row, rows_for
from ui.hud.replay_panel import BUTTON_LOOKS
from ui.theme import AMBER, INK, MUTED, SKY, SLATE, SMALL, SMALL_STRONG, WHITE, YELLOW, blend
from ui.toolkit.fonts import Paragraph, text_width
from ui.toolkit.painting import Look
from ui.toolkit.quick_sheet import QuickSheet
from ui.toolkit.rect import GAP, MARGIN, NOWHERE, Rect
from ui.toolkit.widgets import IN_FRONT, PanelButton, Patch, Widget
from ui.toolkit.words import LEFT, RIGHT, Words, line

BACKING = (18, 26, 40, 255)
LIT = blend(BACKING, YELLOW, 0.3)
HEADING, NOTICE = SMALL_STRONG._replace(color=SKY), SMALL._replace(color=AMBER)
NARROWEST, WIDEST, SHARE = 250, 380, 0.3  # The last is of the window's width.
PADDING, ROW, BUTTON = 8, 17, 22
LEAST_HEIGHT = 270  # If the HUD leaves less than this, the panel covers the HUD.
PAGE_KEYS = {"page_down": 1, "page_up": -1}
WHEEL = {"wheel down": 1, "wheel up": -1}


class InsidePanel:
    def __init__(self, layer: Widget, send: Send) -> None:
        self.inside: Inside | None = None
        self._layer, self._send = layer, send
        self._page = 0
        self._shown: object = None

    def turn_page(self, key: str, is_hovered: bool) -> bool:
        """False for a key that does not. Away from the panel, the wheel is the game's."""
        turns = (PAGE_KEYS | WHEEL if is_hovered else PAGE_KEYS).get(key, 0) if self.inside else 0
        self._page += turns
        return bool(turns)

    def arrange(self, window: Rect, taken: Sequence[Rect], code: Sequence[Rect]) -> list[Rect]:
        """Returns what it covers. In a small window it makes way for the `code`."""
        inside, room = self.inside, _room(window, taken) if self.inside else NOWHERE
        if self._layer.outdated(inside is None, room.width) and inside:
            self._panel = QuickSheet(self._layer, BACKING, "inside")
            self._top = Widget(self._panel.content)
            self._rows: list[RowWidget] = []
            self._shown = None
        if not inside:
            self._page = 0
            return []
        if self._shown != (inside, room, self._page):
            self._shown = inside, room, self._page
            self._fill(inside, room)
        self._panel.appear_if(not any(map(room.overlaps, code)))
        return [self._panel.rect] if self._panel.enabled else []

    def _fill(self, inside: Inside, room: Rect) -> None:
        width = room.width - 2 * PADDING
        if self._top.outdated(
            inside.notice, inside.is_on_offer, inside.is_frozen, inside.shows_boxes
        ):
            self._floor = self._build_top(inside, width)
        rows = [Row(text) for text in inside.readout.splitlines()]
        if inside.is_frozen:
            rows[-1] = Row(f"Frozen at tick {inside.tick:,}", lit=True)
        if inside.is_on_offer:
            fit = (room.height - self._floor - PADDING) // ROW
            rows += rows_for(inside, max(0, fit - len(rows)), self._page)
        while len(self._rows) < len(rows):
            rect = Rect(PADDING, self._floor + len(self._rows) * ROW, width, ROW)
            self._rows.append(RowWidget(self._panel.content, rect, self._send))
        for index, widget in enumerate(self._rows):
            widget.appear_if(index < len(rows))
            if index < len(rows):
                widget.show_row(rows[index], self._floor + index * ROW)
        if (
            rect := room._replace(height=self._floor + len(rows) * ROW + PADDING)
        ) != self._panel.rect:
            self._panel.rect = rect

    def _build_top(self, inside: Inside, width: int) -> int:
        """Its buttons, and any notice. Returns where they end."""
        y = PADDING
        labels = {
            "freeze": ("Play" if inside.is_frozen else "Freeze", inside.is_frozen),
            "step": ("Step", False),
            "boxes": ("Boxes", inside.shows_boxes),
        }
        if inside.is_on_offer:
            stride = (width + 4) // len(INSIDE_KEYS)
            for index, (key, action) in enumerate(INSIDE_KEYS.items()):
                label, is_on = labels[action]
                rect = Rect(PADDING + index * stride, y, stride - 4, BUTTON)
                usual = Look(YELLOW if is_on else SLATE, 6)
                looks = usual, usual._replace(fill=blend(usual.fill, WHITE, 0.2))
                ask = partial(self._send, Event("inside", key))
                button = PanelButton(self._top, rect, looks, ask, f"{action} button")
                button.z += IN_FRONT
                style = SMALL_STRONG._replace(color=INK if is_on else WHITE)
                line(button, rect.inside, f"{key.upper()} {label}", style)
            y += BUTTON + 4
        if inside.can_replay:
            rect = Rect(PADDING, y, width, BUTTON)
            ask = partial(self._send, Event("replay", "open"))
            button = PanelButton(self._top, rect, BUTTON_LOOKS, ask, "replay button")
            button.z += IN_FRONT
            line(button, rect.inside, f"{OPENING_KEY.upper()} Watch it build", SMALL_STRONG)
            y += BUTTON + 4
        if inside.notice:
            words = Paragraph(inside.notice, NOTICE, width, 4)
            Words(self._top, Rect(PADDING, y, width, words.height), words, LEFT)
            y += words.height + 4
        return y


class RowWidget(Widget):
    """Each of its three parts is touched only when that part changes."""

    def __init__(self, parent: Widget, rect: Rect, send: Send) -> None:
        super().__init__(parent, rect)
        self._light = Patch(self, Rect(-4, 0, rect.width + 8, ROW), LIT)
        self._left = line(self, rect.inside, "", SMALL, LEFT)
        self._right = line(self, rect.inside, "", SMALL, RIGHT)
        self._row: Row | None = None
        self._tell = send
        self.solid, self.on_click = True, self._show_line

    def show_row(self, row: Row, y: int) -> None:
        if y != self.rect.y:
            self.rect = self.rect._replace(y=y)
        if row == self._row:
            return
        self._row, width = row, self.rect.width
        self._light.appear_if(row.lit)
        style = HEADING if row.is_heading else SMALL
        for_name = min(text_width(row.name, style.font), width * 2 // 5) + GAP
        right = Paragraph(row.text, SMALL._replace(color=row.color), width - for_name, 1)
        if (right.lines, right.style) != (self._right.words.lines, self._right.words.style):
            self._right.write(right)
        text = f"{row.name}  {row.aside}" if row.aside else row.name
        left = Paragraph(text, style, width - (right.width + GAP if row.text else 0), 1)
        if (left.lines, left.style) != (self._left.words.lines, self._left.words.style):
            self._left.write(left, [style.color] * len(row.name) + [MUTED] * len(text))

    def _show_line(self) -> None:
        if self._row and (at := self._row.line):
            self._tell(Event("line", f"{at.number} {at.file}"))


def _room(window: Rect, taken: Sequence[Rect]) -> Rect:
    """Between the parts of the HUD that are at the top of the window and those at the bottom."""
    inner = window.grown(-MARGIN)
    width = min(inner.width, max(NARROWEST, min(WIDEST, round(window.width * SHARE))))
    column = inner._replace(x=inner.right - width, width=width)
    in_the_way, middle = [each for each in taken if each.overlaps(column)], column.center[1]
    top = max([column.y, *(each.bottom + GAP for each in in_the_way if each.center[1] < middle)])
    end = min([column.bottom, *(each.y - GAP for each in in_the_way if each.center[1] > middle)])
    rooms = (column._replace(y=y, height=end - y) for y in (top, column.y))
    return next((room for room in rooms if room.height >= LEAST_HEIGHT), column)
