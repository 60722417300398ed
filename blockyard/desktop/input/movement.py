"""From held keys, the mouse and the touch controls to where the player walks and looks."""

from math import dist

from blockyard.desktop.window import Window
from blockyard.storage.preferences import Preferences
from core.physics.player_motion import Intent
from ui.interface import Interface

DEGREES_A_PIXEL = 0.14
DRAG_SPEED = 1.6  # Dragging has less room than a captured mouse, so it turns faster.
DEGREES_A_SECOND = 130  # For I, J, K and L.
CLICK_SLACK = 5  # Pixels that a click may wander before it is a drag.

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
        right += bool(held & {"d", "right"}) - bool(held & {"a", "left"})
        forward += bool(held & {"w", "up"}) - bool(held & {"s", "down"})
        jump = "space" in held or self._interface.jumping or self._tapped_jump
        self._tapped_jump = False
        return Intent(_unit(right), _unit(forward), jump, "shift" in held)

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
        keys = self._window.held - taken
        by_mouse = DEGREES_A_PIXEL * preferences.sensitivity
        by_keys = DEGREES_A_SECOND * min(seconds, 0.1)
        up = y if preferences.inverted_look else -y
        return (
            x * by_mouse + (("l" in keys) - ("j" in keys)) * by_keys,
            up * by_mouse + (("i" in keys) - ("k" in keys)) * by_keys,
        )


def _unit(amount: float) -> float:
    return max(-1.0, min(1.0, amount))
