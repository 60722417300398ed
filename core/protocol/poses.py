"""The creatures of a frame, as one array, so that a thousand can be drawn at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.mistakes.values import Point
from core.physics.rays import Vector

POSE = np.dtype(
    [
        ("name", "f8"),  # It stays the same for as long as the creature is in the game.
        ("figure", "f8"),
        ("stands", "f8"),  # The y of its body. After a step up, `feet` is still rising to this.
        ("heading", "f8"),
        ("walked", "f8"),
        ("pace", "f8"),
        ("hurt", "f8"),  # This and the next are 0 or 1.
        ("burning", "f8"),
        ("feet", "f8", 3),
        ("scale", "f8", 3),
        ("tilt", "f8", 2),  # Degrees: nose down, and over to its right.
        ("deck", "f8", 3),  # From the feet to a top corner, if it can be stood on. Otherwise 0.
    ]
)
Poses = NDArray[np.void]  # Of POSE.


class Speaker(NamedTuple):
    """A creature with a speech bubble."""

    name: int
    figure: int
    feet: Point
    scale: Vector
    speech: str
