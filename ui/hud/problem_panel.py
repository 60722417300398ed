"""The panel that explains a mistake in a scene, while the last good game plays on."""

from functools import lru_cache
from pathlib import PureWindowsPath

from core.mistakes.errors import Problem
from ui.hud.touch_controls import MENU_SIZE
from ui.theme import (
    BODY,
    CODE,
    MUTED,
    SHEET,
    SMALL,
    STRONG,
    WELL,
    WHITE,
)
from ui.toolkit.fonts import cut, text_width
from ui.toolkit.rect import GAP, MARGIN, Rect, Size, slide_down, window_rect
from ui.toolkit.shapes import Paragraph, RoundedBox, Shape, Widget, line_in

AMBER = (255, 196, 104, 255)
MINT = (160, 226, 172, 255)
PROBLEM = SHEET._replace(border=(226, 168, 84, 255), border_width=2)
CLEAR_CENTRE = 64  # Pixels round the crosshair that a problem leaves free.
PADDING = 16


@lru_cache(maxsize=1)
def problem_panel(problem: Problem, more: int, size: Size, hud: tuple[Rect, ...]) -> Widget:
    """Below the HUD if it can be, else over it, else down the side; never in the middle."""
    window = window_rect(size)
    inner, centre = window.grown(-MARGIN), window.middle(CLEAR_CENTRE, CLEAR_CENTRE)
    wide = window.middle(min(620, inner.width), 0)._replace(y=MARGIN)
    menu_edge = inner.right - MENU_SIZE - GAP  # The touch layout's button stays in reach.
    top = wide._replace(width=min(wide.right, menu_edge) - wide.x)
    side = Rect(MARGIN, MARGIN, max(200, min(620, centre.x - MARGIN)), 0)
    for most_lines in (8, 4, 3, 2, 1):
        for place, avoid in ((wide, hud), (top, ()), (side, ())):
            if place is side and side.right > centre.x:
                continue
            rect = slide_down(_problem_at(place, problem, more, most_lines).rect, avoid)
            if rect.bottom <= (inner.bottom if place is side else centre.y):
                return _problem_at(rect, problem, more, most_lines)
    return _problem_at(top, problem, more, 1)


def _problem_at(place: Rect, problem: Problem, more: int, most_lines: int) -> Widget:
    x, y, width = place.x + PADDING, place.y + PADDING - 3, place.width - 2 * PADDING
    body = BODY if width > 400 else SMALL
    line = "" if problem.line is None else f", line {problem.line}"
    file = PureWindowsPath(problem.file).name  # This splits at both kinds of slash.
    file = cut(file, STRONG.font, width - text_width(line, STRONG.font))
    heading = line_in(Rect(x, y, width, 21), file + line, STRONG._replace(color=AMBER), align=0)
    shapes: list[Shape] = [heading]
    y += 21 + GAP
    if code := problem.line_text.strip():
        words = Paragraph(code, CODE, width - 20, min(2, most_lines))
        well = Rect(x, y, width, words.height + 14)
        shapes += [RoundedBox(well, WELL), *words.at(x + 10, y + 7)]
        y = well.bottom + GAP
    for text, style in (
        (problem.message, body._replace(color=WHITE)),
        (problem.hint, body._replace(color=MINT)),
        (f"and {more} more" if more else "", SMALL._replace(color=MUTED)),
    ):
        if text:
            words = Paragraph(text, style, width, most_lines)
            shapes += words.at(x, y)
            y += words.height + 4
    rect = place._replace(height=y + PADDING - 6 - place.y)
    return Widget("problem", rect, [RoundedBox(rect, PROBLEM), *shapes])
