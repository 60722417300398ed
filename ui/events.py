"""What passes between the game and its interface, as plain data."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PIL.Image import Image


class Event(NamedTuple):
    """Something the player asked for, such as `Event("slot", "2")` or `Event("resume")`."""

    kind: str
    value: str = ""


Send = Callable[[Event], None]


@dataclass(frozen=True)
class PauseState:
    sensitivity: float
    sound: bool
    has_history: bool = False
    has_saved_values: bool = False
    field_of_view: float = 66
    inverted_look: bool = False
    full_screen: bool = False
    looks_around: bool = True
    zoom: float = 1
    screen_shake: bool = True
    is_a_guest: bool = False  # In a shared world, which goes on, and is the teacher's to restart.


@dataclass(frozen=True)
class TitleCard:
    """One game in the title menu. `name` comes back in its "play" event."""

    name: str
    title: str
    blurb: str
    picture: Image | None = None


@dataclass(frozen=True)
class MomentCard:
    """One moment that a game can go back to."""

    number: int
    when: str
    reason: str
    blocks: int
    changes: list[str]
    picture: Image | None
