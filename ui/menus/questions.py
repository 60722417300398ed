"""A question that Blockyard itself asks: a few words, and a button for each answer."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.events import Event
from ui.menus.dialog import HEADER, PADDING, Dialog
from ui.theme import BODY, SLATE
from ui.toolkit.fonts import Paragraph
from ui.toolkit.painting import Rgba
from ui.toolkit.rect import GAP, MARGIN, Rect
from ui.toolkit.words import Words


class Answer(NamedTuple):
    name: str
    label: str
    event: Event
    color: Rgba = SLATE


class Question(NamedTuple):
    title: str
    text: str
    answers: Sequence[Answer]
    width: int = 340

    def build(self, dialog: Dialog, room: Rect) -> None:
        spare, count = room.height - 2 * MARGIN - HEADER - PADDING - 20, len(self.answers)
        step = max(30, min(46 + GAP, spare * 2 // 3 // count))
        width = min(self.width, room.width - 2 * MARGIN) - 2 * PADDING
        words = Paragraph(self.text, BODY, width, (spare - count * step) // BODY.font.line_height)
        height = words.height + 20 + count * step - GAP
        card, inner = dialog.sheet(room, self.title, self.width, height)
        Words(card, inner._replace(height=words.height), words)
        for index, (name, label, event, color) in enumerate(self.answers):
            rect = Rect(inner.x, inner.y + words.height + 20 + index * step, width, step - GAP)
            dialog.offer(dialog.button(card, rect, f"{name} button", label, event, color))


class QuestionDialog(Dialog):
    """Esc sends `Event("cancel")`."""

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._question = question

    def build(self, room: Rect) -> None:
        self._question.build(self, room)

    def key(self, name: str) -> bool:
        if name == "escape":
            self.choose(Event("cancel"))
        return name == "escape" or super().key(name)
