"""The words of a HUD: its title, hearts, bars, live labels, scores, hint and status."""

from collections.abc import Sequence

from core.protocol.hud import NARROW_WIDTH, HudState, Label
from ui.hud import bars
from ui.hud.hotbar import FLOOR
from ui.hud.scores import ScoreTable
from ui.hud.speech import place_speech
from ui.theme import PANEL, SMALL, SMALL_STRONG, STRONG, SUBHEADING, WHITE
from ui.toolkit.emblems import heart_row
from ui.toolkit.fonts import Font, Paragraph, Style
from ui.toolkit.painting import Look
from ui.toolkit.rect import GAP, MARGIN, Rect, slide_down, slide_up
from ui.toolkit.widgets import Panel, Picture, Widget
from ui.toolkit.words import CENTRE, LEFT, TextPanel, line
from ui.toolkit.zoom import pixels

TITLE = Style(Font(26, bold=True, spacing=4), WHITE, shadow=True)
NARROW_TITLE = Style(Font(18, bold=True, spacing=3), WHITE, shadow=True)
HINT = Style(Font(15, bold=True), WHITE, outline=True)
ANNOUNCEMENT = Style(Font(40, bold=True), WHITE, outline=True)
NARROW_ANNOUNCEMENT = Style(Font(24, bold=True), WHITE, outline=True)
STATUS = SMALL._replace(color=(206, 236, 190, 255))
READING_PANEL = PANEL._replace(fill=(16, 24, 36, 222))

LONG_LABEL = 32  # Characters. More than this is a sentence, and is set smaller.
SHORT_SPEECH = 3  # Lines. More are easier to read from the left, on a darker panel.
NARROWEST_HINT = 280
SMALLEST_HEART, LARGEST_HEART = 8, 28
HEARTS_ABOVE_MIDDLE = 16  # This leaves the crosshair clear.
WIDEST_LABEL, NARROWEST_TOP = 360, 120


