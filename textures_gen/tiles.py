"""The little square pictures on the faces of blocks, as RGBA bytes with the top row first.

Saves tell apart kinds of one name by their tiles, so a recipe must keep giving the same pixels.
"""

from itertools import groupby
from random import Random

import numpy as np

from textures_gen.colors import BLACK, WHITE, Color, mix, shade, to_bytes
from textures_gen.patterns import PATTERNS, SQUARES, Levels, rings
from textures_gen.resizing import resize
from textures_gen.surface import Surface
from textures_gen.surface.measures import Pixels

TILE = 32

BORDER = 0.9  # how many levels darker the edge of a mottled tile is
BORDERLESS = ("sand", "water", "bricks")  # a beach, a lake or a wall is all one piece
UNDER_FRINGE = 0.76  # the brightness of a fringe's shadow
STRIP_HEIGHT = 4  # pixels of light along the top of a paper tile

_SQUARE = TILE // SQUARES
_RAGGED = (0, 0, 1, 0, -1, 0, 1, 2, 0, 0, -1, -1, 0, 1, 1, -1)  # extra squares of a fringe
_WARMTH = np.array([0.007, 0.002, -0.007])  # what one level does to red, green and blue


def mottled_tile(color: Color, pattern: str = "specks") -> bytes:
    """Lighter and darker squares, which fall differently for each colour."""
    levels = PATTERNS[pattern](_dice_for(color))
    inside = 0 if pattern in BORDERLESS else BORDER
    average = levels.mean() + inside * (1 - 2 / TILE) ** 2  # From afar, the tile is just `color`.
    surface = Surface(TILE, TILE)
    border = _shades(color, levels - average)
    border[1:-1, 1:-1] = 0  # The middle is about to be covered, so it can be a few long rectangles.
    _draw_squares(surface, border)
    _draw_squares(surface, _shades(color, levels + inside - average), margin=1)
    return surface.pixels().tobytes()


def rings_tile(color: Color) -> bytes:
    """The cut end of a log whose bark is `color`."""
    surface = Surface(TILE, TILE)
    _draw_squares(surface, _shades(color, rings(_dice_for(color))))
    return surface.pixels().tobytes()


def _dice_for(color: Color) -> Random:
    return Random(bytes(to_bytes(color)[:3]))


def _draw_squares(surface: Surface, colors: Pixels, margin: int = 0) -> None:
    """A square in each colour. They leave `margin` pixels round the tile's edge as they were."""
    edges = [margin, *range(_SQUARE, TILE, _SQUARE), TILE - margin]
    for row, line in enumerate(colors.tolist()):
        end = 0
        for color, alike in groupby(line):  # Neighbours of one colour are drawn as one rectangle.
            start, end = end, end + len(list(alike))
            surface.rectangle(edges[start], edges[row], edges[end], edges[row + 1], color)


def _shades(color: Color, levels: Levels) -> Pixels:
    """Dark squares get richer and light ones paler: plain darkening would look like mud."""
    levels = levels[..., None]
    brightest = max(color[:3])
    lacking = (brightest - np.array(color[:3])) / (brightest or 1)
    brightness = (brightest + levels * (0.015 + 0.045 * brightest)).clip(0, 1)
    rgb = brightness * (1 - lacking * (1 - 0.04 * levels)) * (1 + _WARMTH * levels)
    texels = np.full((SQUARES, SQUARES, 4), 255, np.uint8)
    texels[..., :3] = np.rint(rgb.clip(0, 1) * 255)
    return texels


def fringed_tile(top: Pixels, side: Pixels, length: int) -> bytes:
    """`side`, with `top` hanging raggedly over about `length` squares of it."""
    surface = Surface(TILE, TILE)
    surface.paste(side, 0, 0)
    shadow = (side * (UNDER_FRINGE, UNDER_FRINGE, UNDER_FRINGE, 1)).astype(np.uint8)
    for x in range(TILE):
        end = max(length + _RAGGED[x // _SQUARE], 1) * _SQUARE
        for y in range(min(end + _SQUARE, TILE)):
            if y < end and top[y, x, 3]:
                surface.rectangle(x, y, x + 1, y + 1, top[y, x].tolist())
            elif y >= end and top[y - _SQUARE, x, 3]:  # A hole in the fringe casts no shadow.
                surface.rectangle(x, y, x + 1, y + 1, shadow[y, x].tolist())
    return surface.pixels().tobytes()


def paper_tile(color: Color) -> bytes:
    """One flat colour, with a light strip along the top and a faint outline."""
    surface = Surface(TILE, TILE)
    surface.rectangle(0, 0, TILE, TILE, to_bytes(shade(color, 0.86)))
    surface.rectangle(1, 1, TILE - 1, TILE - 1, to_bytes(color))
    surface.rectangle(1, 1, TILE - 1, 1 + STRIP_HEIGHT, to_bytes(mix(color, WHITE, 0.18)))
    return surface.pixels().tobytes()


def picture_tile(pixels: Pixels) -> bytes:
    """Any picture, stretched to fit. Small ones stay crisp and big ones are smoothed."""
    texels = resize(pixels, TILE).copy()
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
