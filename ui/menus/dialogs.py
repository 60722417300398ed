"""Cards that stop play until the player answers: the start card and the pause menu."""

import colorsys

from core.protocol.hud import StartCard
from textures_gen.colors import Color, to_bytes
from ui.events import Event, PauseState
from ui.theme import (
    BODY,
    CARD,
    GREEN,
    HEADING,
    INK,
    RED,
    SLATE,
    STRONG,
    SUBHEADING,
    WELL,
    WHITE,
    blend,
)
from ui.toolkit.rect import GAP, MARGIN, Rect, Size, window_rect
from ui.toolkit.shapes import Look, Paragraph, Rgba, RoundedBox, Shape, Style, Widget, line_in

PADDING = 26


class Dialog:
    """Something that takes every click. Each method that acts returns the event to send, if any."""

    dims = True

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        raise NotImplementedError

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


def step_aside(parts: list[Widget], other: Rect, size: Size) -> list[Widget]:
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


class PauseDialog(Dialog):
    ROWS = ("resume", "start over", "sensitivity", "sound", "titles", "quit")
    ANSWERS = ("cancel", "confirm")

    def __init__(self, state: PauseState) -> None:
        self.state = state
        self._focus = "resume"

    @property
    def _choices(self) -> tuple[str, ...]:
        return self.ANSWERS if self._focus in self.ANSWERS else self.ROWS

    def point_at(self, name: str) -> None:
        row = name.removesuffix(" button").removesuffix(" -").removesuffix(" +")
        if row in self._choices:
            self._focus = row

    def choose(self, event: Event | None) -> Event | None:
        match event:
            case Event("start over"):
                self._focus = "cancel"
            case Event("cancel"):
                self._focus = "start over"
            case Event("confirm"):
                self._focus = "resume"
                return Event("start over")
            case _:
                return event
        return None

    def key(self, name: str) -> tuple[bool, Event | None]:
        choices, event = self._choices, None
        confirming = choices == self.ANSWERS
        if name == "escape":
            event = Event("cancel" if confirming else "resume")
        elif name in ("enter", "space"):
            event = None if self._focus == "sensitivity" else Event(self._focus)
        elif name in ("left", "right") and not confirming:
            if self._focus == "sensitivity":
                event = Event("sensitivity", "-" if name == "left" else "+")
            elif self._focus == "sound":
                event = Event("sound")
        elif name in ("up", "down", "left", "right", "tab"):
            step = -1 if name in ("up", "left") else 1
            self._focus = choices[(choices.index(self._focus) + step) % len(choices)]
        elif name.isdecimal():  # Only moves the focus: a hotbar habit must not quit the game.
            self._focus = choices[int(name) - 1] if 0 < int(name) <= len(choices) else self._focus
        else:
            return False, None
        return True, self.choose(event)

    def parts(self, size: Size, hovered: str) -> list[Widget]:
        if self._focus in self.ANSWERS:
            return self._question(size)
        step = max(32, min(54, (size[1] - 2 * MARGIN - 88) // len(self.ROWS)))
        sheet, parts = _sheet(size, "Paused", step * len(self.ROWS) - GAP)
        sound = "Sound: on" if self.state.sound else "Sound: off"
        labels = ("Resume", "Start over", "", sound, "Back to the titles", "Quit")
        for index, (row, label) in enumerate(zip(self.ROWS, labels, strict=True)):
            rect = Rect(sheet.x, sheet.y + index * step, sheet.width, step - GAP)
            if row == "sensitivity":
                parts += self._sensitivity(rect, hovered)
            else:
                parts.append(self._button(row, rect, label, GREEN if row == "resume" else SLATE))
        return parts

    def _button(self, row: str, rect: Rect, label: str, color: Rgba) -> Widget:
        return button(f"{row} button", rect, label, color, Event(row), self._focus == row)

    def _sensitivity(self, rect: Rect, hovered: str) -> list[Widget]:
        look = WELL._replace(radius=min(12, rect.height // 4))
        if self._focus == "sensitivity":
            look = look._replace(border=WHITE, border_width=2)
        less = Rect(rect.x + 5, rect.y + 5, 36, rect.height - 10)
        more = less._replace(x=rect.right - 5 - less.width)
        text = f"Mouse sensitivity: {round(self.state.sensitivity, 2):g}"
        words = line_in(rect.middle(more.x - less.right, rect.height), text, BODY)
        parts = [Widget("sensitivity", rect, [RoundedBox(rect, look), words])]
        for sign, label, place in (("-", "−", less), ("+", "+", more)):
            name, event = f"sensitivity {sign}", Event("sensitivity", sign)
            parts.append(button(name, place, label, SLATE, event, hovered == name, SUBHEADING))
        return parts

    def _question(self, size: Size) -> list[Widget]:
        text = "The world goes back to how it began. A backup of what you built is kept."
        words = Paragraph(text, BODY, min(340, size[0] - 2 * MARGIN) - 2 * PADDING, 5)
        sheet, parts = _sheet(size, "Start over?", words.height + 20 + 2 * 46 + GAP)
        text_rect = sheet._replace(height=words.height)
        cancel = Rect(sheet.x, text_rect.bottom + 20, sheet.width, 46)
        return [
            *parts,
            Widget("question", text_rect, words.centred_in(text_rect)),
            self._button("cancel", cancel, "Keep my world", SLATE),
            self._button("confirm", cancel.moved(0, 46 + GAP), "Yes, start over", RED),
        ]


def _sheet(size: Size, heading: str, height: int) -> tuple[Rect, list[Widget]]:
    """A card with a heading, and the room of `height` beneath that heading."""
    card = window_rect(size).middle(min(340, size[0] - 2 * MARGIN), 70 + height + PADDING)
    room = Rect(card.x + PADDING, card.y + 70, card.width - 2 * PADDING, height)
    title = line_in(Rect(room.x, card.y + 16, room.width, 42), heading, HEADING)
    shapes: list[Shape] = [RoundedBox(card, CARD), title]
    return room, [Widget("pause menu", card, shapes)]
