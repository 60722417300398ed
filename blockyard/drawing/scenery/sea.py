"""The sea below a 3D world's horizon, and the mist on it where the land runs into the fog."""

import numpy as np

from blockyard.drawing.scenery.dome import Air, Floats, on_dome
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
Dips = tuple[float, ...]  # For each side, degrees below the horizon.
# For each side: how thick the mist is, and how far down it reaches.
Mist = tuple[tuple[float, ...], Dips]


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


def sea(air: Air, sunward: Floats, mist: Mist, down_to: Dips) -> cube.Quads:
    """Rings round the eye, which are cut off at `down_to`."""
    thickness, reach = np.array(mist)
    level, clear = np.zeros(SIDES), AT_HORIZON * (1 - thickness)
    # Each row's degrees below the horizon, and its shares of the water's colour and of the glow.
    rows = [(level - 0.1, clear, 0.6 * (1 - thickness))]
    if reach.any():
        rows.append((reach, clear, 0.6 * (1 - thickness) * (reach == 0)))
    rows.append((reach + FADE, np.clip((90 - reach) / FADE, 0, 1), level))
    rows.append((np.maximum(reach + FADE, 90), rows[-1][1], level))
    down, water, glow = _cut_off(np.array(rows), down_to).transpose(1, 0, 2)
    ways = on_dome(AROUND, -np.radians(np.minimum(down, 90)))
    glow = glow * ((ways @ sunward + 1) / 2) ** 8
    colors = air._replace(sky=air.sea).blended(1 - water, glow)
    row = np.arange(len(rows) - 1)[:, None, None] + (0, 0, 1, 1)
    side = (np.arange(SIDES)[:, None] + (0, 1, 1, 0)) % SIDES
    grows = np.diff(down, axis=0) > 0
    shown = grows | np.roll(grows, -1, axis=1)
    return cube.quads(ways[row, side][shown], colors[row, side][shown])


def _cut_off(rows: Floats, down_to: Dips) -> Floats:
    """Each row's first line is its degrees. A row that is too far down is moved up to the cut."""
    steps = np.diff(rows, axis=0)
    kept = ((down_to - rows[:-1, 0]) / (steps[:, 0] + 1e-9)).clip(0, 1)
    return np.concatenate([rows[:1], steps * kept[:, None]]).cumsum(axis=0)


def colored_part(mist: Mist) -> Dips:
    """Below this, the water is plain."""
    return tuple(reach + FADE for reach in mist[1])
