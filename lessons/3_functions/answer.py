"""Lesson 3, The village: the answer.

Play it with: blockyard --game answer.py
"""

# Lesson: lesson3

from blockyard.scene import FirstPerson, Game, Voxel, World, flat, mottled, pixels, sides, sounds


class Grass(Voxel):
    paint = sides(top=mottled("#72c24e"), side=mottled("#9a6a41"))

class Path(Voxel):
    paint = mottled("#d8c9a3")

class Plaster(Voxel):
    paint = flat("#fff3dc")

class Tiles(Voxel):
    paint = mottled("#d9583f")

class Slate(Voxel):
    paint = mottled("#4f7fc4")

class Wood(Voxel):
    paint = mottled("#80532a")

class Leaves(Voxel):
    paint = mottled("#3a9a42")

class Window(Voxel):
    paint = pixels(["wwwwwww",  # Each letter is one pixel.
                    "wbbwbbw",
                    "wbbwbbw",
                    "wwwwwww",
                    "wbbwbbw",
                    "wbbwbbw",
                    "wwwwwww"], {"w": "#80532a", "b": "#9fdcff"})


def house(x: int, z: int, roof: type = Tiles):
    world.fill(Plaster, (x - 3, 0, z - 3), (x + 3, 4, z + 3), hollow=True)
    world.fill(None, (x, 1, z - 3), (x, 2, z - 3))  # None is air: a doorway.
    world[x - 2, 2, z - 3] = Window
    world[x + 2, 2, z - 3] = Window
    for step in range(5):
        world.fill(roof, (x - 4 + step, 4 + step, z - 4), (x + 4 - step, 4 + step, z + 4))
    world.line(Path, (0, 0, 0), (x, 0, z - 4))


def tree(x: int, z: int, height: int):
    world.ball(Leaves, (x, height + 1, z), radius=2.5)
    world.fill(Wood, (x, 1, z), (x, height, z))


world = World(x=(-50, 50), y=(0, 30), z=(-40, 60), walls=True)
world.fill(Grass, (-50, 0, -40), (50, 0, 60))
world.fill(Path, (-2, 0, -2), (2, 0, 2))  # The village square.

house(0, 14)
house(-11, 9)
house(11, 9)

house(-20, 21, Slate)
house(20, 21, Slate)
house(-8, 28, Slate)

tree(-19, 8, 5)
tree(19, 8, 5)
for x in range(-30, 31, 6):
    tree(x, 38, 7)


player = FirstPerson(start=(0, 1, -9), facing=(0, 2, 10), reach=30)
player.sounds(step=sounds.footstep)
game = Game("The village", world, player)
game.daylight(sky="#74c6ff", fog=(35, 90))
game.allow_undo()
game.hud.hint("WASD walk · Space jump")


@game.on("h")
def build_here():
    if player.target:
        house(player.target.cell.x, player.target.cell.z, Leaves)
        game.play(sounds.thud)