class Panels(Widget):
    """Each part takes the nearest room left by those before it. `placed` are those with room."""

    def __init__(self, parent: Widget, window: Rect, state: HudState, touch: bool) -> None:
        super().__init__(parent, window)
        self.placed: list[Widget] = []
        self._inner, self._floor = window.grown(-MARGIN), window.height - FLOOR
        self._narrow, self._touch = window.width < NARROW_WIDTH, touch
        self._panels: dict[str, TextPanel] = {}
        self._hearts = Widget(self, role="hearts")
        self._bars: list[bars.BarView] = []
        self._scores = ScoreTable(self)
        self._title_panel: Panel | None = None
        if state.title_style == "panel":  # Its size is fixed, so it keeps still as messages come.
            rect = Rect(MARGIN, MARGIN, min(280, self._inner.width * 2 // 3), 60)
            self._title_panel = panel = Panel(self, rect, PANEL, "title")
            line(panel, Rect(13, 7, rect.width - 22, 26), state.title, SUBHEADING, LEFT)
            self._status_line = line(panel, Rect(13, 33, rect.width - 22, 19), "", STATUS, LEFT)

    def arrange(self, state: HudState, controls: Sequence[Rect]) -> None:
        self.placed, self._taken = [], list(controls)
        self._state, self._unsaid = state, state.status  # It is unsaid until it has a place.
        self._add_title()
        self._add_labels("top right")
        if state.title_style != "none":  # The title has the corner, and the rest goes beneath it.
            self._add_labels("top")
        if state.title_style == "plain" and not self._touch:
            self._add_hint_under_title()
        self._add_hearts()
        self._add_labels("top left")
        if state.title_style == "none":
            self._add_labels("top")
        self._add_labels("bottom left")
        self._add_labels("bottom right")
        self._add_bars()
        self._add_scores()
        self._add_announcement()
        hint = "" if state.card else state.touch_hint if self._touch else state.hint
        if hint and (state.title_style != "plain" or (self._touch and not state.status)):
            words = Paragraph(hint, SMALL, self._middle_width() - 28)
            rect = self.rect.middle(words.width + 28, words.height + 14)
            rect = slide_up(rect._replace(y=self._floor - rect.height), self._taken)
            self._put("hint", rect, words, PANEL, CENTRE)
        if self._unsaid:
            self._add_speech(controls)

    def hide_under(self, covers: Sequence[Rect]) -> None:
        for part in self.children:
            part.appear_if(part in self.placed and not any(map(part.rect.overlaps, covers)))

    def _put(
        self, role: str, rect: Rect, words: Paragraph, look: Look | None, align: float = LEFT
    ) -> TextPanel:
        panel = self._panels[role] = self._panels.get(role) or TextPanel(self, role)
        panel.put(rect, words, look, align)
        self._keep(panel)
        return panel

    def _keep(self, part: Widget) -> None:
        """A part with no room left in the window is left out, not drawn over another."""
        if part.rect.y >= 0 and part.rect.bottom <= self._floor:
            self.placed.append(part)
            self._taken.append(part.rect)

    def _add_title(self) -> None:
        if self._title_panel:
            self._keep(self._title_panel)
            fits = self._status_line.words._replace(text=self._unsaid).whole
            self._status_line.text, self._unsaid = (
                (self._unsaid, "") if fits else ("", self._unsaid)
            )
            self._status_line.fade(self._state.status_opacity)
        elif self._state.title_style == "plain":
            style, top = (NARROW_TITLE, MARGIN + 2) if self._narrow else (TITLE, MARGIN)
            words = Paragraph(self._state.title.upper(), style, self._inner.width * 3 // 5, 1)
            self._put("title", Rect(MARGIN + 6, top, words.width, words.height), words, None)

    def _add_hint_under_title(self) -> None:
        state, width = self._state, self._inner.width - 12
        hint = Paragraph(state.hint, HINT, width)
        status = Paragraph(state.status, HINT, width, len(hint.lines))
        role, words, opacity = "hint", hint, 1.0
        if state.status and status.whole:
            role, words, opacity, self._unsaid = "short status", status, state.status_opacity, ""
        # The room stays the same while a status shows, so that labels beneath keep still.
        room = Rect(MARGIN + 6, MARGIN, hint.width or width // 2, max(hint.height, 21))
        room = slide_down(room._replace(width=max(room.width, words.width)), self._taken)
        if words.lines:
            rect = Rect(room.x, room.y - GAP // 2, words.width, words.height)
            self._put(role, rect, words, None).fade(opacity)
        self._taken.append(room)

    def _add_hearts(self) -> None:
        """The rows have one size, and shrink until they fit in the top half of the window."""
        if not (rows := [row for row in self._state.hearts if row.most]):
            return
        longest = max(row.most for row in rows)
        largest = max(SMALLEST_HEART, min(LARGEST_HEART, self._inner.width // longest))
        for side in range(largest, SMALLEST_HEART - 1, -1):
            area = slide_down(Rect(MARGIN, MARGIN, longest * side, len(rows) * side), self._taken)
            if area.bottom <= self.rect.height // 2 - HEARTS_ABOVE_MIDDLE:
                break
        self._hearts.rect = area
        self._keep(self._hearts)
        if self._hearts.outdated(rows, side):
            for index, (full, most) in enumerate(rows):
                rect = Rect(0, index * side, most * side, side)
                Picture(self._hearts, rect, heart_row(full, most, pixels(side)))

    def _add_bars(self) -> None:
        width = bars.NARROW_WIDTH if self._narrow else bars.WIDTH
        for index, bar in enumerate(self._state.bars):
            if index == len(self._bars):
                self._bars.append(bars.BarView(self, f"bar {index}"))
            view = self._bars[index]
            view.follow(bar, slide_down(Rect(MARGIN, MARGIN, width, bars.HEIGHT), self._taken))
            self._keep(view)

    def _add_scores(self) -> None:
        if self._state.scores:
            table = self._scores
            table.follow(self._state.scores, self._inner.width // 2)
            corner = table.rect._replace(x=self._inner.right - table.rect.width, y=MARGIN)
            table.rect = slide_down(corner, self._taken)
            self._keep(table)

    def _add_announcement(self) -> None:
        """It is brief, and for everyone, so other panels give way to it."""
        if self._state.announcement:
            is_small = self._narrow or len(self._state.announcement) > LONG_LABEL
            style = NARROW_ANNOUNCEMENT if is_small else ANNOUNCEMENT
            words = Paragraph(self._state.announcement, style, self._inner.width * 2 // 3, 4)
            rect = self.rect.middle(words.width, words.height)
            rect = rect._replace(y=max(MARGIN, self.rect.height * 3 // 10 - rect.height // 2))
            self.placed = [part for part in self.placed if not part.rect.overlaps(rect)]
            self._put("announcement", rect, words, None)

    def _add_labels(self, place: str) -> None:
        across, down = (20, 8) if self._narrow else (26, 14)
        left, right = self._room_at_the_top() if place == "top" else (MARGIN, self._inner.right)
        width = min(WIDEST_LABEL, (self._inner.width - GAP) // 2, right - left) - across
        labels = {
            f"label {index}": words
            for index, label in enumerate(self._state.labels)
            if label.place == place and (words := self._words_of(label, width)).text
        }
        row_width = sum(words.width + across + GAP for words in labels.values()) - GAP
        centred = max(left, min((self.rect.width - row_width) // 2, right - row_width))
        x = start = left if self._title_panel else centred
        for role, words in labels.items():
            rect = Rect(MARGIN, MARGIN, words.width + across, words.height + down)
            if place == "top":
                if x + rect.width > right:
                    x = start
                rect, x = rect._replace(x=x), x + rect.width + GAP
            elif place.endswith("right"):
                rect = rect._replace(x=self._inner.right - rect.width)
            if place.startswith("top"):
                rect = slide_down(rect, self._taken)
            else:
                rect = slide_up(rect._replace(y=self._floor - rect.height), self._taken)
            self._put(role, rect, words, PANEL)

    def _room_at_the_top(self) -> tuple[int, int]:
        """Between what is in the two corners. With too little there, labels go beneath those."""
        row = [rect for rect in self._taken if rect.y < MARGIN + GAP]
        left = max((rect.right + GAP for rect in row if rect.x < MARGIN + GAP), default=MARGIN)
        right = min((rect.x - GAP for rect in row if rect.x >= left), default=self._inner.right)
        return (left, right) if right - left >= NARROWEST_TOP else (MARGIN, self._inner.right)

    def _words_of(self, label: Label, width: int) -> Paragraph:
        text = label.narrow if self._narrow and label.narrow is not None else label.text
        text = label.touch if self._touch and label.touch is not None else text
        style = SMALL_STRONG if self._narrow or len(text) > LONG_LABEL else STRONG
        return Paragraph(text, style, width, 5)

    def _add_speech(self, controls: Sequence[Rect]) -> None:
        """A status is never left out: other panels give way to one that has no room."""
        width = self._middle_width()
        rect, words = place_speech(self._unsaid, width, self.rect, self._taken, controls)
        self.placed = [part for part in self.placed if not part.rect.overlaps(rect)]
        is_short = len(words.lines) <= SHORT_SPEECH
        look, align = (PANEL, CENTRE) if is_short else (READING_PANEL, LEFT)
        panel = self._put("status", rect, words, look, align)
        panel.solid = is_short  # A long speech is too big to keep a drag from the world.
        panel.fade(self._state.status_opacity)

    def _middle_width(self) -> int:
        """A panel low in the middle goes between the controls if there is room, else above them."""
        x, y = self.rect.width // 2, self.rect.height // 2
        distances = (max(rect.x - x, x - rect.right) for rect in self._taken if rect.bottom > y)
        between = 2 * (min((each for each in distances if each >= 0), default=0) - GAP)
        return min(640, between if between > NARROWEST_HINT else self._inner.width)
