"""Hearts and stars, drawn large and then shrunk so that their edges are smooth."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from ui.toolkit.painting import Rgba
from ui.toolkit.rect import Pixel

LARGE = 192
OUTLINE: Rgba = (44, 12, 22, 255)
FULL: Rgba = (240, 58, 74, 255)
EMPTY: Rgba = (58, 52, 66, 215)
SHINE: Rgba = (255, 206, 210, 255)
GOLD, DARK_GOLD = (255, 216, 74, 255), (226, 150, 34, 255)


def heart_row(full: float, most: int, side: int) -> Image.Image:
    row = Image.new("RGBA", (most * side, side))
    for index in range(most):
        row.paste(heart(min(2, max(0, round(2 * (full - index)))), side), (index * side, 0))
    return row


@lru_cache(maxsize=32)
def heart(halves: int, side: int, empty: Rgba = EMPTY) -> Image.Image:
    """Red from the left, for none, one or both of its halves."""
    turns = (step * math.tau / 90 for step in range(90))
    curve = [(0.5 + 0.42 * math.sin(turn) ** 3, 0.43 - _heart_height(turn) / 36) for turn in turns]
    image, red = _outlined(curve, empty, OUTLINE), _outlined(curve, FULL, OUTLINE)
    ImageDraw.Draw(red).ellipse([LARGE * part for part in (0.2, 0.22, 0.35, 0.37)], SHINE)
    image.paste(red.crop((0, 0, LARGE * halves // 2, LARGE)))
    return image.resize((side, side), Image.Resampling.LANCZOS)


def star(side: int, lean: float) -> Image.Image:
    """`lean` is in degrees, clockwise."""
    spokes = [(math.radians(36 * n + lean), 0.23 if n % 2 else 0.45) for n in range(10)]
    points = [(0.5 + far * math.sin(turn), 0.53 - far * math.cos(turn)) for turn, far in spokes]
    return _outlined(points, GOLD, DARK_GOLD).resize((side, side), Image.Resampling.LANCZOS)


def _heart_height(turn: float) -> float:
    """The well-known heart curve, which reaches from -17 to 12."""
    return sum(size * math.cos(n * turn) for n, size in enumerate((13, -5, -2, -1), start=1))


def _outlined(points: list[Pixel], fill: Rgba, outline: Rgba) -> Image.Image:
    image = Image.new("RGBA", (LARGE, LARGE))
    draw, corners = ImageDraw.Draw(image), [(x * LARGE, y * LARGE) for x, y in points]
    draw.polygon(corners, fill)
    draw.line([*corners, *corners[:2]], outline, LARGE // 14, joint="curve")
    return image
