"""The meshes above a 3D world's horizon: haze, the glow of dusk, stars and clouds."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.scenery.time_of_day import Mood
from core.meshing import cube
from textures_gen.colors import WHITE, Color, mix

Floats = NDArray[np.floating]

# Degrees above the horizon, and how much of the haze and of the glow is seen there.
DAY_ROWS = ((0, 1, 0), (10, 0, 0))
DUSK_ROWS = ((0, 1, 0), (2, 0.96, 1), (6, 0.78, 0.8), (12, 0.48, 0.36), (20, 0.2, 0.08), (32, 0, 0))
SIDES = 12
CLOUDS = 18
STARS = 420
STARLIGHT = (1, 0.98, 0.92, 1)
WATER, DARKEST_WATER = (0.66, 0.84, 0.86), (0.03, 0.04, 0.08)


class Air(NamedTuple):
    """A scene's sky at one hour."""

    sky: Color
    haze: Color
    glow: Color
    clouds: Color

    @classmethod
    def of(cls, sky: Color, mood: Mood) -> "Air":
        brightness = max(sky[:3])
        haze = mix(sky, WHITE, 0.5 * brightness)  # A night sky keeps a dark haze.
        own = sky, haze, haze, mix(haze, WHITE, 0.62 * brightness)
        hourly = mood.sky, mood.haze, mood.glow, mood.clouds
        return cls(*(mood.over(a, b, sky) for a, b in zip(own, hourly, strict=True)))

    @property
    def sea(self) -> Color:
        """A deeper shade of the sky. It is never quite black, so even space has a horizon."""
        parts = zip(mix(self.sky, self.haze, 0.15), WATER, DARKEST_WATER, strict=False)
        red, green, blue = (part**1.7 * water + least for part, water, least in parts)
        return red, green, blue, 1

    def blended(self, haze: Floats, glow: Floats) -> Floats:
        """The sky with these shares of haze and of glow."""
        colors = self.sky + np.subtract(self.haze, self.sky) * haze[..., None]
        lit: Floats = colors + np.subtract(self.glow, self.haze) * glow[..., None]
        return lit.clip(0, 1)


def dome(air: Air, mood: Mood, sunward: Floats, whole: bool) -> cube.Quads:
    """The haze, glowing towards `sunward`, the stars and, if it is `whole`, the plain sky too."""

    def colors(ways: Floats) -> Floats:
        up = np.degrees(np.arcsin(ways[..., 1].clip(0, 1)))
        (heights, hazes, glows), plain = np.transpose(DUSK_ROWS), np.transpose(DAY_ROWS)
        haze = np.interp(up, heights, hazes) * (1 - mood.own)
        haze += np.interp(up, plain[0], plain[1]) * mood.own
        return air.blended(haze, np.interp(up, heights, glows) * ((ways @ sunward + 1) / 2) ** 5)

    rows, sides = (DAY_ROWS, SIDES) if mood.own == 1 else (DUSK_ROWS, 2 * SIDES)
    bands = band_corners((*(up for up, *_ in rows), *[90] * whole), sides)
    return starry(bands, _stars, colors, mood)


def starry(
    bands: Floats,
    stars: Callable[[], tuple[Floats, Floats]],
    colors: Callable[[Floats], Floats],
    mood: Mood,
) -> cube.Quads:
    """Bands of sky, and any stars. Those come out by turning from the colour behind them."""
    quads = cube.quads(bands, colors(bands))
    if not mood.stars:
        return quads
    corners, brightness = stars()
    behind = colors(corners[:, :1])
    shining = behind + (STARLIGHT - behind) * (brightness * mood.stars)[:, None, None]
    return np.concatenate([quads, cube.quads(corners, shining)])


def band_corners(heights: tuple[float, ...], sides: int) -> Floats:
    """Rings round the eye, from each of these angles above the horizon to the next."""
    around = (np.arange(sides)[:, None] + (0, 1, 1, 0)) * 2 * np.pi / sides
    rows = np.arange(len(heights) - 1)[:, None, None] + (0, 0, 1, 1)
    return on_dome(around, np.radians(heights)[rows]).reshape(-1, 4, 3)


def clouds(air: Air) -> cube.Quads:
    corners, faded = _cloud_slabs()
    return cube.quads(corners, air.clouds + np.subtract(air.haze, air.clouds) * faded)


def on_dome(around: Floats, up: Floats) -> Floats:
    parts = np.cos(around) * np.cos(up), np.sin(up), np.sin(around) * np.cos(up)
    return np.stack(np.broadcast_arrays(*parts), axis=-1)


@cache
def _stars() -> tuple[Floats, Floats]:
    """Their corners, and how bright each is. They fade towards the horizon."""
    around, height, size = np.random.default_rng(7).random((3, STARS, 1))
    up, half = np.arcsin(0.08 + 0.91 * height), 0.0014 + 0.002 * size**3
    corners = on_dome(
        around * 2 * np.pi + half / np.cos(up) * (-1, 1, 1, -1), up + half * (-1, -1, 1, 1)
    )
    return corners, ((0.45 + 0.55 * size) * (up / 0.3).clip(0, 1))[:, 0]


@cache
def _cloud_slabs() -> tuple[Floats, Floats]:
    """Their corners, and how far each has faded into the haze."""
    chance, corners, faded = Random(4), [], []
    for index in range(CLOUDS):
        far = 0.55 + index * 1.7 / CLOUDS
        x, z = np.cos(index * 2.4) * far, np.sin(index * 2.4) * far
        for _ in range(3):  # Slabs side by side: overlapping ones would be painted twice.
            width, depth = chance.uniform(0.12, 0.3), chance.uniform(0.04, 0.08)
            corner = x + chance.uniform(-0.05, 0.05) - width / 2, 0.42, z
            corners.append(cube.CORNERS[cube.BOTTOM] * (width, 1, depth) + corner)
            faded.append((far / 3) ** 2)
            z += depth
    return np.array(corners), np.array(faded)[:, None, None]
