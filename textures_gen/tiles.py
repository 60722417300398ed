"""The little square pictures on the faces of blocks, as RGBA bytes with the top row first."""

from random import Random

import numpy as np

from textures_gen.colors import BLACK, WHITE, Color, mix, shade, to_bytes
from textures_gen.patterns import PATTERNS, SQUARES, Levels, rings
from textures_gen.resizing import Pixels, resize

TILE = 32

BORDER = 0.9  # how many levels darker the edge of a mottled tile is
BORDERLESS = ("sand", "water", "bricks")  # a beach, a lake or a wall is all one piece
UNDER_FRINGE = 0.76  # the brightness of a fringe's shadow
STRIP_HEIGHT = 4  # pixels of light along the top of a paper tile

_SQUARE = TILE // SQUARES
_WARMTH = np.array([0.007, 0.002, -0.007])  # what one level does to red, green and blue


def mottled_tile(color: Color, pattern: str = "specks") -> bytes:
    """Lighter and darker squares, which fall differently for each colour."""
    levels = _enlarged(PATTERNS[pattern](_dice_for(color)))
    if pattern not in BORDERLESS:
        levels[1:-1, 1:-1] += BORDER
    return _shades(color, levels - levels.mean()).tobytes()  # From afar, it is just `color`.


def rings_tile(color: Color) -> bytes:
    """The cut end of a log whose bark is `color`."""
    return _shades(color, _enlarged(rings(_dice_for(color)))).tobytes()


def _dice_for(color: Color) -> Random:
    return Random(bytes(to_bytes(color)[:3]))


def _enlarged(levels: Levels) -> Levels:
    return levels.repeat(_SQUARE, axis=0).repeat(_SQUARE, axis=1)


def _shades(color: Color, levels: Levels) -> Pixels:
    """Dark squares get richer and light ones paler: plain darkening would look like mud."""
    levels = levels[..., None]
    brightest = max(color[:3])
    lacking = (brightest - np.array(color[:3])) / (brightest or 1)
    brightness = (brightest + levels * (0.015 + 0.045 * brightest)).clip(0, 1)
    rgb = brightness * (1 - lacking * (1 - 0.04 * levels)) * (1 + _WARMTH * levels)
    texels = np.full((TILE, TILE, 4), 255, np.uint8)
    texels[..., :3] = np.rint(rgb.clip(0, 1) * 255)
    return texels


def fringed_tile(top: Pixels, side: Pixels, length: int) -> bytes:
    """`side`, with `top` hanging raggedly over about `length` squares of it."""
    ragged = np.array([0, 0, 1, 0, -1, 0, 1, 2, 0, 0, -1, -1, 0, 1, 1, -1])
    below = np.arange(TILE)[:, None] // _SQUARE - np.maximum(length + ragged, 1).repeat(_SQUARE)
    hanging = (below < 0) & (top[..., 3] > 0)
    texels = np.where(hanging[..., None], top, side)
    shadow = np.roll(hanging, _SQUARE, axis=0) & (below == 0)
    texels[shadow, :3] = texels[shadow, :3] * UNDER_FRINGE
    return texels.tobytes()


def paper_tile(color: Color) -> bytes:
    """One flat colour, with a light strip along the top and a faint outline."""
    texels = np.full((TILE, TILE, 4), to_bytes(shade(color, 0.86)), np.uint8)
    texels[1:-1, 1:-1] = to_bytes(color)
    texels[1 : 1 + STRIP_HEIGHT, 1:-1] = to_bytes(mix(color, WHITE, 0.18))
    return texels.tobytes()


def picture_tile(pixels: Pixels) -> bytes:
    """Any picture, stretched to fit. Small ones stay crisp and big ones are smoothed."""
    texels = resize(pixels, TILE)
    # Far away, a hole's colour is blended with its neighbours', so black would leave a fringe.
    texels[texels[..., 3] == 0, :3] = to_bytes(average_color(texels.tobytes()))[:3]
    return texels.tobytes()


def tile_pixels(tile: bytes) -> Pixels:
    return np.frombuffer(tile, np.uint8).reshape(TILE, TILE, 4)


def average_color(tile: bytes) -> Color:
    """What a tile looks like from far away. Holes lower its opacity but do not tint it."""
    texels = np.frombuffer(tile, np.uint8).reshape(-1, 4) / 255
    alpha = texels[:, 3]
    if not alpha.any():
        return (*BLACK[:3], 0.0)
    red, green, blue = np.average(texels[:, :3], axis=0, weights=alpha).clip(0, 1).tolist()
    return red, green, blue, float(alpha.mean())
