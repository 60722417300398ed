"""Draw the side view's player: a sprite, or a figure of boxes with limbs that swing and point."""

from math import atan2, degrees, sin

from blockyard.drawing.canvas import Canvas, Mesh, Node
from blockyard.drawing.figures.shape import POSES, SWINGS_A_BLOCK, shape_of
from blockyard.drawing.place_light import Light
from core.meshing.figures import Cuboid, posed
from core.protocol.assets import Figure


class FigureView:
    def __init__(self, canvas: Canvas, parent: Node, figure: Figure) -> None:
        self.shape = shape_of(figure)
        self._poses: dict[tuple[int, int | None], Mesh] = {}
        self._pose: tuple[int, int | None] | None = None
        self._light: Light = (1, 1, 1)
        self._canvas = canvas
        material = self.shape.material(canvas)
        self.node = parent.child(material)
        self._arms = []
        for part in map(Cuboid._make, figure.pointing):  # It turns about its `at`.
            reaching = posed([part._replace(center=(0, 0, part.size[2] / 2))])
            arm = self.node.child(material._replace(glows=True), canvas.mesh(reaching))
            arm.move(*part.center)
            self._arms.append((arm, part.center))

    def stride(self, walked: float, pace: float, beat: int | None) -> None:
        """Swing the limbs for the distance walked; at a `pace` of 0 they hang straight."""
        pose = round(sin(walked * SWINGS_A_BLOCK) * pace * self.shape.swings * POSES), beat
        if pose != self._pose:
            self._pose = pose
            if pose not in self._poses:
                self._poses[pose] = self._canvas.mesh(self.shape.quads(*pose))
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
