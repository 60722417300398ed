import pytest

from entities.voxel import paint_of
from support.playing import title_path


@pytest.fixture
def playing(play):
    return play(title_path("playground"))


def test_the_ground_is_flat_grass_under_a_tall_sky(playing):
    assert playing.simulation.grid.bounds == (-128, -64, -128, 127, 111, 127)
    assert playing.world.count() == 256 * 64 * 256
    assert playing.world.count(playing["kinds"]["Grass"]) == 256 * 256
    assert playing.world[127, -1, -128] is playing["kinds"]["Grass"]
    assert playing.session.problems == playing.session.notices() == []


def test_glass_and_water_are_see_through_and_the_wools_differ(playing):
    paints = {name: paint_of(kind) for name, kind in playing["kinds"].items()}
    assert all(paints[name].see_through for name in ("Glass", "Water", "WaterStationary"))
    wools = [paint for name, paint in paints.items() if name.endswith("Wool")]
    assert len({paint.average for paint in wools if not paint.see_through}) == 16


def test_f_flies_and_lands(playing):
    playing.press("f")
    playing.wait(1, jump=True)
    playing.wait(1)
    assert playing.player.position.y > 5
    playing.press("f")
    playing.wait(2)
    assert playing.player.position.y == 0


def test_placing_and_breaking_can_be_undone(playing):
    playing.aim_at(0.5, 0, 3.5)
    playing.press("right click")
    assert playing.world[0, 0, 3] is playing["hotbar"].selected
    playing.press("left click")
    assert playing.world[0, 0, 3] is None
    playing.press("ctrl+z")
    assert playing.world[0, 0, 3] is playing["hotbar"].selected


def test_e_reaches_every_block_and_the_page_survives_a_reload(playing):
    def slots():
        return [slot.name for slot in playing.hud.slots]

    seen = []
    for _ in playing["PAGES"]:
        seen += slots()
        playing.press("e")
    assert sorted(seen) == sorted(playing["kinds"])
    playing.press("e")
    playing.session.reload()
    assert slots() == seen[9:18]
