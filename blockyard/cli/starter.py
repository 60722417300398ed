"""My game: change a number, save this file, and watch. For ideas, see the manual's recipes."""

from blockyard.scene import FirstPerson, Game, Voxel, World, mottled

class Grass(Voxel):
    paint = mottled("#6cc24a", pattern="grass")  # Try "orange".

class Stone(Voxel):
    paint = mottled("#a3a7ae", pattern="stone")

class Brick(Voxel):
    paint = mottled("#c8583f", pattern="bricks")  # Try "wood".

world = World(x=(-20, 20), y=(0, 40), z=(-20, 20))  # y is up.
world.fill(Grass, (-20, 0, -20), (20, 0, 20))  # From one corner to the other.
world.fill(Stone, (-2, 1, -2), (2, 1, 2))
world.fill(Brick, (0, 2, 0), (0, 5, 0))  # Try 20 in place of the 5.

player = FirstPerson(start=(0, 1, -10), facing=(0, 2, 0), jump_height=1.25)
game = Game("My game", world, player)
game.allow_undo()
hotbar = game.hud.hotbar(Grass, Stone, Brick)

@game.on("left click", button="BREAK", repeat=0.22)  # Seconds, while you hold it.
def break_block():
    """Break a block."""  # The help sheet shows this line.
    if player.target:  # The block under the crosshair.
        world.remove(player.target.cell)

@game.on("right click", button="PLACE", repeat=0.22)
def place_block():
    if player.target and game.has_room(player.target.beside):
        world[player.target.beside] = hotbar.selected
