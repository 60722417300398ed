"""A question, low in the window so that whoever asks it stays in sight."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from core.protocol.hud import Card
from ui.cards.card import CardDialog
from ui.cards.text_field import TextField
from ui.events import Event
from ui.hud.hotbar import FLOOR, LARGEST_SLOT, LIFT
from ui.menus.dialogs import button
from ui.theme import CARD, GREEN, SLATE, SMALL_STRONG, WHITE, YELLOW
from ui.toolkit.fonts import Font
from ui.toolkit.rect import GAP, MARGIN, Rect, Size
from ui.toolkit.shapes import Look, Paragraph, RoundedBox, Style, Widget, line_in

WIDTH, WIDEST = 680, 1040
BOX = CARD._replace(radius=14, border=(196, 208, 226, 240), border_width=2, glow_width=10)
NUMBER = SMALL_STRONG._replace(color=YELLOW)
KEYCAP = Look((20, 28, 43, 255), radius=5, border=(*YELLOW[:3], 150), border_width=1)
NUMBER_WIDTH = 40
OK_WIDTH = 76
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

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        layout = _best_layout(self.card, size)
        self.columns = layout.columns
        top = size[1] - FLOOR - layout.height
        if top - self._lift >= size[1] // 2:  # Else the hotbar makes way, to leave more in sight.
            top -= self._lift
        box = Rect((size[0] - layout.width) // 2, top, layout.width, layout.height)
        inside = box.grown(-layout.scale.padding)
        shapes = [RoundedBox(box, BOX), *layout.question.at(inside.x + 2, inside.y - 3)]
        below = inside._replace(y=inside.y + layout.question.height + GAP, height=layout.rows[0])
        return [Widget("card", box, shapes), *self.answers(layout, below, hovered)]

    def answers(self, layout: Layout, first_row: Rect, hovered: str) -> list[Widget]:
        parts, rows, step = [], layout.rows, (first_row.width + GAP) // layout.columns
        for index, words in enumerate(layout.choices):
            row, column = divmod(index, layout.columns)
            top = first_row.y + sum(rows[:row]) + row * GAP
            rect = Rect(first_row.x + column * step, top, step - GAP, rows[row])
            event, lit = Event("choice", str(index)), self.listening and index == self.focus
            part = button(f"choice {index + 1}", rect, "", SLATE, event, lit)
            face = rect._replace(height=rect.height - 4)
            key = face._replace(x=rect.x + 1, width=NUMBER_WIDTH).middle(22, 22)
            number = RoundedBox(key, KEYCAP), line_in(key, f"{index + 1}", NUMBER)
            label = words.at(rect.x + NUMBER_WIDTH, rect.y + (face.height - words.height) // 2)
            parts.append(part._replace(shapes=[part.shapes[0], *number, *label]))
        return parts


class TypedQuestionCard(QuestionCard):
    """Sends `Event("typed", text)`."""

    def __init__(self, card: Card, over_hotbar: bool) -> None:
        super().__init__(card, over_hotbar)
        self._field, self._typed_at = TextField(), 0.0

    @property
    def _caret_shows(self) -> bool:
        return (self.seconds - self._typed_at) // BLINK_SECONDS % 2 == 0

    def age(self, dt: float) -> bool:
        showed = self._caret_shows
        return super().age(dt) or self._caret_shows != showed

    def type(self, text: str) -> None:
        self._field.type(text)
        self._typed_at = self.seconds

    def key(self, name: str) -> tuple[bool, Event | None]:
        if name == "enter":
            return True, self.choose(Event("typed", self._field.text))
        return name not in SHORTCUTS, None

    def answers(self, layout: Layout, first_row: Rect, hovered: str) -> list[Widget]:
        field = first_row._replace(width=first_row.width - OK_WIDTH - GAP)
        ok = first_row._replace(x=field.right + GAP, width=OK_WIDTH)
        event = Event("typed", self._field.text)
        return [
            self._field.part(field, self._caret_shows),
            button("ok button", ok, "OK", GREEN, event, hovered == "ok button"),
        ]


@lru_cache(maxsize=4)
def _best_layout(card: Card, size: Size) -> Layout:
    """Whole and in the lower half if it can be; else whole; else with its words cut short."""
    room = size[1] - FLOOR - MARGIN
    widths = [min(width, size[0] - 2 * MARGIN) for width in (WIDTH, WIDEST)]
    whole = [_lay_out(card, scale, width, room) for scale, width in product(SCALES, widths)]
    roomy, tight = whole[: -len(widths)], whole[len(widths) :]
    for layouts, height in ((roomy, size[1] // 2 - FLOOR), (tight, room)):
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
