"""How places, colours and pictures are given to a surface."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
"""How far across and how far down a place is, from the top left corner."""

Rgba = Sequence[int]
"""Red, green, blue and opacity, each from 0 to 255."""

Pixels = NDArray[np.uint8]
"""A picture: RGBA, indexed [row, column], with the top row first."""


def slanting(picture: Pixels, corner: Point, across: Point, down: Point) -> NDArray[np.float64]:
    """The matrix that takes a picture's top left, top right and bottom left to three points."""
    height, width, _ = picture.shape
    right, below = np.subtract(across, corner) / width, np.subtract(down, corner) / height
    return np.array([[*right, 0], [*below, 0], [*corner, 1]]).T
