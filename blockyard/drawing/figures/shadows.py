"""A soft spot under each creature, cut to fit the surfaces that it falls on."""

from functools import cache

import numpy as np

from blockyard.drawing.canvas import Canvas, Material
from blockyard.drawing.figures.footing import LIFT_TOLERANCE, REACH, TOLERANCE, Footing
from blockyard.drawing.figures.stamps import Floats
from core.meshing import cube
from textures_gen.soft_shapes import soft_spot

DARKNESS = 0.6
WIDEST = 4.0  # Blocks from the middle.
RAISED = 0.02  # Blocks, so that it does not flicker with the ground.
_CORNERS = np.array([(0, 1), (2, 1), (2, 3), (0, 3)])  # The x and z of each, in a `Top`.


@cache
def shadow_material(canvas: Canvas) -> Material:
    return Material("shadow", canvas.texture(soft_spot(32), smooth=True))


def shadows(
    footing: Footing, decks: Floats, feet: Floats, stands: Floats, axes: Floats
) -> cube.Quads:
    """`axes` are the edges of the box round each creature."""
    radii = np.minimum(np.sqrt(np.square(axes[:, :, ::2]).sum(axis=1)) * 0.4 + 0.25, WIDEST)
    middles = feet[:, ::2] + axes[:, 1, ::2] / 2  # One that leans has its shadow to that side.
    low, high = middles - radii, middles + radii
    cells = np.floor(np.concatenate([low, high + 1, stands[:, None] + TOLERANCE], axis=1))
    found = [footing.tops(*each) for each in cells.astype(int).tolist()]
    tops = np.array([top for each in found for top in each], float).reshape(-1, 5)
    owners = np.arange(len(found)).repeat([len(each) for each in found])
    is_below = tops[:, 4] <= stands[owners] + TOLERANCE
    if len(decks):
        meets = (decks[:, :2] < high[:, None]) & (low[:, None] < decks[:, 2:4])
        is_own = (decks[:, :2] + decks[:, 2:4] - 2 * feet[:, None, ::2]).round(6) == 0
        slack = np.where(is_own.all(axis=2), TOLERANCE, LIFT_TOLERANCE)
        riders, under = (meets.all(axis=2) & (decks[:, 4] <= stands[:, None] + slack)).nonzero()
        is_below &= ~np.isin(owners, riders)  # The platform's own shadow is there already.
        tops, owners = np.concatenate([tops, decks[under]]), np.concatenate([owners, riders])
        is_below = np.concatenate([is_below, np.ones(len(riders), bool)])
    tops, owners = tops[is_below], owners[is_below]

    low, high = low[owners, None], high[owners, None]
    corners = np.minimum(np.maximum(tops[:, _CORNERS], low), high)
    fading = (1 - (stands[owners] - tops[:, 4]) / REACH).clip(0, 1)
    quads = np.zeros((len(tops), 4), cube.VERTEX)
    quads["position"][..., ::2], quads["position"][..., 1] = corners, tops[:, 4:] + RAISED
    quads["color"][..., 3] = fading[:, None] * (255 * DARKNESS)
    quads["uv"] = (corners - low) / (high - low)
    return quads
