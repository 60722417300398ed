"""One line to type in."""

from ui.theme import MUTED, WELL, WHITE, YELLOW
from ui.toolkit.fonts import Font, letters_that_fit, printable, text_width
from ui.toolkit.rect import Rect
from ui.toolkit.shapes import Line, Look, RoundedBox, Shape, Style, Widget, line_in

MOST_LETTERS = 200
FIELD = WELL._replace(radius=10, border=MUTED, border_width=1)
TYPED = Style(Font(18), WHITE)
INVITATION = Style(Font(15), MUTED)
PADDING = 12


class TextField:
    def __init__(self) -> None:
        self._before = self._after = ""  # The caret.

    @property
    def text(self) -> str:
        return self._before + self._after

    def type(self, text: str) -> None:
        """`text` is one character, or the name of an editing key."""
        before, after = self._before, self._after
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", before + after),
            "end": (before + after, ""),
        }
        if text in edits:
            self._before, self._after = edits[text]
        elif len(text) == 1 and text.isprintable() and len(self.text) < MOST_LETTERS:
            self._before += text

    def part(self, rect: Rect, caret_shows: bool) -> Widget:
        """A long text slides to the left, so that the caret stays in sight."""
        font, inside = TYPED.font, rect.middle(rect.width - 2 * PADDING, TYPED.font.line_height)
        before = printable(self._before, font)
        before = before[len(before) - letters_that_fit(before[::-1], font, inside.width) :]
        line = before + printable(self._after, font)
        line = line[: letters_that_fit(line, font, inside.width)]
        shapes: list[Shape] = [RoundedBox(rect, FIELD)]
        if self.text:
            shapes.append(Line(inside.x, inside.y, line, TYPED, self.text))
        else:
            shapes.append(line_in(inside.moved(6, 0), "Type your answer", INVITATION, align=0))
        if caret_shows:
            caret = Rect(inside.x + text_width(before, font), inside.y + 2, 2, inside.height - 4)
            shapes.append(RoundedBox(caret, Look(YELLOW)))
        return Widget("answer", rect, shapes)
