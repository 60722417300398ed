import io
import random

import numpy as np
import pytest
from PIL import Image

from core.mistakes.errors import Mistake
from textures_gen.colors import to_bytes, to_color
from textures_gen.paints import (
    UNKNOWN,
    face_pixels,
    flat,
    mottled,
    paper,
    picture,
    pixels,
    sides,
    to_paint,
)
from textures_gen.tiles import mottled_tile

RED_AND_BLUE = {"r": "red", "b": "blue"}
LAND = ["#5fae45", "#8a5a36", "#8d9199", "#e3d7a0", "#348a3c", "white", "red"]


def texels(paint):
    return face_pixels(paint.side).astype(int)


def test_flat_is_one_colour_and_has_no_tile():
    assert flat("orange").side.tile is None
    assert (texels(flat("orange")) == (255, 165, 0, 255)).all()


@pytest.mark.parametrize("maker", [flat, mottled, paper])
def test_paints_are_equal_by_content(maker):
    assert len({maker("red"), maker("#f00"), maker([255, 0, 0]), maker("blue")}) == 2


@pytest.mark.parametrize("maker", [flat, mottled, paper])
def test_opacity_makes_a_paint_see_through(maker):
    assert not maker("blue").see_through
    assert maker("blue", opacity=0.6).see_through
    assert (texels(maker("blue", opacity=0.6))[..., 3] == 153).all()
    assert maker((0, 0, 1, 0.5), opacity=0.5).average[3] == pytest.approx(0.25)


@pytest.mark.parametrize("color", LAND)
def test_mottled_is_specks_in_a_darker_border_and_keeps_its_colour(color):
    light = texels(mottled(color))[..., :3].sum(axis=2)
    assert (light[2:-2:2, 2:-2:2] == light[3:-2:2, 3:-2:2]).all()
    assert len(np.unique(light[2:-2, 2:-2])) >= 3
    for edge in (light[0], light[-1], light[:, 0], light[:, -1]):
        assert 0.85 < edge.mean() / light[2:-2, 2:-2].mean() < 0.99
    assert mottled(color).average == pytest.approx(to_color(color), abs=0.07)


def test_mottled_neither_reads_nor_moves_the_scenes_dice():
    before = random.getstate()
    first = mottled_tile(to_color("teal"))
    assert random.getstate() == before
    random.random()
    assert mottled_tile(to_color("teal")) == first


def test_paper_has_a_light_strip_and_an_outline_around_its_exact_colour():
    tile = texels(paper("#5fbf4a"))
    assert (tile[5:-1, 1:-1] == (0x5F, 0xBF, 0x4A, 255)).all()
    light = tile.sum(axis=2)
    assert light[2, 16] > light[16, 16] > light[0, 16]
    assert light[0, 16] == light[31, 16] == light[16, 0] == light[16, 31]


def test_pixels_are_upright_and_dots_are_holes():
    paint = pixels(["rb", "b."], RED_AND_BLUE)
    tile = texels(paint)
    assert (tile[:16, :16] == (255, 0, 0, 255)).all()
    assert (tile[:16, 16:] == (0, 0, 255, 255)).all()
    assert (tile[16:, 16:, 3] == 0).all()
    assert paint.see_through
    assert paint.average == pytest.approx((1 / 3, 0, 2 / 3, 0.75))


def test_holes_carry_the_colour_around_them_so_that_no_dark_fringe_shows():
    assert tuple(texels(pixels(["r."], RED_AND_BLUE))[0, 31]) == (255, 0, 0, 0)


def test_a_dot_can_be_given_a_colour():
    assert not pixels(["r."], {"r": "red", ".": "white"}).see_through


@pytest.mark.parametrize(
    "text",
    [
        "rb\nb.",
        "\n    rb\n    b.\n    ",
        "rb\n    b.",
        "\r\n  rb\r\n  b.\r\n",
        "\n\trb  \n\tb.\n",
        "rb\nb ",
    ],
)
def test_rows_can_be_one_string(text):
    assert pixels(text, RED_AND_BLUE) == pixels(["rb", "b."], RED_AND_BLUE)


