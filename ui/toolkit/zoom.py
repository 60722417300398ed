"""From a layout's pixels to the window's. Everything is painted at that size, so it stays crisp."""

import math

from ui.toolkit.rect import Size

SMALLEST_ZOOMED = (512, 360)  # Every HUD and menu fits a layout of this size.
LIMIT_STEP = 0.25


class Zoom:
    """A program has one window, so it has one zoom."""

    factor = 1.0


def largest_zoom(window: Size) -> float:
    room = min(side / least for side, least in zip(window, SMALLEST_ZOOMED, strict=True))
    return max(1.0, room // LIMIT_STEP * LIMIT_STEP)


def pixels(length: float) -> int:
    return math.floor(length * Zoom.factor + 0.5)
