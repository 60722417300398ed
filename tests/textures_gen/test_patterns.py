import numpy as np
import pytest

from core.mistakes.errors import Mistake
from textures_gen.colors import to_color
from textures_gen.paints import face_pixels, flat, mottled, pixels, sides
from textures_gen.patterns import PATTERNS

COLORS = ["#7cc84a", "#96653a", "#a0a5ae", "#14a8f5", "white", "black", "red"]


def light(face):
    return face_pixels(face)[..., :3].mean(axis=2)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_pattern_shows_in_any_colour_and_is_calm_from_afar(pattern):
    for color in COLORS:
        side = mottled(color, pattern=pattern).side
        assert len(np.unique(light(side))) >= 3
        assert side.average == pytest.approx(to_color(color), abs=0.05)
        quarters = light(side).reshape(2, 16, 2, 16).mean(axis=(1, 3))
        assert np.ptp(quarters) < 16
        assert not side.see_through


def test_each_pattern_is_different():
    assert len({mottled("peru", pattern=pattern) for pattern in PATTERNS}) == len(PATTERNS)


def test_wood_has_an_upright_grain_and_pale_ends():
    log = mottled("sienna", pattern="wood")
    up, across = (np.abs(np.diff(light(log.side), axis=axis)).mean() for axis in (0, 1))
    assert across > 2 * up
    assert log.top == log.bottom
    assert light(log.top)[4:-4, 4:-4].min() > light(log.side).mean()


def test_a_lake_shows_no_grid():
    water = mottled("dodgerblue", pattern="water", opacity=0.6)
    assert water.see_through
    assert water.tone == 0
    assert (light(water.top)[0] == light(water.top)[1]).all()


@pytest.mark.parametrize("length", [1, 4, 9])
def test_a_fringe_hangs_raggedly_from_the_top(length):
    turf = sides("lime", "red", fringe=length)
    green = face_pixels(turf.side)[..., 1] == 255
    assert green[0].all()
    assert not green[-1].any()
    assert len(set(green.sum(axis=0))) >= 3
    assert green.sum(axis=0).mean() / 2 == pytest.approx(length, abs=0.5)
    assert (turf.top, turf.bottom) == (flat("lime").top, flat("red").bottom)


def test_a_fringe_keeps_glass_clear_and_makes_no_holes():
    snowy = face_pixels(sides("white", flat("blue", opacity=0.2), fringe=True).side)
    assert (snowy[0, 0, 3], snowy[-1, 0, 3]) == (255, 51)
    assert not sides(pixels(["g.", ".g"], {"g": "green"}), "red", fringe=8).side.see_through


def test_a_patterns_name_is_forgiving():
    assert mottled("red", pattern=" Wood") == mottled("red", pattern="wood")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: mottled("red", pattern="brick"), 'Did you mean "bricks"?'),
        (lambda: mottled("red", pattern=[3]), "Choose from specks, grass"),
        (lambda: mottled("red", "wood"), 'Try pattern="wood".'),
        (lambda: sides("red", "blue", fringe=17), "fringe"),
        (lambda: sides("red", "blue", fringe="green"), "fringe"),
    ],
)
def test_mistakes_say_what_to_write(make, words):
    with pytest.raises(Mistake) as caught:
        make()
    assert words in f"{caught.value} {caught.value.hint}"
