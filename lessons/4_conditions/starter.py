"""Lesson 4, The floor is lava: the starter. README.md has the steps.

Play it with: blockyard --game starter.py
"""

# Lesson: lesson4

from blockyard.scene import Box, FirstPerson, Game, Voxel, World, mottled, pixels, sides, sounds

STONES = [(0, 2, 6), (3, 2, 10), (3, 3, 15), (-1, 3, 19), (-1, 8, 29), (4, 8, 33)]  # x, y, z
COINS = [(3, 3, 10), (-1, 4, 19), (4, 9, 33)]
VOLCANOES = [(-22, 26, 10), (-16, 48, 14), (24, 30, 12)]  # x, z, height


class Lava(Voxel):
    paint = pixels(["ooyooooo",
                    "oyyyooro",
                    "ooyoorro",
                    "oooooooo",
                    "orooooyo",
                    "rrroyyyo",
                    "orrooyoo",
                    "oooooooo"], {"o": "#ff6a14", "y": "#ff962a", "r": "#ee4c10"})

class Stone(Voxel):
    paint = sides(top=mottled("#9b95ad"), side=mottled("#5f5873"))

class Jelly(Voxel):
    paint = mottled("#4be36b")

class Goal(Voxel):
    paint = pixels(["bw", "wb"], {"b": "#26202a", "w": "white"})

class Coin(Voxel):
    parts = [Box("#ffd21f", size=(14, 8, 3), at=(0, 9, 0)),
             Box("#ffd21f", size=(8, 14, 3), at=(0, 9, 0)),
             Box("#fff6b0", size=(2, 7, 4), at=(0, 9, 0))]
    solid = False  # You can walk into it.


world = World(x=(-50, 50), y=(-8, 24), z=(-30, 80), walls=True)
world.fill(Lava, (-50, 1, -30), (50, 1, 80))
world.fill(Stone, (-2, 1, -3), (2, 2, 2))  # The start.
for x, y, z in STONES:
    world.fill(Stone, (x - 1, 1, z - 1), (x + 1, y, z + 1))
world.fill(Jelly, (-2, 1, 23), (0, 2, 25))
world.fill(Stone, (2, 1, 37), (6, 7, 41))
world.fill(Goal, (2, 8, 37), (6, 8, 41))
world.line(Stone, (6, 9, 41), (6, 14, 41))  # A flagpole,
world.fill(Goal, (3, 13, 41), (5, 14, 41))  # and its flag.
for x, z, height in VOLCANOES:
    for y in range(height):
        world.ball(Stone, (x, y, z), radius=2.5 + (height - y) / 3)
    world.line(Lava, (x, height, z), (x, height + 2, z))
for place in COINS:
    world[place] = Coin


player = FirstPerson(start=(0, 3, -1))
player.sounds(jump=sounds.jump)
game = Game("The floor is lava", world, player)
game.daylight(sky="#6a3d8f", fog=(30, 85))
game.hud.hint("WASD walk · Space jump")
