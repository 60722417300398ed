"""The pictures that the interface's widgets wear, painted with Pillow."""

import math
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from ui.toolkit.rect import Rect, Size
from ui.toolkit.zoom import pixels

Rgba = tuple[int, int, int, int]

FINE = 4  # A box is drawn this much larger and then shrunk, which makes its corners smooth.
LIP_SHADE = 0.68


class Look(NamedTuple):
    """How a rounded box is painted. The glow lies outside the box, and the rest inside."""

    fill: Rgba
    radius: int
    border: Rgba = (0, 0, 0, 0)
    border_width: int = 0
    glow: Rgba = (0, 0, 0, 0)
    glow_width: int = 0
    lip: int = 0  # A darker bottom edge, which makes a button look raised.

    @property
    def zoomed(self) -> "Look":
        return self._replace(
            radius=pixels(self.radius),
            border_width=pixels(self.border_width),
            glow_width=pixels(self.glow_width),
            lip=pixels(self.lip),
        )


def rounded_box(look: Look, size: Size) -> Image.Image:
    """A box of `size`, with room for its glow all round."""
    glow, radius = look.glow_width, min(look.radius, min(size) // 2)
    image = Image.new("RGBA", (FINE * (size[0] + 2 * glow), FINE * (size[1] + 2 * glow)))

    def paint(inset: int, color: tuple[int, ...], lift: int = 0) -> None:
        edge = FINE * (glow + inset)
        right, bottom = image.width - 1 - edge, image.height - 1 - edge - FINE * max(0, lift)
        box = edge, edge, max(edge, right), max(edge, bottom)
        ImageDraw.Draw(image).rounded_rectangle(box, FINE * max(0, radius - inset), color)

    for ring in range(glow, 0, -1):
        paint(-ring, (*look.glow[:3], round(look.glow[3] * (1 - (ring - 0.5) / glow) ** 2)))
    paint(0, look.border)
    paint(look.border_width, (*(round(each * LIP_SHADE) for each in look.fill[:3]), look.fill[3]))
    paint(look.border_width, look.fill, lift=look.lip - look.border_width)
    return image.reduce(FINE)


def crosshair(side: int, edge: Rgba) -> Image.Image:
    """A white plus, two pixels thick, with a dark edge so that it shows against clouds."""
    image, thickness = Image.new("RGBA", (pixels(side),) * 2), pixels(2)
    size = image.width - (image.width - thickness) % 2  # This gives its arms one length.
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


def thumbnail(picture: Image.Image | None, rect: Rect, radius: int, seed: int = 0) -> Image.Image:
    """`picture` cropped to `rect` with rounded corners, or a landscape while there is none."""
    size = max(1, pixels(rect.width)), max(1, pixels(rect.height))
    picture = picture or landscape(size, max(3, size[1] // 11), seed)
    fitted = ImageOps.fit(picture.convert("RGB"), size, Image.Resampling.HAMMING)
    fitted.putalpha(rounded_box(Look((0, 0, 0, 255), pixels(radius)), size).getchannel("A"))
    return fitted
