"""What a block looks like: `flat`, `mottled`, `paper`, `pixels`, `picture` and `sides`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from inspect import isfunction

import numpy as np

from core.mistakes.errors import Mistake, nearest
from core.mistakes.values import number, show
from textures_gen.colors import WHITE, Color, to_bytes, to_color
from textures_gen.patterns import PATTERNS, SQUARES
from textures_gen.pillow_images import image_pixels, is_image
from textures_gen.pixel_art import draw_rows
from textures_gen.surface.measures import Pixels
from textures_gen.tiles import TILE as TILE
from textures_gen.tiles import (
    average_color,
    fringed_tile,
    mottled_tile,
    paper_tile,
    picture_tile,
    rings_tile,
    tile_pixels,
)

FLAT_TONE = 0.05
MOTTLED_TONE = 0.02
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")

PaintValues = tuple[tuple[tuple[Color, bytes | None], ...], float]


@dataclass(frozen=True)
class Face:
    """One side of a block: `color` times `tile` (32x32 RGBA, top row first), if it has one."""

    color: Color
    tile: bytes | None = field(default=None, repr=False)

    @cached_property
    def see_through(self) -> bool:
        return self.color[3] < 1 or (self.tile is not None and min(self.tile[3::4]) < 255)

    @cached_property
    def average(self) -> Color:
        tile = WHITE if self.tile is None else average_color(self.tile)
        red, green, blue, alpha = (a * b for a, b in zip(self.color, tile, strict=True))
        return red, green, blue, alpha


@dataclass(frozen=True)
class Paint:
    """A whole block's look. `tone` is how much one block's brightness may differ from the next."""

    top: Face
    side: Face
    bottom: Face
    tone: float = 0.0
    shape: tuple[int, int] = field(default=(TILE, TILE), compare=False)  # As drawn: wide, high.

    @property
    def faces(self) -> tuple[Face, Face, Face]:
        return self.top, self.side, self.bottom

    @cached_property
    def values(self) -> PaintValues:
        """As it crosses to a front end. `from_values` undoes this."""
        return tuple((face.color, face.tile) for face in self.faces), self.tone

    @cached_property
    def see_through(self) -> bool:
        """Whether anything behind the block can show."""
        return any(face.see_through for face in self.faces)

    @cached_property
    def average(self) -> Color:
        """One colour that stands for the whole block, such as for its crumbs."""
        seen = [face.average for face in (self.top, self.side, self.side, self.bottom)]
        cover = sum(color[3] for color in seen)
        if cover == 0 or len(set(seen)) == 1:
            return seen[0]
        red, green, blue = (sum(color[i] * color[3] for color in seen) / cover for i in range(3))
        return red, green, blue, cover / len(seen)


def flat(color: object, opacity: float = 1) -> Paint:
    """One plain colour: `flat("orange")`, or `flat("skyblue", opacity=0.5)` for glass."""
    return _all_over(Face(_faded(color, opacity)), FLAT_TONE)


def mottled(color: object, opacity: float = 1, *, pattern: str = "specks") -> Paint:
    """Lighter and darker squares: `mottled("#6abe45")`, or `mottled("sienna", pattern="wood")`.

    The patterns are specks, grass, dirt, stone, sand, wood, leaves, water and bricks.
    """
    if isinstance(opacity, str) and opacity in PATTERNS:
        raise Mistake("A pattern needs pattern= before it.", f'Try pattern="{opacity}".')
    return _mottled(_faded(color, opacity), _pattern_named(pattern))


def paper(color: object, opacity: float = 1) -> Paint:
    """A flat tile with a light top strip and a faint outline: `paper("tan")`."""
    return _paper(_faded(color, opacity))


def pixels(rows: str | Sequence[str], colors: Mapping[str, object]) -> Paint:
    """Pixel art typed as letters: `pixels(["rw", "wr"], {"r": "red", "w": "white"})`.

    A dot or a space is see-through, unless it is given a colour.
    """
    tile, shape = draw_rows(rows, colors)
    return replace(from_pixels(tile), shape=shape)


def picture(image: object) -> Paint:
    """Any Pillow image, stretched over each face."""
    if not is_image(image):
        raise Mistake(
            f"{show(image)} is not a picture.",
            'Put a picture file beside your script, and write its name: picture("tile.png").',
        )
    return from_pixels(image_pixels(image))


def from_pixels(picture: Pixels) -> Paint:
    """A picture of any size, stretched over each face."""
    face = Face(WHITE, picture_tile(picture))
    return Paint(face, face, face, shape=(picture.shape[1], picture.shape[0]))


def sides(top: object, side: object, bottom: object = None, *, fringe: int = 0) -> Paint:
    """A different paint or colour on top: `sides(top="green", side=mottled("sienna"))`.

    The bottom looks like the sides, unless it is given too. With `fringe=4`, the top hangs
    about 4 pixels down the sides, as grass does.
    """
    upper, around = to_paint(top), to_paint(side)
    lower = around if bottom is None else to_paint(bottom)
    wall = around.side
    if length := round(number(4 if fringe is True else fringe or 0, "fringe", 0, SQUARES)):
        wall = _fringed(upper.top, wall, length)
    return Paint(upper.top, wall, lower.bottom, min(upper.tone, around.tone, lower.tone))


def to_paint(value: object) -> Paint:
    """Read whatever follows `paint =`: a paint, a Pillow image or a colour."""
    if isinstance(value, Paint):
        return value
    if is_image(value):
        return picture(value)
    if isinstance(value, tuple) and len(value) == 1:
        raise Mistake("This paint has a comma after it.", "Take away the comma at the end.")
    if isfunction(value) and (example := _EXAMPLES.get(value.__name__)):
        raise Mistake(
            f"{value.__name__} needs brackets after it to make a paint.", f"Try {example}."
        )
    if isinstance(value, str) and value.lower().endswith(_PICTURE_ENDINGS):
        raise Mistake(f"{show(value)} is a file's name, not a paint.", f'Try picture("{value}").')
    if isinstance(value, type) or not hasattr(value, "__len__"):
        raise Mistake(
            f"{show(value)} is not a paint.",
            'Try flat("orange"), mottled("green") or paper("tan").',
        )
    return flat(value)


@lru_cache(maxsize=1024)
def from_values(values: PaintValues) -> Paint:
    faces, tone = values
    top, side, bottom = (Face(*face) for face in faces)
    return Paint(top, side, bottom, tone)


def face_pixels(face: Face) -> Pixels:
    """The face as it is seen, 32 pixels square."""
    color = np.full((TILE, TILE, 4), to_bytes(face.color), np.uint16)
    return (color if face.tile is None else color * tile_pixels(face.tile) // 255).astype(np.uint8)


def _faded(color: object, opacity: float) -> Color:
    if isinstance(color, Paint):
        raise Mistake("This is already a paint, but a colour is needed here.", 'Try "orange".')
    red, green, blue, alpha = to_color(color)
    return red, green, blue, alpha * number(opacity, "opacity", 0, 1)


def _all_over(face: Face, tone: float) -> Paint:
    return Paint(face, face, face, tone)


def _pattern_named(pattern: object) -> str:
    name = pattern.strip().lower() if isinstance(pattern, str) else ""
    if name not in PATTERNS:
        match = nearest(name[:40], PATTERNS)
        raise Mistake(
            f"There is no pattern called {show(pattern)}.",
            f'Did you mean "{match}"?' if match else f"Choose from {', '.join(PATTERNS)}.",
        )
    return name


@lru_cache(maxsize=1024)
def _mottled(color: Color, pattern: str) -> Paint:
    # The colour goes into the tile itself: multiplying a grey tile could only ever darken it.
    veil = (*WHITE[:3], color[3])
    side = Face(veil, mottled_tile(color, pattern))
    end = Face(veil, rings_tile(color)) if pattern == "wood" else side
    return Paint(end, side, end, 0.0 if pattern == "water" else MOTTLED_TONE)


@lru_cache(maxsize=1024)
def _paper(color: Color) -> Paint:
    return _all_over(Face((*WHITE[:3], color[3]), paper_tile((*color[:3], 1.0))), 0.0)


@lru_cache(maxsize=1024)
def _fringed(top: Face, side: Face, length: int) -> Face:
    return Face(WHITE, fringed_tile(face_pixels(top), face_pixels(side), length))


_EXAMPLES = {
    "flat": 'flat("orange")',
    "mottled": 'mottled("green")',
    "paper": 'paper("tan")',
    "pixels": 'pixels(["rw", "wr"], {"r": "red", "w": "white"})',
    "picture": 'picture("tile.png")',
    "sides": 'sides(top="green", side="brown")',
}

UNKNOWN: Paint = pixels(
    """
    ################
    #--------------#
    #----??????----#
    #---????????---#
    #---??----??---#
    #---------??---#
    #-------????---#
    #------????----#
    #------??------#
    #------??------#
    #--------------#
    #------??------#
    #------??------#
    #--------------#
    #--------------#
    ################
    """,
    {"#": "#8a35ad", "-": "#b455dc", "?": "white"},
)
"""Stands in for a saved block whose kind is no longer in the scene."""
