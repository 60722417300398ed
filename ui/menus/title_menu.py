"""The title menu: pages of cards, one card for each game."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PIL.Image import Image

from ui.events import Event, TitleCard
from ui.menus.dialog import Dialog
from ui.theme import ASIDE, BANNER, HEADING, PANEL, SMALL, SMALL_STRONG, STRONG, SUBHEADING, YELLOW
from ui.toolkit.fonts import Paragraph
from ui.toolkit.painting import Look, landscape, thumbnail
from ui.toolkit.rect import MARGIN, Rect, Size
from ui.toolkit.widgets import IN_FRONT, Panel, PanelButton, Picture, Widget
from ui.toolkit.words import LEFT, RIGHT, Words, line
from ui.toolkit.zoom import Zoom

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

    def __init__(self, count: int, window: Rect) -> None:
        self.header = 132 if window.height >= 600 else 64
        self.area = Rect(0, self.header, window.width, window.height - self.header - FOOTER)
        width = min(window.width, WIDEST_PAGE) - 2 * GUTTER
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
            self.card = min(560, window.width - 2 * MARGIN), LIST_CARD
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
    """Its `choices` are the cards of one page."""

    dims = False

    def __init__(self, cards: Sequence[TitleCard], focus: str) -> None:
        super().__init__()
        self._cards, self._first = list(cards), 0  # The page starts with that card.
        self._pictures: dict[int, Picture] = {}
        self.focus = next((index for index, card in enumerate(cards) if card.name == focus), 0)

    @property
    def focused(self) -> str:
        return self._cards[self._first + self.focus].name if self._cards else ""

    def set_picture(self, name: str, image: Image) -> None:
        self._cards = [replace(c, picture=image) if c.name == name else c for c in self._cards]
        for index, picture in self._pictures.items():
            if self._cards[index].name == name:
                picture.paint(thumbnail(image, picture.rect, INSET))

    def choose(self, event: Event) -> None:
        if event.kind != "page":
            self.send(event)
        elif (
            0 <= (first := self._first + int(event.value) * self._grid.per_page) < len(self._cards)
        ):
            self._go_to(first)

    def key(self, name: str) -> bool:
        grid, index = self._grid, self._first + self.focus
        steps = {"left": -1, "right": 1, "up": -grid.columns, "down": grid.columns}
        steps |= {"wheel up": -1, "wheel down": 1}
        if not self._cards:
            return False
        if name.startswith("wheel") and grid.pages > 1:
            self.choose(Event("page", str(steps[name])))
        elif name in steps:
            self._go_to(min(len(self._cards) - 1, max(0, index + steps[name])))
        elif name == "tab":
            self._go_to((index + 1) % len(self._cards))
        elif name.isdecimal() and 0 < int(name) <= len(self.choices):
            self.choices[int(name) - 1].on_click()
        else:
            return super().key(name)
        return True

    def _go_to(self, index: int) -> None:
        self.focus_on(index - self._first)
        if not 0 <= self.focus < len(self.choices):
            self.rebuild()

    def build(self, room: Rect) -> None:
        grid = self._grid = CardGrid(len(self._cards), room)
        page, self.focus = divmod(self._first + self.focus, grid.per_page)
        self._first, self._pictures = page * grid.per_page, {}
        # The backdrop is painted small and stretched by a whole number, which suits its blocks.
        width, height = (math.ceil(side / BACKDROP_PIXEL) for side in room[2:])
        hills = landscape((width, height), max(5, height // 20), 0)
        Picture(self, room, hills, "menu", math.ceil(BACKDROP_PIXEL * Zoom.factor)).z = -IN_FRONT
        self._add_heading(room)
        for index in range(self._first, min(len(self._cards), self._first + grid.per_page)):
            self._add_card(index)
        self._add_footer(room, page)

    def _add_heading(self, room: Rect) -> None:
        tall = self._grid.header > 100
        top = max(0, self._grid.rect(0).y - self._grid.header - 12) + (28 if tall else 10)
        width = room.width - 2 * MARGIN
        heading = Widget(self, Rect(MARGIN, top, width, 80 if tall else 44), "menu heading")
        style = BANNER if tall else HEADING._replace(shadow=True)
        line(heading, Rect(0, 0, width, 56 if tall else 44), "Blockyard", style)
        if tall:
            tagline = "Pick a game. Then make it your own." if self._cards else "No games found."
            line(heading, Rect(0, 56, width, 24), tagline, TAGLINE)

    def _add_card(self, index: int) -> None:
        card, rect = self._cards[index], self._grid.rect(index)
        play = partial(self.choose, Event("play", card.name))
        button = PanelButton(self, rect, (TILE, FOCUSED), play, f"card {card.name}")
        self.offer(button)
        inner = rect.inside.grown(-INSET)
        if self._grid.is_list:
            picture = inner._replace(width=min(inner.height * 16 // 9, inner.width * 2 // 5))
            text = Rect(picture.right + 12, inner.y + 2, inner.right - picture.right - 14, 26)
        else:
            picture = inner._replace(height=inner.width * 9 // 16)
            text = Rect(inner.x + 6, picture.bottom + 7, inner.width - 12, 26)
        image = thumbnail(card.picture, picture, INSET, index)
        self._pictures[index] = Picture(button, picture, image)
        title = text._replace(width=text.width - 16)
        button.text_entity = line(button, title, card.title, SUBHEADING, LEFT)
        blurb = Paragraph(card.blurb, SMALL, text.width, self._grid.blurb_lines)
        Words(button, text._replace(y=text.bottom + 1, height=blurb.height), blurb, LEFT)
        if len(self.choices) <= 9:
            line(button, text, str(len(self.choices)), ASIDE, RIGHT)

    def _add_footer(self, room: Rect, page: int) -> None:
        corner = Rect(room.right - MARGIN - 72, room.bottom - MARGIN - 38, 72, 38)
        self.button(self, corner, "quit button", "Quit", Event("quit"))
        if (pages := self._grid.pages) > 1:
            middle = corner._replace(x=min(room.width // 2 - 36, corner.x - 160))
            counter = Panel(self, middle, PANEL, "page")
            line(counter, middle.inside, f"{page + 1} of {pages}", SMALL_STRONG)
            back = middle._replace(x=middle.x - 70, width=64)
            if page > 0:
                self.button(self, back, "previous page", "Back", Event("page", "-1"))
            if page < pages - 1:
                more = back._replace(x=middle.right + 6)
                self.button(self, more, "next page", "More", Event("page", "1"))
