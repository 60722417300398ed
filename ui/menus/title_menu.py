"""The title menu: pages of cards, one card for each game."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PIL.Image import Image

from ui.events import Event, TitleCard
from ui.menus.dialogs import Dialog, button
from ui.theme import (
    BANNER,
    HEADING,
    MUTED,
    PANEL,
    SLATE,
    SMALL,
    SMALL_STRONG,
    STRONG,
    SUBHEADING,
    YELLOW,
)
from ui.toolkit.painting import card_picture, landscape
from ui.toolkit.rect import MARGIN, Rect, Size, window_rect
from ui.toolkit.shapes import Look, Paragraph, Picture, RoundedBox, Shape, Widget, line_in

TILE = Look((24, 34, 52, 255), 16, (58, 76, 104, 255), 1, (6, 24, 56, 70), 12)
FOCUSED = Look((34, 48, 72, 255), 16, YELLOW, 3, (255, 214, 96, 170), 12)
TAGLINE = STRONG._replace(shadow=True)

GUTTER = 20
WIDEST_PAGE = 1500
NARROWEST_CARD, WIDEST_CARD = 250, 380
SQUEEZED_CARD = 230  # Allowed if every card then fits on one page.
ROOMY_CARD = 300  # A narrower one needs a third line for its words.
MOST_COLUMNS = 5
INSET = 9  # Between a card's edge and its picture.
CAPTION = 82  # The room under a picture, for a title and two lines.
BLURB_LINE = 19
FOOTER = 58
LIST_CARD = 104  # The height of a card whose picture is beside its words.
BACKDROP_PIXEL = 4


class CardGrid:
    """How cards share a window: large if a few fit, else smaller, else as a list."""

    def __init__(self, count: int, size: Size) -> None:
        self.header = 132 if size[1] >= 600 else 64
        self.area = Rect(0, self.header, size[0], size[1] - self.header - FOOTER)
        width = min(size[0], WIDEST_PAGE) - 2 * GUTTER
        fit = width // NARROWEST_CARD
        self.columns = max(
            1, min(count, fit, 3 if fit < count <= 6 or count == 6 else MOST_COLUMNS)
        )
        if 2 * self.columns < count <= 2 * min(MOST_COLUMNS, width // SQUEEZED_CARD):
            self.columns = math.ceil(count / 2)
        self.gap, self.card = GUTTER, self._card_size(width, count)
        self.is_list = self.columns < min(3, count) or self.card[0] < NARROWEST_CARD * 3 // 4
        if self.is_list:
            self.columns, self.gap = 1, 12
            self.card = min(560, size[0] - 2 * MARGIN), LIST_CARD
        self.rows = max(1, (self.area.height + self.gap) // (self.card[1] + self.gap))
        spare = (self.area.height + self.gap) // self.rows - self.gap - self.card[1]
        self.blurb_lines = 3 if self.is_list else 2
        if self.card[0] < ROOMY_CARD and spare >= BLURB_LINE and not self.is_list:
            self.blurb_lines, self.card = 3, (self.card[0], self.card[1] + BLURB_LINE)
        self.per_page = self.rows * self.columns
        self.pages = max(1, math.ceil(count / self.per_page))
        self.rows = min(self.rows, max(1, math.ceil(count / self.columns)))

    def _card_size(self, row_width: int, count: int) -> Size:
        """As wide as its column, unless two rows then would not fit where they could."""
        rows = 2 if count > self.columns and self.area.height >= 480 else 1
        tallest_picture = self.area.height // rows - GUTTER // 2 - CAPTION - INSET
        column = (row_width + GUTTER) // self.columns - GUTTER
        width = min(WIDEST_CARD, column, tallest_picture * 16 // 9 + 2 * INSET)
        return width, INSET + (width - 2 * INSET) * 9 // 16 + CAPTION

    def rect(self, index: int) -> Rect:
        across, down = (side + self.gap for side in self.card)
        block = self.area.middle(self.columns * across - self.gap, self.rows * down - self.gap)
        top = min(block.y, self.area.y + (block.y - self.area.y) * 2 // 3)
        row, column = divmod(index % self.per_page, self.columns)
        return Rect(block.x + column * across, top + row * down, *self.card)


class TitleMenu(Dialog):
    dims = False

    def __init__(self, cards: Sequence[TitleCard], size: Size, focus: str = "") -> None:
        self._cards = list(cards)
        self._grid = CardGrid(len(cards), size)
        self._focus = 0
        self.point_at(f"card {focus}")

    @property
    def focused(self) -> str:
        return self._cards[self._focus].name if self._cards else ""

    def set_picture(self, name: str, picture: Image) -> None:
        self._cards = [replace(c, picture=picture) if c.name == name else c for c in self._cards]

    def point_at(self, name: str) -> None:
        for index, card in enumerate(self._cards):
            if name == f"card {card.name}":
                self._focus = index

    def choose(self, event: Event | None) -> Event | None:
        if event and event.kind == "page":
            self._turn(int(event.value))
            return None
        return event

    def key(self, name: str) -> tuple[bool, Event | None]:
        grid, last = self._grid, len(self._cards) - 1
        steps = {"left": -1, "right": 1, "up": -grid.columns, "down": grid.columns}
        if not self._cards:
            return False, None
        if name in ("enter", "space"):
            return True, Event("play", self._cards[self._focus].name)
        if name.isdecimal():
            index = self._focus - self._focus % grid.per_page + int(name) - 1
            shown = 0 < int(name) <= grid.per_page and index <= last
            return True, Event("play", self._cards[index].name) if shown else None
        if name in steps:
            self._focus = min(last, max(0, self._focus + steps[name]))
        elif name == "tab":
            self._focus = (self._focus + 1) % len(self._cards)
        elif name in ("wheel up", "wheel down"):
            step = -1 if name == "wheel up" else 1
            if grid.pages > 1:
                self._turn(step)
            else:
                self._focus = min(last, max(0, self._focus + step))
        else:
            return False, None
        return True, None

    def _turn(self, step: int) -> None:
        page = self._focus // self._grid.per_page + step
        if 0 <= page < self._grid.pages:
            self._focus = page * self._grid.per_page

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        grid = self._grid = CardGrid(len(self._cards), size)
        page = self._focus // grid.per_page
        shown = range(page * grid.per_page, min(len(self._cards), (page + 1) * grid.per_page))
        cards = [self._card(index) for index in shown]
        return [_backdrop(size), self._heading(size), *cards, *self._footer(size, page, hovered)]

    def _heading(self, size: Size) -> Widget:
        tall = self._grid.header > 100
        top = max(0, self._grid.rect(0).y - self._grid.header - 12)
        rect = Rect(MARGIN, top + (28 if tall else 10), size[0] - 2 * MARGIN, 56 if tall else 44)
        shapes = [line_in(rect, "Blockyard", BANNER if tall else HEADING._replace(shadow=True))]
        if tall:
            tagline = "Pick a game. Then make it your own." if self._cards else "No games found."
            shapes.append(line_in(Rect(rect.x, rect.bottom, rect.width, 24), tagline, TAGLINE))
            rect = rect._replace(height=rect.height + 24)
        return Widget("menu heading", rect, shapes, solid=False)

    def _card(self, index: int) -> Widget:
        card, rect = self._cards[index], self._grid.rect(index)
        inner = rect.grown(-INSET)
        if self._grid.is_list:
            picture = inner._replace(width=min(inner.height * 16 // 9, inner.width * 2 // 5))
            text = Rect(picture.right + 12, inner.y + 2, inner.right - picture.right - 14, 26)
        else:
            picture = inner._replace(height=inner.width * 9 // 16)
            text = Rect(inner.x + 6, picture.bottom + 7, inner.width - 12, 26)
        blurb = Paragraph(card.blurb, SMALL, text.width, self._grid.blurb_lines)
        number = str(index % self._grid.per_page + 1)
        shapes: list[Shape] = [
            RoundedBox(rect, FOCUSED if index == self._focus else TILE),
            card_picture(picture, card.picture, 9, index),
            line_in(text._replace(width=text.width - 16), card.title, SUBHEADING, align=0),
            *blurb.at(text.x, text.bottom + 1),
        ]
        if len(number) == 1:
            shapes.append(line_in(text, number, SMALL._replace(color=MUTED), align=1))
        return Widget(f"card {card.name}", rect, shapes, event=Event("play", card.name))

    def _footer(self, size: Size, page: int, hovered: str) -> list[Widget]:
        def small_button(name: str, rect: Rect, text: str, event: Event) -> Widget:
            return button(name, rect, text, SLATE, event, hovered == name, STRONG)

        corner = Rect(size[0] - MARGIN - 72, size[1] - MARGIN - 38, 72, 38)
        parts = [small_button("quit button", corner, "Quit", Event("quit"))]
        pages = self._grid.pages
        if pages > 1:
            middle = Rect(min(size[0] // 2 - 36, corner.x - 160), corner.y, 72, corner.height)
            words = line_in(middle, f"{page + 1} of {pages}", SMALL_STRONG)
            parts.append(Widget("page", middle, [RoundedBox(middle, PANEL), words]))
            before = Rect(middle.x - 70, middle.y, 64, middle.height)
            if page > 0:
                parts.append(small_button("previous page", before, "Back", Event("page", "-1")))
            if page < pages - 1:
                after = before._replace(x=middle.right + 6)
                parts.append(small_button("next page", after, "More", Event("page", "1")))
        return parts


def _backdrop(size: Size) -> Widget:
    """Painted small and stretched by a whole number, which suits its square edges."""
    width, height = (math.ceil(side / BACKDROP_PIXEL) for side in size)
    rect = Rect(0, 0, width * BACKDROP_PIXEL, height * BACKDROP_PIXEL)
    picture = Picture(rect, landscape, ((width, height), max(5, height // 20), 0))
    return Widget("menu", window_rect(size), [picture])
