"""Flames in coarse pixels, with embers and smoke. They are flat, and turn to face the eye."""

from math import sin, tau

import numpy as np

from blockyard.drawing.figures.stamps import Floats, Placing, Stamps
from core.meshing import cube

FRAMES, FRAMES_A_SECOND = 24, 16
PIXEL = 1 / 15  # Blocks.
COARSER_AT = (5, 11, 22)  # Blocks away.
MOST_PIXELS = 44  # Across or up.
WIDER, TALLER = 1.55, 1.45  # Than what burns.
HEATS = (0.0, 0.16, 0.38, 0.66)  # Where each colour starts, from the rim to the core.
COLORS = np.array([(0.96, 0.36, 0.07), (1, 0.58, 0.1), (1, 0.81, 0.2), (1, 0.96, 0.66)])
EMBER, SMOKE, THIN_SMOKE = (1, 0.74, 0.2), (0.36, 0.33, 0.34), (0.8, 0.8, 0.83)

_KEY = (MOST_PIXELS + 1, MOST_PIXELS + 1, FRAMES)


class Fire:
    def __init__(self) -> None:
        self._stamps = Stamps(lambda key: _flames(*map(int, np.unravel_index(key, _KEY))))

    def quads(
        self, feet: Floats, axes: Floats, to_eye: Floats, distances: Floats, seconds: Floats
    ) -> cube.Quads:
        """`axes` are the edges of the box round each thing that burns. Each has its own clock."""
        level = np.hypot(to_eye[:, 0], to_eye[:, 2]) + 1e-6
        facing = np.zeros((len(feet), 3, 3))
        facing[:, 0, 0] = facing[:, 2, 2] = -to_eye[:, 2] / level
        facing[:, 0, 2] = to_eye[:, 0] / level
        facing[:, 2, 0], facing[:, 1, 1] = -facing[:, 0, 2], 1
        sizes = np.sqrt(np.square(facing @ axes.transpose(0, 2, 1)).sum(axis=2))
        # Seen from above they lean back, or they would be thin lines.
        above = (to_eye[:, 1] - sizes[:, 1]) / (level + sizes[:, 1])
        facing[:, 1] += facing[:, 2] * above.clip(0, 0.5)[:, None]

        pixel = PIXEL * (1 + 0.6 * np.searchsorted(COARSER_AT, distances))
        edges = np.sqrt(np.square(axes).sum(axis=2))
        across = np.maximum(edges[:, 0], edges[:, 2]) * WIDER
        columns, rows = (
            (side / pixel).clip(5, MOST_PIXELS).astype(int)
            for side in (across, edges[:, 1] * TALLER)
        )
        frames = (seconds * FRAMES_A_SECOND).astype(int) % FRAMES
        keys = np.ravel_multi_index((columns, rows, frames), _KEY)
        return self._stamps.stamp(keys, Placing(feet, facing * sizes[:, :, None], np.ones(3)))


def _flames(columns: int, rows: int, frame: int) -> cube.Quads:
    """Round a body one unit each way: tall through its middle, and in front too low to hide it."""
    time = frame / FRAMES
    pieces = [
        _sheet(_heat(columns, rows, time, 0), WIDER, TALLER, 0),
        _sheet(
            _heat(round(columns * 0.75), max(3, round(rows * 0.36)), time, 2) - 0.2,
            1.15,
            0.5,
            -0.54,
        ),
        _sparks(WIDER / columns, TALLER / rows, time),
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


def _sparks(wide: float, high: float, time: float) -> Floats:
    """Embers and smoke, as strips, for pixels of this size. Each rises, shrinks and returns."""
    strips = []
    for index in range(9):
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
