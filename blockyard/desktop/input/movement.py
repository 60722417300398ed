"""From held keys, the mouse and the touch controls to where the player walks and looks."""

from math import dist

from blockyard.desktop.window import Window
from blockyard.storage.preferences import Preferences
from core.physics.player_motion import Intent
from core.protocol.controls import (
    CLICK_SLACK,
    DEGREES_A_PIXEL,
    DEGREES_A_SECOND,
    DRAG_SPEED,
    JUMP_KEY,
    LONGEST_KEY_TURN,
    LOOK_KEYS,
    SINK_KEY,
    WALK_KEYS,
)
from ui.interface import Interface

Pixel = tuple[float, float]


class MovementInput:
    def __init__(self, window: Window, interface: Interface) -> None:
        self._window, self._interface = window, interface
        self._tapped_jump = False
        self._grabbed: Pixel | None = None
        self._dragged_to: Pixel | None = None

    def tap_jump(self) -> None:
        """For a press so short that it is over before the frame looks at what is held."""
        self._tapped_jump = True

    def grab(self, pointer: Pixel) -> None:
        self._grabbed, self._dragged_to = pointer, None

    def let_go(self) -> bool:
        """True if the press that ends now was a click and not a drag."""
        clicked = self._grabbed is not None and self._dragged_to is None
        self._grabbed = self._dragged_to = None
        return clicked

    def intent(self) -> Intent:
        held = self._window.held
        right, forward = self._interface.move
        walking = {way: not held.isdisjoint(keys) for way, keys in WALK_KEYS.items()}
        right += walking["right"] - walking["left"]
        forward += walking["forward"] - walking["back"]
        jump = JUMP_KEY in held or self._interface.jumping or self._tapped_jump
        self._tapped_jump = False
        return Intent(_unit(right), _unit(forward), jump, SINK_KEY in held)

    def turn(
        self, seconds: float, preferences: Preferences, taken: frozenset[str]
    ) -> tuple[float, float]:
        """Degrees to the right and up. `taken` are keys that the scene has its own use for."""
        x, y = self._window.look()
        pointer = self._window.pointer
        start = self._dragged_to or self._grabbed
        if start and pointer and (self._dragged_to or dist(start, pointer) > CLICK_SLACK):
            self._dragged_to = pointer
            x, y = (pointer[0] - start[0]) * DRAG_SPEED, (pointer[1] - start[1]) * DRAG_SPEED
        looking = {way: key in self._window.held - taken for way, key in LOOK_KEYS.items()}
        by_mouse = DEGREES_A_PIXEL * preferences.sensitivity
        by_keys = DEGREES_A_SECOND * min(seconds, LONGEST_KEY_TURN)
        up = y if preferences.inverted_look else -y
        return (
            x * by_mouse + (looking["right"] - looking["left"]) * by_keys,
            up * by_mouse + (looking["up"] - looking["down"]) * by_keys,
        )


def _unit(amount: float) -> float:
    return max(-1.0, min(1.0, amount))
