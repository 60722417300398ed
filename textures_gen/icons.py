"""Small pictures for the HUD. They are cached and shared, so copy one before drawing on it."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np

from core.mistakes.errors import Mistake, nearest
from textures_gen.box_pictures import FLAT_ON, FROM_CORNER, TintedBox, draw_boxes
from textures_gen.colors import WHITE, Color, mix, shade, to_color
from textures_gen.paints import Face, Paint, face_pixels
from textures_gen.sketch import Sketch
from textures_gen.surface import stretched
from textures_gen.surface.measures import Pixels, Point

ICONS = ("block", "plant", "log")

Direction = Literal["up", "down", "left", "right"]

_QUARTER_TURNS = {"up": 0, "left": 1, "down": 2, "right": 3}
_SOIL = to_color("#8a5a36")
_SAPWOOD = to_color("#ffe2ac")
_SUNLIGHT = to_color("#f4ffb0")


@lru_cache(maxsize=256)
def icon_pixels(
    paint: Paint, icon: str, size: int, is_2d: bool, parts: tuple[TintedBox, ...] = ()
) -> Pixels:
    """The picture for a hotbar slot. An "item" is flat on, as is every block in a side view."""
    if parts and (is_2d or icon == "block"):
        return draw_boxes(parts, paint, FLAT_ON if is_2d else FROM_CORNER, size)
    return swatch(paint, size) if is_2d or icon == "item" else slot_icon(paint, icon, size)


@lru_cache(maxsize=256)
def slot_icon(paint: Paint, icon: str, size: int) -> Pixels:
    """A hotbar picture in the colours of `paint`. `icon` is one of ICONS."""
    if icon not in ICONS:
        match = nearest(str(icon), ICONS)
        raise Mistake(
            f'There is no icon called "{icon}".',
            f'Did you mean "{match}"?' if match else 'Choose "block", "plant" or "log".',
        )
    sketch = Sketch(size)
    {"block": _draw_block, "plant": _draw_plant, "log": _draw_log}[icon](sketch, paint)
    return sketch.finish()


@lru_cache(maxsize=256)
def swatch(paint: Paint, size: int) -> Pixels:
    """The side of a block, flat on, with crisp pixels."""
    return stretched(face_pixels(paint.side), size, size, smooth=False)


@lru_cache(maxsize=32)
def arrow(direction: Direction, size: int) -> Pixels:
    """A white triangle with round corners."""
    sketch = Sketch(size)
    corners = [(0.5, 0.22), (0.82, 0.72), (0.18, 0.72)]
    sketch.fill(corners, WHITE)
    sketch.stroke([*corners, corners[0]], WHITE, 0.14)
    pixels = np.rot90(sketch.finish(), _QUARTER_TURNS[direction]).copy()
    pixels[..., :3] = 255
    return pixels


def _draw_block(sketch: Sketch, paint: Paint) -> None:
    left, right, drop, height = 0.09, 0.91, 0.22, 0.48
    back, near = (0.5, 0.04), (0.5, 0.04 + 2 * drop)
    west, east = (left, 0.04 + drop), (right, 0.04 + drop)
    sketch.slant(_lit(paint.top, 1.35), back, east, west)
    sketch.slant(_lit(paint.side, 1.0), west, near, (left, west[1] + height))
    sketch.slant(_lit(paint.side, 0.78), near, east, (0.5, near[1] + height))


def _draw_plant(sketch: Sketch, paint: Paint) -> None:
    green = _solid(paint.top.average)
    dark, light = shade(green, 0.72), mix(green, _SUNLIGHT, 0.3)
    mound = _curve((0.2, 0.9), (0.5, 0.6), (0.8, 0.9)) + _curve((0.8, 0.9), (0.5, 1), (0.2, 0.9))
    sketch.fill(mound, _SOIL)
    sketch.fill(_oval((0.39, 0.85), 0.04, 0.022), shade(_SOIL, 1.3))
    sketch.fill(_oval((0.62, 0.87), 0.035, 0.02), shade(_SOIL, 0.72))
    sketch.stroke(_curve((0.5, 0.79), (0.45, 0.55), (0.54, 0.42)), shade(green, 0.85), 0.07)
    for base, above, tip, below in (
        ((0.49, 0.55), (0.44, 0.16), (0.04, 0.24), (0.1, 0.62)),
        ((0.52, 0.46), (0.48, 0.04), (0.95, 0.08), (0.94, 0.52)),
    ):
        sketch.fill(_curve(base, below, tip) + _curve(tip, above, base), green)
        sketch.fill(_curve(tip, above, base), light)
        middle = ((base[0] + tip[0]) / 2, (base[1] + tip[1]) / 2)
        sketch.stroke([base, middle], dark, 0.022)


def _draw_log(sketch: Sketch, paint: Paint) -> None:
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
        sketch.fill(band, shade(bark, light))
    for angle, begin, finish in ((-88, 0.25, 0.7), (-48, 0.45, 0.9), (-15, 0.15, 0.55)):
        sketch.stroke([on_bark(begin, angle), on_bark(finish, angle)], groove, 0.022)
    sketch.stroke([on_bark(0.4, 20), on_bark(0.85, 20)], groove, 0.022)

    sketch.fill(_oval(near, wide, high), groove)
    ring = mix(bark, wood, 0.45)
    for scale, color in ((0.87, wood), (0.64, ring), (0.54, wood), (0.33, ring), (0.23, wood)):
        sketch.fill(_oval(near, wide * scale, high * scale), color)


def _lit(face: Face, light: float) -> Pixels:
    pixels = face_pixels(face)
    levels = pixels[..., :3] / 255
    # Brightening along a curve keeps the pattern on pale blocks from washing out to white.
    pixels[..., :3] = np.rint(255 * (levels ** (1 / light) if light > 1 else levels * light))
    return pixels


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
