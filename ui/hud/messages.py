"""Panels that tell the player something while play goes on."""

from collections.abc import Sequence

from core.mistakes.errors import Problem
from ui.cards.card import CardDialog
from ui.hud.problem_panel import problem_panel
from ui.theme import (
    CODE,
    PANEL,
    SHEET,
    SMALL,
    WHITE,
)
from ui.toolkit.rect import MARGIN, Rect, Size, slide_down, window_rect
from ui.toolkit.shapes import Paragraph, RoundedBox, Widget

MOST_NOTICES = 3
NOTICE_SECONDS = 3.0
READING_SPEED = 25  # Letters a second: a longer notice stays longer.
LONGEST_NOTICE = 10.0


class Messages:
    """The problem, the readout and the notices, which fit themselves round the HUD."""

    def __init__(self) -> None:
        self.problem: Problem | None = None
        self.more = 0
        self.readout: str | None = None
        self._notices: dict[str, float] = {}  # Each text, and the seconds it has left.
        self._shown = 0  # How many of the newest there is room for.

    def add_notice(self, text: str) -> None:
        """Saying the same thing again renews its notice."""
        if not text.strip():
            return
        self._notices.pop(text, None)
        self._notices[text] = min(LONGEST_NOTICE, NOTICE_SECONDS + len(text) / READING_SPEED)
        self._notices = dict(list(self._notices.items())[-MOST_NOTICES:])

    def age(self, dt: float) -> bool:
        """Let time pass, and say whether a notice went away. One with no room waits its turn."""
        before = len(self._notices)
        for text in list(self._notices)[before - self._shown :]:
            self._notices[text] -= dt
            if self._notices[text] <= 0:
                del self._notices[text]
        return len(self._notices) < before

    def arrange(
        self,
        size: Size,
        panels: list[Widget],
        fixed: list[Widget],
        card: CardDialog | None,
        code: Sequence[Widget],
    ) -> dict[str, list[Widget]]:
        """The parts of each layer. Any `panels` under the problem, card or code are left out."""
        problem = []
        if self.problem and not code:  # The code says what the problem is.
            problem = [problem_panel(self.problem, self.more, size, tuple(p.rect for p in panels))]
        box = card.clear_of(problem[0].rect if problem else None, size)[:1] if card else []
        for cover in (*problem, *box, *code):
            panels = [part for part in panels if not part.rect.overlaps(cover.rect)]
        taken = [part.rect for part in (*problem, *box, *panels, *fixed)]
        numbers = [readout(self.readout, size, taken)] if self.readout else []
        toasts = notices(list(self._notices), size, taken + [part.rect for part in numbers])
        self._shown = len(toasts)
        return {"panels": panels, "problem": problem, "readout": numbers, "notices": toasts}


def notices(texts: Sequence[str], size: Size, taken: Sequence[Rect]) -> list[Widget]:
    """Toasts down the middle, oldest first. The oldest wait when they do not all fit."""
    window, parts, blocked = window_rect(size), [], list(taken)
    for index, text in enumerate(texts):
        words = Paragraph(text, SMALL._replace(color=WHITE), min(560, size[0] - 2 * MARGIN) - 28, 5)
        top = window.middle(words.width + 28, words.height + 16)._replace(y=MARGIN)
        rect = slide_down(top, blocked)
        if rect.bottom > size[1] - MARGIN:
            if len(texts) > 1:
                return notices(texts[1:], size, taken)
            rect = top
        blocked.append(rect._replace(y=0, height=rect.bottom))
        parts.append(
            Widget(f"notice {index}", rect, [RoundedBox(rect, SHEET), *words.centred_in(rect)])
        )
    return parts


def readout(text: str, size: Size, taken: Sequence[Rect]) -> Widget:
    words = Paragraph(text, CODE, size[0] - 2 * MARGIN - 20, 10)
    top = Rect(MARGIN, MARGIN, words.width + 20, words.height + 14)
    rect = slide_down(top, taken)
    rect = rect if rect.bottom <= size[1] else top
    return Widget("readout", rect, [RoundedBox(rect, PANEL), *words.at(rect.x + 10, rect.y + 7)])
