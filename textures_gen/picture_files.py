"""Paints from picture files. Pillow decodes them, except in a browser, which has its own way."""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO

from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_PICTURE_PIXELS
from textures_gen.paints import Paint, from_pixels
from textures_gen.pillow_images import image_pixels
from textures_gen.surface.measures import Pixels


@lru_cache(maxsize=256)
def read_picture(name: str, content: bytes) -> Paint:
    return from_pixels(decode(name, content))


def _decode_with_pillow(name: str, content: bytes) -> Pixels:
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(content)) as image:
            check_size(name, *image.size)
            image.load()
            if image.format != "WEBP":  # Chromium never turns one of those.
                ImageOps.exif_transpose(image, in_place=True)  # A camera stores photos sideways.
            return image_pixels(image)
    except Image.DecompressionBombError:
        raise _too_big(name) from None
    except (OSError, ValueError, SyntaxError):
        raise damaged(name) from None


decode: Callable[[str, bytes], Pixels] = _decode_with_pillow  # The browser's worker replaces it.


def check_size(name: str, width: int, height: int) -> None:
    if width * height > MAX_PICTURE_PIXELS:
        raise _too_big(name)


def damaged(name: str) -> Mistake:
    return Mistake(
        f"{name} is damaged, or is not a picture.",
        "Open it in a paint program, and save it again as a PNG or JPEG file.",
    )


def _too_big(name: str) -> Mistake:
    return Mistake(
        f"{name} is too big: the limit is {MAX_PICTURE_PIXELS // 1_000_000} million pixels.",
        "Make the picture smaller: a block shows 32 by 32.",
    )
