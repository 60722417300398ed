"""What a front end tells a game."""

from typing import NamedTuple

from core.mistakes.values import Point
from core.physics.player_motion import Intent


class PlayerInput(NamedTuple):
    """`intent` and `pointer` hold until the next one. `turn` happens once."""

    intent: Intent = Intent()
    turn: tuple[float, float] = (0.0, 0.0)  # Degrees to the right, and up.
    pointer: Point | None = None  # Where in a 2D world the mouse is.
    corner: Point = Point(0, 0, 0)  # And the view's top left, which tells a drag from a scroll.


class KeyPress(NamedTuple):
    """`key` is one of `keys.KEYS`, "ctrl+z", "ctrl+y", or any other key's own name."""

    key: str
    down: bool = True


class ChooseSlot(NamedTuple):
    slot: int  # From 0.


NOT_NOW = -1  # As the value of an `Answer`, this leaves a typed question unanswered.


class Answer(NamedTuple):
    card: int  # Its number. An answer to a card that has gone is ignored.
    value: int | str  # Which choice, from 0, or what was typed.


class BackToStart(NamedTuple):
    """Go to the start or the latest checkpoint, and change nothing else."""


Input = PlayerInput | KeyPress | ChooseSlot | Answer | BackToStart
