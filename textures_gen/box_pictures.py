"""A picture of a few boxes, painted face by face from the back to the front.

Boxes can pass through each other, and then neither is in front. So they are first cut into pieces
wherever any of them begins or ends.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from textures_gen.colors import Color
from textures_gen.paints import TILE, Paint, face_pixels
from textures_gen.sketch import Sketch
from textures_gen.surface.measures import Pixels

Triple = tuple[float, float, float]
TintedBox = tuple[Color, Triple, Triple]  # With its low and high corners, in a cell from 0 to 1.
Texels = NDArray[np.intp]

X, Y, Z = range(3)
NO_BOX = -1


class View(NamedTuple):
    """How far a step along x, y and z goes on the picture, and which faces show."""

    right: Triple
    down: Triple
    light: dict[int, float]  # The brightness of the left (X), top (Y) and front (Z) faces.
    filled: float  # The share of the picture that the boxes reach across.


FROM_CORNER = View((0.41, 0, -0.41), (-0.22, -0.48, -0.22), {X: 0.88, Y: 1, Z: 0.7}, 0.92)
FLAT_ON = View((1, 0, 0), (0, -1, 0), {Z: 1}, 1)

_TOWARDS_EYE = {X: (-1, 0, 0), Y: (0, 1, 0), Z: (0, 0, -1)}


def draw_boxes(boxes: Sequence[TintedBox], paint: Paint, view: View, size: int) -> Pixels:
    """As big as fits. Each box wears the piece of the paint that a whole cube has in its place."""
    ends = np.rint(np.array([corners for _, *corners in boxes]) * TILE).astype(np.intp)
    ends[:, 1] = np.maximum(ends[:, 1], ends[:, 0] + 1)  # The thinnest box still shows.
    to_picture = np.array([view.right, view.down]).T
    seen = np.array([corner for box in ends for corner in product(*box.T)]) @ to_picture
    middle = (seen.min(axis=0) + seen.max(axis=0)) / 2
    zoom = view.filled / np.ptp(seen, axis=0).max()

    sketch, side, top = Sketch(size), face_pixels(paint.side), face_pixels(paint.top)
    for box, axis, low, high in _faces(ends, view):
        corners, rows, columns = _face_of(axis, low, high)
        worn = (top if axis == Y else side).take(rows, 0, mode="clip").take(columns, 1, mode="clip")
        tint = np.multiply(boxes[box][0], [*[view.light[axis]] * 3, 1])
        places = (np.array(corners) @ to_picture - middle) * zoom + 0.5
        sketch.slant(np.rint(worn * tint).astype(np.uint8), *places)
    return sketch.finish()


def _faces(ends: Texels, view: View) -> list[tuple[int, int, Texels, Texels]]:
    """The box, axis and corners of each face that no piece lies against. The farthest is first."""
    cuts = [np.unique(ends[..., axis]) for axis in (X, Y, Z)]
    owners = np.full([len(each) for each in cuts], NO_BOX)  # The last layer each way stays empty.
    for box, corners in enumerate(ends):
        owners[tuple(slice(*cuts[axis].searchsorted(corners[:, axis])) for axis in (X, Y, Z))] = box

    faces = []
    for piece in sorted(np.argwhere(owners != NO_BOX), key=lambda at: at[Y] - at[X] - at[Z]):
        low, high = np.array([cuts[axis][piece[axis] :][:2] for axis in (X, Y, Z)]).T
        for axis in view.light:
            if owners[tuple(piece + _TOWARDS_EYE[axis])] == NO_BOX:
                faces.append((owners[tuple(piece)], axis, low, high))
    return faces


def _face_of(axis: int, low: Texels, high: Texels) -> tuple[list[Triple], range, range]:
    """A face's top left, top right and bottom left, and the rows and columns of its paint."""
    (left, bottom, front), (right, top, back) = low, high
    across, down = range(left, right), range(TILE - top, TILE - bottom)
    inwards = range(TILE - back, TILE - front)
    return {
        X: ([(left, top, back), (left, top, front), (left, bottom, back)], down, inwards),
        Y: ([(left, top, back), (right, top, back), (left, top, front)], inwards, across),
        Z: ([(left, top, front), (right, top, front), (left, bottom, front)], down, across),
    }[axis]
