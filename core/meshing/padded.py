"""A chunk is read with a border of one cell, and flattened: a step in space is a step in index."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.blocks.grid import Mask
from core.blocks.regions import CHUNK
from core.meshing import cube

Indices = NDArray[np.intp]
Floats = NDArray[np.float32]

SIDE = CHUNK + 2
STRIDES = np.array([SIDE * SIDE, SIDE, 1])
OFFSETS = np.ascontiguousarray(np.indices((SIDE,) * 3).reshape(3, -1).T - 1)
INSIDE = ((OFFSETS >= 0) & (OFFSETS < CHUNK)).all(axis=1)
STEPS = cube.NORMALS @ STRIDES  # To the cell that each face looks at.


class Faces(NamedTuple):
    """Faces that can be seen, before they are lit. Each array has a row for each of them."""

    cells: Indices
    sides: Indices  # Which of a cube's faces it is like.
    fronts: Indices  # The open cell whose light falls on it.
    corners: Floats  # Within its cell.
    colors: Floats
    uvs: Floats
    clear: Mask
    blend: Floats | None = None  # A small face's light, as shares of a whole one's four corners.
