"""How one creature looks in a frame."""

from typing import NamedTuple

from core.mistakes.values import Point
from core.physics.rays import Vector
from core.protocol.assets import Color


class Pose(NamedTuple):
    name: int  # It stays the same for as long as the creature is in the game.
    figure: int
    feet: Point
    stands: float  # The y of its body. After a step up, `feet` is still rising to this.
    heading: float
    scale: Vector
    tilt: tuple[float, float]  # Degrees: nose down, and over to its right.
    walked: float
    pace: float
    hurt: bool
    burning: bool
    deck: Vector | None  # From the feet to a top corner, if it can be stood on.
    speech: str  # What its bubble says, if it has one.
    tag: tuple[str, Color] | None = None  # Another player's name, and their colour.
    bar: float | None = None  # How full the bar over its head is, from 0 to 1.
