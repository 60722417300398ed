"""Figures made of coloured cuboids: creatures, held tools and the side-view player."""

from collections.abc import Sequence
from math import cos, radians, sin, tau
from typing import NamedTuple

import numpy as np

from core.meshing import cube
from core.meshing.cube import Quads

Vector = tuple[float, float, float]

LEG_SWING, ARM_SWING = 38, 9  # Degrees each way.
WING_LIFT, WING_SWING = 95, 55  # Degrees up from hanging, and each way from there.
SWINGS, FLAPS, ROLLS = range(3)  # How a leg, a wing and a wheel move.
# A figure turns, so its light comes from above and ahead of it rather than from the sun.
_SHADES = np.array([1.0, 0.68, 0.92, 0.96, 0.84, 0.84], np.float32)


class Cuboid(NamedTuple):
    """One cuboid, in blocks from the figure's feet. It faces +z. `swing` is -1, 0 or 1."""

    color: tuple[float, float, float, float]
    size: Vector
    center: Vector
    swing: int = 0
    shaded: bool = True
    motion: int = SWINGS
    joint: Vector | None = None  # What it turns about, if not its own end.


def extent(parts: Sequence[Cuboid]) -> Vector:
    """A figure's width, height above its feet, and length."""
    low = [min(part.center[axis] - part.size[axis] / 2 for part in parts) for axis in range(3)]
    high = [max(part.center[axis] + part.size[axis] / 2 for part in parts) for axis in range(3)]
    return high[0] - low[0], high[1], high[2] - low[2]


def posed(parts: Sequence[Cuboid], stride: float = 0.0, cycle: float | None = None) -> Quads:
    """The figure with its limbs swung by `stride`, from -1 to 1.

    `cycle` goes from 0 to 1 in a beat of its wings, and in a quarter turn of its wheels.
    """
    positions = np.empty((len(parts), 6, 4, 3), np.float32)
    colors = np.empty((len(parts), 6, 4, 4), np.float32)
    for index, part in enumerate(parts):
        corners = (cube.CORNERS - 0.5) * part.size + part.center
        if part.swing and (angle := radians(_degrees_turned(part, stride, cycle))):
            sine, cosine, joint = sin(angle), cos(angle), part.joint or _end_of(part)
            about_x = [(1, 0, 0), (0, cosine, sine), (0, -sine, cosine)]
            about_z = [(cosine, sine, 0), (-sine, cosine, 0), (0, 0, 1)]
            turn = np.array(about_z if part.motion == FLAPS else about_x)
            corners = (corners - joint) @ turn + joint
        positions[index] = corners
        colors[index] = part.color
        if part.shaded:
            colors[index, :, :, :3] *= _SHADES[:, None, None]
    return cube.quads(positions.reshape(-1, 4, 3), colors.reshape(-1, 4, 4))


def _degrees_turned(part: Cuboid, stride: float, cycle: float | None) -> float:
    if part.motion == SWINGS:
        return stride * part.swing * (LEG_SWING if part.joint or _hangs(part) else ARM_SWING)
    if cycle is None:
        return 0
    if part.motion == ROLLS:
        return 90 * cycle
    return part.swing * (WING_LIFT + WING_SWING * cos(tau * cycle))


def _hangs(part: Cuboid) -> bool:
    return part.size[1] >= part.size[2]


def _end_of(part: Cuboid) -> Vector:
    """A leg hangs from its top; a raised arm turns at its back."""
    (x, y, z), (_, height, length) = part.center, part.size
    return (x, y + height / 2, z) if _hangs(part) else (x, y, z + (height - length) / 2)
