"""Lesson 1, Moon jump: the answer.

Play it with: blockyard --game answer.py
"""

# Lesson: lesson1

from blockyard.scene import FirstPerson, Game, Voxel, World, flat, mottled, sounds

PLANET_SIZE = 10
MOON_SIZE = PLANET_SIZE / 3
NAME = "Moon Zorp"
GROUND = "mediumpurple"
ROCK = "turquoise"
SKY = "midnightblue"
JUMP_HEIGHT = 5  # Blocks.
GRAVITY = 5  # How hard the ground pulls.


class Ground(Voxel):
    paint = mottled(GROUND)

class Rock(Voxel):
    paint = mottled(ROCK)

class Gold(Voxel):
    paint = flat("#ffe94f")

class Planet(Voxel):
    paint = flat("coral")


world = World(x=(-50, 50), y=(0, 50), z=(-30, 70), walls=True)
world.fill(Ground, (-50, 0, -30), (50, 2, 70))

for x, z in [(-9, 0), (8, 3), (-2, 24), (20, 26), (-24, 30), (26, 4)]:  # Craters.
    world.ball(None, (x, 8, z), radius=7.3)

for x, y in [(-14, 6), (0, 10), (14, 14)]:  # Floating rocks: balls with the top cut off.
    world.ball(Rock, (x, y, 14), radius=3.5)
    world.fill(None, (x - 3, y + 1, 11), (x + 3, y + 3, 17))

world.fill(Gold, (13, 15, 13), (15, 15, 15))

world.ball(Planet, (-22, 30, 52), radius=PLANET_SIZE)
world.ball(Gold, (-3, 37, 50), radius=MOON_SIZE)


player = FirstPerson(start=(0, 3, -9), facing=(0, 8, 14), step_up=1,
                     jump_height=JUMP_HEIGHT, gravity=GRAVITY)
game = Game(NAME, world, player)
game.daylight(sky=SKY, fog=(45, 130))
game.hud.label("top right", f"Gravity: {GRAVITY}   Jump: {JUMP_HEIGHT}")
game.hud.hint("WASD walk · Space jump · Can you reach the gold?", touch="Can you reach the gold?")


@game.on_touch(Gold)
def win():
    game.play(sounds.chime)
    game.win("You found the gold!")
