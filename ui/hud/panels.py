"""The words of a HUD: its title, hearts, live labels, hint and status."""

from collections.abc import Sequence
from typing import NamedTuple

from core.protocol.hud import NARROW_WIDTH, HudState
from ui.hud.hotbar import FLOOR
from ui.hud.speech import speech_on_top, speech_panel
from ui.theme import PANEL, SMALL, SMALL_STRONG, STRONG, SUBHEADING, WHITE
from ui.toolkit.emblems import heart_row
from ui.toolkit.fonts import Font
from ui.toolkit.rect import GAP, MARGIN, Rect, Size, slide_down, slide_up, window_rect
from ui.toolkit.shapes import Length, Paragraph, Picture, RoundedBox, Shape, Style, Widget, line_in

TITLE = Style(Font(26, bold=True, spacing=4), WHITE, shadow=True)
NARROW_TITLE = Style(Font(18, bold=True, spacing=3), WHITE, shadow=True)
HINT = Style(Font(15, bold=True), WHITE, outline=True)
STATUS = SMALL._replace(color=(206, 236, 190, 255))
SPEECH = Style(Font(15), WHITE)
FAINT = Style(Font(12), (255, 255, 255, 190), outline=True)

LONG_LABEL = 32  # Characters. More than this is a sentence, and is set smaller.
LONG_STATUS = 100  # Characters. More than this is a speech, and is not set in bold.
NARROWEST_HINT = 280
SMALLEST_HEART, LARGEST_HEART = 8, 28
HEARTS_ABOVE_MIDDLE = 16  # Which leaves the crosshair clear.
PLACING_ORDER = ("top right", "top left", "top", "bottom left", "bottom right")


class LabelText(NamedTuple):
    text: str
    steady: bool  # As in a `Style`.


def help_reminder(size: Size) -> Widget:
    rect = Rect(MARGIN, size[1] - FLOOR + 3, 48, 16)
    return Widget("f1 help", rect, [line_in(rect, "F1 help", FAINT, align=0)], solid=False)


