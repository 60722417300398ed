"""A 2D player's new look, in a real window."""

import numpy as np

from support.playing import write_scene

SCENE = """
    from blockyard.scene import Box, Game, Mob, SideView, Voxel, World

    class Before(Mob):
        parts = [Box("#ffff00", size=(28, 80), at=(0, 40))]

    class After(Mob):
        parts = [Box("#ff00ff", size=(28, 28), at=(0, 14))]

    world = World(x=(0, 30), y=(0, 12))
    world.fill(Voxel, (0, 0), (30, 0))
    player = SideView(Before, start=(8, 1))
    game = Game("Looks", world, player)

    @game.on("e")
    def change():
        player.looks_like = After
"""
YELLOW, MAGENTA = (1, 1, 0), (1, 0, 1)


def shows(window, hue):
    pixels = np.asarray(window.screenshot())
    return np.where(hue, pixels > 200, pixels < 30).all(axis=2).sum() > 500


def test_the_new_look_takes_the_place_of_the_old(desktop, tmp_path):
    window = desktop.launch("--game", write_scene(tmp_path, SCENE), "--size", "800x500", "--mute")
    window.wait_until(lambda: shows(window, YELLOW))
    window.key("e")
    window.wait_until(lambda: shows(window, MAGENTA) and not shows(window, YELLOW))
