"""Figures made of coloured cuboids: creatures, held tools and the side-view player."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np

from core.meshing import cube
from core.meshing.cube import Quads

Vector = tuple[float, float, float]

LEG_SWING, ARM_SWING = 38, 9  # Degrees each way.
# A figure turns, so its light comes from above and ahead of it rather than from the sun.
_SHADES = np.array([1.0, 0.68, 0.92, 0.96, 0.84, 0.84], np.float32)


class Cuboid(NamedTuple):
    """One cuboid, in blocks from the figure's feet. It faces +z. `swing` is -1, 0 or 1."""

    color: tuple[float, float, float, float]
    size: Vector
    center: Vector
    swing: int = 0
    shaded: bool = True


def extent(parts: Sequence[Cuboid]) -> Vector:
    """A figure's width, height above its feet, and length."""
    low = [min(part.center[axis] - part.size[axis] / 2 for part in parts) for axis in range(3)]
    high = [max(part.center[axis] + part.size[axis] / 2 for part in parts) for axis in range(3)]
    return high[0] - low[0], high[1], high[2] - low[2]


def posed(parts: Sequence[Cuboid], stride: float = 0.0) -> Quads:
    """The figure with its limbs swung by `stride`, from -1 to 1."""
    positions = np.empty((len(parts), 6, 4, 3), np.float32)
    colors = np.empty((len(parts), 6, 4, 4), np.float32)
    for index, part in enumerate(parts):
        corners = (cube.CORNERS - 0.5) * part.size
        if part.swing and stride:
            _, height, length = part.size
            hangs = height >= length  # A leg hangs from its top; a raised arm turns at its back.
            joint = (0, height / 2, 0) if hangs else (0, 0, (height - length) / 2)
            angle = radians(stride * part.swing * (LEG_SWING if hangs else ARM_SWING))
            turn = [(1, 0, 0), (0, cos(angle), sin(angle)), (0, -sin(angle), cos(angle))]
            corners = (corners - joint) @ np.array(turn) + joint
        positions[index] = corners + part.center
        colors[index] = part.color
        if part.shaded:
            colors[index, :, :, :3] *= _SHADES[:, None, None]
    return cube.quads(positions.reshape(-1, 4, 3), colors.reshape(-1, 4, 4))
