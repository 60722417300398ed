"""The six faces of a cube, and how daylight falls on them. x is right, y up, z forward."""

import numpy as np
from numpy.typing import NDArray

from core.meshing.sunlight import SUN

TOP, BOTTOM, FRONT = 0, 1, 2
NORMALS = np.array([(0, 1, 0), (0, -1, 0), (0, 0, -1), (0, 0, 1), (1, 0, 0), (-1, 0, 0)])
# Seen from outside: bottom left, bottom right, top right, top left.
CORNERS = np.array(
    [
        [(0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)],
        [(0, 0, 1), (1, 0, 1), (1, 0, 0), (0, 0, 0)],
        [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)],
        [(1, 0, 1), (0, 0, 1), (0, 1, 1), (1, 1, 1)],
        [(1, 0, 0), (1, 0, 1), (1, 1, 1), (1, 1, 0)],
        [(0, 0, 1), (0, 0, 0), (0, 1, 0), (0, 1, 1)],
    ],
    np.float32,
)
PAINT_SIDE = np.array([0, 2, 1, 1, 1, 1])  # Which of a paint's top, side and bottom a face wears.

_SKY, _GROUND, _SUNSHINE = (0.66, 0.71, 0.79), (0.76, 0.73, 0.64), (0.52, 0.46, 0.32)
_upward = (NORMALS[:, 1:2] + 1) / 2
# Shaded sides differ so that corners show. FRONT gets no sun, so it is lifted most.
_sideways = np.array([0.87, 1, 1.2, 1.0, 0.86, 1.0])[:, None]
_facing_sun = (NORMALS @ SUN).clip(0) / np.linalg.norm(SUN)
FILL = ((np.multiply(_SKY, _upward) + np.multiply(_GROUND, 1 - _upward)) * _sideways).astype("f4")
SUNLIT = np.outer(_facing_sun**0.7, _SUNSHINE).astype("f4")

VERTEX = np.dtype([("position", "f4", 3), ("color", "u1", 4), ("uv", "f4", 2)])
Quads = NDArray[np.void]  # Of VERTEX, with the shape (quads, 4).


def quads(
    positions: NDArray[np.floating],
    colors: NDArray[np.floating],
    uvs: NDArray[np.floating] | float = 0.0,
) -> Quads:
    """Pack corners and their colours, which go from 0 to 1, as the graphics card takes them."""
    packed = np.empty(positions.shape[:2], VERTEX)
    packed["position"] = positions
    packed["color"] = np.minimum(colors, 1) * 255 + 0.5
    packed["uv"] = uvs
    return packed


def tile_corners(tiles: NDArray[np.float32]) -> NDArray[np.float32]:
    """From (left, bottom, right, top) on the last axis to the four corners' u and v."""
    return tiles[..., [[0, 1], [2, 1], [2, 3], [0, 3]]]
