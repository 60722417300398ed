"""Lesson 6, World maker: the 3D starter. README.md has the steps.

Play it with: blockyard --game starter_3d.py
"""

# Lesson: lesson6_3d

from blockyard.scene import FirstPerson, Game, Voxel, World, flat, mottled, noise, sides

SEA_LEVEL = 6


class Grass(Voxel):
    paint = sides(top=mottled("#6cc24a"), side=mottled("#5aa840"))

class Stone(Voxel):
    paint = mottled("#9a9ea6")

class Sand(Voxel):
    paint = mottled("#ecdfa8")

class Snow(Voxel):
    paint = flat("white")

class Water(Voxel):
    paint = flat("#2f8fe8", opacity=0.7)
    solid = False


def height(x: int, z: int) -> float:
    return 7 + noise(x, z)


world = World(x=(-80, 80), y=(0, 63), z=(-80, 80), walls=True)
world.fill(Water, (-80, 0, -80), (80, SEA_LEVEL, 80))
world.fill(Sand, (-80, 0, -80), (80, 1, 80))
world.landscape(height, Grass, Stone)


player = FirstPerson(start=(0, 30, -60), facing=(0, 16, 0), speed=8, step_up=1)
player.flying = True
game = Game("World maker", world, player)
game.daylight(sky="#6dbdf7", fog=(60, 125))
game.hud.hint("WASD move · Space up · Shift down · F fly or walk", touch="Tap F to fly or walk")


@game.on("f")
def fly_or_walk():
    player.flying = not player.flying
