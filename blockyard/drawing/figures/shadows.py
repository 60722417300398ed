"""A soft spot under each creature, cut to fit the surfaces that it falls on."""

from collections.abc import Iterable
from functools import cache
from math import floor, hypot
from struct import Struct

from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.figures.footing import REACH, Footing
from blockyard.drawing.figures.layers import ChangingMesh
from blockyard.drawing.figures.stamps import axes_of
from core.physics.rays import Vector
from core.protocol.pose import Pose
from textures_gen.soft_shapes import soft_spot

DARKNESS = 0.6
WIDEST = 8.0  # Blocks.
RAISED = 0.02  # Blocks, so that it does not flicker with the ground.
_QUAD = Struct("3f3xB2f" * 4)  # Four of `cube.VERTEX`, all black. For so few, numpy is slow.

Caster = tuple[Pose, Vector]  # A creature, with its width, height and length.


class Shadows:
    def __init__(self, canvas: Canvas, parent: Node, footing: Footing) -> None:
        self._mesh, self._footing = ChangingMesh(canvas, parent, _material(canvas)), footing
        self._corners: dict[Caster, bytes] = {}  # Those of the latest frame.
        self._corners_for: object = None

    def show(self, casters: Iterable[Caster]) -> None:
        footing = self._footing
        known = self._corners if footing.state == self._corners_for else {}
        self._corners = {each: known.get(each) or _shadow(footing, *each) for each in casters}
        self._corners_for = footing.state
        self._mesh.show(b"".join(self._corners.values()))


@cache
def _material(canvas: Canvas) -> Material:
    return Material("shadow", canvas.texture(soft_spot(32), smooth=True))


def _shadow(footing: Footing, pose: Pose, size: Vector) -> bytes:
    (x, _, z), (wide, high, long) = pose.feet, size
    (a, _, c), (d, _, f), (g, _, i) = axes_of(pose.heading, *pose.tilt)
    width = min(hypot(a * wide, d * high, g * long) * 0.8 + 0.5, WIDEST)
    length = min(hypot(c * wide, f * high, i * long) * 0.8 + 0.5, WIDEST)
    left, near = x + (d * high - width) / 2, z + (f * high - length) / 2  # It leans as they do.
    corners = b""
    for x0, z0, x1, z1, y in footing.under(pose, left, near, left + width, near + length):
        u0, u1 = (x0 - left) / width, (x1 - left) / width
        v0, v1 = (z0 - near) / length, (z1 - near) / length
        dark = floor(255 * DARKNESS * min(1, max(0, 1 - (pose.stands - y) / REACH)))
        y += RAISED
        corners += _QUAD.pack(
            *(x0, y, z0, dark, u0, v0),
            *(x1, y, z0, dark, u1, v0),
            *(x1, y, z1, dark, u1, v1),
            *(x0, y, z1, dark, u0, v1),
        )
    return corners
