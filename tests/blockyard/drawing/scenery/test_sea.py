"""The sea and islands round a 3D world."""

from itertools import pairwise

from blockyard.drawing.scenery.sea import SIDES, mist_round, seen_down_to
from core.blocks.regions import Region
from core.mistakes.values import Point
from core.protocol.mirror import Mirror
from support.drawn import Drawn
from support.playing import title_path


def test_mist_lies_only_where_the_land_runs_into_the_fog():
    eye = Point(0, 32, 0)
    assert not any(mist_round(eye, Region(-24, 0, -24, 24, 16, 24), 64)[0])
    thickness, reach = mist_round(eye, Region(-500, 0, -500, 5, 16, 500), 64)
    west = len(reach) // 2
    assert (thickness[0], reach[0], thickness[west]) == (0, 0, 1) and reach[west] >= 30


def test_from_high_up_mist_hides_the_sea_as_fog_hides_the_land():
    assert mist_round(Point(0, 90, 0), Region(-24, 0, -24, 24, 16, 24), 64)[1] == (90,) * SIDES


def test_mist_thins_out_gradually_beside_a_far_corner():
    thickness, _ = mist_round(Point(-30, 20, -30), Region(-24, 0, -24, 24, 16, 24), 56)
    assert max(thickness) > 0.9
    assert max(abs(a - b) for a, b in pairwise(thickness * 2)) <= 0.5


def test_looking_about_builds_no_mesh_and_the_sea_is_deeper_than_the_sky(play):
    drawn = Drawn(play(title_path("blockbound")))

    def look(pitch):
        return drawn.draw(3, camera=drawn.frame.camera._replace(pitch=pitch))

    look(20)
    sky = drawn.air[0]
    look(-60)
    assert sum(drawn.air[0]) < sum(sky) - 0.3
    assert not any("mesh" in look(pitch) for pitch in range(-80, 80, 20))


def test_the_sea_stops_short_only_where_a_whole_floor_hides_it(play):
    frame = play(title_path("blockbound")).session.frame()
    mirror = Mirror(frame.blocks)
    mirror.follow(frame)
    grid = mirror.grid
    assert seen_down_to(grid, (0, 3, 0), 70) < 20
    for cell in ((23, 3, 0), (40, 3, 0), (0, 30, 0), (0, -2, 0)):  # At the edge, or off the land.
        assert seen_down_to(grid, cell, 70) == 90
    assert seen_down_to(grid, (0, 3, 0), 8) == 90  # The floor is lost in the fog.
    grid.cells = grid.cells.copy()
    grid.cells[20, :, 20] = 0
    assert seen_down_to(grid, (0, 3, 0), 70) == 90
