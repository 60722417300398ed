import numpy as np
import pytest
from PIL import Image

from textures_gen.atlas import build_atlas
from textures_gen.paints import UNKNOWN, face_pixels, flat, mottled, paper, picture, sides


def sample(image, uv, count):
    """Pick texels from corner to corner of `uv` as OpenGL would, top row first."""
    u0, v0, u1, v1 = uv
    columns = (np.linspace(u0, u1, count) * image.shape[1]).astype(int)
    rows = (np.linspace(v1, v0, count) * image.shape[0]).astype(int)
    return image[::-1][np.ix_(rows, columns)]


def test_every_face_comes_back_upright_and_in_its_colour():
    paints = [flat("red", 0.5), UNKNOWN, sides(paper("tan"), mottled("brown", 0.6), "blue")]
    atlas = build_atlas(paints)
    assert atlas.uv.dtype == atlas.color.dtype == np.float32
    for n, paint in enumerate(paints):
        for side, face in enumerate(paint.faces):
            seen = sample(atlas.pixels, atlas.uv[n, side], 32) * atlas.color[n, side]
            assert np.abs(seen - face_pixels(face)).max() <= 1


@pytest.mark.parametrize("paints", [[], [flat("red"), flat("blue")]])
def test_plain_colours_need_no_image(paints):
    atlas = build_atlas(paints)
    assert atlas.pixels is None
    assert atlas.uv.shape == atlas.color.shape == (len(paints), 3, 4)


def test_equal_tiles_are_stored_once():
    assert build_atlas([mottled("red"), mottled("red", 0.5)] * 9).pixels.shape[:2] == (32, 32)


def test_a_full_atlas_does_not_bleed_down_to_one_texel_a_tile():
    def tile(n, side):
        return picture(Image.new("RGB", (1, 1), (n, side * 100, 255 - n)))

    atlas = build_atlas([sides(tile(n, 0), tile(n, 1), tile(n, 2)) for n in range(256)])
    assert atlas.pixels.shape[:2] == (1024, 1024)
    for image in (atlas.pixels, np.asarray(Image.fromarray(atlas.pixels).reduce(32))):
        for n, side in np.ndindex(256, 3):
            assert (sample(image, atlas.uv[n, side], 2) == (n, side * 100, 255 - n, 255)).all()
