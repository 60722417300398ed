"""The card at the end of a game: festive for a win, and sober for a loss."""

from ui.cards.card import CardDialog
from ui.events import Event
from ui.menus.dialogs import button
from ui.theme import BANNER, CARD, GREEN, HEADING, SLATE, SOFT, SUBHEADING, WHITE, YELLOW
from ui.toolkit.emblems import heart, star
from ui.toolkit.fonts import Font
from ui.toolkit.rect import GAP, MARGIN, Rect, Size, window_rect
from ui.toolkit.shapes import Length, Paragraph, Picture, RoundedBox, Shape, Style, Widget, line_in

WON = CARD._replace(fill=(30, 36, 72, 246), border=YELLOW, border_width=3, glow=(255, 200, 60, 120))
LOST = CARD._replace(fill=(22, 22, 30, 246), border=(132, 74, 80, 255), border_width=2)
ASH = (138, 128, 146, 255)
WIDTH, WIDEST = 440, 820
PADDING = 24
EMBLEM = 68
BUTTON = (200, 52)
ROOMY = 460  # A window lower than this has a smaller heading, and no emblem.


class EndingCard(CardDialog):
    def parts(self, size: Size, hovered: str) -> list[Widget]:
        won, roomy = self.card.kind == "win", size[1] >= ROOMY
        style = (BANNER if roomy else HEADING)._replace(color=YELLOW if won else WHITE)
        emblem, heading = EMBLEM if roomy else 0, style.font.line_height
        fixed = emblem + heading + BUTTON[1] + 2 * PADDING + 2 * GAP
        width, words = self._words(size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - fixed)
        card = window_rect(size).middle(width, fixed + words.height)
        top = Rect(card.x, card.y + PADDING, width, emblem)
        title = top._replace(y=top.bottom - GAP // 2, height=heading)
        text = title._replace(y=title.bottom, height=words.height)
        shapes: list[Shape] = [
            RoundedBox(card, WON if won else LOST),
            *(_emblem(top, won) if roomy else ()),
            line_in(title, "You win!" if won else "Game over", style),
            *words.centred_in(text),
        ]
        rect = card.middle(*BUTTON)._replace(y=card.bottom - PADDING - BUTTON[1])
        label, color, event = self.card.choices[0], GREEN if won else SLATE, Event("choice", "0")
        again = button("choice 1", rect, label, color, event, self.listening, SUBHEADING)
        return [Widget("card", card, shapes), again]

    def _words(self, most_width: int, most_height: int) -> tuple[int, Paragraph]:
        """The card's width and the scene's text: wider and smaller, until it fits."""
        for font_size, width in ((18, WIDTH), (15, WIDTH), (15, WIDEST), (11, WIDEST)):
            font, width = Font(font_size), min(width, most_width)
            lines = most_height // font.line_height
            words = Paragraph(self.card.text, Style(font, SOFT), width - 2 * PADDING, lines)
            if words.whole:
                break
        return width, words


def _emblem(room: Rect, won: bool) -> list[Shape]:
    """Three stars, or a grey heart."""
    if not won:
        return [Picture(room.middle(56, 56), heart, (0, Length(56), ASH))]
    small = room.middle(46, 46)
    return [
        Picture(room.middle(EMBLEM, EMBLEM), star, (Length(EMBLEM), 0)),
        *(Picture(small.moved(way * 62, 8), star, (Length(46), way * 16)) for way in (-1, 1)),
    ]
