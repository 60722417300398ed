"""The window as the game sees it: a size, a pointer, and keys by name."""

import sys
import time
from string import ascii_lowercase
from typing import Any, NamedTuple

from panda3d.core import WindowProperties
from PIL import Image

from blockyard.desktop import ursina_app
from blockyard.desktop.input.mouse_look import MouseLook
from blockyard.desktop.input.wheel import WheelLimit
from core.mistakes.errors import Mistake
from entities.backend.ursina_import import quietly

SHOW_SECONDS = 5
EDITING_KEYS = ("backspace", "delete", "left", "right", "home", "end")
_LETTERS = frozenset(ascii_lowercase)
_NAMES = {
    "mouse1": "left click",
    "mouse2": "middle click",
    "mouse3": "right click",
    "wheel_up": "wheel up",
    "wheel_down": "wheel down",
    **{f"arrow_{way}": way for way in ("up", "down", "left", "right")},
    **{f"{side}{key}": key for side in "lr" for key in ("shift", "control", "meta")},
}


class KeyEvent(NamedTuple):
    """A letter is the key with that label, or in that place if no key has it, as on a Greek
    keyboard. A digit is the key in that place on any keyboard."""

    key: str
    down: bool
    with_ctrl: bool = False  # Of a left click.


class Typed(NamedTuple):
    """A character as the keyboard's layout makes it, or one of EDITING_KEYS. Both repeat."""

    text: str


