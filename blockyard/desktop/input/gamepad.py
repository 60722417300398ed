"""The first gamepad that is plugged in, read through Panda3D: its sticks, and buttons by name."""

from math import copysign
from time import monotonic
from typing import Any, NamedTuple

from panda3d.core import InputDevice, InputDeviceManager

from core.protocol.gamepad import PAD_DEAD_ZONE, PAD_FIRM_PUSH

Push = tuple[float, float]  # To the right and up, each from -1 to 1.

SEARCH_SECONDS = 1.0  # Between two looks for a pad, while there is none.
_BUTTONS = {
    "A": "face_a",
    "B": "face_b",
    "X": "face_x",
    "Y": "face_y",
    "LB": "lshoulder",
    "RB": "rshoulder",
    "LT": "ltrigger",
    "RT": "rtrigger",
    "L3": "lstick",
    "R3": "rstick",
    "Start": "start",
    "Back": "back",
    "Up": "dpad_up",
    "Down": "dpad_down",
    "Left": "dpad_left",
    "Right": "dpad_right",
}
_AXIS = InputDevice.Axis
_TRIGGERS = {"LT": _AXIS.left_trigger, "RT": _AXIS.right_trigger}  # Most pads have these instead.


class PadEvent(NamedTuple):
    button: str
    down: bool


class Gamepad:
    def __init__(self) -> None:
        self.left: Push = (0, 0)
        self.right: Push = (0, 0)
        self._devices = InputDeviceManager.get_global_ptr()
        self._device: Any = None
        self._search_at = 0.0
        self._down: set[str] = set()
        self._leaning: set[str] = set()  # The ways in which the left stick is pushed firmly.

    @property
    def is_there(self) -> bool:
        return self._device is not None

    def events(self, *, focused: bool, in_menu: bool) -> list[PadEvent]:
        """Since the last call. Unplugging the pad, or losing the focus, lets go of everything."""
        self._follow_the_plug()
        down: set[str] = set()
        self.left = self.right = 0, 0
        if self._device is not None and focused:
            down = {name for name in _BUTTONS if self._is_down(name)}
            self.left = self._stick(_AXIS.left_x, _AXIS.left_y)
            self.right = self._stick(_AXIS.right_x, _AXIS.right_y)
        elif not (self._down or self._leaning):
            return []
        x, y = self.left
        pushes = {"Right": x, "Left": -x, "Up": y, "Down": -y}
        leaning = {way for way, push in pushes.items() if push > PAD_FIRM_PUSH}
        pressed = (down - self._down) | (leaning - self._leaning if in_menu else set())
        events = [PadEvent(name, False) for name in sorted(self._down - down)]
        self._down, self._leaning = down, leaning
        return events + [PadEvent(name, True) for name in sorted(pressed)]

    def _follow_the_plug(self) -> None:
        if self._device is None and (now := monotonic()) >= self._search_at:
            self._search_at = now + SEARCH_SECONDS
            self._devices.update()
            pads = self._devices.get_devices(InputDevice.DeviceClass.gamepad)
            self._device = next(iter(pads), None)
        if self._device is not None:
            self._devices.update()
            self._device.poll()
            self._device.get_button_events()  # Panda3D keeps these for as long as nobody asks.
            if not self._device.connected:
                self._device = None

    def _is_down(self, name: str) -> bool:
        if name in _TRIGGERS and self._device.find_axis(_TRIGGERS[name]).value > PAD_FIRM_PUSH:
            return True
        return bool(self._device.find_button(_BUTTONS[name]).pressed)

    def _stick(self, across: object, up: object) -> Push:
        x, y = (self._device.find_axis(axis).value for axis in (across, up))
        return _past_dead_zone(x), _past_dead_zone(y)


def _past_dead_zone(push: float) -> float:
    """It starts from 0 at the edge of the zone, so that a gentle push is still gentle."""
    return copysign(max(0, abs(push) - PAD_DEAD_ZONE) / (1 - PAD_DEAD_ZONE), push)
