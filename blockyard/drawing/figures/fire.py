"""Flames in coarse pixels, with embers and smoke. They are flat, and turn to face the eye."""

from bisect import bisect
from functools import lru_cache
from math import atan2, degrees, hypot, radians, sin, tau

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.figures.stamps import Stamp
from core.meshing import cube
from core.physics.rays import Vector
from core.protocol.pose import Pose

Floats = NDArray[np.floating]

FRAMES, FRAMES_A_SECOND = 24, 16
PIXELS = (1 / 14, 1 / 9, 1 / 5.5, 1 / 3.5)  # Blocks. They are coarser:
COARSER_AT = (6.5, 13, 26)  # this many blocks away,
COARSER_BEHIND = (2, 3, 7)  # and behind this many other fires.
SPARKS = ((0, 1, 2, 3, 4, 5, 6, 7, 8), (1, 2, 4, 5, 6, 7, 8), (2, 4, 5, 7), (5,))
MOST_PIXELS = 44  # Across or up.
WIDER, TALLER = 1.55, 1.45  # Than what burns.
HEATS = (0.0, 0.16, 0.38, 0.66)  # Where each colour starts, from the rim to the core.
COLORS = np.array([(0.96, 0.36, 0.07), (1, 0.58, 0.1), (1, 0.81, 0.2), (1, 0.96, 0.66)])
EMBER, SMOKE, THIN_SMOKE = (1, 0.74, 0.2), (0.36, 0.33, 0.34), (0.8, 0.8, 0.83)
FIRELIGHT = (1.0, 0.94, 0.8)  # On whatever burns, by day or by night.


def burn(pose: Pose, size: Vector, to_eye: Vector, detail: int, seconds: float) -> Stamp:
    """`size` is the creature's width, height and length."""
    (x, y, z), (width, height, length) = to_eye, size
    facing = atan2(-x, -z)
    aside = abs(sin(radians(pose.heading) - facing))  # 1 when it is seen from its side.
    shift = (length - width) * aside
    # Seen from above they lean back, or they would be thin lines.
    lean = 60 * min(0.5, (y - height) / (hypot(x, z) + height)) if y > height else 0
    frame = int(seconds * FRAMES_A_SECOND + pose.name * 9.89) % FRAMES  # No two are in step.
    model = _flames, *_pixels(size, detail), detail, frame
    scale = width + shift, height, length - shift
    return Stamp(model, pose.feet, (degrees(facing), lean, 0), scale, (1, 1, 1), to_eye)


def detail_of(distance: float, nearer_fires: int) -> int:
    """0 is the finest."""
    return max(bisect(COARSER_AT, distance), bisect(COARSER_BEHIND, nearer_fires))


@lru_cache(maxsize=256)
def _pixels(size: Vector, detail: int) -> tuple[int, int]:
    """How many there are, across and up."""
    sides = max(size[0], size[2]) * WIDER, size[1] * TALLER
    columns, rows = (max(4, min(MOST_PIXELS, round(side / PIXELS[detail]))) for side in sides)
    return columns, rows


@lru_cache(maxsize=256)  # Near fires and far ones are in separate layers, and each asks.
def _flames(columns: int, rows: int, detail: int, frame: int) -> cube.Quads:
    """Round a body one unit each way: tall through its middle, and in front too low to hide it."""
    time = frame / FRAMES
    tall = _heat(columns, rows, time, 0)
    low = _heat(round(columns * 0.75), max(3, round(rows * 0.36)), time, 2) - 0.2
    if detail > 1:  # Fewer colours make fewer strips.
        tall, low = (np.where(heat < 0, -1, np.where(heat < 0.3, 0.1, 0.5)) for heat in (tall, low))
    pieces = [
        _sheet(tall, WIDER, TALLER, 0),
        _sheet(low, 1.15, 0.5, -0.54),
        _sparks(SPARKS[detail], WIDER / columns * 0.8**detail, TALLER / rows * 0.8**detail, time),
    ]
    left, bottom, right, top, depth, *color = np.concatenate(pieces).T
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    positions = np.array([(x, y, depth) for x, y in corners]).transpose(2, 0, 1)
    return cube.quads(positions, np.array([*color, np.ones_like(depth)]).T[:, None])


def _heat(columns: int, rows: int, time: float, seed: float) -> Floats:
    """Hot low in the middle. Waves climb through it, and tear its top into tongues."""
    x, y = np.linspace(-1, 1, columns)[:, None], np.linspace(0, 1, rows)
    swayed = x + 0.2 * y * np.sin(tau * (1.3 * y - 2 * time) + seed)
    tongues = np.sin(swayed * 8.5 + seed + 0.9 * sin(tau * time))
    licks = np.sin(tau * (1.9 * y - 3 * time) + 3.2 * np.sin(swayed * 3.7 + seed))
    flicker = np.sin(tau * (3.1 * y - 5 * time) - 7 * x)
    body = 1.04 - 1.05 * y**2.4 - 0.8 * np.abs(swayed) ** 2.2 - 0.9 * x * x * (1 - y) ** 5
    heat: Floats = body - 0.14 + (0.3 + y) * (0.19 * tongues + 0.17 * licks + 0.06 * flicker)
    return heat


def _sheet(heat: Floats, width: float, height: float, depth: float) -> Floats:
    """A strip for each run of one colour in a column: its sides, its depth and its colour."""
    columns, rows = heat.shape
    shades = np.full((columns, rows + 1), -1)
    shades[:, :rows] = np.digitize(heat, HEATS) - 1
    flat = shades.ravel()
    starts = np.flatnonzero(np.diff(flat, prepend=-1))
    is_lit = flat[starts[:-1]] >= 0
    starts, lengths = starts[:-1][is_lit], np.diff(starts)[is_lit]
    column, row = np.divmod(starts, rows + 1)
    left, right = ((np.array([column, column + 1]) / columns) - 0.5) * width
    bottom, top = np.array([row, row + lengths]) / rows * height
    return np.column_stack([left, bottom, right, top, 0 * top + depth, COLORS[flat[starts]]])


def _sparks(indices: tuple[int, ...], wide: float, high: float, time: float) -> Floats:
    """Embers and smoke, as strips, for pixels of this size. Each rises, shrinks and returns."""
    strips = []
    for index in indices:
        is_smoke = index >= 5
        age = (time + (index / 4 if is_smoke else index * 0.382)) % 1
        if is_smoke:
            x = 0.22 * sin(index * 2.4) + 0.2 * age + 0.06 * sin(age * 7 + index)
            y, depth = 1.3 + 0.5 * age, 0.06 + index / 200
            size = 1.05 * sin(age**0.7 * tau / 2)
            color = tuple(np.add(SMOKE, np.subtract(THIN_SMOKE, SMOKE) * age))
        else:
            x = 0.68 * sin(index * 2.4 + 1) + 0.09 * sin(age * 9 + index)
            y, depth = 0.62 + 0.1 * index + 0.75 * age, -0.04
            size, color = 0.42 * (1 - age**3), EMBER
        across, up = wide * size, high * size
        strips.append((x - across, y - up, x + across, y + up, depth, *color))
    return np.array(strips)
