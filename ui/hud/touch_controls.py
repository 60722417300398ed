"""On-screen controls: a joystick or arrows at the bottom left, buttons at the right."""

import math
from collections.abc import Sequence
from functools import partial

from PIL import Image

from core.protocol.controls import DEAD_ZONE, KNOB_TRAVEL
from core.protocol.hud import HudState
from textures_gen.icons import Direction, arrow
from ui.events import Event, Send
from ui.hud.hotbar import FLOOR
from ui.theme import PANEL, WHITE
from ui.toolkit.fonts import Font, Paragraph, Style
from ui.toolkit.painting import Look
from ui.toolkit.rect import GAP, MARGIN, Pixel, Rect, Size, slide_up
from ui.toolkit.widgets import Panel, PanelButton, Patch, Picture, Widget
from ui.toolkit.words import line
from ui.toolkit.zoom import pixels

MENU_SIZE = 40
JOYSTICK_SIZE, KNOB_SIZE = 124, 54
ARROWS: dict[Direction, Pixel] = {"up": (0, 1), "left": (-1, 0), "down": (0, -1), "right": (1, 0)}
PEDALS = ("Brake", -1), ("Go", 1)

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


class Joystick(PanelButton):
    def __init__(self, controls: "TouchControls", rect: Rect) -> None:
        super().__init__(controls, rect, (STICK_BASE,), role="joystick")
        self._rest = rect.inside.middle(KNOB_SIZE, KNOB_SIZE)
        self._knob = Panel(self, self._rest, KNOB)

    def on_drag(self, point: Pixel | None) -> None:
        (x, y), (middle_x, middle_y) = point or self._rest.center, self._rest.center
        right, forward = (x - middle_x) / KNOB_TRAVEL, (middle_y - y) / KNOB_TRAVEL
        push = math.hypot(right, forward)
        right, forward = (
            each / max(push, 1) if push > DEAD_ZONE else 0 for each in (right, forward)
        )
        self.parent.move = right, forward
        self._knob.rect = self._rest.moved(
            round(right * KNOB_TRAVEL), -round(forward * KNOB_TRAVEL)
        )


