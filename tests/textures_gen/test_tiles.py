import zlib

import numpy as np
from PIL import Image

from support.paint_samples import PAINT_SAMPLES
from textures_gen.paints import picture


def test_tiles_have_the_very_pixels_that_saves_know_them_by():
    made = {}
    exec(PAINT_SAMPLES, made)
    assert zlib.crc32(ascii([paint.values for paint in made["paints"]]).encode()) == 3269216337


def test_a_picture_is_blended_where_it_shrinks_and_crisp_where_it_grows():
    stripes = np.array([[0, 200] * 32, [50, 50] * 32], np.uint8)
    greys = np.frombuffer(picture(Image.fromarray(stripes)).side.tile[::4], np.uint8)
    assert greys.tolist() == [100] * 512 + [50] * 512
