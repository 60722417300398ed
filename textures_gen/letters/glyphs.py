"""One letter as a picture, from the first place that has it."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from textures_gen.letters.symbols import is_symbol, symbol
from textures_gen.letters.system_fonts import fonts_with, is_emoji_font

# In letter sizes.
MIDDLE = 0.36  # Of a capital, above the baseline. Symbols and emoji are centred there.
SYMBOL_SIDE, EMOJI_HEIGHT = 1.0, 1.1
THICKENING = 1 / 45  # On each side, for bold. More would fill in Chinese letters.

SMOOTH_SIZE = 64  # Pixels. A small bold letter is drawn about this large, and shrunk.
EMOJI_SIZES = (109, 96)  # A font of pictures opens only at its own size: Noto's, then Apple's.
CHINESE_FACES = {"NotoSansCJK-Regular.ttc": 2}  # Its first font has the Japanese forms.
NO_LETTER = "\U0010ffff"


class Glyph(NamedTuple):
    """`left` and `top` lead from its place on the baseline to its pictures' corner."""

    ink: Image.Image  # How much of each pixel it covers, when it is drawn in one colour.
    left: int
    top: int
    advance: int
    colors: Image.Image | None = None  # An emoji's own.


@lru_cache(maxsize=8192)
def can_draw(letter: str, font: Path) -> bool:
    return is_symbol(letter) or _source(letter, font) is not None


@lru_cache(maxsize=4096)
def glyph(letter: str, font: Path, size: int, bold: bool = False) -> Glyph:
    """From `font` if it has the letter. What nothing has is a question mark."""
    if is_symbol(letter):
        side = round(size * SYMBOL_SIDE)
        return Glyph(symbol(letter, side, bold), 0, round(-size * MIDDLE - side / 2), side)
    path = _source(letter, font)
    if path is None:
        return _outlined("?", font, size, bold)
    if is_emoji_font(path) and (picture := _emoji_picture(letter, path)):
        return _emoji(picture, size)
    return _outlined(letter, path, size, bold)


@lru_cache(maxsize=8192)
def _source(letter: str, font: Path) -> Path | None:
    if letter.isascii() or has_letter(letter, font):
        return font
    return next((path for path in fonts_with(letter) if has_letter(letter, path)), None)


@lru_cache(maxsize=8192)
def has_letter(letter: str, path: Path) -> bool:
    """A font may list a letter and hold nothing for it, or be of a kind that Pillow cannot read."""
    try:
        if is_emoji_font(path):
            return _emoji_picture(letter, path) is not None
        ink, lacking = (_outlined(each, path, 24, False).ink for each in (letter, NO_LETTER))
    except OSError:
        return False
    return ink.getbbox() is not None and ink != lacking


@lru_cache(maxsize=32)
def _face(path: Path, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout draws a lone accent as it is, with no dotted circle under it.
    index, layout = CHINESE_FACES.get(path.name, 0), ImageFont.Layout.BASIC
    return ImageFont.FreeTypeFont(str(path), size, index, layout_engine=layout)


def _outlined(letter: str, path: Path, size: int, bold: bool) -> Glyph:
    scale = max(1, SMOOTH_SIZE // size) if bold else 1
    face, stroke = _face(path, size * scale), round(size * scale * THICKENING * bold)
    box = face.getbbox(letter, anchor="ls", stroke_width=stroke)
    left, top, right, bottom = (int(side // scale) for side in box)
    ink = Image.new("L", ((right + 1 - left) * scale, (bottom + 1 - top) * scale))
    at = -left * scale, -top * scale
    ImageDraw.Draw(ink).text(at, letter, 255, face, "ls", stroke_width=stroke)
    advance = round((face.getlength(letter) + stroke) / scale)
    if unicodedata.category(letter) == "Mn":  # An accent belongs over the letter before it.
        left, advance = left - round(face.getlength(letter) / scale), 0
    return Glyph(ink.reduce(scale), left, top, advance)


@lru_cache(maxsize=64)
def _emoji_picture(letter: str, path: Path) -> Image.Image | None:
    for size in EMOJI_SIZES:
        try:
            face = _face(path, size)
        except OSError:
            continue
        picture = Image.new("RGBA", (size * 3 // 2,) * 2)
        middle = (picture.width // 2,) * 2
        ImageDraw.Draw(picture).text(middle, letter, "white", face, "mm", embedded_color=True)
        return picture.crop(box) if (box := picture.getbbox()) else None
    return None


def _emoji(picture: Image.Image, size: int) -> Glyph:
    scale, gap = size * EMOJI_HEIGHT / max(picture.size), max(1, size // 14)
    width, height = (max(1, round(side * scale)) for side in picture.size)
    ink, colors = (
        each.resize((width, height), Image.Resampling.LANCZOS)
        for each in (_line_drawing(picture), picture)
    )
    return Glyph(ink, gap, round(-size * MIDDLE - height / 2), width + 2 * gap, colors)


def _line_drawing(picture: Image.Image) -> Image.Image:
    """Its outline and inner edges over a faint fill, which reads in dark ink and in light."""
    cover = picture.getchannel("A")
    framed = [Image.new("L", (cover.width + 8, cover.height + 8)) for _ in range(2)]
    framed[0].paste(cover, (4, 4))
    framed[1].paste(picture.convert("L"), (4, 4), cover)
    rim, details = (
        ImageChops.difference(each.filter(ImageFilter.MinFilter(size)), each)
        for each, size in zip(framed, (13, 7), strict=True)
    )
    lines = ImageChops.lighter(
        rim, details.point(lambda step: min(255, 50 + max(0, step - 25) * 6))
    )
    return ImageChops.multiply(lines.crop((4, 4, cover.width + 4, cover.height + 4)), cover)
