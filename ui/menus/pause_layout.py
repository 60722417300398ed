"""Where the pause menu's rows go: two to a line, and closer together in a small window."""

from collections.abc import Collection, Sequence

from ui.menus.dialog import HEADER, PADDING
from ui.toolkit.rect import GAP, MARGIN, Rect

WIDEST = 620
ROOMY = 540  # A narrower card has no room for a number and its two buttons in half a line.
TALLEST_LINE, LOWEST_LINE = 52, 20
COMFORTABLE_LINE = 42  # Rather than go below this, the heading and the gaps give way.
TIGHT_PADDING = 12


class PauseLayout:
    """`numbers` are the rows that hold a number, and need more width."""

    def __init__(self, groups: Sequence[Sequence[str]], numbers: Collection[str], window: Rect):
        width = min(WIDEST, window.width - 2 * MARGIN)
        lines = [_lines(group, numbers if width < ROOMY else ()) for group in groups]
        count = sum(map(len, lines))
        for header, padding, gap, group_gap in (
            (HEADER, PADDING, GAP, 10),
            (42, TIGHT_PADDING, 5, 4),
        ):
            around = header + padding + group_gap * (len(groups) - 1) - gap
            step = max(
                LOWEST_LINE, min(TALLEST_LINE, (window.height - 2 * MARGIN - around) // count)
            )
            if step >= COMFORTABLE_LINE:
                break
        side = padding if width >= ROOMY else TIGHT_PADDING
        self.card = window.middle(width, around + count * step)
        self.heading = Rect(0, 2, width, header)
        self.rows: dict[str, Rect] = {}
        y = header
        for group in lines:
            for line in group:
                across = (width - 2 * side + gap) // len(line)
                for column, row in enumerate(line):
                    self.rows[row] = Rect(side + column * across, y, across - gap, step - gap)
                y += step
            y += group_gap


def _lines(rows: Sequence[str], alone: Collection[str]) -> list[list[str]]:
    lines: list[list[str]] = []
    for row in rows:
        if lines and len(lines[-1]) == 1 and row not in alone and lines[-1][0] not in alone:
            lines[-1].append(row)
        else:
            lines.append([row])
    return lines
