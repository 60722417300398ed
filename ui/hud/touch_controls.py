"""On-screen controls: a joystick or arrows at the bottom left, buttons at the right."""

import math
from collections.abc import Sequence

from core.protocol.hud import HudState
from textures_gen.icons import Direction, arrow
from ui.events import Event
from ui.hud.hotbar import FLOOR
from ui.theme import PANEL, WHITE
from ui.toolkit.fonts import Font, cut, text_width
from ui.toolkit.rect import GAP, MARGIN, Pixel, Rect, Size, slide_up
from ui.toolkit.shapes import Length, Look, Picture, RoundedBox, Style, Widget, line_in

JUMP = "jump"
JOYSTICK = "joystick"
MENU = "open menu"
MENU_SIZE = 40
JOYSTICK_SIZE = 124
KNOB_SIZE = 54
KNOB_TRAVEL = 40
DEAD_ZONE = 0.15  # A thumb resting near the middle should not creep along.

ARROWS: dict[Direction, Pixel] = {"up": (0, 1), "left": (-1, 0), "down": (0, -1), "right": (1, 0)}

ROUND = Look((44, 60, 82, 232), 64, (146, 166, 192, 240), 2)
ROUND_HOVERED = ROUND._replace(fill=(62, 82, 110, 240), border=(216, 228, 242, 255))
ROUND_PRESSED = ROUND._replace(fill=(104, 134, 174, 250), border=WHITE)
PAD = Look((16, 24, 36, 120), 13, (236, 242, 250, 130), 2)
PAD_PRESSED = PAD._replace(fill=(104, 134, 174, 220), border=WHITE)
STICK_BASE = PAD._replace(fill=(16, 24, 36, 84), radius=64)
KNOB = Look((240, 245, 252, 190), 64, WHITE, 2)


def is_phone_shaped(window: Size) -> bool:
    """Upright or on its side. Half of a laptop's screen is neither."""
    width, height = window
    return width <= 480 or (height <= 440 and width >= 2 * height)


