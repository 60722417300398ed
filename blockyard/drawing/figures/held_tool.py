"""Draw the tool in the player's hand."""

from math import cos, pi, sin, sqrt

from blockyard.drawing.canvas import SOLID, Canvas
from blockyard.drawing.place_light import Light
from core.meshing.figures import Cuboid, posed
from core.protocol.assets import Figure

SWING_SECONDS = 0.32
# The tool is really tiny and inside the player's own head, where no wall can ever reach it.
DISTANCE = 0.1
SCALE = 0.062


class HeldView:
    def __init__(self, canvas: Canvas, figure: Figure) -> None:
        self.figure = figure
        self._node = canvas.camera.child(
            SOLID, canvas.mesh(posed([Cuboid(*each) for each in figure.cuboids]))
        )
        self._node.resize(SCALE, SCALE, SCALE)
        self._swung = 1.0  # How much of the swing is over.

    def swing(self) -> None:
        self._swung = 0.0

    def remove(self) -> None:
        self._node.remove()

    def draw(
        self, seconds: float, walked: float, corner: tuple[float, float], light: Light
    ) -> None:
        """`corner` is how far right and down the view reaches, one unit ahead."""
        self._swung = min(1.0, self._swung + seconds / SWING_SECONDS)
        arc = sin(sqrt(self._swung) * pi)  # Out quickly, back slowly.
        right, down = corner
        across = min(right * 0.7, 0.8) - arc * min(right, 1) * 0.34 + sin(walked * 1.65) * 0.012
        up = -down * 0.8 + arc * 0.3 + cos(walked * 3.3) * 0.012
        self._node.move(across * DISTANCE, up * DISTANCE, DISTANCE)
        self._node.turn(12 - 24 * arc, -20 - 30 * arc, -4 - 62 * arc)
        self._node.tint((*light, 1))
