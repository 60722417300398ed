"""The interface's own pictures, painted with numpy and Pillow."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from ui.toolkit.fonts import glyph_colors, glyph_ink, text_width
from ui.toolkit.rect import Rect, Size
from ui.toolkit.shapes import Length, Look, Picture, Rgba, Style
from ui.toolkit.zoom import zoomed_font, zoomed_letters

LIP_SHADE = 0.68
HALO, LINE_MARGIN = 2, 12  # Pixels.
SHADOW: Rgba = (10, 23, 41, 140)
OUTLINE: Rgba = (14, 30, 54, 235)


def rounded_box(look: Look, size: Size) -> Image.Image:
    """A box of `size` with smooth corners, and room for its glow all round."""
    outside = _distance_outside(size, look.radius, look.glow_width)
    cover = np.clip(0.5 - outside, 0, 1)
    paint = _premultiplied(look.fill) * np.ones_like(outside)
    if look.lip:
        face = np.clip(0.5 - np.roll(outside, -look.lip, axis=0), 0, 1)
        face[: len(face) // 2], face[-look.lip :] = 1, 0
        paint[..., :3] *= LIP_SHADE + (1 - LIP_SHADE) * face
    if look.border_width:
        rim = np.clip(outside + look.border_width + 0.5, 0, 1)
        paint += (_premultiplied(look.border) - paint) * rim
    paint *= cover
    if look.glow_width:
        halo = np.clip(1 - outside / look.glow_width, 0, 1) ** 2
        paint += _premultiplied(look.glow) * halo * (1 - cover)
    paint[..., :3] /= np.maximum(paint[..., 3:], 1e-6)
    return Image.fromarray((paint * 255 + 0.5).astype(np.uint8))


def _distance_outside(size: Size, radius: int, border: int) -> NDArray[np.float64]:
    """For each pixel, how far it is outside the rounded box; negative inside."""
    radius = min(radius, min(size) // 2)
    across, down = (
        np.abs(np.arange(-border, length + border) + 0.5 - length / 2) - length / 2 + radius
        for length in size
    )
    x, y = across[None, :, None], down[:, None, None]
    distance: NDArray[np.float64] = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    return distance + np.minimum(np.maximum(x, y), 0) - radius


def _premultiplied(color: Rgba) -> NDArray[np.float64]:
    red, green, blue, alpha = (channel / 255 for channel in color)
    return np.array([red * alpha, green * alpha, blue * alpha, alpha])


def _halo(ink: NDArray[np.uint8], reach: int) -> NDArray[np.uint8]:
    """`ink` spread by `reach` all round, fading outwards."""
    (height, width), spread = ink.shape, np.zeros(np.add(ink.shape, 2 * reach), np.uint8)
    for y, x in np.ndindex(2 * reach + 1, 2 * reach + 1):
        strength = (reach + 0.4 - math.hypot(x - reach, y - reach)) * 0.8
        if strength > 0:
            part = spread[y : y + height, x : x + width]
            np.maximum(part, ink if strength >= 1 else (ink * strength).astype(np.uint8), out=part)
    return spread[reach:-reach, reach:-reach]


def inked(ink: NDArray[np.uint8], color: Rgba) -> NDArray[np.uint8]:
    """One colour, as strong at each pixel as `ink` says."""
    pixels = np.full((*ink.shape, 4), color, np.uint8)
    pixels[..., 3] = ink * (color[3] / 255)
    return pixels


def edged_line(text: str, style: Style, zoom: float = 1) -> Image.Image:
    """Words over any shadow or outline, with `LINE_MARGIN` all round."""
    font, margin = style.font, round(LINE_MARGIN * zoom)
    sides = round(font.line_height * zoom), round(text_width(text, font) * zoom)
    ink = np.zeros(np.add(sides, 2 * margin), np.uint8)
    for letter, x, y in zoomed_letters(text, font, zoom):
        glyph = glyph_ink(letter, zoomed_font(font, zoom))
        part = ink[y + margin :, x + margin :][: len(glyph), : glyph.shape[1]]
        np.maximum(part, glyph[: len(part), : part.shape[1]], out=part)
    if style.outline:
        edge = inked(_halo(ink, round(HALO * zoom)), OUTLINE)
    elif style.shadow:
        drop = round((2 if font.size > 20 else 1) * zoom), round(zoom)
        edge = inked(np.roll(ink, drop, axis=(0, 1)), SHADOW)
    else:
        edge = np.zeros((*ink.shape, 4), np.uint8)
    words = Image.fromarray(inked(ink, style.color)).copy()
    for letter, x, y in zoomed_letters(text, font, zoom):
        if colors := glyph_colors(letter, zoomed_font(font, zoom)):
            words.paste(colors, (x + margin, y + margin))
    return Image.alpha_composite(Image.fromarray(edge), words)


def crosshair(rect: Rect, edge: Rgba) -> Picture:
    """A white plus, two pixels thick, with a dark edge so that it shows against clouds."""
    return Picture(rect, _plus, (Length(rect.width), Length(2), edge))


def _plus(size: int, thickness: int, edge: Rgba) -> Image.Image:
    size -= (size - thickness) % 2  # So that its arms are of one length.
    image = Image.new("RGBA", (size, size))
    draw, rim = ImageDraw.Draw(image), thickness // 2
    for inset, color in ((0, edge), (rim, (255, 255, 255, 255))):
        near = (size - thickness) // 2 - rim + inset
        far = size - 1 - near
        draw.rectangle((inset, near, size - 1 - inset, far), color)
        draw.rectangle((near, inset, far, size - 1 - inset), color)
    return image


def landscape(size: Size, block: int, seed: int) -> Image.Image:
    """Sky, clouds and stepped hills, with blocks `block` pixels wide."""
    width, height = size
    fade = Image.linear_gradient("L").resize(size)
    image = ImageOps.colorize(fade, (58, 134, 222), (196, 232, 252))
    draw = ImageDraw.Draw(image, "RGBA")
    for number, x in enumerate(range(-block, width, 9 * block)):
        y = round(height * (0.44 + 0.1 * math.sin(seed + number * 2.4)))
        puff = block * 3 // 4
        draw.rectangle((x, y, x + 6 * puff, y + puff - 1), (255, 255, 255, 70))
        draw.rectangle((x + puff, y - puff, x + 4 * puff, y - 1), (255, 255, 255, 70))
    for column, x in enumerate(range(0, width, block)):
        wave = column + seed * 7
        far = round(4.2 + 1.3 * math.sin(wave * 0.31 + 2) + 0.7 * math.sin(wave * 0.13))
        draw.rectangle((x, height - far * block, x + block - 1, height), (146, 208, 178))
        near = round(2.2 + 0.9 * math.sin(wave * 0.42) + 0.5 * math.cos(wave * 0.19))
        for row in range(1, near + 1):
            y, tone = height - row * block, (column * 7 + row * 5) % 3 * 5
            soil = (140 + tone, 98 + tone, 62 + tone)
            draw.rectangle((x, y, x + block - 1, y + block - 1), soil)
            if row == near:
                draw.rectangle((x, y, x + block - 1, y + block // 3), (92 + tone, 180 + tone, 70))
    return image


def card_picture(rect: Rect, picture: Image.Image | None, radius: int, seed: int = 0) -> Picture:
    """`picture` cropped to `rect` with rounded corners, or a landscape while there is none."""
    return Picture(rect, _cropped, (picture, *map(Length, (rect.width, rect.height, radius)), seed))


def _cropped(
    picture: Image.Image | None, width: int, height: int, radius: int, seed: int
) -> Image.Image:
    size = width, height
    if picture is None:
        picture = landscape(size, max(3, size[1] // 11), seed)
    fitted = ImageOps.fit(picture.convert("RGB"), size, Image.Resampling.HAMMING)
    cover = np.clip(0.5 - _distance_outside(size, radius, 0)[..., 0], 0, 1)
    fitted.putalpha(Image.fromarray((cover * 255).astype(np.uint8)))
    return fitted