class TouchControls:
    """Where the controls are, how they look, and which way they are being pushed."""

    def __init__(self, state: HudState, size: Size, touch: bool, hotbar: Sequence[Rect]) -> None:
        self.taken: list[Rect] = []
        self.move: Pixel = (0.0, 0.0)
        self._size, self._hotbar = size, hotbar
        self._joystick: Rect | None = None
        self._menu: Rect | None = None
        self._arrows: dict[Direction, Rect] = {}
        self._buttons: list[tuple[Widget, str]] = []
        if state.card:
            return
        if touch:
            self._place_movement(state)
        if touch or state.buttons_on_desktop:
            self._place_buttons(state, touch)
        if touch:
            self._menu = Rect(size[0] - MARGIN - MENU_SIZE, MARGIN, MENU_SIZE, MENU_SIZE)
            self.taken.append(self._menu)

    def steer(self, pressed: str, pointer: Pixel | None) -> None:
        """Follow a pointer that went down on `pressed`. It may slide from arrow to arrow."""
        self.move = (0.0, 0.0)
        if pointer and self._joystick and pressed == JOYSTICK:
            x, y = self._joystick.center
            right, forward = (pointer[0] - x) / KNOB_TRAVEL, (y - pointer[1]) / KNOB_TRAVEL
            if (push := math.hypot(right, forward)) > DEAD_ZONE:
                self.move = right / max(push, 1), forward / max(push, 1)
        elif pointer and pressed.startswith("pad "):
            for direction, rect in self._arrows.items():
                if rect.grown(GAP // 2).contains(pointer):
                    self.move = ARROWS[direction]

    def parts(self, hovered: str, pressed: str) -> list[Widget]:
        parts = [self._arrow(direction, rect) for direction, rect in self._arrows.items()]
        if base := self._joystick:
            right, forward = (round(amount * KNOB_TRAVEL) for amount in self.move)
            knob = base.middle(KNOB_SIZE, KNOB_SIZE).moved(right, -forward)
            parts.append(
                Widget(JOYSTICK, base, [RoundedBox(base, STICK_BASE), RoundedBox(knob, KNOB)])
            )
        for part, label in self._buttons:
            face = RoundedBox(part.rect, ROUND_HOVERED if part.name == hovered else ROUND)
            if part.name == pressed:
                face = RoundedBox(part.rect.grown(-3), ROUND_PRESSED)
            room = part.rect.grown(-5)
            words = line_in(room, label, _largest_style(label, room.width - 4))
            parts.append(part._replace(shapes=[face, words]))
        return [*parts, _menu_button(self._menu)] if self._menu else parts

    def _arrow(self, direction: Direction, rect: Rect) -> Widget:
        look, side = PAD_PRESSED if self.move == ARROWS[direction] else PAD, rect.width // 2
        picture = Picture(rect.middle(side, side), arrow, (direction, Length(side)))
        return Widget(f"pad {direction}", rect, [RoundedBox(rect, look), picture])

    def _place_movement(self, state: HudState) -> None:
        if state.side_view:
            area = self._claim(MARGIN, 2 * 64 + GAP, 64)
            left = area._replace(width=64)
            self._arrows = {"left": left, "right": left.moved(64 + GAP, 0)}
        elif state.direction_pad:
            side, step = 46, 48
            middle = self._claim(MARGIN, 2 * step + side, 2 * step + side).middle(side, side)
            for direction, (right, forward) in ARROWS.items():
                self._arrows[direction] = middle.moved(int(right * step), int(-forward * step))
        else:
            self._joystick = self._claim(MARGIN + 4, JOYSTICK_SIZE, JOYSTICK_SIZE)

    def _place_buttons(self, state: HudState, touch: bool) -> None:
        wanted: list[tuple[str, str, Event | None]] = []
        for button in state.buttons:
            name = f"button {button.label}"
            while any(name == other for other, _, _ in wanted):
                name += "'"
            wanted.append((name, button.label, Event("key", button.key)))
        if touch:
            wanted.append((JUMP, "Jump", None))
        if not wanted:
            return
        columns = min(len(wanted), 2 if len(wanted) <= 4 else 3)
        rows = math.ceil(len(wanted) / columns)
        free = self._size[0] - MARGIN - max((rect.right for rect in self.taken), default=0)
        step = max(48, min(72 if touch else 96, free // columns)) & ~1
        side, margin = step - (GAP if touch else 12), MARGIN if touch else FLOOR
        width, height = (columns - 1) * step + side, (rows - 1) * step + side
        area = self._claim(self._size[0] - margin - width, width, height)
        for index, (name, label, event) in enumerate(wanted):
            row, column = divmod(index, columns)
            column += max(0, (row + 1) * columns - len(wanted))  # A short row keeps to the right.
            rect = Rect(area.x + column * step, area.bottom - side - row * step, side, side)
            self._buttons.append((Widget(name, rect, (), event=event), label))

    def _claim(self, x: int, width: int, height: int) -> Rect:
        """Room on the floor, or above the hotbar where the window is too narrow for both."""
        area = slide_up(Rect(x, self._size[1] - FLOOR - height, width, height), self._hotbar)
        self.taken.append(area)
        return area


def _menu_button(rect: Rect) -> Widget:
    bars = [RoundedBox(rect.middle(18, 2).moved(0, down), Look(WHITE)) for down in (-6, 0, 6)]
    return Widget(MENU, rect, [RoundedBox(rect, PANEL), *bars], event=Event("pause"))


def _largest_style(label: str, width: int) -> Style:
    fonts = [Font(size, bold=True) for size in (15, 13, 11) if size <= width / 3.6]
    fitting = (font for font in fonts if text_width(cut(label, font, 999), font) <= width)
    return Style(next(fitting, Font(11, bold=True)), WHITE)
