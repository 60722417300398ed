"""Draw only those faces of a chunk that are turned towards the eye, each as cheaply as it can be.

Without a graphics card, fog and the choice of a mipmap take much of each pixel's time. The near
faces fill most of the picture and need neither, so they are drawn apart from the far ones.

The faces are chosen again only when the eye has moved a block or two.
"""

from math import dist
from typing import NamedTuple

import numpy as np

from blockyard.drawing.canvas import Canvas, Material, Node
from core.meshing.corner_light import Glow
from core.meshing.cube import VERTEX, Quads
from core.meshing.padded import Indices
from core.mistakes.values import Point

# A choice of faces holds until the eye has moved this many blocks, plus this share of its distance.
SLACK, SLACK_SHARE = 1.8, 0.1
ROUNDING = 0.44  # The most that `roughly` moves the eye.
HALF_A_FACE = 0.71  # From its middle to a corner.
# A face that is one block to the side of the eye, or below it, starts to shimmer this far away.
SHIMMERS_FROM = 9


class Materials(NamedTuple):
    near: Material
    far: Material


def roughly(eye: Point, fog_start: float) -> tuple[Point, float]:
    """All that `follow` needs to know. It stays the same through most frames of a walk."""
    return Point(*(round(2 * along) / 2 for along in eye)), fog_start - fog_start % 2


class SeenFaces:
    def __init__(
        self, canvas: Canvas, parent: Node, materials: Materials, quads: Quads, glow: Glow | None
    ) -> None:
        self._canvas, self._parent, self._materials = canvas, parent, materials
        self._quads, self._glow = quads, glow
        self._nodes: dict[Material, Node] = {}
        a, b, c, d = np.ascontiguousarray(quads["position"].transpose(1, 2, 0))
        (x, y, z), (u, v, w) = d - b, c - a
        normals = np.array([y * w - z * v, z * u - x * w, x * v - y * u])
        self._normals = normals / (np.sqrt(np.square(normals).sum(axis=0)) + 1e-12)
        self._middles = (a + c) / 2
        self._chosen_from, self._fog_start, self._slack = Point(0, 0, 0), 0.0, -1.0

    def follow(self, eye: Point, fog_start: float) -> None:
        if dist(eye, self._chosen_from) > self._slack or fog_start != self._fog_start:
            self._choose(eye, fog_start)

    def remove(self) -> None:
        for node in self._nodes.values():
            node.remove()

    def _choose(self, eye: Point, fog_start: float) -> None:
        near, far = self._materials
        to_eye = np.array(eye, np.float32)[:, None] - self._middles
        away = np.sqrt(np.square(to_eye).sum(axis=0))
        ahead = (to_eye * self._normals).sum(axis=0)
        slack = SLACK + SLACK_SHARE * float(away.min())
        self._chosen_from, self._fog_start, self._slack = eye, fog_start, slack - ROUNDING

        is_near = away < fog_start - slack - HALF_A_FACE
        if far.texture is not None:
            is_near &= away < SHIMMERS_FROM * np.sqrt(np.abs(ahead) + 0.5)
        # Nearest first, so that what is hidden is not painted. What is seen through goes last.
        order = np.argsort((4 * away).astype(np.uint16), kind="stable")
        order = order[::-1] if far.two_sided else order[ahead.take(order) > -slack]
        is_near = is_near.take(order)
        self._show(near, order[is_near])
        self._show(far, order[~is_near])

    def _show(self, material: Material, chosen: Indices) -> None:
        if len(chosen):
            glow = None if self._glow is None else self._glow.take(chosen, 0)
            quads = self._quads.view(np.uint64).take(chosen, 0).view(VERTEX)  # Quicker as numbers.
            if material not in self._nodes:
                self._nodes[material] = self._parent.child(material)
            self._nodes[material].show(self._canvas.mesh(quads, glow))
        elif material in self._nodes:
            self._nodes.pop(material).remove()
