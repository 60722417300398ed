"""Cards that stop play until the player answers, and the pieces that they share."""

import colorsys
from collections.abc import Sequence
from typing import NamedTuple

from core.protocol.hud import StartCard
from textures_gen.colors import Color, to_bytes
from ui.events import Event
from ui.theme import (
    BODY,
    CARD,
    HEADING,
    INK,
    SLATE,
    STRONG,
    SUBHEADING,
    WHITE,
    blend,
)
from ui.toolkit.fonts import text_width
from ui.toolkit.rect import GAP, MARGIN, Rect, Size, window_rect
from ui.toolkit.shapes import Look, Paragraph, Rgba, RoundedBox, Shape, Style, Widget, line_in

PADDING = 26
HEADER = 70  # The room for a card's heading.


class Dialog:
    """Something that takes every click. Each method that acts returns the event to send, if any."""

    dims = True

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        raise NotImplementedError

    def clear_of(self, problem: Rect | None, size: Size, hovered: str = "") -> list[Widget]:
        """Its parts, out from under the problem panel as far as the window lets them."""
        parts = self.parts(size, hovered)
        return _step_aside(parts, problem, size) if problem else parts

    def key(self, name: str) -> tuple[bool, Event | None]:
        """Whether the key was taken, and what it asks for."""
        raise NotImplementedError

    def point_at(self, name: str) -> None:
        """The pointer has moved onto the part called `name`."""

    def choose(self, event: Event | None) -> Event | None:
        """A part was pressed. An event that concerns only the dialog goes no further."""
        return event


