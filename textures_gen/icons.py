"""Small pictures for the HUD. They are cached and shared, so copy one before drawing on it.

Shapes are laid out on a square from 0 to 1, with y counting down. Each is drawn several
times too big and then shrunk, which is what makes its edges smooth.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import numpy as np
from PIL import Image, ImageDraw

from core.mistakes.errors import Mistake, nearest
from textures_gen.colors import WHITE, Color, mix, shade, to_bytes, to_color
from textures_gen.paints import TILE, Face, Paint, face_image

ICONS = ("block", "plant", "log")
SUPERSAMPLE = 4

Point = tuple[float, float]
Direction = Literal["up", "down", "left", "right"]

_QUARTER_TURNS = {"up": 0, "left": 1, "down": 2, "right": 3}
_SOIL = to_color("#8a5a36")
_SAPWOOD = to_color("#ffe2ac")
_SUNLIGHT = to_color("#f4ffb0")


@lru_cache(maxsize=256)
def slot_icon(paint: Paint, icon: str, size: int) -> Image.Image:
    """A hotbar picture in the colours of `paint`. `icon` is one of ICONS."""
    if icon not in ICONS:
        match = nearest(str(icon), ICONS)
        raise Mistake(
            f'There is no icon called "{icon}".',
            f'Did you mean "{match}"?' if match else 'Choose "block", "plant" or "log".',
        )
    canvas = _Canvas(size)
    {"block": _draw_block, "plant": _draw_plant, "log": _draw_log}[icon](canvas, paint)
    return canvas.finish()


@lru_cache(maxsize=256)
def swatch(paint: Paint, size: int) -> Image.Image:
    """The side of a block, flat on, with crisp pixels."""
    # Sampling from edge to edge keeps a one-pixel outline on all four sides at any size.
    picks = (np.arange(size) * 2 + 1) * TILE // (size * 2)
    picks[0], picks[-1] = 0, TILE - 1
    return Image.fromarray(np.asarray(face_image(paint.side))[np.ix_(picks, picks)])


@lru_cache(maxsize=32)
def arrow(direction: Direction, size: int) -> Image.Image:
    """A white triangle with round corners."""
    canvas = _Canvas(size)
    corners = [(0.5, 0.22), (0.82, 0.72), (0.18, 0.72)]
    canvas.fill(corners, WHITE)
    canvas.stroke([*corners, corners[0]], WHITE, 0.14)
    image = Image.new("RGBA", (size, size), "white")
    image.putalpha(canvas.finish().getchannel("A").rotate(90 * _QUARTER_TURNS[direction]))
    return image


def _draw_block(canvas: "_Canvas", paint: Paint) -> None:
    left, right, drop, height = 0.09, 0.91, 0.22, 0.48
    back, near = (0.5, 0.04), (0.5, 0.04 + 2 * drop)
    west, east = (left, 0.04 + drop), (right, 0.04 + drop)
    canvas.face(paint.top, 1.35, back, east, west)
    canvas.face(paint.side, 1.0, west, near, (left, west[1] + height))
    canvas.face(paint.side, 0.78, near, east, (0.5, near[1] + height))


def _draw_plant(canvas: "_Canvas", paint: Paint) -> None:
    green = _solid(paint.top.average)
    dark, light = shade(green, 0.72), mix(green, _SUNLIGHT, 0.3)
    mound = _curve((0.2, 0.9), (0.5, 0.6), (0.8, 0.9)) + _curve((0.8, 0.9), (0.5, 1), (0.2, 0.9))
    canvas.fill(mound, _SOIL)
    canvas.fill(_oval((0.39, 0.85), 0.04, 0.022), shade(_SOIL, 1.3))
    canvas.fill(_oval((0.62, 0.87), 0.035, 0.02), shade(_SOIL, 0.72))
    canvas.stroke(_curve((0.5, 0.79), (0.45, 0.55), (0.54, 0.42)), shade(green, 0.85), 0.07)
    for base, above, tip, below in (
        ((0.49, 0.55), (0.44, 0.16), (0.04, 0.24), (0.1, 0.62)),
        ((0.52, 0.46), (0.48, 0.04), (0.95, 0.08), (0.94, 0.52)),
    ):
        canvas.fill(_curve(base, below, tip) + _curve(tip, above, base), green)
        canvas.fill(_curve(tip, above, base), light)
        middle = ((base[0] + tip[0]) / 2, (base[1] + tip[1]) / 2)
        canvas.stroke([base, middle], dark, 0.022)


def _draw_log(canvas: "_Canvas", paint: Paint) -> None:
    bark = _solid(paint.side.average)
    wood, groove = mix(bark, _SAPWOOD, 0.8), shade(bark, 0.66)
    near, far, wide, high = (0.3, 0.63), (0.72, 0.39), 0.24, 0.28

    def on_bark(along: float, angle: float) -> Point:
        """`along` goes from the cut end (0) to the far end (1), and `angle` goes round."""
        return (
            near[0] + (far[0] - near[0]) * along + wide * math.cos(math.radians(angle)),
            near[1] + (far[1] - near[1]) * along + high * math.sin(math.radians(angle)),
        )

    for start, end, light in ((-116, -65, 1.25), (-65, 20, 1.0), (20, 64, 0.8)):
        angles = range(start, end + 1)
        band = [on_bark(0, a) for a in angles] + [on_bark(1, a) for a in reversed(angles)]
        canvas.fill(band, shade(bark, light))
    for angle, begin, finish in ((-88, 0.25, 0.7), (-48, 0.45, 0.9), (-15, 0.15, 0.55)):
        canvas.stroke([on_bark(begin, angle), on_bark(finish, angle)], groove, 0.022)
    canvas.stroke([on_bark(0.4, 20), on_bark(0.85, 20)], groove, 0.022)

    canvas.fill(_oval(near, wide, high), groove)
    ring = mix(bark, wood, 0.45)
    for scale, color in ((0.87, wood), (0.64, ring), (0.54, wood), (0.33, ring), (0.23, wood)):
        canvas.fill(_oval(near, wide * scale, high * scale), color)


def _solid(color: Color) -> Color:
    return (*color[:3], 1.0)


def _curve(start: Point, pull: Point, end: Point) -> list[Point]:
    """Points from `start` to `end`, on a path that bends towards `pull`."""
    t = np.linspace(0, 1, 24)[:, None]
    points = (1 - t) ** 2 * np.array(start) + 2 * t * (1 - t) * pull + t**2 * np.array(end)
    return [(x, y) for x, y in points.tolist()]


def _oval(centre: Point, wide: float, high: float) -> list[Point]:
    angles = (math.tau * step / 48 for step in range(48))
    return [(centre[0] + wide * math.cos(a), centre[1] + high * math.sin(a)) for a in angles]


class _Canvas:
    def __init__(self, size: int) -> None:
        self.scale = size * SUPERSAMPLE
        self.image = Image.new("RGBA", (self.scale, self.scale))
        self.pen = ImageDraw.Draw(self.image)

    def fill(self, points: Sequence[Point], color: Color) -> None:
        self.pen.polygon(self._in_pixels(points), to_bytes(color))

    def stroke(self, points: Sequence[Point], color: Color, width: float) -> None:
        """A line through `points`, with round ends and corners."""
        self.pen.line(self._in_pixels(points), to_bytes(color), round(width * self.scale))
        for point in points:
            self.fill(_oval(point, width / 2, width / 2), color)

    def face(self, face: Face, light: float, corner: Point, across: Point, down: Point) -> None:
        """Slant a face so that its top left, top right and bottom left land on the points."""
        levels = np.linspace(0, 1, 256)
        # Brightening along a curve keeps the pattern on pale blocks from washing out to white.
        lit = levels ** (1 / light) if light > 1 else levels * light
        tile = face_image(face).point(
            np.rint(255 * np.r_[lit, lit, lit, levels]).astype(int).tolist()
        )
        origin, right, bottom = np.array([corner, across, down]) * self.scale
        to_tile = np.linalg.inv(np.stack([right - origin, bottom - origin], axis=1)) * TILE
        matrix = np.column_stack([to_tile, -to_tile @ origin]).ravel().tolist()
        self.image.alpha_composite(tile.transform(self.image.size, Image.Transform.AFFINE, matrix))

    def finish(self) -> Image.Image:
        return self.image.reduce(SUPERSAMPLE)

    def _in_pixels(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.scale - 0.5, y * self.scale - 0.5) for x, y in points]
