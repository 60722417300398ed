"""A 2D world's holes, depths and backdrop, as the desktop's two renderers really draw them."""

import numpy as np
import pytest
from PIL import Image

from support.command import run

SCENE = """
from blockyard.scene import Game, SideView, Voxel, World, paper

class Rock(Voxel):
    paint = paper("#c8c8c8")

world = World(x=(0, 39), y=(0, 29))
world.fill(Rock, (0, 0), (39, 19))
world.remove((5, 15))
world.fill(Rock, (4, 23), (14, 23))
game = Game("Holes", world, SideView(start=(30, 20)))
game.backdrop(sky="#0000ff", hills="#00ff00")

@game.every(0)
def dig():
    world.fill(None, (10, 17), (12, 19))
"""


@pytest.mark.parametrize("flags", [(), ("--software",)])
def test_holes_have_walls_the_depths_are_cool_and_a_platform_has_sky_under_it(tmp_path, flags):
    (tmp_path / "holes.py").write_text(SCENE, encoding="utf-8")
    arguments = "--size", "1280x960", "--no-save", "--screenshot", "holes.png", *flags
    assert run("--game", "holes.py", *arguments, cwd=tmp_path).returncode == 0
    pixels = np.asarray(Image.open(tmp_path / "holes.png").convert("RGB"), int)[::-1]

    def at(x, y):
        return pixels[int(y * 32), int(x * 32)]

    for x in range(15, 40):  # Every tile of a run has its own outline.
        assert at(x + 0.5, 19.5) == pytest.approx([200] * 3, abs=3)
        assert min(at(x + off, 19.5)[0] for off in (-0.01, 0.01)) < 185
    assert at(5.5, 15.8)[0] < 0.7 * at(5.5, 15.4)[0] < 0.5 * at(6.5, 15.4)[0]
    assert at(11.5, 18.5) == pytest.approx((112, 112, 120), abs=6)
    assert at(11.5, 19.1) == pytest.approx((0, 255, 0), abs=3)
    assert at(9.5, 22.5)[0] == 0
    red, _, blue = at(20.5, 2.5)
    assert red < 170 and blue > red + 10
