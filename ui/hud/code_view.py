"""A scene's code, large enough for the back of a classroom, with its last save marked."""

from core.protocol.inside import Inside
from core.protocol.listing import Listing
from ui.hud.code_colors import letter_colors, open_quotes
from ui.hud.hotbar import FLOOR
from ui.hud.inside_rows import STATE_COLORS
from ui.theme import (
    AMBER,
    ASIDE,
    BODY,
    INK,
    MINT,
    MUTED,
    RED,
    SHEET,
    SKY,
    SLATE,
    SMALL,
    SUBHEADING,
    WHITE,
    YELLOW,
    blend,
)
from ui.toolkit.fonts import (
    ELLIPSIS,
    Font,
    Paragraph,
    Style,
    letters_that_fit,
    printable,
    text_width,
)
from ui.toolkit.painting import Look, Rgba
from ui.toolkit.rect import GAP, MARGIN, Rect
from ui.toolkit.skins import as_color
from ui.toolkit.widgets import IN_FRONT, Panel, Patch, Widget
from ui.toolkit.words import LEFT, RIGHT, TextPanel, Words, line

BACKING = SHEET._replace(fill=(14, 20, 32, 244))
NOTE, LIT_NOTE, NOTE_HEIGHT = Look(blend(BACKING.fill, SLATE, 0.7), 6), Look(YELLOW, 6), 20
SHARE = 0.68  # Of a wide window. The game shows beside it.
NARROWEST = 480
SMALLEST_TYPE, LARGEST_TYPE = 14, 30
HEADER, PADDING = 42, 14
MOST_ROWS = 6  # For one long line.
WHEEL_LINES = 3
LINES_ABOVE = 4  # A marked line, when the view goes to it.


