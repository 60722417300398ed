"""Blockbound: a quiet clearing to build in.

Play it with: python main.py --game blockbound
Then change a number, save this file, and watch.
"""

from math import cos, sin

from blockyard.scene import FirstPerson, Game, Voxel, World, flat, sounds

REACH = 7  # Blocks. Try 20.
SPEED = 5  # Blocks a second.
JUMP_HEIGHT = 1.25  # Blocks. Try 6.
GRAVITY = 28  # The Moon's would be about 5.
HILLS = 1  # Try 3.
TOP = 16  # The highest that you can build.
VOLUME = 0.4  # From 0 to 1.
TREES = [(-18, -12), (-11, 14), (-3, -18), (9, -14), (18, -8),
         (15, 10), (-19, 8), (-6, 20), (5, 12), (20, 18)]


class Grass(Voxel):
    paint = flat("#69bd4b")  # Try "orange".
    icon = "plant"


class Dirt(Voxel):
    paint = flat("#96643c")


class Stone(Voxel):
    paint = flat("#a3a7ae")


class Wood(Voxel):
    paint = flat("#7d5128")
    icon = "log"


class Leaves(Voxel):
    paint = flat("#2e8540")


def ground(x: int, z: int) -> int:
    """The y of the grass. High ground is lifted one more, so that dirt shows on its steps."""
    waves = 1.2 * sin(x / 4.5 + 5.2) * cos(z / 3.4) + 0.6 * cos((x - z) / 7.2 + 5.2)
    lift = 1 if waves > 0.65 else 0
    return max(0, round(1 + HILLS * waves) + lift)


world = World(x=(-24, 24), y=(0, TOP), z=(-24, 24))
world.landscape(ground, Grass, Dirt)  # Grass on top, and dirt all the way down.

for x, z in world.columns():
    if world[x, 0, z] is Dirt:  # So a one-block column stays green.
        world[x, 0, z] = Stone

for x, z in TREES:
    world.fill(Leaves, (x - 2, 4, z - 2), (x + 2, 5, z + 2))
    world.fill(Leaves, (x - 1, 6, z - 1), (x + 1, 6, z + 1))
    world.fill(Wood, (x, 1, z), (x, 4, z))


player = FirstPerson(start=(0, 3, 6), facing=(-4, 2, 7), reach=REACH,
                     speed=SPEED, jump_height=JUMP_HEIGHT, gravity=GRAVITY)
game = Game("BLOCKBOUND", world, player)
game.daylight(sky="#79c4f2", fog=(22, 70))
game.allow_undo()
player.sounds(step=sounds.footstep, volume=VOLUME)

hotbar = game.hud.hotbar(Grass, Dirt, Stone, Wood)
game.hud.hint("WASD move · mouse look · left click break · right click place · 1–4 select",
              touch="Use the joystick to explore · tap BREAK or PLACE.")
game.hud.label("top right", lambda: f"Blocks: {world.count()}")
game.hud.outline("white")  # Try "yellow".
game.hud.show_buttons()


@game.on("left click", button="BREAK", repeat=0.22)
def break_block():
    """Break a block."""
    target = player.target  # The block under the crosshair, or None.
    if not target:
        game.say("Nothing in reach")
    elif target.cell.y == 0:
        game.say("The floor stays")
    else:
        world.remove(target.cell)
        game.say("Block broken")
        game.play(sounds.crunch, volume=VOLUME)


@game.on("right click", button="PLACE", repeat=0.22)
def place_block():
    """Place a block."""
    target = player.target
    if not target:
        game.say("Nothing in reach")
    elif target.beside.y > TOP:
        game.say("Too high to build")
    elif target.beside not in world:
        game.say("The world ends here")
    elif not game.has_room(target.beside):
        game.say("Too close: step back")
    else:
        world[target.beside] = hotbar.selected
        game.say("Block placed")
        game.play(sounds.thud, volume=VOLUME)
