"""What "Watch it build" shows at one step. It is already worded, so a front end only draws it."""

from typing import Literal, NamedTuple

from core.protocol.inside import Line, Value

# "play" also pauses. A number asks for that step.
ReplayAction = Literal["open", "close", "play", "back", "forward", "first", "last", "speed", "turn"]
ReplayRequest = ReplayAction | int

OPENING_KEY = "f9"  # While "See inside" is open.
REPLAY_KEYS: dict[str, ReplayAction] = {
    "left": "back",
    "right": "forward",
    "space": "play",
    "home": "first",
    "end": "last",
    "s": "speed",
    "t": "turn",
    "escape": "close",
    OPENING_KEY: "close",
}


class Replay(NamedTuple):
    step: int  # From 1.
    steps: int
    line: Line
    code: str  # What is written on that line.
    heading: str  # Such as "Line 12, in house, called from line 40".
    story: str  # What the line has just done, such as "Laid Stone at (0, 3, 0)."
    values: tuple[Value, ...]
    is_mistake: bool = False  # Whether the story is of one.
    notice: str = ""  # What is left out of the recording, or how it ends.
    is_playing: bool = False
    speed: str = ""
    can_turn: bool = False
