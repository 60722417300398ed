"""Hills: a large world for the benchmark, with Blockbound's HUD and rules.

Play it with: python main.py --game benchmarks/scenes/hills.py
"""

from blockyard.scene import FirstPerson, Game, Voxel, World, flat, noise

SIDE = 513


class Grass(Voxel):
    paint = flat("#69bd4b")
    icon = "plant"


class Dirt(Voxel):
    paint = flat("#96643c")


class Stone(Voxel):
    paint = flat("#a3a7ae")


class Wood(Voxel):
    paint = flat("#7d5128")
    icon = "log"


def height(x: int, z: int) -> float:
    return 26 + 16 * noise(x, z, size=48) + 4 * noise(x, z, size=13, seed=1)


span = (-(SIDE // 2), SIDE // 2)
world = World(x=span, y=(0, 63), z=span)
world.landscape(height, Grass, Dirt, Dirt, Stone)

x, z = -4, -14  # Open ground, with land up to the horizon. A pit or a peak would be less to draw.
player = FirstPerson(start=(x, world.top(x, z) + 1, z))
game = Game("HILLS", world, player)
game.daylight(sky="#79c4f2", fog=(22, 64))
game.allow_undo()

hotbar = game.hud.hotbar(Grass, Dirt, Stone, Wood)
game.hud.hint("WASD move · mouse look · left click break · right click place · 1–4 select")
game.hud.label("top right", lambda: f"Blocks: {world.count()}")
game.hud.show_buttons()


@game.on("left click", button="BREAK")
def break_block() -> None:
    target = player.target
    if target and target.cell.y > 0:
        world.remove(target.cell)
        game.say("Block broken")


@game.on("right click", button="PLACE")
def place_block() -> None:
    target = player.target
    if target and game.has_room(target.beside):
        world[target.beside] = hotbar.selected
        game.say("Block placed")


@game.on("f")
def fill() -> None:
    """50 by 40 by 50 blocks, straight ahead."""
    world.fill(Wood, (x - 25, 24, z + 14), (x + 24, 63, z + 63))
