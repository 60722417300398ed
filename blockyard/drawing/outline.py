"""The frame round the block that is aimed at."""

from itertools import product

from blockyard.drawing.canvas import SOLID, Canvas, Node
from core.meshing.figures import Cuboid, posed
from core.meshing.side_camera import TILE
from core.protocol.frame import Aim
from textures_gen.colors import WHITE


class Outline:
    def __init__(self, canvas: Canvas, parent: Node, side_view: bool) -> None:
        thickness = 2 / TILE if side_view else 0.018
        ends = (thickness / 2, 1 - thickness / 2) if side_view else (0, 1)
        edges = []
        for axis, (a, b) in product(range(3), product(ends, ends)):
            size, center = [thickness] * 2, [a, b]
            size.insert(axis, 1 if side_view else 1 + thickness)
            center.insert(axis, 0.5)
            (w, h, d), (x, y, z) = size, center
            edges.append(Cuboid(WHITE, (w, h, d), (x, y, z), shaded=False))
        self._node = parent.child(SOLID, canvas.mesh(posed(edges)))
        self._depth = -40 if side_view else 0

    def remove(self) -> None:
        self._node.remove()

    def draw(self, target: Aim | None) -> None:
        if target is None or target.outline is None:
            self._node.set_visible(False)
            return
        x, y, z = target.cell
        self._node.set_visible(True)
        self._node.move(x, y, z + self._depth)
        self._node.tint(target.outline)
