import numpy as np
import pytest
from PIL import Image

from textures_gen.resizing import resize


@pytest.mark.parametrize("width", [1, 7, 31, 32, 33, 48, 100, 333])
@pytest.mark.parametrize("height", [1, 16, 32, 47, 80, 640])
def test_gives_the_very_pixels_that_pillow_does(width, height):
    pixels = np.random.default_rng(width * height).integers(0, 256, (height, width, 4), np.uint8)
    pixels[: height // 2, : width // 2, 3] = 0
    image = Image.fromarray(pixels)
    for size, before in (((32, height), width), ((32, 32), height)):
        image = image.resize(
            size, Image.Resampling.BOX if before > 32 else Image.Resampling.NEAREST
        )
    assert resize(pixels, 32).tobytes() == image.tobytes()
