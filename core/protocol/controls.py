"""The keys that walk and look, and how fast a player turns. Every front end follows these."""

WALK_KEYS = {
    "forward": ("w", "up"),
    "left": ("a", "left"),
    "back": ("s", "down"),
    "right": ("d", "right"),
}
LOOK_KEYS = {"up": "i", "left": "j", "down": "k", "right": "l"}
JUMP_KEY = "space"  # In a side view, the keys for walking forward jump too.
SINK_KEY = "shift"

DEGREES_A_PIXEL = 0.14  # The mouse turns the player this far, at a sensitivity of 1.
DRAG_SPEED = 1.6  # Dragging has less room than a captured mouse, so it turns faster.
FINGER_SPEED = 2.2  # A thumb has even less room.
DEGREES_A_SECOND = 130  # The keys in LOOK_KEYS turn the player this fast.
LONGEST_KEY_TURN = 0.1  # A slower frame counts as this many seconds, so it spins nobody round.
CLICK_SLACK = 5  # A click that wanders more pixels than this is a drag.

KNOB_TRAVEL = 40  # The joystick's knob moves this many pixels from its middle.
DEAD_ZONE = 0.15  # A thumb resting near the joystick's middle should not creep along.
