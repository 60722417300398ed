"""What a layout is made of: named parts, each a few shapes. All are plain values."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL.Image import Image

from textures_gen.resizing import Pixels
from ui.events import Event
from ui.toolkit.fonts import Font, cut, text_width, wrap
from ui.toolkit.rect import Rect

Rgba = tuple[int, int, int, int]


class Look(NamedTuple):
    """How a rounded box is painted. The glow lies outside the box, and the rest inside."""

    fill: Rgba
    radius: int = 0
    border: Rgba = (0, 0, 0, 0)
    border_width: int = 0
    glow: Rgba = (0, 0, 0, 0)
    glow_width: int = 0
    lip: int = 0  # A darker bottom edge, which makes a button look raised.


class Style(NamedTuple):
    font: Font
    color: Rgba
    shadow: bool = False
    outline: bool = False  # Dark, for words that must be read against any sky.
    steady: bool = False  # For words that stay all game: slower to change, but quicker to draw.


class RoundedBox(NamedTuple):
    rect: Rect
    look: Look


class Length(int):
    """A painter's argument that counts pixels, and so grows with the zoom."""


class Picture(NamedTuple):
    """`painter(*arguments)` in `rect`, stretched if it is painted at half that size or less."""

    rect: Rect
    painter: Callable[..., Image | Pixels]
    arguments: tuple[object, ...]


class Vignette(NamedTuple):
    """A colour along the edges of `rect`, which fades to nothing `depth` pixels in."""

    rect: Rect
    color: Rgba
    depth: int


class Line(NamedTuple):
    """One line of text. The first line of a paragraph keeps the whole of it as `source`."""

    x: int
    y: int
    text: str
    style: Style
    source: str


Shape = RoundedBox | Picture | Vignette | Line


class Widget(NamedTuple):
    """A solid part keeps clicks from the world, and sends its `event` when pressed."""

    name: str
    rect: Rect
    shapes: Sequence[Shape]
    solid: bool = True
    event: Event | None = None
    opacity: float = 1.0

    def moved(self, right: int, down: int) -> "Widget":
        shapes = [
            shape._replace(x=shape.x + right, y=shape.y + down)
            if isinstance(shape, Line)
            else shape._replace(rect=shape.rect.moved(right, down))
            for shape in self.shapes
        ]
        return self._replace(rect=self.rect.moved(right, down), shapes=shapes)


class Paragraph:
    """Text wrapped to a width, so that it can be measured before it is placed."""

    def __init__(self, text: str, style: Style, width: int, most_lines: int = 3) -> None:
        self.source, self.style, self._room = text, style, width
        self.lines = wrap(text, style.font, width, max(1, most_lines)) if text else ()
        self.widths = [text_width(line, style.font) for line in self.lines]
        self.width = max(self.widths, default=0)
        self.height = len(self.lines) * style.font.line_height

    @property
    def whole(self) -> bool:
        """Whether all of it had room."""
        text, font, width = self.source, self.style.font, self._room
        return not text or self.lines == wrap(text, font, width, len(self.lines) + 1)

    def at(self, x: int, y: int) -> list[Shape]:
        return self._placed([x] * len(self.lines), y)

    def centred_in(self, rect: Rect) -> list[Shape]:
        lefts = [rect.x + (rect.width - width) // 2 for width in self.widths]
        return self._placed(lefts, rect.y + (rect.height - self.height) // 2)

    def _placed(self, lefts: list[int], top: int) -> list[Shape]:
        step = self.style.font.line_height
        return [
            Line(left, top + row * step, line, self.style, "" if row else self.source)
            for row, (left, line) in enumerate(zip(lefts, self.lines, strict=True))
        ]


def line_in(rect: Rect, text: str, style: Style, align: float = 0.5) -> Line:
    """One line, cut to fit `rect`. `align` is 0 for left, 0.5 for centred and 1 for right."""
    line = cut(text, style.font, rect.width)
    x = rect.x + int((rect.width - text_width(line, style.font)) * align)
    return Line(x, rect.y + (rect.height - style.font.line_height) // 2, line, style, text)


def widget_at(parts: Sequence[Widget], position: tuple[float, float] | None) -> Widget | None:
    """The topmost solid part under `position`."""
    if position is None:
        return None
    return next(
        (part for part in reversed(parts) if part.solid and part.rect.contains(position)), None
    )
