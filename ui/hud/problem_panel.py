"""The panel that explains a mistake in a scene, while the last good game plays on."""

from collections.abc import Sequence
from pathlib import PureWindowsPath

from core.mistakes.errors import Problem
from ui.hud.touch_controls import MENU_SIZE
from ui.theme import AMBER, ASIDE, BODY, CODE, MINT, SHEET, SMALL, STRONG, WELL, WHITE
from ui.toolkit.fonts import Paragraph, text_width, wrap
from ui.toolkit.rect import GAP, MARGIN, Rect, slide_down
from ui.toolkit.widgets import Panel, Widget
from ui.toolkit.words import LEFT, Words

PROBLEM = SHEET._replace(border=(226, 168, 84, 255), border_width=2)
CLEAR_CENTRE = 64  # Pixels round the crosshair that a problem leaves free.
PADDING = 16

Rows = list[tuple[Rect, Paragraph]]


def add_problem(parent: Widget, rect: Rect, rows: Rows) -> None:
    panel = Panel(parent, rect, PROBLEM, "problem")
    for row, words in rows:
        if words.style == CODE:
            Words(Panel(panel, row, WELL), row.inside.moved(10, 0), words, LEFT)
        else:
            Words(panel, row, words, LEFT)


def place_problem(
    problem: Problem, more: int, window: Rect, hud: Sequence[Rect]
) -> tuple[Rect, Rows]:
    """Below the HUD if it can be, else over it, else down the side; never in the middle."""

    def at(place: Rect, most_lines: int, avoid: Sequence[Rect] = ()) -> tuple[Rect, Rows]:
        rows = _rows(problem, more, place.width - 2 * PADDING, most_lines)
        return slide_down(place._replace(height=rows[-1][0].bottom + PADDING - 2), avoid), rows

    inner, centre = window.grown(-MARGIN), window.middle(CLEAR_CENTRE, CLEAR_CENTRE)
    wide = window.middle(min(620, inner.width), 0)._replace(y=MARGIN)
    menu_edge = inner.right - MENU_SIZE - GAP  # The touch layout's button stays in reach.
    top = wide._replace(width=min(wide.right, menu_edge) - wide.x)
    side = Rect(MARGIN, MARGIN, max(200, min(620, centre.x - MARGIN)), 0)
    for most_lines in (8, 4, 3, 2, 1):
        for rect, rows in (at(wide, most_lines, hud), at(top, most_lines)):
            if rect.bottom <= centre.y:
                return rect, rows
        if side.right <= centre.x and at(side, most_lines)[0].bottom <= inner.bottom:
            return at(side, most_lines)
    return at(top, 1)


def _rows(problem: Problem, more: int, width: int, most_lines: int) -> Rows:
    body = BODY if width > 400 else SMALL
    line = "" if problem.line is None else f", line {problem.line}"
    file = PureWindowsPath(problem.file).name  # This splits at both kinds of slash.
    (file,) = wrap(file, STRONG.font, width - text_width(line, STRONG.font), 1)
    rows: Rows = []
    y = PADDING - 3
    for words, padding, gap in (
        (Paragraph(file + line, STRONG._replace(color=AMBER), width, 1), 0, GAP),
        (Paragraph(problem.line_text.strip(), CODE, width - 20, min(2, most_lines)), 14, GAP),
        (Paragraph(problem.message, body._replace(color=WHITE), width, most_lines), 0, 4),
        (Paragraph(problem.hint, body._replace(color=MINT), width, most_lines), 0, 4),
        (Paragraph(f"and {more} more" if more else "", ASIDE, width), 0, 4),
    ):
        if words.text or not rows:
            rows.append((Rect(PADDING, y, width, words.height + padding), words))
            y += words.height + padding + gap
    return rows
