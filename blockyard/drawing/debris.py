"""Crumbs that fly from a broken block. They are all one mesh, and collide with nothing."""

from random import Random

import numpy as np

from blockyard.drawing.canvas import SOLID, Canvas, Node
from blockyard.drawing.place_light import Light
from core.meshing import cube
from core.mistakes.values import Cell
from textures_gen.colors import Color

CRUMBS = 9
MOST_CRUMBS = 90
LIFE = 0.5  # Seconds.
GRAVITY = 18.0
_CRUMB = np.dtype([("at", "f4", 3), ("speed", "f4", 3), ("color", "f4", 4), ("age", "f4")])


class Debris:
    def __init__(self, canvas: Canvas, parent: Node, is_2d: bool) -> None:
        self._canvas, self._node = canvas, parent.child(SOLID)
        self._node.move(0, 0, -30 if is_2d else 0)
        self._node.set_visible(False)
        self._crumbs = np.zeros(0, _CRUMB)
        self._chance = Random(0)

    def remove(self) -> None:
        self._node.remove()

    def burst(self, cell: Cell, color: Color, light: Light) -> None:
        new = np.zeros(CRUMBS, _CRUMB)
        spread = np.array([[self._chance.uniform(-1, 1) for _ in range(4)] for _ in range(CRUMBS)])
        new["at"] = np.add(cell, 0.5) + spread[:, :3] * 0.3
        new["speed"] = spread[:, :3] * 1.7 + (0, 3, 0)
        new["color"] = color
        new["color"][:, :3] *= (0.92 + 0.14 * spread[:, 3:]) * light
        self._crumbs = np.concatenate([self._crumbs, new])[-MOST_CRUMBS:]

    def draw(self, seconds: float) -> None:
        if not len(self._crumbs):
            return
        crumbs = self._crumbs
        crumbs["age"] += seconds
        crumbs["speed"][:, 1] -= GRAVITY * seconds
        crumbs["at"] += crumbs["speed"] * seconds
        self._crumbs = crumbs = crumbs[crumbs["age"] < LIFE]
        if not len(crumbs):
            self._node.set_visible(False)
            return
        sizes = 0.17 * (1 - (crumbs["age"] / LIFE) ** 2)
        corners = (cube.CORNERS - 0.5) * sizes[:, None, None, None] + crumbs["at"][:, None, None]
        colors = np.repeat(crumbs["color"][:, None], 6, axis=1)
        colors[:, :, :3] *= cube.FILL + cube.SUNLIT
        quads = cube.quads(corners.reshape(-1, 4, 3), colors.reshape(-1, 1, 4))
        self._node.show(self._canvas.mesh(quads))
        self._node.set_visible(True)
