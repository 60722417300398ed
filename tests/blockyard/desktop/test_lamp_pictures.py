"""Lamps at night, as each of the desktop's renderers paints them."""

import pytest

from support.pictures import screenshot

SCENE = """
from blockyard.scene import Game, SideView, Voxel, World

class Chalk(Voxel):
    paint = "#c0c0c0"

class Lamp(Chalk):
    light = 7

world = World(x=(-24, 24), y=(0, 15))
world.fill(Chalk, (-24, 0), (24, 3))
world[8, 3] = Lamp
game = Game("Lamp", world, SideView(start=(0, 4)))
game.daylight(day=6000)
game.hour = 0
"""


@pytest.mark.parametrize("flags", [[], ["--software"]], ids=["OpenGL", "software"])
def test_night_dims_the_ground_but_not_a_lamp_which_warms_what_is_near(tmp_path, flags):
    scene = tmp_path / "lamp.py"
    scene.write_text(SCENE)
    picture, _ = screenshot(tmp_path, scene, "--size", "1280x480", "--no-save", *flags)
    lamp, near, beyond, far_away = (picture[368, 640 + 32 * x] for x in (8, 7, -1, -18))
    assert lamp == pytest.approx([192] * 3, abs=14)
    assert near[0] > near[2]
    assert near[0] > 1.5 * beyond[0]
    assert beyond == pytest.approx(far_away, abs=14)
    assert far_away[0] < far_away[2] < 160
