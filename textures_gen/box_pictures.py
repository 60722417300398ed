"""A picture of a few boxes, made by following a line of sight through each pixel."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from textures_gen.colors import Color
from textures_gen.paints import TILE, Paint, face_pixels
from textures_gen.resizing import Pixels, resize
from textures_gen.sketch import SUPERSAMPLE

Triple = tuple[float, float, float]
TintedBox = tuple[Color, Triple, Triple]  # With its low and high corners, in a cell from 0 to 1.


class View(NamedTuple):
    """How far a step along x, y and z goes on the picture, and how bright each axis's face is."""

    right: Triple
    down: Triple
    light: Triple
    filled: float  # The share of the picture that the boxes reach across.


FROM_CORNER = View((0.41, 0, -0.41), (-0.22, -0.48, -0.22), (0.88, 1, 0.7), 0.92)
FLAT_ON = View((1, 0, 0), (0, -1, 0), (1, 1, 1), 1)


def draw_boxes(boxes: Sequence[TintedBox], paint: Paint, view: View, size: int) -> Pixels:
    """As big as fits. Each box wears the piece of the paint that a whole cube has in its place."""
    to_picture = np.array([view.right, view.down])
    corners = [corner for _, *ends in boxes for corner in product(*zip(*ends, strict=True))]
    seen = np.array(corners) @ to_picture.T
    fine = size * SUPERSAMPLE
    steps = ((np.arange(fine) + 0.5) / fine - 0.5) * np.ptp(seen, axis=0).max() / view.filled
    places = np.dstack(np.meshgrid(steps, steps)) + (seen.min(axis=0) + seen.max(axis=0)) / 2
    eyes = places @ np.linalg.pinv(to_picture).T
    sight = np.cross(view.down, view.right) + 1e-9  # Never quite level with a face.

    side, top = face_pixels(paint.side), face_pixels(paint.top)
    faces = np.array([side, top, side])
    pixels, nearest = np.zeros((fine, fine, 4), np.uint8), np.full((fine, fine), np.inf)
    for color, *ends in boxes:
        to_low, to_high = ((end - eyes) / sight for end in np.array(ends))
        entries, exits = np.minimum(to_low, to_high), np.maximum(to_low, to_high)
        depth = entries.max(axis=2)
        rows, columns = np.nonzero((depth <= exits.min(axis=2)) & (depth <= nearest + 1e-6))
        axis, depth = entries[rows, columns].argmax(axis=1), depth[rows, columns]
        x, y, z = (eyes[rows, columns] + depth[:, None] * sight).T
        texel = np.array([1 - np.where(axis == 1, z, y), np.where(axis == 0, 1 - z, x)]) * TILE
        row, column = texel.astype(np.intp).clip(0, TILE - 1)
        worn = faces[axis, row, column] * np.array(color, float)
        worn[:, :3] *= np.array(view.light)[axis, None]
        shows = worn[:, 3] > 0
        pixels[rows[shows], columns[shows]] = np.rint(worn[shows])
        nearest[rows[shows], columns[shows]] = depth[shows]
    return resize(pixels, size)