class CodeView:
    def __init__(self, listing: Listing, before: "CodeView | None") -> None:
        """It goes to the line sought, the mistake or the first change, or else stays put."""
        self.listing = listing
        self._lines = listing.text.split("\n")
        self._quotes = open_quotes(listing.text)
        number = listing.problem and listing.problem.line
        self._mistake = min(number, len(self._lines)) if number else None
        first_change = min(listing.changed | listing.cuts, default=None)
        self._wanted = listing.sought or self._mistake or first_change
        self.top: int = before.top if before and before.listing.name == listing.name else 1
        self._last_top = self._page = 1
        self._band: Patch | None = None  # Over the line that is pointed at.

    def scroll(self, key: str) -> bool:
        """False for a key that does not scroll."""
        steps = {"wheel up": -WHEEL_LINES, "wheel down": WHEEL_LINES}
        steps |= {"page_up": -self._page, "page_down": self._page}
        self.top = max(1, min(self._last_top, self.top + steps.get(key, 0)))
        if key in steps:
            self._fill()
        return key in steps

    def build(self, parent: Widget, window: Rect) -> None:
        inner = window.grown(-MARGIN)
        width = min(inner.width, max(NARROWEST, window.height, round(window.width * SHARE)))
        rect = inner._replace(width=width, height=window.height - MARGIN - FLOOR)
        panel, top = Panel(parent, rect, BACKING, "code"), Rect(PADDING, 7, width - 2 * PADDING, 28)
        advice = line(panel, top, "Wheel scrolls · F4 closes", ASIDE, RIGHT)
        name = top._replace(width=max(20, top.width - advice.words.width - GAP))
        line(panel, name, self.listing.name, SUBHEADING, LEFT)
        floor, most_lines = rect.height - GAP, 3 if window.height >= 500 else 2
        if problem := self.listing.problem:  # The problem's own panel would cover the code.
            for text, color in ((problem.hint, MINT), (problem.message, AMBER)):
                words = Paragraph(text, BODY._replace(color=color), top.width, most_lines)
                floor -= words.height + 4
                Words(panel, top._replace(y=floor + 2, height=words.height), words, LEFT)
        size = max(SMALLEST_TYPE, min(LARGEST_TYPE, width // 42, window.height // 26))
        self.lay_paper(panel, Rect(1, HEADER, width - 2, floor - HEADER), size)

    def lay_paper(self, parent: Widget, rect: Rect, size: int) -> None:
        """Only the lines of code, in type of this `size`."""
        self._paper = Widget(parent, rect)
        self._font, count = Font(size, mono=True), len(self._lines)
        self._gutter = text_width(f"{count:3} ", self._font) + GAP
        self._width = rect.width - self._gutter - PADDING
        self._height = max(1, rect.height // self._font.line_height)  # This counts rows.
        self._last_top = self._top_to_show(count, count)
        wanted, self._wanted = self._wanted and min(self._wanted, count), None
        if wanted and not self._top_to_show(min(count, wanted + 1), count) <= self.top <= wanted:
            self.top = self._top_to_show(wanted, LINES_ABOVE)
        self.top = min(self.top, self._last_top)
        self._fill()

    def point_at(self, number: int, is_mistake: bool) -> None:
        """Move a band to a line. The code is written anew only if that line is out of sight."""
        number = min(number, len(self._lines))
        if not self._top_to_show(number, len(self._lines)) <= self.top <= number:
            self.top = min(self._top_to_show(number, self._height // 3), self._last_top)
            self._fill()
        color = blend(BACKING.fill, RED if is_mistake else YELLOW, 0.35)
        self._band = self._band or Patch(self._paper, self._bands[number], color, "marked line")
        self._band.rect, self._band.color = self._bands[number], as_color(color)

    def annotate(self, inside: Inside | None) -> None:
        """Say beside each rule how it is doing, and mark each line where one is waiting."""
        notes: dict[int, tuple[str, Rgba, bool]] = {}
        for rule in inside.rules if inside and inside.is_current else ():
            if rule.waiting_at and rule.waiting_at.file == self.listing.name:
                notes.setdefault(rule.waiting_at.number, ("waiting here", SKY, False))
            if rule.line.file == self.listing.name:
                notes[rule.line.number] = rule.text, STATE_COLORS[rule.state], rule.lit
        for number in (notes.keys() & self._places.keys()) - self._notes.keys():
            self._notes[number] = TextPanel(self._paper, f"note {number}")
            self._notes[number].z += 5 * IN_FRONT
        for number, panel in self._notes.items():
            panel.appear_if(number in notes)
            if number in notes:
                text, color, is_lit = notes[number]
                style = SMALL._replace(color=INK if is_lit else color)
                words, place = (
                    Paragraph(text, style, self._width - 2 * GAP, 1),
                    self._places[number],
                )
                width = words.width + 2 * GAP
                rect = place._replace(x=min(place.x, place.right - width), width=width)
                if (rect, words) != self._written.get(number):
                    self._written[number] = rect, words
                    panel.put(rect, words, LIT_NOTE if is_lit else NOTE)

    def _fill(self) -> None:
        paper, font, step = self._paper, self._font, self._font.line_height
        if not paper.outdated(self.top):
            return
        self._places: dict[int, Rect] = {}  # The room after the end of each line.
        self._bands: dict[int, Rect] = {}
        self._band = None
        self._notes: dict[int, TextPanel] = {}
        self._written: dict[int, tuple[Rect, Paragraph]] = {}
        number, row, count = self.top, 0, len(self._lines)
        while row < self._height and number <= count:
            wrapped = self._rows(number)[: self._height - row]
            self._bands[number] = Rect(0, row * step, paper.rect.width, len(wrapped) * step)
            color = self._mark(number, self._bands[number])
            margin = Rect(0, row * step, self._gutter - text_width(" ", font), step)
            line(paper, margin, str(number), Style(font, color), RIGHT)
            for text, colors in wrapped:
                rect = Rect(self._gutter, row * step, self._width, step)
                Words(paper, rect, Paragraph(text, Style(font, WHITE), rect.width, 1), LEFT, colors)
                row += 1
            end = text_width(text, font) + 2 * GAP
            room = Rect(rect.x + end, rect.y, rect.width - end, step)
            self._places[number] = room.middle(room.width, min(step, NOTE_HEIGHT))
            number += 1
        self._page = max(1, number - self.top - 1)
        if self._last_top > 1:
            length = max(20, paper.rect.height * (number - self.top) // count)
            down = (paper.rect.height - length) * (self.top - 1) // (self._last_top - 1)
            Panel(paper, Rect(paper.rect.width - 8, down, 4, length), Look(SLATE, 2)).z += IN_FRONT

    def _top_to_show(self, number: int, most_above: int) -> int:
        """The highest first line that leaves room for all of line `number`."""
        top, rows = number, self._height - len(self._rows(number))
        while top > max(1, number - most_above) and (rows := rows - len(self._rows(top - 1))) >= 0:
            top -= 1
        return top

    def _mark(self, number: int, band: Rect) -> Rgba:
        """Mark a mistake, a change or a cut, and return the colour for the line's number."""
        cuts = [band.y] if number in self.listing.cuts else []
        if number == len(self._lines) and number + 1 in self.listing.cuts:
            cuts.append(band.bottom)
        for y in cuts:
            Patch(self._paper, band._replace(y=y, height=2), YELLOW).z += IN_FRONT
        if number == self._mistake:
            color, strength = RED, 0.4
        elif number == self.listing.sought:
            color, strength = SKY, 0.3
        elif number in self.listing.changed:
            color, strength = YELLOW, 0.22
        else:
            return MUTED
        Patch(self._paper, band, blend(BACKING.fill, color, strength))
        Patch(self._paper, band._replace(width=5), color).z += IN_FRONT
        return WHITE

    def _rows(self, number: int) -> list[tuple[str, list[Rgba]]]:
        """A long line goes on below, deeper than it began, so that indents still read right."""
        font, width = self._font, self._width
        text = printable(self._lines[number - 1].rstrip().expandtabs(4)).replace("\n", " ")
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
