"""Paints from picture files. Pillow reads any kind, and a browser, which has none, plain PNGs."""

from functools import lru_cache
from importlib.util import find_spec
from io import BytesIO

from textures_gen.paints import Paint, from_pixels
from textures_gen.pillow_images import image_pixels
from textures_gen.png import check_size, damaged, read_png
from textures_gen.resizing import Pixels


@lru_cache(maxsize=256)
def read_picture(name: str, content: bytes) -> Paint:
    read = _read_with_pillow if find_spec("PIL") else read_png
    return from_pixels(read(name, content))


def _read_with_pillow(name: str, content: bytes) -> Pixels:
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(content)) as image:
            check_size(name, *image.size)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)  # A camera stores photos sideways.
            return image_pixels(image)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise damaged(name) from None
