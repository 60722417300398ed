"""The sea and islands round a 3D world."""

from itertools import pairwise
from math import radians, sin, tau
from random import Random

import pytest

from blockyard.drawing.scenery.dome import Air, on_dome
from blockyard.drawing.scenery.sea import FADE, SIDES, mist_round, sea
from blockyard.drawing.scenery.sky import WEST
from blockyard.drawing.scenery.skyline import ALL_OF_IT, seen_down_to
from blockyard.drawing.scenery.time_of_day import NOON
from core.blocks.regions import Region
from core.mistakes.values import Point
from core.physics.rays import cast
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
    assert max(seen_down_to(grid, (0, 3, 0), 70)) < 20
    for cell in ((24, 3, 0), (40, 3, 0), (0, 30, 0), (0, -2, 0)):  # At the edge, or off the land.
        assert seen_down_to(grid, cell, 70) == ALL_OF_IT
    assert seen_down_to(grid, (0, 3, 0), 8) == ALL_OF_IT  # The floor is lost in the fog.
    grid.cells = grid.cells.copy()
    grid.cells[20, :, 20] = 0
    assert seen_down_to(grid, (0, 3, 0), 70) == ALL_OF_IT


@pytest.mark.parametrize("title", ["blockbound", "block_valley"])
def test_every_ray_below_the_painted_sea_ends_in_a_block(play, title):
    frame = play(title_path(title)).session.frame()
    (mirror := Mirror(frame.blocks)).follow(frame)
    grid, chance, shortened = mirror.grid, Random(3), 0
    for _ in range(150):
        x, z = chance.randint(-20, 20), chance.randint(-20, 20)
        cell = x, (grid.top(x, z) or 0) + chance.randint(1, 4), z
        dips = seen_down_to(grid, cell, 70)
        shortened += min(dips) < max(dips)
        for side, dip in enumerate(map(min, pairwise((*dips, dips[0])))):
            eye = tuple(along + chance.random() for along in cell)
            way = on_dome((side + chance.random()) * tau / SIDES, -radians(dip + 0.01))
            assert dip == 90 or cast(grid, eye, way.tolist(), 70), (eye, side, dip)
    assert shortened > 50


def test_the_sea_is_cut_off_where_it_is_hidden_and_keeps_its_colours_above_that():
    air, mist = Air.of((0.5, 0.7, 1, 1), NOON), ((0,) * SIDES, (0,) * SIDES)
    whole, halved = (sea(air, WEST, mist, (dip,) * SIDES) for dip in (90, FADE / 2))
    assert (len(whole), len(halved)) == (2 * SIDES, SIDES)
    assert halved["position"][..., 1].min() == pytest.approx(-sin(radians(FADE / 2)))
    middles = whole["color"][:SIDES, (0, 3)].mean(axis=1)
    assert halved["color"][:, 3] == pytest.approx(middles, abs=3)
