"""Drawing with Pillow. A scene can use `Image` and `ImageDraw` too, and make the image a paint."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from textures_gen.surface.measures import Pixels, Point, Rgba, slanting


class Surface:
    """It starts clear. Whatever is drawn replaces what was there, even if it is see-through."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (width, height))
        self._draw = ImageDraw.Draw(self._image)

    def rectangle(self, left: int, top: int, right: int, bottom: int, color: Rgba) -> None:
        """Like a range, it stops just before `right` and `bottom`. Pillow would include them."""
        if left < right and top < bottom:
            self._draw.rectangle((left, top, right - 1, bottom - 1), fill=tuple(color))

    def polygon(self, points: Sequence[Point], color: Rgba) -> None:
        self._draw.polygon(points, fill=tuple(color))

    def line(self, points: Sequence[Point], color: Rgba, width: int) -> None:
        """A line through `points`. A dot on each of them makes its ends and corners round."""
        self._draw.line(points, fill=tuple(color), width=width)
        reach = (width - 1) / 2
        for x, y in points:
            self._draw.ellipse((x - reach, y - reach, x + reach, y + reach), fill=tuple(color))

    def paste(self, picture: Pixels, left: int, top: int) -> None:
        self._image.paste(Image.fromarray(picture), (left, top))

    def slant(self, picture: Pixels, corner: Point, across: Point, down: Point) -> None:
        """Put a picture's top left, top right and bottom left on three points. Holes stay holes."""
        # Pillow asks the other way round: where in the picture each new pixel comes from.
        sources = np.linalg.inv(slanting(picture, corner, across, down))[:2].ravel().tolist()
        image = Image.fromarray(picture)
        slanted = image.transform(self._image.size, Image.Transform.AFFINE, sources)
        self._image.paste(slanted, mask=slanted.getchannel("A").point([0] + [255] * 255))

    def pixels(self) -> Pixels:
        return np.array(self._image)


def stretched(picture: Pixels, width: int, height: int, *, smooth: bool) -> Pixels:
    """The picture at another size. Its pixels are blended if `smooth`, and stay crisp if not."""
    method = Image.Resampling.BOX if smooth else Image.Resampling.NEAREST
    return np.array(Image.fromarray(picture).resize((width, height), method))
