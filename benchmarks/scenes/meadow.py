"""Meadow: lamps, shots, sprites, sparks and a flood for the benchmark, all in front of the player.

Play it with: python main.py --game benchmarks/scenes/meadow.py
"""

from random import uniform

from blockyard.scene import Box, FirstPerson, Game, Mob, Shot, Voxel, World, flat, noise, pixels

LAMPS = 0
SHOTS = 0
SPRITES = 0
BURSTS = 0
HOUR = 12


class Grass(Voxel):
    paint = flat("#69bd4b")


class Sand(Voxel):
    paint = flat("#e3d29a")
    falls = True


class Water(Voxel):
    paint = flat("#3f7fe0b0")
    solid = False
    flows = 7


class Torch(Voxel):
    parts = [
        Box("sienna", size=(2, 9, 2), at=(0, 4.5, 0)),
        Box("gold", size=(3, 3, 3), at=(0, 10, 0)),
    ]
    solid = False
    light = 9


class Snowball(Shot):
    parts = [Box("white", size=(4, 4, 4))]
    speed = 18

    def on_hit(self, hit: object) -> None:
        kept.flying -= 1


class Snowman(Mob):
    parts = [Box("white", size=(10, 24, 10), at=(0, 12, 0))]


INK = {"p": "violet", "w": "white", "k": "black"}
HEAD = ["..pppp..", ".pppppp.", "ppwkpwkp", "ppwwpwwp", "pppppppp", "pppppppp", "pppppppp"]


class Ghost(Mob):
    paint = [pixels([*HEAD, "p.pp.pp."], INK), pixels([*HEAD, ".pp.pp.p"], INK)]

    def think(self) -> None:
        """It stays put, because the crowds in Block Valley measure walking."""


def above(x: int, z: int) -> tuple[int, int, int]:
    return x, world.top(x, z) + 1, z


world = World(x=(-32, 32), y=(0, 31), z=(-8, 56), walls=True)
world.landscape(lambda x, z: 4 + 3 * noise(x, z), Grass)
world.fill(Grass, (-1, 0, -7), (1, 10, -5))
for lamp in range(LAMPS):
    world[above(lamp % 20 * 2 - 19, lamp // 20 * 3 + 14)] = Torch

player = FirstPerson(start=above(0, -5))
game = Game("MEADOW", world, player)
snowman = game.spawn(Snowman, above(0, 8))
for sprite in range(SPRITES):
    game.spawn(Ghost, above(sprite % 20 * 2 - 19, sprite // 20 * 2 + 14))
kept = game.keep(flying=0, torches=0)
game.hud.hint("T place a torch · F flood")
if LAMPS:
    game.daylight(day=1200)
    game.hour = HOUR


@game.every(1 / 60)
def throw() -> None:
    """A few at a time, so that they are spread along their flight."""
    for _ in range(min(8, SHOTS - kept.flying)):
        snowman.shoot(Snowball, at=(uniform(-12, 12), uniform(12, 16), uniform(16, 22)))
        kept.flying += 1


if BURSTS:

    @game.every(0.64 / BURSTS)  # That is how long a spark lasts, on average.
    def sparkle() -> None:
        game.burst((uniform(-7, 7), uniform(9, 14), uniform(4, 12)), "orange")


@game.on("t")
def place_torch() -> None:
    world[above(kept.torches % 12 * 3 - 17, 10)] = Torch
    kept.torches += 1


@game.on("f")
def flood() -> None:
    world.fill(Water, (-20, 12, 15), (-1, 12, 34))
    world.fill(Sand, (4, 16, 15), (23, 20, 34))
