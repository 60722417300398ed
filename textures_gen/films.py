"""A sprite's frames, taken from paints in the shapes that they were drawn in."""

from collections.abc import Sequence

import numpy as np

from textures_gen.paints import TILE, Face, face_pixels
from textures_gen.surface.measures import Pixels

Drawing = tuple[Face, tuple[int, int]]  # With how many pixels wide and high it was drawn.


def film_of(drawings: Sequence[Drawing]) -> Pixels:
    """Frames of one size. A smaller drawing stands in the middle of its frame."""
    pictures = [_unstretched(*each) for each in drawings]
    rows, columns = (max(each.shape[axis] for each in pictures) for axis in (0, 1))
    film = np.zeros((len(pictures), rows, columns, 4), np.uint8)
    for frame, picture in zip(film, pictures, strict=True):
        high, wide, _ = picture.shape
        left = (columns - wide) // 2
        frame[rows - high :, left : left + wide] = picture
    return film


def _unstretched(face: Face, shape: tuple[int, int]) -> Pixels:
    """The pixel of the tile that is at the middle of each drawn one. A big picture has fewer."""
    counts = (max(1, round(side * min(1, TILE / max(shape)))) for side in shape)
    columns, rows = (((np.arange(count) + 0.5) * TILE / count).astype(int) for count in counts)
    return face_pixels(face).take(rows, 0).take(columns, 1)
