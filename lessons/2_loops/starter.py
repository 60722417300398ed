"""Lesson 2, The pyramid: the starter. README.md has the steps.

Play it with: blockyard --game starter.py
"""

# Lesson: lesson2

from blockyard.scene import FirstPerson, Game, Voxel, World, flat, mottled, sounds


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

world[-6, 1, 0] = Jade  # The numbers are x (right), y (up) and z (forward).


player = FirstPerson(start=(0, 1, -13), facing=(0, 5, 20), speed=7, step_up=1)
player.sounds(step=sounds.footstep)
game = Game("The pyramid", world, player)
game.daylight(sky="#58b4f5", fog=(45, 110))
game.hud.hint("WASD walk · Space jump")
