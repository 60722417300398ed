from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from core.blocks.regions import Region
from core.meshing.side_camera import SideCamera, snapped
from core.mistakes.values import Point

WORLD = Region(0, 0, 0, 179, 63, 0)
focuses = st.builds(Point, st.floats(-20, 200), st.floats(-20, 90), st.just(0.5))
sizes = st.tuples(st.integers(200, 4000), st.integers(200, 2048))


@given(focuses, sizes)
def test_the_camera_centres_the_focus_as_far_as_the_world_s_edges_allow(focus, size):
    camera = SideCamera.following(focus, WORLD, size)
    assert 0 <= camera.left <= 180 * 32 - size[0] and 0 <= camera.bottom <= 64 * 32 - size[1]
    assert isinstance(camera.left, int) and isinstance(camera.bottom, int)
    for axis, tiles in enumerate([180, 64]):
        margin = size[axis] / 64
        wanted = min(max(focus[axis], margin), tiles - margin)
        assert camera.center[axis] == approx(wanted, abs=1.01 / 32)


@given(focuses)
def test_in_a_window_bigger_than_the_world_it_is_centred_on_the_bottom_edge(focus):
    camera = SideCamera.following(focus, Region(-5, -3, 0, 14, 9, 0), (1000, 801))
    assert (camera.center[0], camera.bottom) == (5, -3 * 32)


@given(focuses, sizes, st.integers(0, 199), st.integers(0, 199))
def test_every_pixel_belongs_to_the_tile_drawn_there(focus, size, x, y):
    camera = SideCamera.following(focus, WORLD, size)
    tile = camera.to_world(x, y).cell
    left = (tile.x - camera.center[0]) * 32 + size[0] / 2
    top = size[1] / 2 - (tile.y + 1 - camera.center[1]) * 32
    assert left == int(left) <= x < left + 32 and top == int(top) <= y < top + 32


@given(st.floats(-200, 200))
def test_snapping_moves_to_the_nearest_pixel(blocks):
    assert (snapped(blocks) * 32).is_integer() and abs(snapped(blocks) - blocks) <= 0.5 / 32
