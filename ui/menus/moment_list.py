"""The card behind "Go back…": past moments on the left, and the chosen one in full on the right."""

from collections.abc import Sequence

from ui.events import Event, MomentCard
from ui.menus.dialogs import HEADER, PADDING, Dialog, button, sheet
from ui.theme import BODY, CODE, GREEN, MUTED, SLATE, SMALL, SMALL_STRONG, WELL, WHITE, YELLOW
from ui.toolkit.painting import card_picture
from ui.toolkit.rect import GAP, MARGIN, Rect, Size
from ui.toolkit.shapes import RoundedBox, Shape, Widget, line_in

WIDEST, TALLEST = 860, 480
ROW = 62
BUTTON = 40
TWO_COLUMNS = 560  # Pixels. With less room, the chosen moment goes under the list.
REMOVED, ADDED = (255, 150, 140, 255), (150, 230, 150, 255)
ACTIONS = {"both": "Builds and code", "builds": "Only builds", "code": "Only code", "": "Cancel"}


class MomentList(Dialog):
    """Sends `Event("both" or "builds" or "code", number)`, or `Event("cancel")`."""

    def __init__(self, moments: Sequence[MomentCard]) -> None:
        self._moments = moments
        self._chosen = self._first = self._action = 0

    def key(self, name: str) -> tuple[bool, Event | None]:
        if name in ("enter", "space"):
            return True, self._event(list(ACTIONS)[self._action])
        if name in ("left", "right", "tab"):
            self._action = (self._action + (-1 if name == "left" else 1)) % len(ACTIONS)
        steps = {"up": -1, "wheel up": -1, "down": 1, "wheel down": 1}
        self._select(self._chosen + steps.get(name, 0))
        return True, Event("cancel") if name == "escape" else None

    def point_at(self, name: str) -> None:
        names = [f"{action or 'cancel'} button" for action in ACTIONS]
        self._action = names.index(name) if name in names else self._action

    def choose(self, event: Event | None) -> Event | None:
        if event and event.kind == "select":
            self._select(int(event.value))
            return None
        return event

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        height = min(TALLEST, size[1] - 2 * MARGIN - HEADER - PADDING)
        room, parts = sheet(size, "Go back", height, WIDEST)
        wide = room.width >= TWO_COLUMNS
        buttons = BUTTON if wide else 2 * BUTTON + GAP
        above = room._replace(height=room.height - buttons - 2 * GAP)
        if wide:
            listing = above._replace(width=room.width * 9 // 20)
            detail = above._replace(x=listing.right + 20, width=room.right - listing.right - 20)
        else:
            listing = above._replace(height=above.height * 3 // 5)
            detail = above._replace(
                y=listing.bottom + GAP, height=above.bottom - listing.bottom - GAP
            )
        parts += [*self._list(listing, hovered), self._detail(detail, with_picture=wide)]
        columns = len(ACTIONS) if wide else 2
        width = (room.width + GAP) // columns
        for index, (action, label) in enumerate(ACTIONS.items()):
            row, column = divmod(index, columns)
            top = room.bottom - buttons + row * (BUTTON + GAP)
            rect = Rect(room.x + column * width, top, width - GAP, BUTTON)
            name, color = f"{action or 'cancel'} button", SLATE if index else GREEN
            parts.append(
                button(name, rect, label, color, self._event(action), index == self._action)
            )
        return parts

    def _event(self, action: str) -> Event:
        return Event(action, str(self._moments[self._chosen].number)) if action else Event("cancel")

    def _select(self, index: int) -> None:
        self._chosen = min(max(index, 0), len(self._moments) - 1)

    def _list(self, room: Rect, hovered: str) -> list[Widget]:
        rows = max(1, (room.height - 30) // ROW)
        self._first = min(max(self._first, self._chosen - rows + 1), self._chosen)
        shown = range(self._first, min(self._first + rows, len(self._moments)))
        parts = [
            self._row(index, Rect(room.x, room.y + row * ROW, room.width, ROW - 5), hovered)
            for row, index in enumerate(shown)
        ]
        half = Rect(room.x, room.y + rows * ROW, (room.width - GAP) // 2, 28)
        pages = [
            ("newer", half, shown.start - rows, shown.start > 0),
            (
                "older",
                half.moved(half.width + GAP, 0),
                shown.stop + rows - 1,
                shown.stop < len(self._moments),
            ),
        ]
        return parts + [
            button(
                name,
                rect,
                name.title(),
                SLATE,
                Event("select", str(to)),
                hovered == name,
                SMALL_STRONG,
            )
            for name, rect, to, is_needed in pages
            if is_needed
        ]

    def _row(self, index: int, rect: Rect, hovered: str) -> Widget:
        moment, name = self._moments[index], f"moment {self._moments[index].number}"
        border = YELLOW if index == self._chosen else WHITE if hovered == name else WELL.fill
        picture = Rect(rect.x + 5, rect.y + 5, (rect.height - 10) * 16 // 9, rect.height - 10)
        text = Rect(picture.right + 10, rect.y + 8, rect.right - picture.right - 16, 20)
        shapes: list[Shape] = [
            RoundedBox(rect, WELL._replace(border=border, border_width=2)),
            card_picture(picture, moment.picture, 5),
            line_in(text, f"{moment.when} · {moment.reason}", SMALL_STRONG, align=0),
            line_in(text.moved(0, 21), _summary(moment), SMALL._replace(color=MUTED), align=0),
        ]
        return Widget(name, rect, shapes, event=Event("select", str(index)))

    def _detail(self, room: Rect, with_picture: bool) -> Widget:
        moment, top = self._moments[self._chosen], room.y
        shapes: list[Shape] = []
        if with_picture:
            height = min(room.width * 9 // 16, room.height * 3 // 5)
            picture = room.middle(height * 16 // 9, height)._replace(y=top)
            shapes.append(card_picture(picture, moment.picture, 9))
            top = picture.bottom + GAP
        heading = (
            "What changed in the code next:" if moment.changes else "The code stayed the same."
        )
        line = Rect(room.x, top, room.width, 24)
        shapes.append(line_in(line, heading, BODY, align=0))
        step = CODE.font.line_height + 2
        most = max(0, (room.bottom - line.bottom) // step)
        lines = (
            moment.changes if len(moment.changes) <= most else [*moment.changes[: most - 1], "…"]
        )
        for row, text in enumerate(lines[:most]):
            style = CODE._replace(color={"-": REMOVED, "+": ADDED}.get(text[0], MUTED))
            rect = Rect(room.x, line.bottom + row * step, room.width, step)
            shapes.append(line_in(rect, text, style, align=0))
        return Widget("moment", room, shapes)


def _summary(moment: MomentCard) -> str:
    blocks = f"{moment.blocks:,} block{'' if moment.blocks == 1 else 's'} built"
    return f"{blocks} · then the code changed" if moment.changes else blocks
