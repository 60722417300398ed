"""Draw the side view's player: a figure of boxes, with limbs that swing and point."""

from math import atan2, degrees, sin

from blockyard.drawing.canvas import SOLID, Canvas, Material, Mesh, Node
from blockyard.drawing.place_light import Light
from core.meshing.figures import Cuboid, posed
from core.protocol.assets import Figure

POSES = 6  # Each way. A pose is built once, when it is first needed.
SWINGS_A_BLOCK = 4.5  # In radians.


class FigureView:
    def __init__(self, canvas: Canvas, parent: Node, figure: Figure) -> None:
        self._parts = tuple(map(Cuboid._make, figure.cuboids))
        self._poses: dict[int, Mesh] = {}
        self._pose: int | None = None
        self._light: Light = (1, 1, 1)
        self._canvas = canvas
        is_clear = any(part.color[3] < 1 for part in self._parts)
        material = Material("clear") if is_clear else SOLID
        self.node = parent.child(material)
        self._arms = []
        for part in map(Cuboid._make, figure.pointing):  # It turns about its `at`.
            reaching = posed([part._replace(center=(0, 0, part.size[2] / 2))])
            arm = self.node.child(material._replace(glows=True), canvas.mesh(reaching))
            arm.move(*part.center)
            self._arms.append((arm, part.center))

    def stride(self, walked: float, pace: float) -> None:
        """Swing the limbs for the distance walked; at a `pace` of 0 they hang straight."""
        pose = round(sin(walked * SWINGS_A_BLOCK) * pace * POSES)
        if pose != self._pose:
            self._pose = pose
            if pose not in self._poses:
                self._poses[pose] = self._canvas.mesh(posed(self._parts, pose / POSES))
            self.node.show(self._poses[pose])

    def tint(self, light: Light) -> None:
        """Each piece by itself, since not every renderer passes a tint down."""
        if light != self._light:
            self._light = light
            for node in (self.node, *(arm for arm, _ in self._arms)):
                node.tint((*light, 1))

    def point(self, forward: float, up: float) -> None:
        """Aim the pointing boxes at a place, given from the feet."""
        for arm, (_, y, z) in self._arms:
            arm.turn(0, degrees(atan2(up - y, forward - z)))
