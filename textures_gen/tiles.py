"""The little square pictures on the faces of blocks, as RGBA bytes with the top row first."""

import colorsys
from random import Random

import numpy as np

from textures_gen.colors import BLACK, WHITE, Color, mix, shade, to_bytes
from textures_gen.resizing import Pixels, resize

TILE = 32

SPECKS = 16  # a mottled tile is this many squares across
SPECK_LEVELS = (-2, -1, 0, 1, 2)  # from the darkest speck to the lightest
SPECK_ODDS = (1, 4, 8, 4, 1.5)
BORDER_STEPS = 2.4  # how many levels darker the border is

STRIP_HEIGHT = 4  # pixels of light along the top of a paper tile


def mottled_tile(color: Color) -> bytes:
    """Lighter and darker specks in a darker border. Each colour has a pattern of its own."""
    dice = Random(bytes(to_bytes(color)[:3]))
    patches = dice.choices(SPECK_LEVELS, SPECK_ODDS, k=(SPECKS // 2) ** 2)
    levels = []
    for y in range(SPECKS):
        for x in range(SPECKS):
            # Most specks follow their 2x2 patch, so the tile looks dappled, not like static.
            level: float = patches[y // 2 * (SPECKS // 2) + x // 2]
            if dice.random() < 0.35:
                level = dice.choices(SPECK_LEVELS, SPECK_ODDS)[0]
            if {x, y} & {0, SPECKS - 1}:
                level = level * 0.3 - BORDER_STEPS
            levels.append(level)
    shades = {level: bytes(to_bytes(_speck(color, level))) for level in set(levels)}
    specks = np.frombuffer(b"".join(shades[level] for level in levels), np.uint8)
    return resize(specks.reshape(SPECKS, SPECKS, 4), TILE).tobytes()


def _speck(color: Color, level: float) -> Color:
    """Dark specks get richer and light ones paler: plain darkening would look like mud."""
    hue, richness, brightness = colorsys.rgb_to_hsv(*color[:3])
    richness = min(richness * (1 - 0.045 * level), 1.0)
    brightness = min(max(brightness + level * (0.015 + 0.045 * brightness), 0.0), 1.0)
    return (*colorsys.hsv_to_rgb(hue, richness, brightness), 1.0)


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
