"""The drawing of pillow.py, done with a browser's `OffscreenCanvas`.

A canvas rounds off the colour of a see-through pixel, and saves know a paint by its exact pixels.
So a surface is two solid canvases: one has the colours, and the other has the opacities as greys.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import js
import numpy as np

from textures_gen.surface.measures import Pixels, Point, Rgba, slanting


class Surface:
    def __init__(self, width: int, height: int) -> None:
        self._colors, self._opacities = _new_pen(width, height), _new_pen(width, height)
        # Each use of a pen crosses into JavaScript, which is slow, and a tile has many rectangles.
        self._fills = self._colors.fillRect, self._opacities.fillRect
        self._opacity: int | None = None
        self.rectangle(0, 0, width, height, (0, 0, 0, 0))

    def rectangle(self, left: int, top: int, right: int, bottom: int, color: Rgba) -> None:
        if left < right and top < bottom:
            self._dip(color)
            for fill in self._fills:
                fill(left, top, right - left, bottom - top)

    def polygon(self, points: Sequence[Point], color: Rgba) -> None:
        self._dip(color)
        for pen in (self._colors, self._opacities):
            _trace(pen, points)
            pen.fill()

    def line(self, points: Sequence[Point], color: Rgba, width: int) -> None:
        self._dip(color)
        for pen in (self._colors, self._opacities):
            _trace(pen, points)
            pen.strokeStyle, pen.lineWidth = pen.fillStyle, width
            pen.lineCap = pen.lineJoin = "round"
            pen.stroke()

    def paste(self, picture: Pixels, left: int, top: int) -> None:
        for pen, layer in self._layers(picture):
            layer[..., 3] = 255
            pen.putImageData(_image_data(layer), left, top)

    def slant(self, picture: Pixels, corner: Point, across: Point, down: Point) -> None:
        for pen, layer in self._layers(picture):
            layer[picture[..., 3] > 0, 3] = 255
            pen.setTransform(*slanting(picture, corner, across, down)[:2].T.ravel().tolist())
            pen.drawImage(_canvas_of(layer), 0, 0)
            pen.resetTransform()

    def pixels(self) -> Pixels:
        pixels = _pixels_of(self._colors)
        pixels[..., 3] = _pixels_of(self._opacities)[..., 0]
        return pixels

    def _dip(self, color: Rgba) -> None:
        """Give both pens their ink for this colour."""
        red, green, blue, alpha = color
        self._colors.fillStyle = f"#{red:02x}{green:02x}{blue:02x}"
        if alpha != self._opacity:
            self._opacity, self._opacities.fillStyle = alpha, "#" + f"{alpha:02x}" * 3

    def _layers(self, picture: Pixels) -> Iterator[tuple[Any, Pixels]]:
        yield self._colors, picture.copy()
        yield self._opacities, picture[..., 3:].repeat(4, axis=2)


def stretched(picture: Pixels, width: int, height: int, *, smooth: bool) -> Pixels:
    pen = _new_pen(width, height)
    pen.imageSmoothingEnabled, pen.imageSmoothingQuality = smooth, "high"
    pen.drawImage(_canvas_of(picture), 0, 0, width, height)
    return _pixels_of(pen)


def _new_pen(width: int, height: int) -> Any:
    """A canvas that is to be read is kept off the graphics card, where results would vary."""
    pen = js.OffscreenCanvas.new(width, height).getContext("2d", willReadFrequently=True)
    pen.imageSmoothingEnabled = False
    return pen


def _trace(pen: Any, points: Sequence[Point]) -> None:
    pen.beginPath()
    for x, y in points:
        pen.lineTo(x, y)


def _image_data(picture: Pixels) -> Any:
    data = js.Uint8ClampedArray.new(picture.size)
    data.assign(picture.tobytes())
    return js.ImageData.new(data, picture.shape[1])


def _canvas_of(picture: Pixels) -> Any:
    pen = _new_pen(picture.shape[1], picture.shape[0])
    pen.putImageData(_image_data(picture), 0, 0)
    return pen.canvas


def _pixels_of(pen: Any) -> Pixels:
    image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height)
    pixels = np.empty((image.height, image.width, 4), np.uint8)
    image.data.assign_to(pixels.reshape(-1))
    return pixels
