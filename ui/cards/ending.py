"""The card at the end of a game: festive for a win, and sober for a loss."""

from core.protocol.wording import ENDINGS
from ui.cards.card import CardDialog
from ui.events import Event
from ui.theme import BANNER, CARD, GREEN, HEADING, SLATE, SOFT, SUBHEADING, WHITE, YELLOW
from ui.toolkit.emblems import heart, star
from ui.toolkit.fonts import Font, Paragraph, Style
from ui.toolkit.rect import GAP, MARGIN, Rect
from ui.toolkit.widgets import Panel, Picture
from ui.toolkit.words import Words, line
from ui.toolkit.zoom import pixels

WON = CARD._replace(fill=(30, 36, 72, 246), border=YELLOW, border_width=3, glow=(255, 200, 60, 120))
LOST = CARD._replace(fill=(22, 22, 30, 246), border=(132, 74, 80, 255), border_width=2)
ASH = (138, 128, 146, 255)
WIDTH, WIDEST = 440, 820
PADDING = 24
EMBLEM = 68
BUTTON = (200, 52)
ROOMY = 460  # A window lower than this has a smaller heading, and no emblem.


class EndingCard(CardDialog):
    def build(self, room: Rect) -> None:
        won, roomy = self.card.kind == "win", room.height >= ROOMY
        style = (BANNER if roomy else HEADING)._replace(color=YELLOW if won else WHITE)
        emblem, heading = EMBLEM if roomy else 0, style.font.line_height
        fixed = emblem + heading + BUTTON[1] + 2 * PADDING + 2 * GAP
        words = self._words(room.width - 2 * MARGIN, room.height - 2 * MARGIN - fixed)
        width, height = words.room + 2 * PADDING, fixed + words.height
        card = Panel(self, room.middle(width, height), WON if won else LOST, "card")
        top = Rect(0, PADDING, width, emblem)
        if roomy and won:
            for way, side, drop in ((-1, 46, 8), (0, EMBLEM, 0), (1, 46, 8)):
                rect = top.middle(side, side).moved(way * 62, drop)
                Picture(card, rect, star(pixels(side), lean=way * 16))
        elif roomy:
            Picture(card, top.middle(56, 56), heart(0, pixels(56), ASH))
        title = top._replace(y=top.bottom - GAP // 2, height=heading)
        line(card, title, ENDINGS[self.card.kind], style)
        Words(card, title._replace(y=title.bottom, height=words.height), words)
        rect = top.middle(*BUTTON)._replace(y=height - PADDING - BUTTON[1])
        label, color, event = self.card.choices[0], GREEN if won else SLATE, Event("choice", "0")
        self.offer(self.button(card, rect, "choice 1", label, event, color, SUBHEADING))

    def _words(self, most_width: int, most_height: int) -> Paragraph:
        """The scene's text is set wider and smaller until it fits."""
        for font_size, width in ((18, WIDTH), (15, WIDTH), (15, WIDEST), (11, WIDEST)):
            font, room = Font(font_size), min(width, most_width) - 2 * PADDING
            lines = most_height // font.line_height
            if (words := Paragraph(self.card.text, Style(font, SOFT), room, lines)).whole:
                break
        return words
