"""Lesson 5, Dragon tamer: the answer.

Play it with: blockyard --game answer.py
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
    tame = False
    parts = [  # In pixels, 16 to a block: (right, up, forward).
        Box("tomato", size=(10, 9, 14), at=(0, 9, 0)),  # Body
        Box("tomato", size=(9, 8, 8), at=(0, 16, 8)),  # Head
        Box("wheat", size=(6, 3, 4), at=(0, 14, 13)),  # Snout
        Box("black", size=(2, 2, 1), at=(3, 17.5, 12), pair=True),  # Eyes
        Box("ivory", size=(1.5, 4, 1.5), at=(3, 22, 6), pair=True),  # Horns
        Box("firebrick", size=(4, 6, 5), at=(4, 3, 0), pair=True, swings=True),  # Legs
        Box("gold", size=(11, 1, 8), at=(10, 13, -1), pair=True, swings=True),  # Wings
        Box("firebrick", size=(3, 3, 11), at=(0, 8, -12)),  # Tail
    ]

    def think(self):
        if self.ready("look", every=10):  # At once, and then every 10 seconds.
            self.face(player)
        if self.tame and self.distance_to(player) > 3:
            self.chase(player)
        elif not self.tame:
            self.wander(speed=0.7)

    def feed(self):
        self.tame = True
        self.play(sounds.sweep(400, 1200))
        game.say("Yum! You have a new friend.")


class King(Dragon):
    speed = 4
    parts = [*Dragon.parts, Box("gold", size=(5, 4, 5), at=(0, 22, 9))]

    def feed(self):
        super().feed()  # All that a Dragon does, and then more.
        self.burning = True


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

for x in range(-6, 7, 4):
    game.spawn(Dragon, (x, 1, 0))
game.spawn(King, (0, 1, 4))

game.hud.label("top right", lambda: f"Friends: {sum(d.tame for d in game.mobs(Dragon))}")
game.hud.hint("WASD walk · Space jump")


@game.on_use(Dragon)
def offer_food(dragon: Dragon):
    dragon.feed()
