"""The pause menu."""

from functools import partial

from core.protocol.settings import SCALES
from core.protocol.wording import START_OVER
from ui.events import Event, PauseState
from ui.menus.dialog import HEADER, Dialog
from ui.menus.pause_layout import PauseLayout
from ui.menus.questions import Answer, Question
from ui.theme import BODY, CARD, GREEN, HEADING, MUTED, RED, SLATE, STRONG, SUBHEADING, WELL, WHITE
from ui.toolkit.fields import StepSlider
from ui.toolkit.fonts import Style, text_width
from ui.toolkit.painting import Look
from ui.toolkit.rect import Rect
from ui.toolkit.widgets import Panel, PanelButton
from ui.toolkit.words import LEFT, line

NUMBERS = {
    "sensitivity": "Mouse sensitivity: {:.2g}",
    "field of view": "Field of view: {:.0f}°",
    "zoom": "Zoom: {:.0%}",
}
SWITCHES = ("inverted look", "sound", "screen shake", "full screen")
LABELS = {  # Any other row is labelled with its own name.
    "to the start": "Back to the start",
    "go back": "Go back…",
    "saved values": "Reset a saved value…",
    "titles": "Back to the titles",
}
GROUPS = (
    ("resume",),
    ("to the start", "help", "go back", "start over", "saved values"),
    ("sensitivity", "field of view", *SWITCHES, "zoom"),
    ("titles", "quit"),
)
KEEP = Answer("cancel", "Keep my world", Event("cancel"))
CONFIRM = Answer("confirm", "Yes, start over", Event("confirm"), RED)
SLIDER_ROOM = 36  # A lower row has room for only its words and its two buttons.


class PauseMenu(Dialog):
    """Each row sends an event of its own name. A number's has the value "-" or "+"."""

    def __init__(self, state: PauseState) -> None:
        super().__init__()
        self.state, self._asking = state, False
        self._rows: dict[str, PanelButton] = {}

    def follow(self, state: PauseState) -> None:
        groups, self.state = self._groups, state
        if groups != self._groups:
            self.focus, self._rows = 0, {}
            self.forget()
        for row, button in self._rows.items():
            if row in (*NUMBERS, *SWITCHES):
                self._show_setting(row, button)

    @property
    def _groups(self) -> list[list[str]]:
        """A row that would mean nothing here is left out."""
        wanted = dict.fromkeys(GROUPS[2][:3], self.state.looks_around)
        wanted |= {"go back": self.state.has_history, "saved values": self.state.has_saved_values}
        wanted |= dict.fromkeys(("start over", "titles"), not self.state.is_a_guest)
        return [[row for row in group if wanted.get(row, True)] for group in GROUPS]

    def choose(self, event: Event) -> None:
        if event.kind == "confirm":
            self.send(Event("start over"))
        if event.kind in ("start over", "confirm", "cancel"):
            rows = [row for group in self._groups for row in group]
            self._asking = event.kind == "start over"
            self.focus = rows.index("start over") if event.kind == "cancel" else 0
            self.rebuild()
        elif event.value or event.kind not in NUMBERS:
            self.send(event)

    def key(self, name: str) -> bool:
        row = "" if self._asking else list(self._rows)[self.focus]
        if name == "escape":
            self.choose(Event("cancel" if self._asking else "resume"))
        elif name in ("left", "right") and row in NUMBERS:
            self.choose(Event(row, "-" if name == "left" else "+"))
        elif name in ("left", "right") and row in SWITCHES:
            self.choose(Event(row))
        else:
            return super().key(name)
        return True

    def build(self, room: Rect) -> None:
        self._rows = {}
        if self._asking:
            Question("Start over?", START_OVER, (KEEP, CONFIRM)).build(self, room)
            return
        layout = PauseLayout(self._groups, NUMBERS, room)
        card = Panel(self, layout.card, CARD, "pause menu")
        style = HEADING if layout.heading.height >= HEADER else SUBHEADING
        line(card, layout.heading, "Menu" if self.state.is_a_guest else "Paused", style)
        for row, rect in layout.rows.items():
            label, role = LABELS.get(row, row.capitalize()), f"{row} button"
            if row in (*NUMBERS, *SWITCHES):
                well = WELL._replace(radius=min(12, rect.height // 4))
                looks = well, well._replace(border=WHITE, border_width=2)
                button = PanelButton(card, rect, looks, partial(self.choose, Event(row)), role)
                (self._add_number if row in NUMBERS else _add_switch)(button, row)
            else:
                color = GREEN if row == "resume" else SLATE
                style = _fitting(label, rect.grown(-4), STRONG)
                button = self.button(card, rect, role, label, Event(row), color, style)
            self._rows[row] = button
            self.offer(button)
        self.follow(self.state)

    def _add_number(self, well: PanelButton, row: str) -> None:
        well.role, rect = row, well.rect.inside
        inset = 5 if rect.height >= SLIDER_ROOM else 2
        less = Rect(inset, inset, 36, rect.height - 2 * inset)
        more = less._replace(x=rect.right - inset - less.width)
        for sign, text, place in (("-", "−", less), ("+", "+", more)):
            self.button(well, place, f"{row} {sign}", text, Event(row, sign), SLATE, SUBHEADING)
        room, scale = rect.middle(more.x - less.right, rect.height), SCALES[row.replace(" ", "_")]
        track = Rect(room.x + 8, room.bottom - 20, room.width - 16, 18)
        # A new zoom moves the whole menu, so that slider waits until it is let go.
        well.slider = StepSlider(well, track, scale, partial(self._slid, row), row != "zoom")
        well.slider.appear_if(rect.height >= SLIDER_ROOM)
        room = room._replace(height=room.height - 13 * well.slider.enabled)
        style = _fitting(NUMBERS[row].format(scale.least), room, BODY)
        well.text_entity = line(well, room, "", style)

    def _slid(self, row: str, steps: int) -> None:
        for _ in range(abs(steps)):
            self.choose(Event(row, "+" if steps > 0 else "-"))

    def _show_setting(self, row: str, well: PanelButton) -> None:
        value = getattr(self.state, row.replace(" ", "_"))
        if row in NUMBERS:
            well.text = NUMBERS[row].format(value)
            well.slider.follow(value)
        elif well.switch.outdated(value):
            track, side = well.switch.rect, well.switch.rect.height
            well.switch.wear(Look(GREEN if value else SLATE, side // 2))
            knob = Rect(track.width - side if value else 0, 0, side, side).grown(-2)
            Panel(well.switch, knob, Look(WHITE if value else MUTED, side // 2))


def _add_switch(well: PanelButton, row: str) -> None:
    rect, label = well.rect.inside, row.capitalize()
    inset, height = (14, 20) if rect.width >= 170 and rect.height >= 28 else (8, 14)
    width = height * 9 // 5
    track = rect.middle(width, height)._replace(x=rect.right - inset - width)
    room = Rect(inset, 0, track.x - inset - 2, rect.height)
    well.text_entity = line(well, room, label, _fitting(label, room, BODY), LEFT)
    well.switch = Panel(well, track, None)


def _fitting(label: str, room: Rect, style: Style) -> Style:
    for size in (15, 13, 11):
        font = style.font._replace(size=size)
        if text_width(label, font) <= room.width and font.line_height <= room.height:
            break
    return style._replace(font=font)
