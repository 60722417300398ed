"""What happened since the last frame, to be shown or played once."""

from typing import NamedTuple

from core.mistakes.values import Cell, Point
from core.protocol.assets import Color
from core.protocol.pose import Pose


class SoundPlayed(NamedTuple):
    sound: int
    volume: float


class BlockBroken(NamedTuple):
    cell: Cell
    color: Color


class Defeated(NamedTuple):
    pose: Pose  # As it was last seen.


class Flashed(NamedTuple):
    color: Color


class Burst(NamedTuple):
    place: Point
    color: Color
    size: float


class Shaken(NamedTuple):
    """The picture shakes, unless this player has turned that off."""


class ToolSwung(NamedTuple):
    tool: int
    jab: bool = False  # A short poke, in place of a whole swing.


Event = SoundPlayed | BlockBroken | Defeated | Flashed | Burst | Shaken | ToolSwung
