"""Lesson 2, The pyramid: the answer.

Play it with: blockyard --game answer.py
"""

# Lesson: lesson2

from blockyard.scene import FirstPerson, Game, Voxel, World, flat, mottled, sounds

LAYERS = 12  # Try 5, or 18.


class Sand(Voxel):
    paint = mottled("#efdca4")

class Brick(Voxel):
    paint = mottled("#f7bd68")

class Gold(Voxel):
    paint = flat("#ffe94f")

class Ruby(Voxel):
    paint = mottled("#e8505b")

class Jade(Voxel):
    paint = mottled("#22bfa6")


world = World(x=(-60, 60), y=(0, 50), z=(-40, 80), walls=True)
world.fill(Sand, (-60, 0, -40), (60, 0, 80))

for z in range(-4, 12, 4):
    for y in range(1, 7):
        world[-6, y, z] = Jade
        world[6, y, z] = Jade
    for y in range(2, 7, 2):
        world[-6, y, z] = Ruby
        world[6, y, z] = Ruby

for y in range(1, LAYERS + 1):
    size = LAYERS - y
    world.fill(Brick, (-size, y, 26 - size), (size, y, 26 + size))

world.ball(Gold, (0, LAYERS + 1, 26), radius=1.5)
world.line(Ruby, (0, 0, -10), (0, 0, 14))


player = FirstPerson(start=(0, 1, -13), facing=(0, 5, 20), speed=7, step_up=1)
player.sounds(step=sounds.footstep)
game = Game("The pyramid", world, player)
game.daylight(sky="#58b4f5", fog=(45, 110))
game.hud.hint("WASD walk · Space jump")

bricks = world.count(Brick)
game.hud.label("top right", f"Bricks: {bricks}")


@game.on("b")
def beam():
    for y in range(LAYERS + 3, 35):
        world[0, y, 26] = Gold
        game.play(sounds.tone(y * 30))
        yield 0.1
    for y in range(LAYERS + 3, 35):
        world.remove((0, y, 26))
        yield 0.05