class Panels:
    """One laying-out of the words. Each part takes the nearest room left by those before it."""

    def __init__(
        self,
        state: HudState,
        labels: Sequence[LabelText],
        size: Size,
        touch: bool,
        taken: Sequence[Rect],
    ) -> None:
        self.parts: list[Widget] = []
        self._state, self._window = state, window_rect(size)
        self._inner = self._window.grown(-MARGIN)
        self._narrow = size[0] < NARROW_WIDTH
        self._controls, self._taken = taken, list(taken)
        self._unsaid = state.status  # Until a place has been found for all of it.
        self._floor = size[1] - FLOOR
        self._row_start: int | None = None
        if state.title_style == "plain":
            self._plain_title()
        elif state.title_style == "panel":
            self._title_panel()
        for place in PLACING_ORDER:
            self._labels(place, labels)
            if place == "top right":
                if state.title_style == "plain" and not touch:
                    self._hint_under_title()
                self._hearts()
        hint = "" if state.card else state.touch_hint if touch else state.hint
        if state.title_style != "plain" or (touch and not state.status):
            self._centred("hint", hint, SMALL._replace(steady=True))
        self._say()

    def _add(self, part: Widget) -> None:
        """A part with no room left in the window is left out, not drawn over another."""
        if part.rect.y >= 0 and part.rect.bottom <= self._floor:
            self.parts.append(part)
            self._taken.append(part.rect)

    def _fading(self, style: Style) -> Style:
        red, green, blue, alpha = style.color
        return style._replace(color=(red, green, blue, round(alpha * self._state.status_opacity)))

    def _plain_title(self) -> None:
        style = NARROW_TITLE if self._narrow else TITLE
        words = Paragraph(self._state.title.upper(), style, self._inner.width * 3 // 5, 1)
        rect = Rect(MARGIN + 6, MARGIN + (2 if self._narrow else 0), words.width, words.height)
        self._add(Widget("title", rect, words.at(rect.x, rect.y), solid=False))

    def _hint_under_title(self) -> None:
        state, width = self._state, self._inner.width - 12
        hint = Paragraph(state.hint, HINT, width)
        words = Paragraph(state.status, self._fading(HINT), width, len(hint.lines))
        if words.whole and state.status:
            self._unsaid = ""
        else:
            words = hint
        # The room stays the same while a status shows, so that labels beneath keep still.
        room = Rect(MARGIN + 6, MARGIN, hint.width or width // 2, max(hint.height, 21))
        room = slide_down(room._replace(width=max(room.width, words.width)), self._taken)
        rect = Rect(room.x, room.y - GAP // 2, words.width, words.height)
        if words.lines:
            self._add(Widget("hint", rect, words.at(rect.x, rect.y), solid=False))
        self._taken.append(room)

    def _title_panel(self) -> None:
        """Its size depends on the window alone, so it keeps still as messages come and go."""
        rect = Rect(MARGIN, MARGIN, min(280, self._inner.width * 2 // 3), 60)
        text = Rect(rect.x + 13, rect.y + 7, rect.width - 22, 26)
        status = Rect(text.x, text.bottom, text.width, 19)
        title = line_in(text, self._state.title, SUBHEADING, align=0)
        shapes: list[Shape] = [RoundedBox(rect, PANEL), title]
        if Paragraph(self._unsaid, STATUS, status.width, 1).whole:
            shapes.append(line_in(status, self._unsaid, self._fading(STATUS), align=0))
            self._unsaid = ""
        self._add(Widget("title", rect, shapes))
        self._row_start = rect.right + GAP

    def _hearts(self) -> None:
        """Rows of one size, under the title. They shrink until they fit in the top half."""
        rows = [row for row in self._state.hearts if row.most]
        if not rows:
            return
        longest = max(row.most for row in rows)
        for side in range(min(LARGEST_HEART, self._inner.width // longest), SMALLEST_HEART - 1, -1):
            area = slide_down(Rect(MARGIN, MARGIN, longest * side, len(rows) * side), self._taken)
            if area.bottom <= self._window.height // 2 - HEARTS_ABOVE_MIDDLE:
                break
        shapes = [
            Picture(
                Rect(area.x, area.y + n * side, most * side, side),
                heart_row,
                (full, most, Length(side)),
            )
            for n, (full, most) in enumerate(rows)
        ]
        self._add(Widget("hearts", area, shapes, solid=False))

    def _labels(self, place: str, texts: Sequence[LabelText]) -> None:
        labels = [
            (f"label {index}", *self._label_words(*shown))
            for index, (label, shown) in enumerate(zip(self._state.labels, texts, strict=False))
            if label.place == place and shown.text
        ]
        row_width = sum(rect.width + GAP for _, _, rect in labels) - GAP
        x = start = self._row_start or max(MARGIN, (self._window.width - row_width) // 2)
        for name, words, rect in labels:
            if place == "top":
                if x + rect.width > self._inner.right:
                    x = min(start, self._inner.right - rect.width)
                rect, x = rect._replace(x=x), x + rect.width + GAP
            elif place.endswith("right"):
                rect = rect._replace(x=self._inner.right - rect.width)
            if place.startswith("top"):
                rect = slide_down(rect, self._taken)
            else:
                rect = slide_up(rect._replace(y=self._floor - rect.height), self._taken)
            left, top, _, _ = rect.middle(words.width, words.height)
            self._add(Widget(name, rect, [RoundedBox(rect, PANEL), *words.at(left, top)]))

    def _label_words(self, text: str, steady: bool) -> tuple[Paragraph, Rect]:
        """A label's text, and a panel to fit it in the top left corner."""
        style = SMALL_STRONG if self._narrow or len(text) > LONG_LABEL else STRONG
        across, down = (20, 8) if self._narrow else (26, 14)
        room = min(360, (self._inner.width - GAP) // 2) - across
        words = Paragraph(text, style._replace(steady=steady), room, most_lines=5)
        return words, Rect(MARGIN, MARGIN, words.width + across, words.height + down)

    def _centred(self, name: str, text: str, style: Style) -> None:
        """A panel low in the middle: between the controls if there is room, else above them."""
        if not text:
            return
        words = Paragraph(text, style, self._middle_width() - 28)
        rect = self._window.middle(words.width + 28, words.height + 14)
        rect = slide_up(rect._replace(y=self._floor - rect.height), self._taken)
        self._add(Widget(name, rect, [RoundedBox(rect, PANEL), *words.centred_in(rect)]))

    def _say(self) -> None:
        """A status is never left out: other panels give way to one that has no room."""
        text, size = self._unsaid, (self._window.width, self._window.height)
        if not text:
            return
        style = SMALL_STRONG if len(text) <= LONG_STATUS else SPEECH
        part = speech_panel(text, style, self._middle_width(), size, self._taken)
        part = part or speech_on_top(text, style, size, self._controls)
        part = part._replace(opacity=self._state.status_opacity)
        self.parts = [*(other for other in self.parts if not other.rect.overlaps(part.rect)), part]

    def _middle_width(self) -> int:
        between = self._width_between_controls()
        return min(640, between if between > NARROWEST_HINT else self._inner.width)

    def _width_between_controls(self) -> int:
        x, y = self._window.width // 2, self._window.height // 2
        distances = (max(rect.x - x, x - rect.right) for rect in self._taken if rect.bottom > y)
        return 2 * (min((distance for distance in distances if distance >= 0), default=0) - GAP)
