"""Pillow images as paints. A browser has no Pillow, so it is not imported."""

import sys
from typing import TYPE_CHECKING, TypeGuard

import numpy as np

from core.mistakes.errors import Mistake
from textures_gen.surface.measures import Pixels

if TYPE_CHECKING:
    from PIL.Image import Image


def is_image(value: object) -> "TypeGuard[Image]":
    pillow = sys.modules.get("PIL.Image")  # Whoever made an image has imported it.
    return pillow is not None and isinstance(value, pillow.Image)


def image_pixels(image: "Image") -> Pixels:
    if 0 in image.size:
        raise Mistake("This picture has no pixels.", "Make it at least 1 wide and 1 high.")
    try:
        if image.mode.startswith("I;16"):  # Pillow would turn all but the darkest greys white
            grey = (np.asarray(image) >> 8).astype(np.uint8)
            return np.dstack([grey, grey, grey, np.full_like(grey, 255)])
        return np.asarray((image.convert("LA") if image.mode == "La" else image).convert("RGBA"))
    except (OSError, ValueError) as error:
        raise Mistake(
            f"This picture cannot be read: {error}.", "Save it again as a PNG file and open that."
        ) from error
