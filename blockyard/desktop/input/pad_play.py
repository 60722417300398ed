"""From a gamepad to a game's keys, and to where the player walks, looks and points."""

from blockyard.desktop.input.gamepad import Gamepad
from blockyard.desktop.input.held_keys import HeldKeys
from blockyard.storage.preferences import Preferences
from core.physics.player_motion import Intent
from core.protocol.controls import JUMP_KEY, LONGEST_KEY_TURN
from core.protocol.gamepad import PAD_DEGREES_A_SECOND, PAD_FIRM_PUSH, PAD_POINTER_SPEED
from core.protocol.views import SIDE, View

Pixel = tuple[float, float]


class PadPlay:
    def __init__(self, pad: Gamepad, held: HeldKeys) -> None:
        self._pad, self._held = pad, held
        self._keys: dict[str, str] = {}  # By the button that holds each.
        self._pointer: Pixel | None = None
        self._mouse: Pixel | None = None

    def press(self, button: str, key: str) -> None:
        self._keys[button] = key
        self._held.press(key, f"pad {button}")

    def release(self, button: str) -> None:
        self._keys.pop(button, None)
        self._held.release(f"pad {button}")

    def release_all(self) -> None:
        for button in list(self._keys):
            self.release(button)

    def added_to(self, intent: Intent, view: View) -> Intent:
        (right, forward), keys = self._pad.left, self._keys.values()
        if view == SIDE and abs(forward) < PAD_FIRM_PUSH:  # There, any push forward is a jump.
            forward = 0
        right += intent.right + ("right" in keys) - ("left" in keys)
        forward += intent.forward + ("up" in keys) - ("down" in keys)
        return intent._replace(
            right=min(max(right, -1), 1),
            forward=min(max(forward, -1), 1),
            jump=intent.jump or JUMP_KEY in keys,
        )

    def turn(self, seconds: float, preferences: Preferences) -> tuple[float, float]:
        """Degrees to the right and up."""
        right, up = self._moved(PAD_DEGREES_A_SECOND * preferences.sensitivity, seconds)
        return right, -up if preferences.inverted_look else up

    def pointer(self, mouse: Pixel | None, seconds: float, size: tuple[int, int]) -> Pixel | None:
        """The right stick and the mouse share one pointer: it follows whichever moved last."""
        if mouse != self._mouse:
            self._mouse, self._pointer = mouse, None
        if any(self._pad.right):
            (right, up), (width, height) = self._moved(PAD_POINTER_SPEED, seconds), size
            x, y = self._pointer or mouse or (width / 2, height / 2)
            self._pointer = min(max(x + right, 0), width - 1), min(max(y - up, 0), height - 1)
        return self._pointer or mouse

    def _moved(self, speed: float, seconds: float) -> tuple[float, float]:
        """Half a push goes at a quarter of the speed, which makes small aims easy."""
        (right, up), far = self._pad.right, speed * min(seconds, LONGEST_KEY_TURN)
        return right * abs(right) * far, up * abs(up) * far
