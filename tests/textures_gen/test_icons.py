import numpy as np
import pytest

from core.mistakes.errors import Mistake
from textures_gen.icons import ICONS, arrow, icon_pixels, slot_icon, swatch
from textures_gen.paints import face_pixels, flat, paper, sides
from textures_gen.soft_shapes import soft_spot


@pytest.mark.parametrize("icon", ICONS)
@pytest.mark.parametrize("size", [25, 64])
def test_an_icon_has_smooth_edges_on_a_clear_background(icon, size):
    alpha = np.asarray(slot_icon(flat("green"), icon, size))[..., 3]
    assert alpha.shape == (size, size)
    assert alpha[0, 0] == alpha[-1, -1] == 0
    assert 0.2 < (alpha == 255).mean() < 0.8
    assert len(np.unique(alpha)) > 8


@pytest.mark.parametrize("icon", ICONS)
def test_an_icon_takes_the_colour_of_its_paint(icon):
    red, green, blue, alpha = np.asarray(slot_icon(flat("blue"), icon, 48)).reshape(-1, 4).T
    assert blue[alpha == 255].mean() > 1.5 * max(red[alpha == 255].mean(), green.mean())


def test_a_cube_shows_its_top_and_two_shaded_sides_with_no_seams():
    cube = slot_icon(sides(top="red", side="blue"), "block", 64)
    assert tuple(cube[16, 32]) == (255, 0, 0, 255)
    assert cube[40, 18, 2] > cube[40, 46, 2] > 100
    assert (cube[20:44, 10:54, 3] == 255).all()


def test_a_misspelt_icon_gets_a_suggestion():
    with pytest.raises(Mistake) as caught:
        slot_icon(flat("red"), "plnt", 32)
    assert caught.value.hint == 'Did you mean "plant"?'


@pytest.mark.parametrize("size", [17, 27, 32, 50])
def test_a_swatch_is_crisp_and_keeps_its_whole_outline(size):
    tile, image = face_pixels(paper("tan").side), swatch(paper("tan"), size)
    assert set(map(tuple, image.reshape(-1, 4))) == set(map(tuple, tile.reshape(-1, 4)))
    assert (image[[0, -1]] == tile[0, 0]).all()
    assert (image[:, [0, -1]] == tile[0, 0]).all()


@pytest.mark.parametrize(
    ("direction", "tip", "base"),
    [
        ("up", np.s_[:20], np.s_[20:]),
        ("down", np.s_[20:], np.s_[:20]),
        ("left", np.s_[:, :20], np.s_[:, 20:]),
        ("right", np.s_[:, 20:], np.s_[:, :20]),
    ],
)
def test_an_arrow_is_white_and_narrows_the_way_it_points(direction, tip, base):
    texels = np.asarray(arrow(direction, 40))
    assert (texels[..., :3] == 255).all()
    assert 0 < texels[..., 3][tip].sum() < 0.7 * texels[..., 3][base].sum()


def test_a_soft_spot_is_black_and_fades_to_nothing_at_the_rim():
    texels = np.asarray(soft_spot(33)).astype(int)
    outward = texels[16, 16:, 3]
    assert not texels[..., :3].any()
    assert outward[0] == 255
    assert np.diff(outward).min() > -50 and np.diff(outward).max() == 0
    assert not texels[[0, -1]].any() and not texels[:, [0, -1]].any()


TORCH = (
    ((0.5, 0.25, 0, 1), (0.45, 0, 0.45), (0.55, 0.4, 0.55)),
    ((1, 1, 0, 1), (0.4, 0.4, 0.4), (0.6, 0.6, 0.6)),
)


@pytest.mark.parametrize("is_2d", [False, True])
def test_small_parts_fill_the_slot_in_their_own_colours(is_2d):
    torch = icon_pixels(flat("white"), "block", 48, is_2d, TORCH)
    rows, columns = np.nonzero(torch[..., 3])
    assert np.ptp(rows) >= 42 and np.ptp(columns) < 24
    assert tuple(torch[5, 24]) == (255, 255, 0, 255)
    assert 0 < torch[40, 24, 1] < torch[40, 24, 0] < 130


@pytest.mark.parametrize("is_2d", [False, True])
def test_a_nearer_part_hides_a_farther_one_whatever_their_order(is_2d):
    near, far = ((1, 0, 0, 1), (0, 0, 0), (1, 1, 0.8)), ((0, 0, 1, 1), (0, 0, 0.8), (1, 1, 1))
    for parts in ((near, far), (far, near)):
        red, _, blue, _ = icon_pixels(flat("white"), "block", 32, is_2d, parts)[20, 20]
        assert red > 150 and blue == 0


@pytest.mark.parametrize("is_2d", [False, True])
def test_an_item_is_its_paint_flat_on_and_as_see_through(is_2d):
    paint = flat("#ff000080")
    assert (icon_pixels(paint, "item", 32, is_2d) == face_pixels(paint.side)).all()
