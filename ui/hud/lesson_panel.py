"""A lesson's steps with their ticks, and a nudge for the next one. It gives way to all else."""

from collections.abc import Sequence

from core.protocol.marks import Mark
from ui.hud.hotbar import FLOOR
from ui.theme import AMBER, ASIDE, MINT, PANEL, SMALL, SMALL_STRONG, YELLOW
from ui.toolkit.fonts import Paragraph
from ui.toolkit.rect import GAP, MARGIN, NOWHERE, Rect, slide_down
from ui.toolkit.widgets import Panel, Widget
from ui.toolkit.words import LEFT, RIGHT, Words, line

USUAL = PANEL._replace(fill=(16, 24, 36, 205))
CHEERING = USUAL._replace(border=YELLOW, border_width=2)
DONE, NEWLY_DONE = SMALL._replace(color=MINT), SMALL_STRONG._replace(color=YELLOW)
NUDGE = SMALL._replace(color=AMBER)
WIDTH, PADDING, ROW, SIGN = 240, 10, 20, 20
ROOMY = (900, 560)  # A smaller window lists only the step in hand, to leave the game in sight.
MOST_LISTED = 10
CHEER_SECONDS = 4.0


class LessonPanel:
    def __init__(self, layer: Widget) -> None:
        self.marks: Sequence[Mark] = ()
        self._layer = layer
        self._cheered: Sequence[Mark] = ()
        self._cheer_left = 0.0

    def follow(self, marks: Sequence[Mark], newly_done: Sequence[Mark]) -> None:
        self.marks, self._cheered = marks, newly_done
        self._cheer_left = CHEER_SECONDS if newly_done else 0.0

    def age(self, seconds: float) -> bool:
        """Let time pass, and say whether a cheer has ended."""
        self._cheer_left -= seconds
        has_ended = bool(self._cheered) and self._cheer_left <= 0
        if has_ended:
            self._cheered = ()
        return has_ended

    def arrange(self, window: Rect, taken: Sequence[Rect]) -> list[Rect]:
        """It goes down the right side, in the first place that is free. Returns what it covers."""
        if self._layer.outdated(self.marks, self._cheered, window) and self.marks:
            self._panel = self._build(window)
        if not self.marks:
            return []
        panel = self._panel
        corner = panel.rect._replace(x=window.right - MARGIN - panel.rect.width, y=MARGIN)
        if (place := slide_down(corner, taken)) != panel.rect:
            panel.rect = place
        panel.appear_if(place.bottom <= window.bottom - FLOOR)
        return [place] if panel.enabled else []

    def _build(self, window: Rect) -> Panel:
        width = min(WIDTH, window.width - 2 * MARGIN)
        panel = Panel(self._layer, NOWHERE, CHEERING if self._cheered else USUAL, "lesson")
        panel.solid = False  # A click on it still reaches the game.
        row = Rect(PADDING, PADDING - 3, width - 2 * PADDING, ROW)
        in_hand = next((mark for mark in self.marks if not mark.done), None)
        heading = "Every step done!" if not in_hand else "Well done!" if self._cheered else "Steps"
        line(panel, row, heading, SMALL_STRONG if in_hand else NEWLY_DONE, LEFT)
        done = sum(mark.done for mark in self.marks)
        line(panel, row, f"{done} of {len(self.marks)}", ASIDE, RIGHT)

        is_roomy = window.width >= ROOMY[0] and window.height >= ROOMY[1]
        lists_all = in_hand and is_roomy and len(self.marks) <= MOST_LISTED
        for mark in self.marks:
            if lists_all or mark is in_hand or mark in self._cheered[-1:]:
                row = self._add_step(panel, row, mark, mark is in_hand)
        panel.rect = Rect(0, 0, width, row.bottom + PADDING - 2)
        return panel

    def _add_step(self, panel: Panel, above: Rect, mark: Mark, is_in_hand: bool) -> Rect:
        """Returns the row that it fills."""
        sign, style = ("▶", SMALL_STRONG) if is_in_hand else ("○", ASIDE)
        if mark.done:
            sign, style = "✔", NEWLY_DONE if mark in self._cheered else DONE
        title = Paragraph(mark.title, style, above.width - SIGN, 2)
        nudge = Paragraph(mark.nudge if is_in_hand else "", NUDGE, title.room, 7)
        x, y = above.x + SIGN, above.bottom + GAP // 4
        line(panel, Rect(above.x, y, SIGN, style.font.line_height), sign, style, LEFT)
        for words in (title, nudge):
            if words.text:
                Words(panel, Rect(x, y, words.room, words.height), words, LEFT)
                y += words.height
        return above._replace(y=above.bottom, height=y - above.bottom)
