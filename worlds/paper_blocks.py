"""Paper Blocks: dig and build from the side.

Play it with: python main.py --game paper_blocks
Then change a number, save this file, and watch. Here y counts up; the HUD counts rows down.
"""

import random
import sys
from math import sin

from blockyard.scene import Box, Game, Mob, SideView, Voxel, World, paper, sounds

REACH = 5.1  # Tiles. Try 12.
GROUND = 29  # Row 34 from the top.
DEEP = 21  # Row 42: caves start here.
CAVE_CHANCE = 0.04  # Try 0.4.
VOLUME = 0.4  # From 0 to 1.
DESERT = range(133, 154)
TREES = [12, 23, 35, 48, 62, 84, 96, 116]


class Grass(Voxel):
    paint = paper("#5fbf4a")

class Dirt(Voxel):
    paint = paper("#9a673d")

class Stone(Voxel):
    paint = paper("#8b9099")

class Wood(Voxel):
    paint = paper("#7b4f26")

class Leaves(Voxel):
    paint = paper("#339445")

class Sand(Voxel):
    paint = paper("#e3d194")


class Miner(Mob):
    size = (22 / 32, 42 / 32)
    parts = [  # In pixels, 32 to a tile: (forward, up). Later boxes cover earlier ones.
        Box("#2e1a0b", size=(8, 12), at=(5, 6), pair=True, swings=True),  # Legs
        Box("#3577dd", size=(20, 16), at=(0, 20)),  # Torso
        Box("#ffd85a", size=(14, 14), at=(0, 35)),  # Head
        Box("#222222", size=(2, 2), at=(1, 36)),  # Eyes
        Box("#222222", size=(2, 2), at=(5, 36)),
        Box("#222222", size=(20, 2), at=(0, 23), points_at_mouse=True),  # Arm
    ]


def surface(x: int) -> int:
    return GROUND + round(1.6 * sin(x / 8) + 0.8 * sin(x / 3.3))


world = World(x=(0, 179), y=(0, 63), walls=True)

for x in range(180):
    top = surface(x)
    world.fill(Stone, (x, 0), (x, top))
    if x in DESERT:
        world.fill(Sand, (x, top - 4), (x, top))
    else:
        world.fill(Dirt, (x, top - 4), (x, top))
        world[x, top] = Grass
    for y in range(DEEP + 1):
        if random.random() < CAVE_CHANCE:  # Blockyard seeds this: the same caves every time.
            world.remove((x, y))

for x in TREES:
    top = surface(x)
    world.fill(Leaves, (x - 2, top + 3), (x + 2, top + 4))
    world.fill(Leaves, (x - 1, top + 5), (x + 1, top + 5))
    world.fill(Wood, (x, top + 1), (x, top + 3))


player = SideView(Miner, start=(8, 43), reach=REACH)
game = Game("Paper Blocks", world, player)
game.backdrop(sky="#7ec8ff", clouds="#f4faff", hills="#9fd89a")
game.allow_undo()
player.sounds(step=sounds.footstep, volume=VOLUME)
kept = player.keep(mined=0, mode="Break")  # Each player has their own.

hotbar = game.hud.hotbar(Grass, Dirt, Stone, Wood, Sand)
game.hud.label("top left", lambda: f"Blocks mined: {kept.mined}")
game.hud.label("top left", lambda: f"X: {player.cell.x} Y: {63 - player.cell.y}")
game.hud.label("top left", lambda: f"Mode: {kept.mode}")
game.hud.label("top right",
               "A/D or arrows move · Space, W or Up jump\n"
               "Left click break · right click place\n"
               "E toggle mode · 1–5 select block",
               narrow="A/D move · Space jump\nClick break/place\nE mode · 1–5 select",
               touch="Tap or drag a tile\nMode: break or place")
game.hud.outline(lambda: "red" if kept.mode == "Break" else "yellow")
riff = "browser riff" if sys.platform == "emscripten" else "riff"  # That is Python in a web page.
game.hud.start_card(f"A legal Scratch-style {riff} on Paper Minecraft: mine, jump and "
                    "place blocks in a 2D sandbox.", button="Start mining", color="yellow")


@game.on("e", button="Mode")
def switch_mode():
    """Switch between Break and Place."""
    kept.mode = "Place" if kept.mode == "Break" else "Break"


# These two run once for each click, and not on repeat, so that a drag does not nag.
@game.on("right click", button="")  # By touch, the Mode button does this job.
def explain_placing():
    target = player.target  # The tile under the mouse, or None when out of reach.
    if not target:
        game.say("Too far away")
    elif not game.has_room(target.cell):
        game.say("That tile is full" if world[target.cell] else "You are in the way")


@game.on("left click")
def explain_hand():
    if kept.mode == "Place" or not player.target:
        explain_placing()
    elif not world[player.target.cell]:
        game.say("Nothing to break there")


@game.on("right click", repeat=0.22)
def place_block():
    """Place a block. Drag to paint."""
    target = player.target
    if target and game.has_room(target.cell):
        world[target.cell] = hotbar.selected
        game.play(sounds.thud, volume=VOLUME)


@game.on("left click", repeat=0.22)
def use_hand():
    """Break a block, or place one in Place mode."""
    target = player.target
    if kept.mode == "Place":
        place_block()
    elif target and world[target.cell]:
        world.remove(target.cell)
        kept.mined += 1
        game.play(sounds.crunch, volume=VOLUME)