def button(
    name: str, rect: Rect, text: str, color: Rgba, event: Event, lit: bool, style: Style = STRONG
) -> Widget:
    """A raised button, brighter and ringed while it is `lit`."""
    look = Look(blend(color, WHITE, 0.12) if lit else color, min(12, rect.height // 4), lip=4)
    if lit:
        look = look._replace(border=WHITE, border_width=2)
    words = line_in(rect.grown(-4).moved(0, -2), text, style._replace(color=readable_on(color)))
    return Widget(name, rect, [RoundedBox(rect, look), words], event=event)


def _step_aside(parts: list[Widget], other: Rect, size: Size) -> list[Widget]:
    """A card's parts, moved down or right from under `other`, as far as the window lets them."""
    card = parts[0].rect
    if not card.overlaps(other):
        return parts
    right = min(other.right + GAP - card.x, size[0] - MARGIN - card.right)
    down = min(other.bottom + GAP - card.y, size[1] - MARGIN - card.bottom)
    beside = other.right <= size[0] // 2
    return [part.moved(right, 0) if beside else part.moved(0, down) for part in parts]


def readable_on(color: Rgba) -> Rgba:
    brightness = 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]
    return INK if brightness > 150 else WHITE


def button_color(color: Color) -> Rgba:
    """Pure colours are harsh or murky on a button: soften them, and warm yellow towards gold."""
    hue, saturation, value = colorsys.rgb_to_hsv(*color[:3])
    if abs(hue - 1 / 6) < 0.02:
        hue = 0.132
    elif abs(hue - 1 / 3) < 0.02:
        hue = 0.36
    value = max(value, 0.68 if saturation > 0.3 else 0.25)
    return to_bytes((*colorsys.hsv_to_rgb(hue, min(saturation, 0.72), value), 1))


class StartDialog(Dialog):
    def __init__(self, title: str, card: StartCard) -> None:
        self._title, self._card = title, card
        self.dims = bool(card.text)

    def key(self, name: str) -> tuple[bool, Event | None]:
        return (True, Event("start")) if name in ("enter", "space") else (False, None)

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        window, card = window_rect(size), self._card
        style = SUBHEADING if card.text else HEADING
        label = Paragraph(card.button, style, min(440, size[0]) - 120, 1)
        rect = window.middle(max(190, label.width + 56), 54 if card.text else 72)
        parts = []
        if card.text:
            width = min(460, size[0] - 2 * MARGIN)
            title = Paragraph(self._title, HEADING, width - 2 * PADDING, 2)
            spare = size[1] - 2 * MARGIN - title.height - rect.height - 3 * PADDING - GAP
            text = Paragraph(card.text, BODY, width - 2 * PADDING, spare // BODY.font.line_height)
            sheet = window.middle(
                width, title.height + GAP + text.height + rect.height + 3 * PADDING
            )
            top = Rect(sheet.x, sheet.y + PADDING, width, title.height)
            below = Rect(sheet.x, top.bottom + GAP, width, text.height)
            shapes = [RoundedBox(sheet, CARD), *title.centred_in(top), *text.centred_in(below)]
            parts.append(Widget("start card", sheet, shapes))
            rect = rect._replace(y=below.bottom + PADDING - 4)
        color, lit = button_color(card.color), hovered == "start button"
        return [
            *parts,
            button("start button", rect, card.button, color, Event("start"), lit, style),
        ]


class Answer(NamedTuple):
    name: str
    label: str
    event: Event
    color: Rgba = SLATE


class QuestionDialog(Dialog):
    """A few words, and a button for each answer. Esc sends `escape`."""

    def __init__(
        self,
        title: str,
        text: str,
        answers: Sequence[Answer],
        escape: Event | None,
        width: int = 340,
    ) -> None:
        self._title, self._text, self._answers = title, text, answers
        self._escape, self._width = escape, width
        self._focus = 0

    def point_at(self, name: str) -> None:
        names = [f"{answer.name} button" for answer in self._answers]
        self._focus = names.index(name) if name in names else self._focus

    def key(self, name: str) -> tuple[bool, Event | None]:
        if name == "escape":
            return self._escape is not None, self._escape
        if name in ("enter", "space"):
            return True, self._answers[self._focus].event
        focus = moved_focus(name, self._focus, len(self._answers))
        self._focus = self._focus if focus is None else focus
        return focus is not None, None

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        spare, count = size[1] - 2 * MARGIN - HEADER - PADDING - 20, len(self._answers)
        step = max(30, min(46 + GAP, spare * 2 // 3 // count))
        room = min(self._width, size[0] - 2 * MARGIN) - 2 * PADDING
        words = Paragraph(self._text, BODY, room, (spare - count * step) // BODY.font.line_height)
        inside, parts = sheet(
            size, self._title, words.height + 20 + count * step - GAP, self._width
        )
        text = inside._replace(height=words.height)
        parts.append(Widget("question", text, words.centred_in(text)))
        for index, (name, label, event, color) in enumerate(self._answers):
            rect = Rect(inside.x, text.bottom + 20 + index * step, inside.width, step - GAP)
            parts.append(button(f"{name} button", rect, label, color, event, index == self._focus))
        return parts


def moved_focus(key: str, focus: int, count: int) -> int | None:
    """Where a key moves the focus to, or None for a key that has no such use."""
    if key in ("up", "down", "left", "right", "tab"):
        return (focus + (-1 if key in ("up", "left") else 1)) % count
    if key.isdecimal():  # Only moves the focus: a hotbar habit must not quit the game.
        return int(key) - 1 if 0 < int(key) <= count else focus
    return None


def sheet(size: Size, heading: str, height: int, width: int = 340) -> tuple[Rect, list[Widget]]:
    """A card with a heading, and the room of `height` beneath that heading."""
    card = window_rect(size).middle(min(width, size[0] - 2 * MARGIN), HEADER + height + PADDING)
    room = Rect(card.x + PADDING, card.y + HEADER, card.width - 2 * PADDING, height)
    style = HEADING if text_width(heading, HEADING.font) <= room.width else SUBHEADING
    title = line_in(Rect(room.x, card.y + 16, room.width, 42), heading, style)
    shapes: list[Shape] = [RoundedBox(card, CARD), title]
    return room, [Widget("pause menu", card, shapes)]
