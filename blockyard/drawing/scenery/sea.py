"""The sea below a 3D world's horizon, and the mist on it where the land runs into the fog."""

from math import atan2, degrees, sqrt

import numpy as np

from blockyard.drawing.scenery.dome import Air, Floats, on_dome
from core.blocks.grid import Grid
from core.blocks.regions import Region
from core.meshing import cube
from core.mistakes.values import Point

SIDES = 20
AROUND = np.arange(SIDES) * 2 * np.pi / SIDES
_WAYS = np.stack([np.cos(AROUND), np.sin(AROUND)], axis=1) + 1e-9
FADE = 13  # Degrees over which the water takes its full colour.
AT_HORIZON = 0.22  # How much of that colour it has there, on a clear day.
THICKENS = 0.8, 1.2  # The mist gathers as the world's edge goes through this part of the fog.
SPREAD = 3  # Sides over which it thins out, so that it is a bank and not a beam.
EDGES = (FADE, 20, 30, 45, 90)  # Degrees below the horizon, at which the painted sea may stop.
ROUND_THE_EYE, UNDER_THE_EYE = 24, 10  # Blocks in which a floor is looked for.
# For each side: how thick the mist is, and how many degrees below the horizon it reaches.
Mist = tuple[tuple[float, ...], tuple[float, ...]]


def mist_round(eye: Point, bounds: Region, fog_end: float) -> Mist:
    """Land that fades to the fog's colour needs that colour behind it, or it would end sharply."""
    x, y, z = eye
    sides = np.array([(bounds.x0 - x, bounds.z0 - z), (bounds.x1 - x, bounds.z1 - z)])
    crossings = sides[:, None] / _WAYS
    enters, leaves = crossings.min(axis=0).max(axis=1), crossings.max(axis=0).min(axis=1)
    height = max(y - bounds.y0, 0)
    far_edge = np.hypot(np.where(enters < leaves, np.maximum(leaves, 0), 0), height)
    thickness = np.interp(far_edge / fog_end, THICKENS, (0, 1))
    for _ in range(SPREAD):
        beside = (np.roll(thickness, 1) + np.roll(thickness, -1)) / 2
        thickness = np.maximum(thickness, beside)
    dip = np.degrees(np.arcsin(min(height / fog_end, 1)))
    return tuple(thickness.round(2).tolist()), tuple(np.ceil(thickness * dip).tolist())


def seen_down_to(grid: Grid, cell: tuple[int, int, int], fog_end: float) -> float:
    """Degrees below the horizon. From anywhere in this cell, a floor hides the rest of the sea."""
    (x, y, z), bounds = cell, grid.bounds
    in_view = int(sqrt(max(0, fog_end**2 - (UNDER_THE_EYE + 1) ** 2)))
    to_edges = x - bounds.x0, bounds.x1 - 1 - x, z - bounds.z0, bounds.z1 - 1 - z
    if (reach := min(ROUND_THE_EYE, in_view, *to_edges)) < 1:
        return 90
    under = Region(x - reach, y - UNDER_THE_EYE, z - reach, x + reach + 1, y, z + reach + 1)
    floors = np.flatnonzero(grid.palette.opaque_array.take(grid.read(under)).all(axis=(0, 2)))
    dip = degrees(atan2(UNDER_THE_EYE - floors[-1], reach)) if len(floors) else 90
    return next(edge for edge in EDGES if edge >= dip)


def sea(air: Air, sunward: Floats, mist: Mist, down_to: float) -> cube.Quads:
    """Rings round the eye. Plain water is left out from `down_to` degrees below the horizon."""
    thickness, reach = np.array(mist)
    level, clear = np.zeros(SIDES), AT_HORIZON * (1 - thickness)
    # Each row's degrees below the horizon, and its shares of the water's colour and of the glow.
    rows = [(level - 0.1, clear, 0.6 * (1 - thickness))]
    if reach.any():
        rows.append((reach, clear, 0.6 * (1 - thickness) * (reach == 0)))
    rows.append((reach + FADE, np.clip((90 - reach) / FADE, 0, 1), level))
    if down_to > FADE:
        rows.append((np.maximum(reach + FADE, down_to), rows[-1][1], level))
    down, water, glow = np.transpose(rows, (1, 0, 2))
    ways = on_dome(AROUND, -np.radians(np.minimum(down, 90)))
    glow = glow * ((ways @ sunward + 1) / 2) ** 8
    colors = air._replace(sky=air.sea).blended(1 - water, glow)
    row = np.arange(len(rows) - 1)[:, None, None] + (0, 0, 1, 1)
    side = (np.arange(SIDES)[:, None] + (0, 1, 1, 0)) % SIDES
    return cube.quads(ways[row, side].reshape(-1, 4, 3), colors[row, side].reshape(-1, 4, 4))