def test_a_shape_drawn_with_spaces_needs_none_at_the_ends_of_rows():
    assert pixels("\n   r\n  rrr\n", RED_AND_BLUE) == pixels([".r.", "rrr"], RED_AND_BLUE)


@pytest.mark.parametrize("mode", Image.MODES)
@pytest.mark.parametrize("size", [(1, 1), (7, 300)])
def test_a_picture_can_have_any_mode_and_size(mode, size):
    assert len(picture(Image.new(mode, size)).top.tile) == 32 * 32 * 4


def test_a_sixteen_bit_picture_keeps_its_greys():
    grey = Image.fromarray(np.full((4, 4), 0x8000, np.uint16))
    assert to_bytes(picture(grey).average) == (128, 128, 128, 255)


def test_a_big_picture_is_smoothed_and_stays_solid():
    stripes = Image.fromarray(np.tile(np.array([0, 255], np.uint8), (64, 64)))
    assert abs(texels(picture(stripes))[..., :3] - 128).max() <= 1
    assert not picture(stripes).see_through


def test_a_cut_off_picture_file_is_explained():
    file = io.BytesIO()
    Image.effect_noise((64, 64), 50).save(file, "PNG")
    with pytest.raises(Mistake, match="cannot be read"):
        picture(Image.open(io.BytesIO(file.getvalue()[:200])))


def test_sides_takes_paints_or_colours_and_the_bottom_follows_the_side():
    dirt = mottled("brown")
    assert sides(top="green", side=dirt).faces == (flat("green").top, dirt.side, dirt.side)
    assert sides(top="green", side=dirt, bottom="red").bottom == flat("red").bottom
    assert sides(top="red", side="blue").average == (0.25, 0, 0.75, 1)
    assert sides(top="red", side="red", bottom="#f008").see_through


def test_to_paint_takes_a_paint_an_image_or_a_colour():
    image = Image.new("RGB", (2, 2), "red")
    assert to_paint(UNKNOWN) is UNKNOWN
    assert to_paint(image) == picture(image)
    assert to_paint((255, 0, 0)) == flat("red")


@pytest.mark.parametrize(
    ("attempt", "said"),
    [
        (lambda: to_paint(flat), "flat needs brackets"),
        (lambda: to_paint(None), "None is not a paint"),
        (lambda: to_paint(print), "print is not a paint"),
        (lambda: to_paint((flat("red"),)), "comma"),
        (lambda: to_paint("gren"), 'Did you mean "green"?'),
        (lambda: flat("red", opacity=50), "pacity"),
        (lambda: mottled(flat("red")), "already a paint"),
        (lambda: picture(7), "7 is not a picture"),
        (lambda: picture(Image.new("RGB", (0, 3))), "no pixels"),
        (lambda: pixels(["r", "rb", "rb"], RED_AND_BLUE), "Row 1 of the pixels is 1 long"),
        (lambda: pixels("rb\nrb\nrbb", RED_AND_BLUE), "Row 3 of the pixels is 3 long"),
        (lambda: pixels(["rb", "rx"], RED_AND_BLUE), 'Row 2 of the pixels uses "x"'),
        (lambda: pixels(["R"], RED_AND_BLUE), "Capitals matter"),
        (lambda: pixels([], RED_AND_BLUE), "at least one row"),
        (lambda: pixels(["r" * 33], RED_AND_BLUE), "too big"),
        (lambda: pixels([101], RED_AND_BLUE), "not text"),
        (lambda: pixels(RED_AND_BLUE, ["r"]), "not a list of rows"),
        (lambda: pixels(["r"], "red"), "colour of each letter"),
        (lambda: pixels(["1"], {1: "red"}), "one letter in quotes"),
    ],
)
def test_explains_a_wrong_paint(attempt, said):
    with pytest.raises(Mistake) as caught:
        attempt()
    assert said in f"{caught.value.message} {caught.value.hint}"
