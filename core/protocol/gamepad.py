"""What a gamepad does, in every front end. Its buttons have the names that are on an Xbox pad.

In play a button stands for a key, so a scene needs to know nothing about pads.
"""

from collections.abc import Sequence

from core.protocol.controls import JUMP_KEY
from core.protocol.views import DRIVING, View

PAD_DEAD_ZONE = 0.2  # A worn stick rests this far from the middle, in either direction.
PAD_FIRM_PUSH = 0.6  # A stick or a trigger that is pushed further than this counts as a button.
PAD_DEGREES_A_SECOND = 190  # The right stick turns this fast, at a sensitivity of 1.
PAD_POINTER_SPEED = 700  # Where the mouse points, it moves the pointer this many pixels a second.

PAD_SHORTCUTS = {"Start": "pause", "Back": "help"}
# In a menu or on a card, the left stick is the same as the D-pad.
PAD_IN_MENUS = {
    "A": "enter",
    "B": "escape",
    "Up": "up",
    "Down": "down",
    "Left": "left",
    "Right": "right",
}

_IN_EVERY_GAME = {
    "A": JUMP_KEY,
    "LB": "wheel up",
    "RB": "wheel down",
    "Up": "up",
    "Down": "down",
    "Left": "left",
    "Right": "right",
}
_CLICKS = {"RT": "left click", "LT": "right click"}
_PEDALS = {"RT": "up", "LT": "down"}
_FOR_ACTIONS = ("X", "Y", "B", "L3", "R3")  # The last two are the sticks, pressed in.
_EASY_TO_REACH = 3


def keys_for_buttons(actions: Sequence[str], view: View) -> dict[str, str]:
    """`actions` are the keys of a game's own buttons, in order.

    Where they are many, those that a trigger stands for make room for the rest.
    """
    fixed = _IN_EVERY_GAME | (_PEDALS if view == DRIVING else _CLICKS)
    keys = [key for key in dict.fromkeys(actions) if key not in _IN_EVERY_GAME.values()]
    if len(keys) > _EASY_TO_REACH:
        keys = [key for key in keys if key not in fixed.values()]
    return dict(zip(_FOR_ACTIONS, keys, strict=False)) | fixed
