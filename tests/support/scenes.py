"""A small scene that tests add their own lines to."""

from textwrap import dedent

from support.playing import write_scene

MEADOW = """\
from blockyard.scene import Box, FirstPerson, Game, Mob, SideView, Voxel, World, flat

class Grass(Voxel):
    paint = flat("green")

class Stone(Voxel):
    paint = flat("gray")

world = World(x=(-20, 20), y=(0, 20), z=(-20, 20))
world.fill(Grass, (-20, 0, -20), (20, 0, 20))
player = FirstPerson(start=(0, 1, 0))
game = Game("Meadow", world, player)
"""


def meadow(folder, more="", name="my_game.py"):
    return write_scene(folder, MEADOW + dedent(more), name)
