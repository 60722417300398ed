"""The square sun and moon of both kinds of view. Each reaches 1 from its middle, and faces -z."""

import numpy as np

from blockyard.drawing.scenery.time_of_day import Mood
from core.meshing import cube
from textures_gen.colors import WHITE, Color, mix

HALO = 0.085 / 0.06
MOON, CRATER = (0.93, 0.95, 1, 1), (0.72, 0.77, 0.9, 1)
CRATERS = [(-0.42, 0.4, 0.26), (0.45, -0.1, 0.2), (-0.15, -0.55, 0.15), (0.4, 0.6, 0.1)]
Square = tuple[float, float, float, Color]  # x, y, half its side, and its colour.


def sun_squares(mood: Mood, sky: Color) -> list[Square]:
    halo = mix(mix(mood.glow, mood.sun, 0.5), mix(sky, WHITE, 0.5), mood.own)
    return [(0, 0, HALO, halo), (0, 0, 1, mood.sun)]


def moon_squares(sky: Color) -> list[Square]:
    craters = [(x, y, half, CRATER) for x, y, half in CRATERS]
    return [(0, 0, 1.3, mix(sky, (0.6, 0.7, 1, 1), 0.2)), (0, 0, 1, MOON), *craters]


def stacked(squares: list[Square], size: float, depth: float, step: float = 0) -> cube.Quads:
    """At this `depth`, each a `step` in front of the one before."""
    unit = cube.CORNERS[cube.FRONT] * 2 - (1, 1, 0)
    corners = [
        (unit * half + (x, y, 0)) * size + (0, 0, depth - step * index)
        for index, (x, y, half, _) in enumerate(squares)
    ]
    return cube.quads(np.array(corners), np.array([color for *_, color in squares])[:, None])
