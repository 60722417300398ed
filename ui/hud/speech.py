"""Finds room for what the game says, however long it is."""

from collections.abc import Iterator, Sequence

from ui.hud.hotbar import FLOOR
from ui.theme import SMALL_STRONG, WHITE
from ui.toolkit.fonts import Font, Paragraph, Style
from ui.toolkit.rect import MARGIN, Rect, slide_up

LONG = 100  # Characters. More than this is a speech, and is not set in bold.
SPEECH = Style(Font(15), WHITE)
SMALLER = (Font(13), Font(11))
CLEAR_CENTRE = 32


def place_speech(
    text: str, width: int, window: Rect, taken: Sequence[Rect], controls: Sequence[Rect]
) -> tuple[Rect, Paragraph]:
    """Low in the middle, and off the crosshair if it can be. At worst it covers other panels."""
    for avoid in ([*taken, window.middle(CLEAR_CENTRE, CLEAR_CENTRE)], taken):
        for rect, words in _settings(text, width, window):
            if slide_up(rect, avoid).y >= MARGIN:
                return slide_up(rect, avoid), words
    return rect._replace(y=max(MARGIN, slide_up(rect, controls).y)), words


def _settings(text: str, width: int, window: Rect) -> Iterator[tuple[Rect, Paragraph]]:
    """The ways to set it, best first, each with a panel on the floor."""
    widest, floor = window.width - 2 * MARGIN, window.height - FLOOR
    style = SMALL_STRONG if len(text) <= LONG else SPEECH
    for font in (style.font, *SMALLER):
        most_lines = (floor - MARGIN - 14) // font.line_height
        for room in (min(width, widest), widest):
            words = Paragraph(text, style._replace(font=font), room - 28, most_lines)
            rect = window.middle(words.width + 28, words.height + 14)
            yield rect._replace(y=floor - rect.height), words
