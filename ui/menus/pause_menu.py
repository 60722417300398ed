"""The pause menu."""

from ui.events import Event, PauseState
from ui.menus.dialogs import Answer, Dialog, QuestionDialog, button, moved_focus, sheet
from ui.theme import BODY, GREEN, RED, SLATE, SUBHEADING, WELL, WHITE
from ui.toolkit.rect import GAP, MARGIN, Rect, Size
from ui.toolkit.shapes import RoundedBox, Widget, line_in

START_OVER = "The world goes back to how it began. A backup of what you built is kept."


class PauseDialog(Dialog):
    def __init__(self, state: PauseState) -> None:
        self.state = state
        self._focus = "resume"
        self._question: QuestionDialog | None = None

    @property
    def _rows(self) -> dict[str, str]:
        """Each row's event, and its label."""
        state = self.state
        rows = {
            "resume": "Resume",
            "go back": state.has_history and "Go back…",
            "saved values": state.has_saved_values and "Reset a saved value…",
            "start over": "Start over",
            "sensitivity": f"Mouse sensitivity: {round(state.sensitivity, 2):g}",
            "sound": "Sound: on" if state.sound else "Sound: off",
            "titles": "Back to the titles",
            "quit": "Quit",
        }
        return {row: label for row, label in rows.items() if isinstance(label, str)}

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
            event = None if self._focus == "sensitivity" else Event(self._focus)
        elif name in ("left", "right"):
            if self._focus == "sensitivity":
                event = Event("sensitivity", "-" if name == "left" else "+")
            elif self._focus == "sound":
                event = Event("sound")
        elif (focus := moved_focus(name, rows.index(self._focus), len(rows))) is not None:
            self._focus = rows[focus]
        else:
            return False, None
        return True, self.choose(event)

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        if self._question:
            return self._question.parts(size, hovered)
        rows = self._rows
        step = max(32, min(54, (size[1] - 2 * MARGIN - 88) // len(rows)))
        room, parts = sheet(size, "Paused", step * len(rows) - GAP)
        for index, (row, label) in enumerate(rows.items()):
            rect = Rect(room.x, room.y + index * step, room.width, step - GAP)
            if row == "sensitivity":
                parts += self._sensitivity(rect, label, hovered)
            else:
                color, lit = GREEN if row == "resume" else SLATE, self._focus == row
                parts.append(button(f"{row} button", rect, label, color, Event(row), lit))
        return parts

    def _sensitivity(self, rect: Rect, text: str, hovered: str) -> list[Widget]:
        look = WELL._replace(radius=min(12, rect.height // 4))
        if self._focus == "sensitivity":
            look = look._replace(border=WHITE, border_width=2)
        less = Rect(rect.x + 5, rect.y + 5, 36, rect.height - 10)
        more = less._replace(x=rect.right - 5 - less.width)
        words = line_in(rect.middle(more.x - less.right, rect.height), text, BODY)
        parts = [Widget("sensitivity", rect, [RoundedBox(rect, look), words])]
        for sign, label, place in (("-", "−", less), ("+", "+", more)):
            name, event = f"sensitivity {sign}", Event("sensitivity", sign)
            parts.append(button(name, place, label, SLATE, event, hovered == name, SUBHEADING))
        return parts
