"""Lesson 5, Dragon tamer: the starter. README.md has the steps.

Play it with: blockyard --game starter.py
"""

# Lesson: lesson5

from blockyard.scene import Box, FirstPerson, Game, Mob, Voxel, World, mottled, sounds


class Grass(Voxel):
    paint = mottled("#7cc653")

class Wood(Voxel):
    paint = mottled("#80532a")

class Blossom(Voxel):
    paint = mottled("#ffb3d1")

class Hedge(Voxel):
    paint = mottled("#3a9a42")


class Dragon(Mob):
    speed = 2
    parts = [  # In pixels, 16 to a block: (right, up, forward).
        Box("tomato", size=(10, 9, 14), at=(0, 9, 0)),  # Body
    ]

    def think(self):
        if self.ready("look", every=10):  # At once, and then every 10 seconds.
            self.face(player)
        self.wander()


world = World(x=(-14, 14), y=(0, 15), z=(-14, 14), walls=True)
world.fill(Hedge, (-14, 0, -14), (14, 2, 14))
world.fill(None, (-13, 1, -13), (13, 2, 13))
world.fill(Grass, (-13, 0, -13), (13, 0, 13))

for x, z in [(-9, 8), (0, 11), (9, 7), (-10, -8), (10, -9)]:
    world.ball(Blossom, (x, 6, z), radius=2.9)
    world.fill(Wood, (x, 1, z), (x, 4, z))


player = FirstPerson(start=(0, 1, -5), facing=(0, 0, 2))
player.sounds(step=sounds.footstep)
game = Game("Dragon tamer", world, player)

game.spawn(Dragon, (0, 1, 0))

game.hud.hint("WASD walk · Space jump")
