"""Notices, which fit themselves round the HUD while play goes on."""

from collections.abc import Sequence

from core.protocol.showing import MOST_NOTICES, notice_seconds
from ui.theme import SHEET, SMALL, WHITE
from ui.toolkit.fonts import Paragraph
from ui.toolkit.rect import MARGIN, Rect, slide_down
from ui.toolkit.screen import Screen
from ui.toolkit.words import TextPanel

NOTICE = SMALL._replace(color=WHITE)


class Messages:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._notices: dict[str, float] = {}  # Each text has the seconds that it has left.
        self._shown = 0  # There is room for this many of the newest.

    def add_notice(self, text: str) -> None:
        """Saying the same thing again renews its notice."""
        if text.strip():
            self._notices.pop(text, None)
            self._notices[text] = notice_seconds(text)
            self._notices = dict(list(self._notices.items())[-MOST_NOTICES:])

    def age(self, seconds: float) -> bool:
        """Let time pass, and say whether a notice went away. One with no room waits its turn."""
        before = len(self._notices)
        for text in list(self._notices)[before - self._shown :]:
            self._notices[text] -= seconds
            if self._notices[text] <= 0:
                del self._notices[text]
        return len(self._notices) < before

    def arrange(self, taken: list[Rect]) -> None:
        window = self._screen.rect
        notices, layer = _placed(list(self._notices), window, taken), self._screen.layers["notices"]
        self._shown = len(notices)
        if layer.outdated(notices):
            for index, (rect, words) in enumerate(notices):
                TextPanel(layer, f"notice {index}").put(rect, words, SHEET)


def _placed(texts: list[str], window: Rect, taken: Sequence[Rect]) -> list[tuple[Rect, Paragraph]]:
    """Notices go down the middle, oldest first. The oldest wait when they do not all fit."""
    notices, blocked = [], list(taken)
    for text in texts:
        words = Paragraph(text, NOTICE, min(560, window.width - 2 * MARGIN) - 28, 5)
        top = window.middle(words.width + 28, words.height + 16)._replace(y=MARGIN)
        rect = slide_down(top, blocked)
        if rect.bottom > window.height - MARGIN:
            return _placed(texts[1:], window, taken) if len(texts) > 1 else [(top, words)]
        blocked.append(rect._replace(y=0, height=rect.bottom))
        notices.append((rect, words))
    return notices