class Window:
    def __init__(self, app: Any) -> None:
        self._win, self._mouse = app.win, app.mouseWatcherNode
        self.onscreen = hasattr(app.win, "get_pointer")
        self.held: set[str] = set()  # By place: "w" is the key above "s" on any keyboard.
        self.closed = False
        self.focused = True
        self._down: set[str] = set()
        self._stale: set[str] = set()  # Keys that type nothing until they are pressed again.
        self._by_place: set[str] = set()  # Letters that are down, and are no key's label.
        self._wheel = WheelLimit()
        self._events: list[KeyEvent | Typed] = []
        self._look: MouseLook | None = None
        self._cursor_hidden = False
        self._windowed: WindowProperties | None = None
        if self.onscreen:
            keyboard = app.buttonThrowers[0].node()
            keyboard.set_raw_button_down_event("place down")
            keyboard.set_raw_button_up_event("place up")
            for edge, down in (("Down", True), ("Up", False)):
                app.accept(f"button{edge}", self._on_label, [down])
                app.accept(f"place {edge.lower()}", self._on_place, [down])
            app.accept("keystroke", self._on_character)
            app.accept("buttonHold", self._on_editing_key)
            app.win.set_close_request_event("close")
            app.accept("close", setattr, [self, "closed", True])

    @property
    def size(self) -> tuple[int, int]:
        return max(1, self._win.get_x_size()), max(1, self._win.get_y_size())

    @property
    def captured(self) -> bool:
        return self._look is not None

    @property
    def is_fullscreen(self) -> bool:
        return self._windowed is not None

    @property
    def pointer(self) -> tuple[float, float] | None:
        """Pixels from the top left, unless the mouse is captured or somewhere else."""
        if not self.onscreen or self._look or not self._mouse.has_mouse():
            return None
        # As of the last events. Asking the window itself would wait for the display to answer.
        (x, y), (width, height) = self._mouse.get_mouse(), self.size
        return round((1 + x) / 2 * width), round((1 - y) / 2 * height)

    def events(self) -> list[KeyEvent | Typed]:
        """What has happened since the last call. Losing the focus lets go of everything."""
        if self.onscreen:
            ursina_app.poll()
            was_focused, self.focused = self.focused, self._win.get_properties().foreground
            self.closed |= self._win.is_closed()
            if was_focused and not self.focused:
                self.held.clear()
                self._by_place.clear()
                self.capture(False)
                for key in sorted(self._down):
                    self._note(key, False)
        events, self._events = self._events, []
        return events

    def start_typing(self) -> None:
        """A W that is still held for walking must not fill an answer with its repeats."""
        self._stale = set(self._down)

    def look(self) -> tuple[float, float]:
        """How many pixels the captured mouse has moved since the last call."""
        if not self._look:
            return 0, 0
        pointer = self._win.get_pointer(0)
        return self._look.read((pointer.x, pointer.y) if pointer.in_window else None, self.size)

    def capture(self, on: bool) -> None:
        if self.onscreen and on != self.captured:
            if not on and self.focused:  # It comes back into sight where the crosshair is.
                self._warp(self.size[0] // 2, self.size[1] // 2)
            self._look = MouseLook(self._warp, late=sys.platform == "darwin") if on else None
            mode = WindowProperties.M_confined if on else WindowProperties.M_absolute
            self._request(mouse_mode=mode, cursor_hidden=on or self._cursor_hidden)

    def hide_cursor(self, hidden: bool) -> None:
        if hidden != self._cursor_hidden:
            self._cursor_hidden = hidden
            self._request(cursor_hidden=hidden or self.captured)

    def set_title(self, title: str) -> None:
        self._request(title=title.encode("utf-8", "replace").decode())

    def toggle_fullscreen(self) -> None:
        if not self.onscreen:
            return
        if before := self._windowed:
            self._windowed = None
            self._request(fullscreen=False, size=tuple(before.size))
            if sys.platform == "win32":  # Which puts it in the corner, title bar out of reach.
                self._request(origin=tuple(before.origin))
        else:
            self._windowed, pipe = WindowProperties(self._win.get_properties()), self._win.pipe
            self._request(fullscreen=True, size=(pipe.display_width, pipe.display_height))

    def picture(self) -> Image.Image:
        """Draw a frame, and return it. A new window cannot be read until the desktop shows it."""
        give_up = time.monotonic() + SHOW_SECONDS
        while True:
            ursina_app.draw()
            ursina_app.present()
            if texture := self._win.get_screenshot():
                break
            if time.monotonic() > give_up:
                raise Mistake("The window is not on the screen.", "Bring it to the front.")
            time.sleep(0.02)
        pixels = bytes(texture.get_ram_image_as("RGB"))
        size = texture.get_x_size(), texture.get_y_size()
        return Image.frombytes("RGB", size, pixels, "raw", "RGB", 0, -1).crop((0, 0, *self.size))

    def _request(self, **changes: object) -> None:
        if self.onscreen:  # Only the changes, or the window would snap back to where it opened.
            self._win.request_properties(WindowProperties(**changes))
            with quietly():
                ursina_app.poll()

    def _warp(self, x: int, y: int) -> bool:
        return bool(self._win.move_pointer(0, x, y))

    def _on_label(self, down: bool, button: str) -> None:
        key = _NAMES.get(button, button)
        any_scroll = down and key.startswith("wheel") and sys.platform != "linux"
        if any_scroll and not self._wheel.counts(key, time.monotonic()):
            return
        if not key.isdigit():
            self._note(key, down)
        if down:
            self._on_editing_key(button)

    def _on_character(self, character: str) -> None:
        key = "space" if character == " " else character.lower()
        may_be_stale = not character.isascii() and self._stale & self._by_place
        if character.isprintable() and key not in self._stale and not may_be_stale:
            self._events.append(Typed(character))

    def _on_editing_key(self, button: str) -> None:
        key = _NAMES.get(button, button)
        if key in EDITING_KEYS and key not in self._stale:
            self._events.append(Typed(key))

    def _on_place(self, down: bool, button: str) -> None:
        key = _NAMES.get(button, button)
        (self.held.add if down else self.held.discard)(key)
        if down and key in _LETTERS and self._goes_by_place(key):
            self._by_place.add(key)
        if key.isdigit() or key in self._by_place:
            self._note(key, down)
        if not down:
            self._by_place.discard(key)

    def _goes_by_place(self, letter: str) -> bool:
        """Asked at each press, because the layout can be switched during play."""
        layout = self._win.get_keyboard_map()
        if layout.get_mapped_button(letter).name in _LETTERS:
            return False
        keys = range(layout.get_num_buttons())
        return all(layout.get_mapped_button(number).name != letter for number in keys)

    def _note(self, key: str, down: bool) -> None:
        if down != (key in self._down):  # Not a repeat, nor the end of a press made elsewhere.
            (self._down.add if down else self._down.discard)(key)
            self._stale.discard(key)
            # Now, not when the frame reads it: on a slow computer Ctrl is up again by then.
            ctrl = "control" in self.held
            if down and key in ("z", "y") and self.held & {"control", "meta"}:
                key = "ctrl+y" if "shift" in self.held else f"ctrl+{key}"
            self._events.append(KeyEvent(key, down, down and key == "left click" and ctrl))