class ArrowButton(PanelButton):
    def __init__(self, controls: "TouchControls", rect: Rect, direction: Direction) -> None:
        super().__init__(controls, rect, (PAD,), role=f"pad {direction}")
        self.push, side = ARROWS[direction], rect.width // 2
        Picture(
            self, rect.inside.middle(side, side), Image.fromarray(arrow(direction, pixels(side)))
        )

    def on_drag(self, point: Pixel | None) -> None:
        """A finger that went down on one arrow may slide to the others."""
        pedal = self.parent.move[1] if self.parent.has_pedals else 0
        self.parent.move = 0, pedal
        for button in self.parent.parts():
            if isinstance(button, ArrowButton):
                reach = button.rect.grown(GAP // 2).moved(-self.rect.x, -self.rect.y)
                is_held = bool(point and reach.contains(point))
                button.wear(PAD_PRESSED if is_held else PAD)
                if is_held:
                    self.parent.move = button.push[0], button.push[1] + pedal


class Pedal(PanelButton):
    """A window has one pointer, which must steer too. So Go stays down until Brake is pressed."""

    def __init__(self, controls: "TouchControls", rect: Rect, label: str, push: int) -> None:
        super().__init__(controls, rect, (ROUND,), role=f"pedal {label}")
        self.push = push
        line(self, rect.inside, label, Style(Font(13, bold=True), WHITE))

    def on_drag(self, point: Pixel | None) -> None:
        self.parent.move = 0, self.push if point else max(self.push, 0)
        for pedal in self.parent.parts():
            if isinstance(pedal, Pedal):
                pedal.wear(ROUND_PRESSED if pedal.push == self.parent.move[1] else ROUND)


class TouchControls(Widget):
    """`move` is how far right and forward they are pushed, each from -1 to 1."""

    move: Pixel = (0, 0)
    taken: Sequence[Rect] = ()
    jump: PanelButton | None = None
    has_pedals = False

    def follow(
        self, state: HudState, window: Rect, touch: bool, hotbar: Sequence[Rect], send: Send
    ) -> None:
        wanted = state.buttons if touch or state.buttons_on_desktop else ()
        kind = state.view, state.direction_pad, state.walks, bool(state.card)
        if not self.outdated(wanted, kind, window, touch, hotbar):
            return
        self.move, self.taken, self.jump = (0, 0), [], None
        self._window, self._hotbar = window, hotbar
        self.has_pedals = touch and state.view.name == "driving"
        if state.card:
            return
        if touch and state.walks:
            self._add_movement(state)
        jumps = touch and state.view.jumps
        pedals = PEDALS if self.has_pedals else ()
        places = self._places(len(pedals) + len(wanted) + jumps, touch)
        for label, push in pedals:
            Pedal(self, places.pop(0), label, push)
        for button, rect in zip(wanted, places, strict=False):
            press = partial(send, Event("key", button.key))
            self._round_button(rect, button.label, f"button {button.label}").on_click = press
        if jumps:
            self.jump = self._round_button(places[-1], "Jump", "jump")
        if touch:
            rect = Rect(window.right - MARGIN - MENU_SIZE, MARGIN, MENU_SIZE, MENU_SIZE)
            menu = PanelButton(self, rect, (PANEL,), partial(send, Event("pause")), "open menu")
            for down in (-6, 0, 6):
                Patch(menu, rect.inside.middle(18, 2).moved(0, down), WHITE)
            self.taken = [*self.taken, rect]

    def _add_movement(self, state: HudState) -> None:
        if state.view.name in ("side", "driving"):
            left = self._claim(MARGIN, 2 * 64 + GAP, 64)._replace(width=64)
            ArrowButton(self, left, "left")
            ArrowButton(self, left.moved(64 + GAP, 0), "right")
        elif state.direction_pad or state.view.name == "above":
            side, step = 46, 48
            middle = self._claim(MARGIN, 2 * step + side, 2 * step + side).middle(side, side)
            for direction, (right, forward) in ARROWS.items():
                ArrowButton(self, middle.moved(int(right * step), int(-forward * step)), direction)
        else:
            Joystick(self, self._claim(MARGIN + 4, JOYSTICK_SIZE, JOYSTICK_SIZE))

    def _places(self, count: int, touch: bool) -> list[Rect]:
        """The round buttons fill rows from the bottom, and a short row keeps to the right."""
        if not count:
            return []
        columns = min(count, 2 if count <= 4 else 3)
        free = self._window.right - MARGIN - max((rect.right for rect in self.taken), default=0)
        step = max(48, min(72 if touch else 96, free // columns)) // 2 * 2
        side, margin = step - (GAP if touch else 12), MARGIN if touch else FLOOR
        width, height = (columns - 1) * step + side, (count - 1) // columns * step + side
        area, places = self._claim(self._window.right - margin - width, width, height), []
        for row, column in (divmod(index, columns) for index in range(count)):
            x = area.x + (column + max(0, (row + 1) * columns - count)) * step
            places.append(Rect(x, area.bottom - side - row * step, side, side))
        return places

    def _round_button(self, rect: Rect, label: str, role: str) -> PanelButton:
        button = PanelButton(self, rect, (ROUND, ROUND_HOVERED, ROUND_PRESSED), role=role)
        room = rect.inside.grown(-5)
        for size in (15, 13, 11):
            words = Paragraph(label, Style(Font(size, bold=True), WHITE), room.width - 4, 1)
            if words.whole and size <= words.room / 3.6:
                break
        button.text_entity = line(button, room, label, words.style)
        return button

    def _claim(self, x: int, width: int, height: int) -> Rect:
        """Room on the floor, or above the hotbar where the window is too narrow for both."""
        area = slide_up(Rect(x, self._window.bottom - FLOOR - height, width, height), self._hotbar)
        self.taken = [*self.taken, area]
        return area
