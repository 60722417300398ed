"""Draw the player's hand, and the tool in it."""

from itertools import pairwise
from math import atan2, cos, degrees, sin
from typing import NamedTuple

from blockyard.drawing.canvas import SOLID, Canvas
from blockyard.drawing.place_light import Light
from core.meshing.figures import Cuboid, Vector, posed
from core.protocol.assets import Figure
from textures_gen.colors import to_color

SWING_SECONDS, JAB_SECONDS = 0.36, 0.2
SIZE = 0.27  # Of the window's shorter side, for a tool that is one block long.
BUTTONS = 224, 236  # Pixels across and up: the corner that the touch buttons may fill.
PANELS = 215  # Pixels each side of the middle, for the hotbar and the hint above it.
ROOMY = 780  # From this width, an arm fits between the hotbar and the buttons.
# The tool is really tiny and inside the player's own head, where no wall can ever reach it.
# It is squashed flat too, so that it looks the same through any lens.
DISTANCE, DEPTH = 0.1, 0.014

Pixel = tuple[float, float]


class Grip(NamedTuple):
    """How far the hand is from its rest, in blocks, and how the tool is turned, in degrees."""

    left: float = 0
    up: float = 0
    lean: float = 16  # To the left.
    dip: float = 18  # Away from the eye.
    size: float = 1


# Each move is the grips that it passes through, and when.
Move = dict[float, Grip]
REST = Grip()
SLASH: Move = {
    0: REST,
    0.14: Grip(0, 0.62, -24, 0, 1.08),
    0.34: Grip(0.8, 0.86, 52, 26, 1.08),
    0.54: Grip(1.25, 0.58, 98, 30),
    1: REST,
}
JAB: Move = {0: REST, 0.35: Grip(0.24, 0.18, 42, 42, 0.92), 1: REST}


def _part(color: str, size: Vector, at: Vector) -> Cuboid:
    """In pixels, as a `Box` is."""
    (width, height, depth), (x, y, z) = ([n / 16 for n in each] for each in (size, at))
    return Cuboid(to_color(color), (width, height, depth), (x, y, z))


FIST = [
    _part("#c98d63", (3.2, 3.3, 3.0), (0.2, -0.3, 0)),  # It shows between the fingers.
    _part("#eab68c", (1.9, 3.6, 3.5), (1.2, -0.3, 0)),
    *(_part("#f3c39a", (2.6, 0.95, 3.4), (-0.5, y, 0)) for y in (-1.55, -0.4, 0.75)),
    _part("#f8cea8", (2.5, 1.15, 1), (0.3, 1.1, -1.9)),  # Thumb
]
ARM = [
    _part("#e2ab80", (2.6, 3, 2.4), (0, -2.2, 0)),
    _part("#fff3dc", (3.7, 1.1, 3.4), (0, -3.7, 0)),  # Cuff
    _part("#f0703f", (4.2, 3, 3.9), (0, -5.7, 0)),
    _part("#e2603a", (4.8, 44, 4.4), (0, -29.2, 0)),
]


class HeldView:
    def __init__(self, canvas: Canvas, figure: Figure) -> None:
        self.figure = figure
        self.among_buttons = False
        self._hand = canvas.camera.child()
        self._wrist, self._elbow = self._hand.child(), self._hand.child()
        tool = [Cuboid(*each) for each in figure.cuboids]
        self._tool = self._wrist.child(SOLID, canvas.mesh(posed([*tool, *FIST])))
        self._arm = self._elbow.child(SOLID, canvas.mesh(posed(ARM)))
        self._arm.turn(28)
        self._move, self._seconds = SLASH, SWING_SECONDS
        self._done = 1.0  # How much of the move is over.
        self._drawn_for: object = None

    def swing(self) -> None:
        self._move, self._seconds, self._done = SLASH, SWING_SECONDS, 0.0

    def jab(self) -> None:
        if self._move is JAB or self._done == 1:  # A slash is never cut short.
            self._move, self._seconds, self._done = JAB, JAB_SECONDS, 0.0

    def remove(self) -> None:
        self._hand.remove()

    def draw(
        self, seconds: float, walked: float, size: tuple[int, int], up: float, light: Light
    ) -> None:
        """`size` is the window's, and `up` is how far up the view reaches, one unit ahead."""
        self._done = min(1.0, self._done + seconds / self._seconds)
        state = self._move, self._done, walked, size, up, light, self.among_buttons
        if state == self._drawn_for:
            return
        self._drawn_for, grip = state, _grip_at(self._move, self._done)
        width, height = size
        block = SIZE * min(height, width * 1.25)  # From here on, in pixels from the bottom left.
        (x, y), (shoulder_x, shoulder_y) = self._rest_and_shoulder(width, height, block)
        x += block * (sin(walked * 1.65) * 0.03 - grip.left)
        y += block * (cos(walked * 3.3) * 0.03 + grip.up)

        pixel = DISTANCE * up * 2 / height
        self._hand.move((x - width / 2) * pixel, (y - height / 2) * pixel, DISTANCE)
        self._hand.resize(block * grip.size * pixel, block * grip.size * pixel, DEPTH)
        self._tool.tint((*light, 1))
        self._arm.tint((*light, 1))
        self._wrist.turn(0, 0, -grip.lean)
        self._tool.turn(24, -grip.dip)
        self._elbow.turn(0, 0, degrees(atan2(x - shoulder_x, y - shoulder_y)))

    def _rest_and_shoulder(self, width: int, height: int, block: float) -> tuple[Pixel, Pixel]:
        """The arm comes up from below. If buttons leave no room, it reaches in above them."""
        x = max(width * 0.76, min(width / 2 + PANELS + block / 2, width - block * 0.4))
        if self.among_buttons:
            if width < max(ROOMY, height):
                y = min(BUTTONS[1], height * 0.44) + block * 0.4
                return (width - block / 2, y), (width + block, y - block * 0.65)
            x = min(x, width - BUTTONS[0] - block / 2)
        return (x, block * 0.38), (x + block * 0.75, -block * 0.7)


def _grip_at(move: Move, done: float) -> Grip:
    start, end = next(times for times in pairwise(move) if done <= times[1])
    share = (done - start) / (end - start)
    if end == 1:  # It settles gently.
        share = share * share * (3 - 2 * share)
    return Grip(*(a + (b - a) * share for a, b in zip(move[start], move[end], strict=True)))
