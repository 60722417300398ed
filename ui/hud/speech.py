"""Room for what the game says, however long it is."""

from collections.abc import Iterator, Sequence

from ui.hud.hotbar import FLOOR
from ui.theme import PANEL
from ui.toolkit.fonts import Font
from ui.toolkit.rect import MARGIN, Rect, Size, slide_up, window_rect
from ui.toolkit.shapes import Paragraph, RoundedBox, Style, Widget

SMALLER = (Font(13), Font(11))
SHORT = 3  # Lines. More are easier to read from the left, on a darker panel.
READING_PANEL = PANEL._replace(fill=(16, 24, 36, 222))
CLEAR_CENTRE = 32


def speech_panel(
    text: str, style: Style, width: int, size: Size, taken: Sequence[Rect]
) -> Widget | None:
    """Low in the middle, and off the crosshair if it can be. None if there is no room."""
    centre = window_rect(size).middle(CLEAR_CENTRE, CLEAR_CENTRE)
    for avoid in ([*taken, centre], taken):
        for words, rect in _settings(text, style, width, size):
            rect = slide_up(rect, avoid)
            if rect.y >= MARGIN:
                return _panel(words, rect)
    return None


def speech_on_top(text: str, style: Style, size: Size, taken: Sequence[Rect]) -> Widget:
    """The last resort: as small as it goes, and above the controls if that leaves it in sight."""
    *_, (words, rect) = _settings(text, style, size[0], size)
    return _panel(words, rect._replace(y=max(MARGIN, slide_up(rect, taken).y)))


def _settings(text: str, style: Style, width: int, size: Size) -> Iterator[tuple[Paragraph, Rect]]:
    """The ways to set it, best first, each with a panel on the floor."""
    widest, floor = size[0] - 2 * MARGIN, size[1] - FLOOR
    for font in (style.font, *SMALLER):
        most_lines = (floor - MARGIN - 14) // font.line_height
        for room in (min(width, widest), widest):
            words = Paragraph(text, style._replace(font=font), room - 28, most_lines)
            rect = window_rect(size).middle(words.width + 28, words.height + 14)
            yield words, rect._replace(y=floor - rect.height)


def _panel(words: Paragraph, rect: Rect) -> Widget:
    if len(words.lines) <= SHORT:
        return Widget("status", rect, [RoundedBox(rect, PANEL), *words.centred_in(rect)])
    shapes = [RoundedBox(rect, READING_PANEL), *words.at(rect.x + 14, rect.y + 7)]
    return Widget(
        "status", rect, shapes, solid=False
    )  # It is too big to keep a drag from the world.
