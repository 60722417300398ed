"""A sign at dusk, as the desktop's two renderers really draw it."""

import numpy as np
import pytest
from PIL import Image

from support.command import run

SCENE = """
from blockyard.scene import FirstPerson, Game, Voxel, World

class Grass(Voxel):
    paint = "green"

world = World(x=(-9, 9), y=(0, 9), z=(-9, 9))
world.fill(Grass, (-9, 0, -9), (9, 0, 9))
game = Game("Dusk", world, FirstPerson(start=(0, 1, 0)))
game.daylight(day=100000)
game.hour = 18
game.sign((0, 1, 4), "Mind the gap")
"""


@pytest.mark.parametrize("flags", [(), ("--software",)])
def test_the_sign_has_letters_and_the_west_glows(tmp_path, flags):
    (tmp_path / "dusk.py").write_text(SCENE, encoding="utf-8")
    arguments = "--size", "640x360", "--no-save", "--screenshot", "dusk.png", *flags
    assert run("--game", "dusk.py", *arguments, cwd=tmp_path).returncode == 0
    pixels = np.asarray(Image.open(tmp_path / "dusk.png").convert("RGB"), int)
    board = pixels[225:245, 270:370]
    assert 0.05 < (board[..., 2] > 150).mean() < 0.5
    assert (board[..., 0] > board[..., 1]).mean() > 0.9
    west, east = pixels[170, 220], pixels[170, 620]
    assert west[1] > east[1] + 15
