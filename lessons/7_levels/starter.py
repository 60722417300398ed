"""Lesson 7, Your own game: the starter. README.md has the steps.

Play it with: blockyard --game starter.py
"""

# Lesson: lesson7

from blockyard.scene import Box, Game, Mob, SideView, Voxel, World, paper, sounds


class Grass(Voxel):
    paint = paper("#5fbf4a")

class Dirt(Voxel):
    paint = paper("#9a673d")

class Brick(Voxel):
    paint = paper("#e08a4c")

class Spikes(Voxel):
    parts = [Box("#c92a3c", size=(14, 7), at=(8, 3.5), pair=True),  # 32 pixels to a block.
             Box("#ee4455", size=(8, 7), at=(8, 10.5), pair=True),
             Box("#ffd0d4", size=(3, 7), at=(8, 17.5), pair=True)]
    solid = False

class Flag(Voxel):
    parts = [Box("white", size=(4, 60), at=(-12, 30)),
             Box("#ffd21f", size=(26, 20), at=(3, 48))]
    solid = False

class Treasure(Voxel):
    parts = [Box("#8a4b22", size=(32, 26), at=(0, 13)),
             Box("gold", size=(32, 4), at=(0, 16)),
             Box("gold", size=(4, 26), at=(14, 13), pair=True),
             Box("#fff6c2", size=(6, 10), at=(0, 15))]


class Slime(Mob):
    avoids = [Spikes]
    parts = [Box("#b05cf0", size=(28, 20), at=(0, 10)),
             Box("white", size=(6, 8), at=(7, 13), pair=True),
             Box("black", size=(3, 4), at=(7, 12), pair=True)]


LETTERS = {"G": Grass, "D": Dirt, "B": Brick, "^": Spikes, "F": Flag, "T": Treasure, "S": Slime}

world = World(x=(0, 39), y=(-4, 24), walls=True)
world.fill(Dirt, (0, -4), (39, -1))

player = SideView(start=(2, 1), jump_height=2.4)
player.sounds(jump=sounds.jump)
game = Game("My game", world, player)
game.hud.title("plain")
game.hud.hint("A and D walk · Space jumps")


@game.level
def meadow():
    world.draw("""
        ...................................F....
        .................................GGGGGGG
        .................................DDDDDDD
        ........GGG......................DDDDDDD
        ........DDD......................DDDDDDD
        GGGGGGGGDDDGGGGGGGGGGGGGGGGGGGGGGDDDDDDD
        """, LETTERS, at=(0, 0))
