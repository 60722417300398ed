"""Lesson 6, World maker: the 2D starter. README.md has the steps.

Play it with: blockyard --game starter.py
"""

# Lesson: lesson6

from blockyard.scene import Game, SideView, Voxel, World, paper

SEA_LEVEL = 17


class Grass(Voxel):
    paint = paper("#5fbf4a")

class Dirt(Voxel):
    paint = paper("#9a673d")

class Stone(Voxel):
    paint = paper("#8b9099")

class Water(Voxel):
    paint = paper("#2f8fe8", opacity=0.7)
    solid = False


def height(x: int) -> float:
    return 20


world = World(x=(0, 119), y=(0, 79), walls=True)
world.fill(Water, (0, 0), (119, SEA_LEVEL))
world.landscape(height, Grass, Dirt, Dirt, Stone)  # The layers, from the top down.


player = SideView(start=(20, 30), step_up=4)
game = Game("World maker", world, player)
game.hud.label("top left", lambda: f"x = {player.cell.x}   height = {world.top(player.cell.x)}")
game.hud.label("top right", "A and D walk · Space jumps and swims", touch="Jump swims too")
