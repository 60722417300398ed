"""Lesson 1, Moon jump: the starter. README.md has the steps.

Play it with: blockyard --game starter.py
"""

# Lesson: lesson1

from blockyard.scene import FirstPerson, Game, Voxel, World, flat, mottled, sounds

NAME = "The park"
GROUND = "yellowgreen"
ROCK = "tan"
SKY = "skyblue"
JUMP_HEIGHT = 1.25  # Blocks.
GRAVITY = 28  # How hard the ground pulls.


class Ground(Voxel):
    paint = mottled(GROUND)

class Rock(Voxel):
    paint = mottled(ROCK)

class Gold(Voxel):
    paint = flat("#ffe94f")


world = World(x=(-50, 50), y=(0, 50), z=(-30, 70), walls=True)
world.fill(Ground, (-50, 0, -30), (50, 2, 70))

for x, z in [(-9, 0), (8, 3), (-2, 24), (20, 26), (-24, 30), (26, 4)]:  # Craters.
    world.ball(None, (x, 8, z), radius=7.3)

for x, y in [(-14, 6), (0, 10), (14, 14)]:  # Floating rocks: balls with the top cut off.
    world.ball(Rock, (x, y, 14), radius=3.5)
    world.fill(None, (x - 3, y + 1, 11), (x + 3, y + 3, 17))

world.fill(Gold, (13, 15, 13), (15, 15, 15))


player = FirstPerson(start=(0, 3, -9), facing=(0, 8, 14), step_up=1,
                     jump_height=JUMP_HEIGHT, gravity=GRAVITY)
game = Game(NAME, world, player)
game.daylight(sky=SKY, fog=(45, 130))
game.hud.hint("WASD walk · Space jump · Can you reach the gold?", touch="Can you reach the gold?")


@game.on_touch(Gold)
def win():
    game.play(sounds.chime)
    game.win("You found the gold!")
