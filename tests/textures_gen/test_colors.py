import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageColor

from core.mistakes.errors import Mistake
from textures_gen.colors import BLACK, WHITE, mix, shade, to_bytes, to_color

ORANGE = (255, 140, 0, 255)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("darkorange", ORANGE),
        (" Dark Orange ", ORANGE),
        ("dark_orange", ORANGE),
        ("green", (0, 128, 0, 255)),
        ("#f80", (255, 136, 0, 255)),
        ("#f808", (255, 136, 0, 136)),
        ("#FF8C00", ORANGE),
        ("#ff8c0080", (255, 140, 0, 128)),
        ((255, 140, 0), ORANGE),
        ([255, 140, 0], ORANGE),
        (np.array([255, 140, 0], np.uint8), ORANGE),
        ((255.0, 140.0, 0.0, 1.0), ORANGE),
        ((255, 140, 0, 128), (255, 140, 0, 128)),
        ((255, 140, 0, 0.2), (255, 140, 0, 51)),
        ((0, 0, 0, 255), (0, 0, 0, 255)),
        ((1, 0.55, 0), ORANGE),
        ((1.2, 0.55, 0, 1.2), ORANGE),
        ((1, 1, 1), (255, 255, 255, 255)),
    ],
)
def test_reads_what_learners_write(written, expected):
    assert to_bytes(to_color(written)) == expected


def test_every_name_means_what_it_does_in_pillow():
    for name in ImageColor.colormap:
        assert to_bytes(to_color(name)) == (*ImageColor.getrgb(name), 255)


def test_reads_ursinas_kind_of_vector():
    from panda3d.core import LVector4f

    assert to_bytes(to_color(LVector4f(255, 140, 0, 1))) == ORANGE


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("ornage", 'Did you mean "orange"?'),
        ("ligth blue", 'Did you mean "lightblue"?'),
        ("ff8800", 'Did you mean "#ff8800"?'),
        ("#ff880", "3 or 6 characters"),
        ("#gg0000", "not a colour code"),
        ("", "no colour called"),
        ((255, 140), "has 2"),
        ((300, 0, 0), "red"),
        ((0, -1, 0), "green"),
        ((0, 0, math.nan), "blue"),
        (("a", "b", "c"), "red"),
        ({255, 140, 0}, "not a colour"),
        (None, "None is not a colour"),
        (7, "7 is not a colour"),
        (object(), "An object is not a colour"),
    ],
)
def test_explains_a_wrong_colour(written, said):
    with pytest.raises(Mistake) as caught:
        to_color(written)
    assert said in f"{caught.value.message} {caught.value.hint}"


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=9) | st.lists(st.floats() | st.integers(0, 255) | st.none(), max_size=5))
def test_anything_gives_a_mistake_or_a_colour_that_reads_back_the_same(written):
    try:
        color = to_color(written)
    except Mistake:
        return
    assert all(0 <= part <= 1 for part in color)
    assert to_color(color) == color


def test_mix_runs_from_the_first_colour_to_the_second():
    assert mix(BLACK, WHITE, 0) == BLACK
    assert mix(BLACK, WHITE, 0.25) == (0.25, 0.25, 0.25, 1)
    assert mix(BLACK, WHITE, 1) == WHITE


def test_shade_keeps_opacity_and_stops_at_white():
    assert shade((0.8, 0.25, 0, 0.5), 2) == (1, 0.5, 0, 0.5)
