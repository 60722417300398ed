"""The card behind "Go back…": past moments on the left, and the chosen one in full on the right."""

from collections.abc import Sequence
from functools import partial

from core.protocol.wording import GO_BACK_CHOICES, changes_heading, moment_heading, moment_summary
from ui.events import Event, MomentCard
from ui.menus.dialog import HEADER, PADDING, Dialog
from ui.theme import ASIDE, BODY, CODE, GREEN, MUTED, SLATE, SMALL_STRONG, WELL, WHITE, YELLOW
from ui.toolkit.painting import thumbnail
from ui.toolkit.rect import GAP, MARGIN, Rect
from ui.toolkit.widgets import PanelButton, Picture, Widget
from ui.toolkit.words import LEFT, line

WIDEST, TALLEST = 860, 480
ROW = 62
BUTTON = 40
TWO_COLUMNS = 560  # Pixels. With less room, the chosen moment goes under the list.
REMOVED, ADDED = (255, 150, 140, 255), (150, 230, 150, 255)
ACTIONS = GO_BACK_CHOICES | {"cancel": "Cancel"}
UNCHOSEN = WELL, WELL._replace(border=WHITE, border_width=2)
CHOSEN = (WELL._replace(border=YELLOW, border_width=2),)


class MomentList(Dialog):
    """Sends one of the `ACTIONS` as an event, with the chosen moment's number."""

    def __init__(self, moments: Sequence[MomentCard]) -> None:
        super().__init__()
        self._moments, self._chosen, self._first = moments, 0, 0

    def key(self, name: str) -> bool:
        steps = {"up": -1, "wheel up": -1, "down": 1, "wheel down": 1}
        if name in steps:
            self._select(self._chosen + steps[name])
        elif name == "escape":
            self.choose(Event("cancel"))
        else:
            super().key(name)
        return True

    def choose(self, event: Event) -> None:
        if event.kind == "select":
            self._select(int(event.value))
        else:
            self.send(Event(event.kind, str(self._moments[self._chosen].number)))

    def build(self, room: Rect) -> None:
        height = min(TALLEST, room.height - 2 * MARGIN - HEADER - PADDING)
        card, room = self.sheet(room, "Go back", WIDEST, height)
        self._wide = room.width >= TWO_COLUMNS
        columns, buttons = (len(ACTIONS), BUTTON) if self._wide else (2, 2 * BUTTON + GAP)
        above = room._replace(height=room.height - buttons - 2 * GAP)
        if self._wide:
            listing = above._replace(width=room.width * 9 // 20)
            detail = above._replace(x=listing.right + 20, width=room.right - listing.right - 20)
        else:
            listing = above._replace(height=above.height * 3 // 5)
            detail = above._replace(y=listing.bottom + GAP, height=above.height * 2 // 5 - GAP)
        self._listing, self._detail = Widget(card, listing), Widget(card, detail, "moment")
        self._select(self._chosen)
        width = (room.width + GAP) // columns
        for index, (action, label) in enumerate(ACTIONS.items()):
            row, column = divmod(index, columns)
            top = room.bottom - buttons + row * (BUTTON + GAP)
            rect = Rect(room.x + column * width, top, width - GAP, BUTTON)
            color = SLATE if index else GREEN
            self.offer(self.button(card, rect, f"{action} button", label, Event(action), color))

    def _select(self, index: int) -> None:
        self._chosen = min(max(index, 0), len(self._moments) - 1)
        rows = max(1, (self._listing.rect.height - 30) // ROW)
        self._first = min(max(self._first, self._chosen - rows + 1), self._chosen)
        if self._listing.outdated(self._first):
            self._list(range(self._first, min(self._first + rows, len(self._moments))), rows)
        for number, button in enumerate(self._buttons, start=self._first):
            button.looks = CHOSEN if number == self._chosen else UNCHOSEN
            button.light(button.lit)
        if self._detail.outdated(self._chosen):
            self._describe(self._moments[self._chosen])

    def _list(self, shown: range, rows: int) -> None:
        listing, width = self._listing, self._listing.rect.width
        self._buttons = [
            self._row(index, Rect(0, row * ROW, width, ROW - 5)) for row, index in enumerate(shown)
        ]
        half = Rect(0, rows * ROW, (width - GAP) // 2, 28)
        if shown.start > 0:
            newer = Event("select", str(shown.start - rows))
            self.button(listing, half, "newer", "Newer", newer, SLATE, SMALL_STRONG)
        if shown.stop < len(self._moments):
            half, older = half.moved(half.width + GAP, 0), Event("select", str(shown[-1] + rows))
            self.button(listing, half, "older", "Older", older, SLATE, SMALL_STRONG)

    def _row(self, index: int, rect: Rect) -> PanelButton:
        moment, select = self._moments[index], partial(self._select, index)
        button = PanelButton(self._listing, rect, UNCHOSEN, select, f"moment {moment.number}")
        picture = Rect(5, 5, (rect.height - 10) * 16 // 9, rect.height - 10)
        Picture(button, picture, thumbnail(moment.picture, picture, 5))
        text = Rect(picture.right + 10, 8, rect.width - picture.right - 16, 20)
        line(button, text, moment_heading(moment.when, moment.reason), SMALL_STRONG, LEFT)
        line(button, text.moved(0, 21), moment_summary(moment.blocks, moment.changes), ASIDE, LEFT)
        return button

    def _describe(self, moment: MomentCard) -> None:
        detail, room, top = self._detail, self._detail.rect.inside, 0
        if self._wide:
            height = min(room.width * 9 // 16, room.height * 3 // 5)
            picture = room.middle(height * 16 // 9, height)._replace(y=0)
            Picture(detail, picture, thumbnail(moment.picture, picture, 9))
            top = height + GAP
        line(detail, Rect(0, top, room.width, 24), changes_heading(moment.changes), BODY, LEFT)
        top, step = top + 24, CODE.font.line_height + 2
        most, changes = max(0, (room.height - top) // step), moment.changes
        lines = changes if len(changes) <= most else [*changes[: most - 1], "…"]
        for row, text in enumerate(lines[:most]):
            style = CODE._replace(color={"-": REMOVED, "+": ADDED}.get(text[0], MUTED))
            line(detail, Rect(0, top + row * step, room.width, step), text, style, LEFT)
