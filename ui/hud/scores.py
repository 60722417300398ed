"""The ranked table of players, each with their colour."""

from collections.abc import Sequence

from core.protocol.hud import Score
from ui.theme import PANEL, SMALL, SMALL_STRONG, YELLOW
from ui.toolkit.fonts import Paragraph
from ui.toolkit.rect import NOWHERE, Rect
from ui.toolkit.widgets import Panel, Patch, Widget
from ui.toolkit.words import LEFT, RIGHT, Words, line

YOURS = SMALL_STRONG._replace(color=YELLOW)
ROW, PADDING, RANK, SWATCH, POINTS = 20, 8, 18, 10, 48
WIDEST_NAME = 130


class ScoreTable(Panel):
    """Points change often, so a row's widgets are kept until another player takes that row."""

    def __init__(self, parent: Widget) -> None:
        super().__init__(parent, NOWHERE, PANEL, "scores")
        self._points: list[Words] = []

    def follow(self, scores: Sequence[Score], widest: int) -> None:
        longest = max(Paragraph(score.points, YOURS, widest // 2, 1).width for score in scores)
        points_width = max(POINTS, longest)
        if self.outdated([score._replace(points="") for score in scores], widest, points_width):
            self._build(scores, widest, points_width)
        for words, score in zip(self._points, scores, strict=True):
            words.text = score.points

    def _build(self, scores: Sequence[Score], widest: int, points_width: int) -> None:
        swatch_x = PADDING + RANK + 6
        name_x = swatch_x + SWATCH + 6
        room = min(WIDEST_NAME, widest - name_x - points_width - PADDING)
        name_width = max(Paragraph(score.name, YOURS, room, 1).width for score in scores)
        width = name_x + name_width + points_width + PADDING
        self.rect = self.rect._replace(width=width, height=len(scores) * ROW + PADDING)
        self._points = []
        for index, score in enumerate(scores):
            y, style = PADDING // 2 + index * ROW, YOURS if score.is_you else SMALL
            red, green, blue, alpha = (round(255 * part) for part in score.color)
            line(self, Rect(PADDING, y, RANK, ROW), str(score.rank), style, RIGHT)
            swatch = Rect(swatch_x, y + (ROW - SWATCH) // 2, SWATCH, SWATCH)
            Patch(self, swatch, (red, green, blue, alpha))
            line(self, Rect(name_x, y, name_width, ROW), score.name, style, LEFT)
            points = Rect(name_x + name_width, y, points_width, ROW)
            self._points.append(line(self, points, score.points, style, RIGHT))
