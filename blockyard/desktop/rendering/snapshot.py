"""A small picture of the world without its HUD, quick enough to take between two frames."""

from functools import cache
from io import BytesIO
from typing import Any

from panda3d.core import Texture
from PIL import Image

from blockyard.desktop import ursina_app

SIZE = (320, 180)


def small_picture(base: Any) -> Image.Image | None:
    """What the camera sees now. None where the graphics card will not draw off the screen."""
    buffer, texture = _buffer(base)
    if buffer is None:
        return None
    buffer.set_clear_color(base.win.get_clear_color())
    buffer.set_active(True)
    base.win.set_active(False)
    ursina_app.draw()
    base.win.set_active(True)
    buffer.set_active(False)
    if not texture.has_ram_image():
        return None
    size = texture.get_x_size(), texture.get_y_size()
    pixels = bytes(texture.get_ram_image_as("RGB"))
    picture = Image.frombytes("RGB", size, pixels, "raw", "RGB", 0, -1)
    width = round(SIZE[1] * base.win.get_x_size() / base.win.get_y_size())
    return picture.resize((max(1, width), SIZE[1]), Image.Resampling.BILINEAR)


def as_jpeg(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "JPEG", quality=80)
    return file.getvalue()


@cache
def _buffer(base: Any) -> tuple[Any, Texture]:
    texture = Texture("small picture")
    buffer = base.win.make_texture_buffer("small picture", *SIZE, texture, True)
    if buffer is not None:
        buffer.make_display_region().camera = base.cam
        buffer.set_active(False)
    return buffer, texture
