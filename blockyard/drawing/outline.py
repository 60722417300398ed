"""The frame round the block that is aimed at."""

from itertools import product

from blockyard.drawing.canvas import SOLID, Canvas, Node
from core.blocks.grid import Grid
from core.blocks.traits import Part
from core.meshing.cube import Quads
from core.meshing.figures import Cuboid, posed
from core.meshing.side_camera import TILE, snapped
from core.protocol.frame import Aim
from textures_gen.colors import WHITE

WHOLE_CELL = (Part(WHITE, (0, 0, 0), (1, 1, 1)),)


class Outline:
    def __init__(self, canvas: Canvas, parent: Node, grid: Grid, side_view: bool) -> None:
        self._canvas, self._grid, self._side_view = canvas, grid, side_view
        self._parts: tuple[Part, ...] = WHOLE_CELL
        self._node = parent.child(SOLID, canvas.mesh(edges_round(WHOLE_CELL, side_view)))
        self._depth = -40 if side_view else 0

    def remove(self) -> None:
        self._node.remove()

    def draw(self, target: Aim | None) -> None:
        if target is None:
            self._node.set_visible(False)
            return
        x, y, z = target.cell
        parts = self._grid.palette.traits[self._grid.at(x, y, z)].parts
        parts = tuple(part for part in parts if part.is_seen and not part.towards) or WHOLE_CELL
        if parts != self._parts:
            self._parts = parts
            self._node.show(self._canvas.mesh(edges_round(parts, self._side_view)))
        self._node.set_visible(True)
        self._node.move(x, y, z + self._depth)
        self._node.tint(target.outline)


def edges_round(parts: tuple[Part, ...], side_view: bool) -> Quads:
    """Of the box that holds them all. In a side view they lie just inside it, on whole pixels."""
    low = [min(part.low[axis] for part in parts) for axis in range(3)]
    high = [max(part.high[axis] for part in parts) for axis in range(3)]
    thickness = 2 / TILE if side_view else 0.018
    if side_view:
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
