"""Making a picture square. Stretching keeps its pixels crisp, and shrinking blends them."""

from textures_gen.surface import stretched
from textures_gen.surface.measures import Pixels as Pixels


def resize(pixels: Pixels, size: int) -> Pixels:
    """Each direction is done in turn, because a picture can be too wide but not tall enough."""
    height, width, _ = pixels.shape
    if width != size:
        pixels = stretched(pixels, size, height, smooth=width > size)
    if height != size:
        pixels = stretched(pixels, size, size, smooth=height > size)
    return pixels
