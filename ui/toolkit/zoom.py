"""From a layout's pixels to the window's. Shapes are painted afresh at that size, so stay crisp."""

import math
from collections.abc import Iterator

from ui.toolkit.fonts import Font, placed_letters, text_width
from ui.toolkit.rect import Rect, Size
from ui.toolkit.shapes import Length, Look, Picture, RoundedBox, Vignette

SMALLEST_ZOOMED = (512, 360)  # Every HUD and menu fits a layout of this size.
LIMIT_STEP = 0.25


def largest_zoom(window: Size) -> float:
    room = min(side / least for side, least in zip(window, SMALLEST_ZOOMED, strict=True))
    return max(1.0, room // LIMIT_STEP * LIMIT_STEP)


def zoomed_rect(rect: Rect, zoom: float) -> Rect:
    """Edge by edge, so that rectangles that touched still do."""
    left, top, right, bottom = (
        math.floor(edge * zoom + 0.5) for edge in (rect.x, rect.y, rect.right, rect.bottom)
    )
    return Rect(left, top, right - left, bottom - top)


def zoomed(shape: RoundedBox | Picture | Vignette, zoom: float) -> RoundedBox | Picture | Vignette:
    if zoom == 1:
        return shape
    rect = zoomed_rect(shape.rect, zoom)
    if isinstance(shape, RoundedBox):
        return RoundedBox(rect, _zoomed_look(shape.look, zoom))
    if isinstance(shape, Vignette):
        return Vignette(rect, shape.color, round(shape.depth * zoom))
    arguments = (int(each * zoom) if isinstance(each, Length) else each for each in shape.arguments)
    return Picture(rect, shape.painter, tuple(arguments))


def zoomed_font(font: Font, zoom: float) -> Font:
    return font._replace(size=round(font.size * zoom), spacing=round(font.spacing * zoom))


def zoomed_letters(line: str, font: Font, zoom: float) -> Iterator[tuple[str, int, int]]:
    """`placed_letters` for the zoomed font, spread to fill just the room that was measured."""
    large = zoomed_font(font, zoom)
    spread = zoom * text_width(line, font) / (text_width(line, large) or 1) if zoom != 1 else 1
    drop = round(font.baseline * zoom) - large.baseline
    for letter, x, y in placed_letters(line, large):
        yield letter, round(x * spread), y + drop


def _zoomed_look(look: Look, zoom: float) -> Look:
    return look._replace(
        radius=round(look.radius * zoom),
        border_width=round(look.border_width * zoom),
        glow_width=round(look.glow_width * zoom),
        lip=round(look.lip * zoom),
    )
