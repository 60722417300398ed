"""A question, low in the window so that whoever asks it stays in sight."""

from itertools import product
from math import ceil
from typing import NamedTuple

from core.protocol.hud import Card
from core.protocol.inputs import NOT_NOW
from core.protocol.wording import LEAVE_QUESTION
from ui.cards.card import CardDialog
from ui.events import Event
from ui.hud.hotbar import FLOOR, LARGEST_SLOT, LIFT
from ui.theme import CARD, GREEN, SMALL_STRONG, WHITE, YELLOW
from ui.toolkit.fields import AnswerField
from ui.toolkit.fonts import Font, Paragraph, Style
from ui.toolkit.painting import Look
from ui.toolkit.rect import GAP, MARGIN, Rect
from ui.toolkit.widgets import Panel
from ui.toolkit.words import LEFT, Words, line

WIDTH, WIDEST = 680, 1040
BOX = CARD._replace(radius=14, border=(196, 208, 226, 240), border_width=2, glow_width=10)
NUMBER = SMALL_STRONG._replace(color=YELLOW)
KEYCAP = Look((20, 28, 43, 255), radius=5, border=(*YELLOW[:3], 150), border_width=1)
NUMBER_WIDTH = 40
OK_WIDTH, LEAVE_WIDTH = 52, 84
BLINK_SECONDS = 0.5
SHORTCUTS = ("escape", "f1", "f2", "f3", "f5", "f11")  # All that still work while typing.


class Scale(NamedTuple):
    question: Font
    choice: Font
    row: int  # The least height of a button.
    padding: int


SCALES = (
    Scale(Font(18), Font(15), 44, 18),
    Scale(Font(15), Font(13), 40, 12),
    Scale(Font(13), Font(11), 32, 10),
)


class Layout(NamedTuple):
    """The words of a question and of its choices, wrapped for one width of box."""

    scale: Scale
    width: int
    question: Paragraph
    choices: list[Paragraph]
    columns: int

    @property
    def rows(self) -> list[int]:
        """The height of each row of buttons. A typed answer has one row too."""
        heights = [max(self.scale.row, words.height + 14) for words in self.choices]
        starts = range(0, len(heights), self.columns)
        return [max(heights[start : start + self.columns]) for start in starts] or [self.scale.row]

    @property
    def height(self) -> int:
        return self.question.height + sum(GAP + row for row in self.rows) + 2 * self.scale.padding


class QuestionCard(CardDialog):
    dims = False

    def __init__(self, card: Card, over_hotbar: bool) -> None:
        super().__init__(card)
        self._lift = LARGEST_SLOT + LIFT + GAP if over_hotbar else 0

    def build(self, room: Rect) -> None:
        layout = _best_layout(self.card, room)
        self.columns, top = layout.columns, room.height - FLOOR - layout.height
        if top - self._lift >= room.height // 2:  # Else the hotbar makes way for the card.
            top -= self._lift
        box = Panel(self, room.middle(layout.width, layout.height)._replace(y=top), BOX, "card")
        inner = box.rect.inside.grown(-layout.scale.padding)._replace(height=layout.question.height)
        Words(box, inner.moved(2, -3), layout.question, LEFT)
        self.add_answers(box, layout, inner._replace(y=inner.bottom + GAP, height=layout.rows[0]))

    def add_answers(self, box: Panel, layout: Layout, first_row: Rect) -> None:
        rows, step = layout.rows, (first_row.width + GAP) // layout.columns
        for index, words in enumerate(layout.choices):
            row, column = divmod(index, layout.columns)
            top = first_row.y + sum(rows[:row]) + row * GAP
            rect = Rect(first_row.x + column * step, top, step - GAP, rows[row])
            button = self.button(box, rect, f"choice {index + 1}", "", Event("choice", str(index)))
            face = Rect(NUMBER_WIDTH, 0, words.room, rect.height - 4)
            button.text_entity = Words(button, face, words, LEFT)
            key = Panel(button, face._replace(x=1, width=NUMBER_WIDTH).middle(22, 22), KEYCAP)
            line(key, key.rect.inside, str(index + 1), NUMBER)
            self.offer(button)


class TypedQuestionCard(QuestionCard):
    """Sends `Event("typed", text)`."""

    _typed, _typed_at = "", 0.0

    def add_answers(self, box: Panel, layout: Layout, first_row: Rect) -> None:
        rect = first_row._replace(width=first_row.width - OK_WIDTH - LEAVE_WIDTH - 2 * GAP)
        self._field = AnswerField(box, rect, self._typed)
        rect = rect._replace(x=rect.right + GAP, width=OK_WIDTH)
        self._ok = self.button(box, rect, "ok button", "OK", Event("typed"), GREEN)
        rect = rect._replace(x=rect.right + GAP, width=LEAVE_WIDTH)
        self.button(box, rect, "leave button", LEAVE_QUESTION, Event("choice", str(NOT_NOW)))

    def age(self, seconds: float) -> None:
        super().age(seconds)
        self._field.caret.appear_if((self.seconds - self._typed_at) // BLINK_SECONDS % 2 == 0)

    def type(self, text: str) -> None:
        self._field.type(text)
        self._typed, self._typed_at = self._field.text, self.seconds

    def choose(self, event: Event) -> None:
        super().choose(event._replace(value=self._field.text) if event.kind == "typed" else event)

    def key(self, name: str) -> bool:
        if name == "enter":
            self._ok.on_click()
        return name not in SHORTCUTS


def _best_layout(card: Card, window: Rect) -> Layout:
    """Whole and in the lower half if it can be; else whole; else with its words cut short."""
    room = window.height - FLOOR - MARGIN
    widths = [min(width, window.width - 2 * MARGIN) for width in (WIDTH, WIDEST)]
    whole = [_lay_out(card, scale, width, room) for scale, width in product(SCALES, widths)]
    roomy, tight = whole[: -len(widths)], whole[len(widths) :]
    for layouts, height in ((roomy, window.height // 2 - FLOOR), (tight, room)):
        if fitting := next((layout for layout in layouts if layout.height <= height), None):
            return fitting
    cut = (_lay_out(card, SCALES[-1], widths[-1], lines) for lines in range(12, 0, -1))
    return next((layout for layout in cut if layout.height <= room), whole[-1])


def _lay_out(card: Card, scale: Scale, width: int, most_lines: int) -> Layout:
    """In as many columns as make it lowest, with rows that are as even as they can be."""
    inner, count = width - 2 * scale.padding, len(card.choices)
    question = Paragraph(card.text, Style(scale.question, WHITE), inner - 4, most_lines)
    style = Style(scale.choice, WHITE)
    layouts: list[Layout] = []
    for columns in sorted({1, *(ceil(count / rows) for rows in range(1, count + 1))}):
        room = (inner + GAP) // columns - 2 * GAP - NUMBER_WIDTH
        choices = [Paragraph(text, style, room, ceil(most_lines / 3)) for text in card.choices]
        if columns == 1 or room >= min(120, max(words.width for words in layouts[0].choices)):
            layouts.append(Layout(scale, width, question, choices, columns))
    return min(layouts, key=lambda layout: layout.height)
