"""Work that is done only to be thrown away, by a worker that is waiting for its game.

A browser compiles each piece of Python and numpy when it is first used, and again, better, once it
has been used a lot. That is half of what a game's first frame would cost. No scene is run here.
"""

from blockyard.drawing.terrain import Terrain
from blockyard.scripting.instrument import compile_guarded
from blockyard.scripting.sources import Source
from blockyard.worker.recorder import Commands, RecordedCanvas
from core.blocks.grid import Grid
from core.blocks.palette import AIR, Palette
from core.blocks.regions import Region
from core.blocks.traits import Traits
from core.mistakes.values import Point
from textures_gen.icons import ICONS, slot_icon
from textures_gen.paints import mottled

ICON_SIZE = 32  # Pixels.
CODE = """
class Example(Block):
    paint = ["red", 1.5, {"top": None}]

for x in range(3):
    if x > 1 and not world[x, -x]:
        print(f"{x * 2}", end=lambda: x)
"""


def rehearse() -> None:
    compile_guarded(Source("rehearsal.py", CODE * 40))
    paint = mottled("green")
    for icon in ICONS:
        slot_icon(paint, icon, ICON_SIZE)
    grid = Grid(Region(0, 0, 0, 31, 15, 31), Palette(None))
    grid.palette.kinds[AIR] = paint.values  # Every kind must have one, even if it is never seen.
    grid.cells[::3, :4] = grid.palette.declare("Example", paint.values, Traits())
    grid.highest = 3
    terrain = Terrain(RecordedCanvas(Commands()))
    terrain.show(grid, lit=True)
    terrain.update(Point(8, 8, 8), distance=40, seconds=1)
