"""What a sign and a speech bubble share: letters on something flat that faces the eye."""

from math import dist

import numpy as np

from blockyard.drawing.canvas import Canvas, Lettering, Material, Node
from core.meshing import cube
from core.meshing.side_camera import TILE, snapped
from core.mistakes.values import Point
from textures_gen.colors import Color

FLAT_SIZE = 15  # Pixels: the size of letters in a side view.
LAYER = 0.15  # Letter sizes between things that lie on each other, so that they never flicker.
# Letters grow with distance, up to READING blocks, so as never to look smaller than this.
SMALLEST_LOOK = 0.023  # Of the distance: about 13 pixels, in a window 720 high.
READING = 15


class Placard:
    """Its `node` is measured in the lettering's pixels, and is seen from -z."""

    def __init__(
        self, canvas: Canvas, parent: Node, text: Lettering, ink: Color, raised: float = 0
    ) -> None:
        self.node, self._size = parent.child(), text.size
        face = rectangle(text.width, text.height, ink)
        face["position"] += (0, raised, -LAYER * text.size)
        self.node.child(Material("clear", canvas.lettering(text)), canvas.mesh(face))

    def lay_flat(self, x: float, y: float, depth: float) -> None:
        """Pixel for pixel, in a side view."""
        self.node.move(snapped(x), snapped(y), depth)
        self.node.resize(1 / TILE, 1 / TILE, 1 / TILE)

    def face(self, eye: Point, place: Point, letter: float, nearer: float) -> None:
        """Look as if at `place`, with letters this many blocks high.

        It is really `nearer`, and smaller to match, so that what is beside it cannot cut into it.
        """
        share = max(0.4, 1 - nearer / dist(eye, place))
        self.node.move(*(a + (b - a) * share for a, b in zip(eye, place, strict=True)))
        self.node.resize(*[letter * share / self._size] * 3)


def legible(letter: float, distance: float, largest_look: float) -> float:
    """The size nearest to `letter` that is neither too small to read nor too big to see whole."""
    return min(max(letter, SMALLEST_LOOK * min(distance, READING)), largest_look * distance)


def rectangle(width: float, height: float, color: Color) -> cube.Quads:
    """About its middle, wearing the whole of a texture."""
    corners = (cube.CORNERS[cube.FRONT][None] - (0.5, 0.5, 0)) * (width, height, 1)
    uvs = cube.tile_corners(np.array([0, 0, 1, 1], np.float32))
    return cube.quads(corners, np.array(color), uvs)
