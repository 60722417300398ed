"""The recipes of the manual, and games to add them to."""

from support.lessons import CHECKOUT, blocks_in

PAGE = CHECKOUT / "docs/recipes.md"
RECIPES = {block.heading: block.code for block in blocks_in(PAGE)}
STARTER = (CHECKOUT / "blockyard/cli/starter.py").read_text(encoding="utf-8")
FLAT = """\
from blockyard.scene import Game, SideView, TopDown, Voxel, World

class Ground(Voxel):
    paint = "tan"

world = World(x=(0, 60), y=(0, 30))
world.fill(Ground, (0, 0), (60, 4))
player = SideView(start=(30, 5))
game = Game("Flat", world, player)
"""
FROM_ABOVE = FLAT.replace("SideView(start=(30, 5))", "TopDown(start=(30, 15))")
