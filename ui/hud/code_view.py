"""A scene's code, large enough for the back of a classroom, with its last save marked."""

from collections.abc import Iterator
from itertools import groupby

from core.protocol.listing import Listing
from ui.hud.code_colors import letter_colors, open_quotes
from ui.hud.hotbar import FLOOR
from ui.hud.problem_panel import AMBER, MINT
from ui.theme import BODY, MUTED, RED, SHEET, SLATE, SMALL, SUBHEADING, WHITE, YELLOW, blend
from ui.toolkit.fonts import ELLIPSIS, Font, letters_that_fit, printable, text_width
from ui.toolkit.rect import GAP, MARGIN, Rect, Size, window_rect
from ui.toolkit.shapes import Line, Look, Paragraph, Rgba, RoundedBox, Shape, Style, Widget, line_in

BACKING = SHEET._replace(fill=(14, 20, 32, 244))
SHARE = 0.68  # Of a wide window. The game shows beside it.
NARROWEST = 480
SMALLEST_TYPE, LARGEST_TYPE = 14, 30
HEADER, PADDING = 42, 14
MOST_ROWS = 6  # For one long line.
WHEEL_LINES = 3
LINES_ABOVE = 4  # A marked line, when the view goes to it.


class CodeView:
    def __init__(self, listing: Listing, before: "CodeView | None" = None) -> None:
        """It goes to the mistake, or else to the first change, or stays where `before` was."""
        self.listing = listing
        self._lines = listing.text.split("\n")
        self._quotes = open_quotes(listing.text)
        line = listing.problem and listing.problem.line
        self._mistake = min(line, len(self._lines)) if line else None
        self._wanted = self._mistake or min(listing.changed | listing.cuts, default=None)
        self.top: int = before.top if before and before.listing.name == listing.name else 1
        self._last_top = self._page = 1  # As last laid out.

    def scroll(self, key: str) -> bool:
        """False for a key that does not scroll."""
        steps = {"wheel up": -WHEEL_LINES, "wheel down": WHEEL_LINES}
        steps |= {"page_up": -self._page, "page_down": self._page}
        self.top = max(1, min(self._last_top, self.top + steps.get(key, 0)))
        return key in steps

    def part(self, size: Size) -> Widget:
        inner = window_rect(size).grown(-MARGIN)
        width = min(inner.width, max(NARROWEST, size[1], round(size[0] * SHARE)))
        rect = inner._replace(width=width, height=size[1] - MARGIN - FLOOR)
        top = Rect(rect.x + PADDING, rect.y + 7, rect.width - 2 * PADDING, 28)
        advice = line_in(top, "Wheel scrolls · F4 closes", SMALL._replace(color=MUTED), align=1)
        name = top._replace(width=max(20, advice.x - top.x - GAP))
        shapes: list[Shape] = [
            RoundedBox(rect, BACKING),
            line_in(name, self.listing.name, SUBHEADING, 0),
            advice,
        ]
        floor = rect.bottom - GAP
        for words in reversed(self._explanation(top.width, 3 if size[1] >= 500 else 2)):
            floor -= words.height + 4
            shapes += words.at(top.x, floor + 2)
        room = Rect(rect.x + 1, rect.y + HEADER, rect.width - 2, floor - rect.y - HEADER)
        type_size = max(SMALLEST_TYPE, min(LARGEST_TYPE, rect.width // 42, size[1] // 26))
        return Widget("code", rect, [*shapes, *self._code(room, Font(type_size, mono=True))])

    def _explanation(self, width: int, most_lines: int) -> list[Paragraph]:
        """In place of the problem panel, which would cover the code."""
        if not (problem := self.listing.problem):
            return []
        texts = (problem.message, AMBER), (problem.hint, MINT)
        return [Paragraph(text, BODY._replace(color=c), width, most_lines) for text, c in texts]

    def _code(self, room: Rect, font: Font) -> Iterator[Shape]:
        count, step = len(self._lines), font.line_height
        gutter = text_width(f"{count:3} ", font) + GAP
        width, rows = room.width - gutter - PADDING, max(1, room.height // step)
        self._last_top = self._top_to_show(count, count, rows, font, width)
        if wanted := self._wanted and min(self._wanted, count):
            if (
                not self._top_to_show(min(count, wanted + 1), count, rows, font, width)
                <= self.top
                <= wanted
            ):
                self.top = self._top_to_show(wanted, LINES_ABOVE, rows, font, width)
            self._wanted = None
        number = self.top = min(self.top, self._last_top)
        y = room.y
        while rows > 0 and number <= count:
            wrapped = self._rows(number, font, width)[:rows]
            band = Rect(room.x, y, room.width, len(wrapped) * step)
            yield from self._marks(number, band)
            is_marked = number == self._mistake or number in self.listing.changed
            margin = Rect(room.x, y, gutter - text_width(" ", font), step)
            yield line_in(margin, str(number), Style(font, WHITE if is_marked else MUTED), align=1)
            for text, colors in wrapped:
                yield from _colored(text, colors, room.x + gutter, y, font)
                y += step
            number, rows = number + 1, rows - len(wrapped)
        self._page = max(1, number - self.top - 1)
        if self._last_top > 1:
            length = max(20, room.height * (number - self.top) // count)
            down = (room.height - length) * (self.top - 1) // (self._last_top - 1)
            yield RoundedBox(Rect(room.right - 8, room.y + down, 4, length), Look(SLATE, 2))

    def _top_to_show(self, number: int, most_above: int, rows: int, font: Font, width: int) -> int:
        """The highest first line that leaves room for all of line `number`."""
        top, rows = number, rows - len(self._rows(number, font, width))
        while top > max(1, number - most_above):
            if (rows := rows - len(self._rows(top - 1, font, width))) < 0:
                break
            top -= 1
        return top

    def _marks(self, number: int, band: Rect) -> Iterator[Shape]:
        if number == self._mistake or number in self.listing.changed:
            color = RED if number == self._mistake else YELLOW
            yield RoundedBox(band, Look(blend(BACKING.fill, color, 0.4 if color == RED else 0.22)))
            yield RoundedBox(band._replace(width=5), Look(color))
        if number in self.listing.cuts:
            yield RoundedBox(band._replace(height=2), Look(YELLOW))
        if number == len(self._lines) and number + 1 in self.listing.cuts:
            yield RoundedBox(band._replace(y=band.bottom, height=2), Look(YELLOW))

    def _rows(self, number: int, font: Font, width: int) -> list[tuple[str, list[Rgba]]]:
        """A long line goes on below, deeper than it began, so that indents still read right."""
        text = printable(self._lines[number - 1].rstrip().expandtabs(4), font).replace("\n", " ")
        colors = letter_colors(text, self._quotes.get(number, ""))
        rows: list[tuple[str, list[Rgba]]] = []
        indent = min(len(text) - len(text.lstrip()) + 4, width // text_width(" ", font) // 2)
        while (fit := max(indent + 2, letters_that_fit(text, font, width))) < len(text):
            if len(rows) == MOST_ROWS - 1:
                text, colors = text[: fit - 1] + ELLIPSIS, [*colors[: fit - 1], MUTED]
                break
            end = text.rfind(" ", max(indent, fit * 2 // 3), fit) + 1 or fit
            rows.append((text[:end], colors[:end]))
            text, colors = " " * indent + text[end:], [WHITE] * indent + colors[end:]
        return [*rows, (text, colors)]


def _colored(text: str, colors: list[Rgba], x: int, y: int, font: Font) -> Iterator[Line]:
    start = 0
    for color, run in groupby(colors):
        piece = text[start : start + len(list(run))]
        yield Line(x, y, piece, Style(font, color), "" if start else text)
        x, start = x + text_width(piece, font), start + len(piece)
