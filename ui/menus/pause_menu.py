"""The pause menu."""

from ui.events import Event, PauseState
from ui.menus.dialogs import HEADER, Answer, Dialog, QuestionDialog, button, moved_focus
from ui.menus.pause_layout import PauseLayout
from ui.theme import (
    BODY,
    CARD,
    GREEN,
    HEADING,
    MUTED,
    RED,
    SLATE,
    SMALL,
    SMALL_STRONG,
    STRONG,
    SUBHEADING,
    WELL,
    WHITE,
)
from ui.toolkit.fonts import Font, text_width
from ui.toolkit.rect import Rect, Size
from ui.toolkit.shapes import Look, RoundedBox, Shape, Style, Widget, line_in

NUMBERS = ("sensitivity", "field of view", "zoom")
SWITCHES = ("inverted look", "sound", "full screen")
START_OVER = "The world goes back to how it began. A backup of what you built is kept."


class PauseDialog(Dialog):
    def __init__(self, state: PauseState) -> None:
        self.state = state
        self._focus = "resume"
        self._question: QuestionDialog | None = None

    @property
    def _groups(self) -> list[dict[str, str]]:
        """Each row's event, and its label. A row that would mean nothing here is left out."""
        state, looks = self.state, not self.state.side_view
        groups: list[dict[str, str | bool]] = [
            {"resume": "Resume"},
            {
                "to the start": "Back to the start",
                "help": "Help",
                "go back": state.has_history and "Go back…",
                "start over": "Start over",
                "saved values": state.has_saved_values and "Reset a saved value…",
            },
            {
                "sensitivity": looks and f"Mouse sensitivity: {round(state.sensitivity, 2):g}",
                "field of view": looks and f"Field of view: {state.field_of_view:.0f}°",
                "inverted look": looks and "Inverted look",
                "sound": "Sound",
                "full screen": "Full screen",
                "zoom": f"Zoom: {state.zoom:.0%}",
            },
            {"titles": "Back to the titles", "quit": "Quit"},
        ]
        return [
            {row: label for row, label in group.items() if isinstance(label, str)}
            for group in groups
        ]

    @property
    def _rows(self) -> dict[str, str]:
        return {row: label for group in self._groups for row, label in group.items()}

    def point_at(self, name: str) -> None:
        row = name.removesuffix(" button").removesuffix(" -").removesuffix(" +")
        if self._question:
            self._question.point_at(name)
        elif row in self._rows:
            self._focus = row

    def choose(self, event: Event | None) -> Event | None:
        match event:
            case Event("start over"):
                answers = [
                    Answer("cancel", "Keep my world", Event("cancel")),
                    Answer("confirm", "Yes, start over", Event("confirm"), RED),
                ]
                self._question = QuestionDialog("Start over?", START_OVER, answers, Event("cancel"))
            case Event("cancel"):
                self._question, self._focus = None, "start over"
            case Event("confirm"):
                self._question, self._focus = None, "resume"
                return Event("start over")
            case _:
                return event
        return None

    def key(self, name: str) -> tuple[bool, Event | None]:
        rows, event = list(self._rows), None
        if self._question:
            taken, event = self._question.key(name)
            return taken, self.choose(event)
        if self._focus not in rows:
            self._focus = "resume"
        if name == "escape":
            event = Event("resume")
        elif name in ("enter", "space"):
            event = None if self._focus in NUMBERS else Event(self._focus)
        elif name in ("left", "right") and self._focus in NUMBERS:
            event = Event(self._focus, "-" if name == "left" else "+")
        elif name in ("left", "right") and self._focus in SWITCHES:
            event = Event(self._focus)
        elif (focus := moved_focus(name, rows.index(self._focus), len(rows))) is not None:
            self._focus = rows[focus]
        else:
            return False, None
        return True, self.choose(event)

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        if self._question:
            return self._question.parts(size, hovered)
        layout = PauseLayout([list(group) for group in self._groups], NUMBERS, size)
        style = HEADING if layout.heading.height >= HEADER else SUBHEADING
        shapes: list[Shape] = [
            RoundedBox(layout.card, CARD),
            line_in(layout.heading, "Paused", style),
        ]
        parts = [Widget("pause menu", layout.card, shapes)]
        for row, label in self._rows.items():
            rect, lit = layout.rows[row], self._focus == row
            if row in NUMBERS:
                parts += _number(row, rect, label, lit, hovered)
            elif row in SWITCHES:
                is_on = getattr(self.state, row.replace(" ", "_"))
                parts.append(_switch(row, rect, label, lit, is_on))
            else:
                color = GREEN if row == "resume" else SLATE
                style = _fitting(label, rect.grown(-4), STRONG, SMALL_STRONG)
                parts.append(button(f"{row} button", rect, label, color, Event(row), lit, style))
        return parts


def _number(row: str, rect: Rect, label: str, lit: bool, hovered: str) -> list[Widget]:
    inset = 5 if rect.height >= 36 else 2
    less = Rect(rect.x + inset, rect.y + inset, 36, rect.height - 2 * inset)
    more = less._replace(x=rect.right - inset - less.width)
    room = rect.middle(more.x - less.right, rect.height)
    words = line_in(room, label, _fitting(label, room, BODY, SMALL))
    parts = [Widget(row, rect, [_well(rect, lit), words])]
    for sign, text, place in (("-", "−", less), ("+", "+", more)):
        name, event = f"{row} {sign}", Event(row, sign)
        parts.append(button(name, place, text, SLATE, event, hovered == name, SUBHEADING))
    return parts


def _switch(row: str, rect: Rect, label: str, lit: bool, is_on: bool) -> Widget:
    inset, height = (14, 20) if rect.width >= 170 and rect.height >= 28 else (8, 14)
    width = height * 9 // 5
    track = rect.middle(width, height)._replace(x=rect.right - inset - width)
    knob = Rect(track.right - height if is_on else track.x, track.y, height, height).grown(-2)
    room = Rect(rect.x + inset, rect.y, track.x - rect.x - inset - 2, rect.height)
    shapes: list[Shape] = [
        _well(rect, lit),
        line_in(room, label, _fitting(label, room, BODY, SMALL), align=0),
        RoundedBox(track, Look(GREEN if is_on else SLATE, height // 2)),
        RoundedBox(knob, Look(WHITE if is_on else MUTED, height // 2)),
    ]
    return Widget(f"{row} button", rect, shapes, event=Event(row))


def _well(rect: Rect, lit: bool) -> RoundedBox:
    look = WELL._replace(radius=min(12, rect.height // 4))
    return RoundedBox(rect, look._replace(border=WHITE, border_width=2) if lit else look)


def _fitting(label: str, room: Rect, usual: Style, small: Style) -> Style:
    for style in (usual, small):
        if text_width(label, style.font) <= room.width and style.font.line_height <= room.height:
            return style
    return small._replace(font=Font(11, bold=small.font.bold))
