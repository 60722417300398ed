"""The frames that "See inside" puts round whatever can be bumped into."""

from collections.abc import Sequence

from blockyard.drawing.canvas import SOLID, Canvas, Mesh, Node
from blockyard.drawing.outline import edges_round
from core.blocks.boxes import Extent
from core.blocks.traits import Part
from core.meshing.side_camera import TILE, snapped
from textures_gen.colors import WHITE

PINK = (1.0, 0.2, 0.7, 1.0)
THICKNESS = 0.04  # Blocks.
IN_FRONT = -41  # In a 2D world, this z is before the blocks, the creatures and the outline.
MOST_MESHES = 100

Size = tuple[float, float, float]


class CollisionBoxes:
    def __init__(self, canvas: Canvas, parent: Node, is_2d: bool) -> None:
        self._canvas, self._parent, self._is_2d = canvas, parent, is_2d
        self.thickness = THICKNESS  # In 3D. Set it before the first box is drawn.
        self._nodes: list[Node] = []
        self._drawn: list[tuple[Size, Size] | None] = []  # The corner and size of each node.
        self._meshes: dict[Size, Mesh] = {}

    def draw(self, boxes: Sequence[Extent]) -> None:
        while len(self._nodes) > len(boxes):
            self._nodes.pop().remove()
            self._drawn.pop()
        while len(self._nodes) < len(boxes):
            self._nodes.append(self._parent.child(SOLID))
            self._nodes[-1].tint(PINK)
            self._drawn.append(None)
        for index, (x0, y0, z0, x1, y1, z1) in enumerate(boxes):
            corner = (snapped(x0), snapped(y0), IN_FRONT) if self._is_2d else (x0, y0, z0)
            size = round(x1 - x0, 2), round(y1 - y0, 2), round(z1 - z0, 2)
            node, before = self._nodes[index], self._drawn[index]
            if not before or size != before[1]:
                node.show(self._mesh(size))
            if not before or corner != before[0]:
                node.move(*corner)
            self._drawn[index] = corner, size

    def _mesh(self, size: Size) -> Mesh:
        if size not in self._meshes:
            if len(self._meshes) >= MOST_MESHES:  # A creature that grows has a new size each tick.
                self._meshes.clear()
            thickness = 2 / TILE if self._is_2d else self.thickness
            edges = edges_round((Part(WHITE, (0, 0, 0), size),), self._is_2d, thickness)
            self._meshes[size] = self._canvas.mesh(edges)
        return self._meshes[size]
