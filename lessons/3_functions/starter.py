"""Lesson 3, The village: the starter. README.md has the steps.

Play it with: blockyard --game starter.py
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


world = World(x=(-50, 50), y=(0, 30), z=(-40, 60), walls=True)
world.fill(Grass, (-50, 0, -40), (50, 0, 60))
world.fill(Path, (-2, 0, -2), (2, 0, 2))  # The village square.


player = FirstPerson(start=(0, 1, -9), facing=(0, 2, 10), reach=30)
player.sounds(step=sounds.footstep)
game = Game("The village", world, player)
game.daylight(sky="#74c6ff", fog=(35, 90))
game.allow_undo()
game.hud.hint("WASD walk · Space jump")
