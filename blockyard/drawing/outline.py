"""The frame round the block that is aimed at."""

from itertools import product
from math import ceil, dist

from blockyard.drawing.canvas import SOLID, Canvas, Node
from core.blocks.grid import Grid
from core.blocks.traits import Part
from core.meshing.cube import Quads
from core.meshing.figures import Cuboid, posed
from core.meshing.side_camera import TILE, snapped
from core.mistakes.values import Point
from core.protocol.frame import Aim
from textures_gen.colors import WHITE

WHOLE_CELL = (Part(WHITE, (0, 0, 0), (1, 1, 1)),)
THINNEST = 0.018  # Blocks.
LEAST_PIXELS = 2  # Half of an edge is inside the blocks, and what is under a pixel breaks up.


class Outline:
    def __init__(self, canvas: Canvas, parent: Node, grid: Grid, is_2d: bool) -> None:
        self._canvas, self._grid, self._is_2d = canvas, grid, is_2d
        self._shape: tuple[tuple[Part, ...], float] | None = None
        self._node = parent.child(SOLID)
        self._depth = -40 if is_2d else 0

    def remove(self) -> None:
        self._node.remove()

    def draw(self, target: Aim | None, eye: Point, pixel: float) -> None:
        """In 3D, `pixel` is how much one pixel covers, one block ahead."""
        if target is None:
            self._node.set_visible(False)
            return
        x, y, z = target.cell
        parts = self._grid.palette.traits[self._grid.at(x, y, z)].parts
        parts = tuple(part for part in parts if part.is_seen and not part.towards) or WHOLE_CELL
        needed = LEAST_PIXELS * pixel * dist(eye, (x + 0.5, y + 0.5, z + 0.5))
        thickness = 2 / TILE if self._is_2d else THINNEST * max(1, ceil(needed / THINNEST))
        if (parts, thickness) != self._shape:
            self._shape = parts, thickness
            self._node.show(self._canvas.mesh(edges_round(parts, self._is_2d, thickness)))
        self._node.set_visible(True)
        self._node.move(x, y, z + self._depth)
        self._node.tint(target.outline)


def edges_round(parts: tuple[Part, ...], is_2d: bool, thickness: float) -> Quads:
    """Of the box that holds them all. In a side view they lie just inside it, on whole pixels."""
    low = [min(part.low[axis] for part in parts) for axis in range(3)]
    high = [max(part.high[axis] for part in parts) for axis in range(3)]
    if is_2d:
        low = [snapped(side) + thickness / 2 for side in low]
        high = [snapped(side) - thickness / 2 for side in high]
    edges = []
    for axis in range(3):
        for place in product(*((low[other], high[other]) for other in range(3) if other != axis)):
            size, center = [thickness] * 2, list(place)
            size.insert(axis, high[axis] - low[axis] + thickness)
            center.insert(axis, (low[axis] + high[axis]) / 2)
            (w, h, d), (x, y, z) = size, center
            edges.append(Cuboid(WHITE, (w, h, d), (x, y, z), shaded=False))
    return posed(edges)
