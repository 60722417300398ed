"""Crumbs from a broken block, and sparks. They are all one mesh, and collide with nothing."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.canvas import SOLID, Canvas, Node
from blockyard.drawing.place_light import Light
from core.blocks.grid import Grid
from core.meshing import cube
from core.mistakes.limits import MOST_BURSTS
from core.mistakes.values import Cell, Point
from core.protocol.events import Burst
from textures_gen.colors import Color

CRUMBS, SPARKS = 9, 24  # From one block, and in one burst.
MOST_PIECES = MOST_BURSTS * SPARKS
CRUMB_SECONDS, SPARK_SECONDS = 0.5, 0.8
CRUMB_GRAVITY, SPARK_GRAVITY = 18.0, 7.0
SPARK_SPEED, SPARK_DRAG = 8.0, 4.5  # The fastest gets about SPEED / DRAG blocks from the middle.

_PIECE = np.dtype(
    [
        *((name, "f4", 3) for name in ("at", "speed")),
        ("color", "f4", 4),
        *((name, "f4") for name in ("size", "age", "life", "gravity", "drag")),
    ]
)
# For x, y and z: the face of a cube that is seen from further along that axis, and the other one.
_FAR_FACES, _NEAR_FACES = np.array([4, 0, 3]), np.array([5, 1, 2])
_CORNERS, _SHADES = cube.CORNERS - 0.5, cube.FILL + cube.SUNLIT


class Debris:
    def __init__(self, canvas: Canvas, parent: Node, grid: Grid, is_2d: bool) -> None:
        self._canvas, self._node = canvas, parent.child(SOLID)
        self._grid, self._is_2d = grid, is_2d
        self._node.move(0, 0, -30 if is_2d else 0)
        self._node.set_visible(False)
        self._pieces = np.zeros(0, _PIECE)
        self._chance = Random(0)

    def remove(self) -> None:
        self._node.remove()

    def crumble(self, cell: Cell, color: Color, light: Light) -> None:
        new, spread = np.zeros(CRUMBS, _PIECE), self._spread(CRUMBS, 4)
        new["at"] = np.add(cell, 0.5) + spread[:, :3] * 0.3
        new["speed"] = spread[:, :3] * 1.7 + (0, 3, 0)
        new["color"] = color
        new["color"][:, :3] *= (0.92 + 0.14 * spread[:, 3:]) * light
        new["size"], new["life"], new["gravity"] = 0.17, CRUMB_SECONDS, CRUMB_GRAVITY
        self._add(new)

    def burst(self, burst: Burst) -> None:
        """Sparks shine by themselves, so night does not dim them. A few are nearly white."""
        new, spread = np.zeros(SPARKS, _PIECE), self._spread(SPARKS, 6)
        ways = spread[:, :3] * (1, 1, not self._is_2d)
        ways /= np.linalg.norm(ways, axis=1, keepdims=True)
        force, heat, bulk = np.abs(spread[:, 3:]).T
        new["at"] = burst.place
        new["speed"] = ways * (0.3 + 0.7 * force[:, None]) * SPARK_SPEED * burst.size
        new["color"] = burst.color
        new["color"][:, :3] += (1 - new["color"][:, :3]) * 0.8 * heat[:, None] ** 4
        new["color"][:, :3] *= 1.2
        new["size"] = (0.1 + 0.12 * bulk) * burst.size**0.6
        new["life"], new["drag"] = SPARK_SECONDS * (0.6 + 0.4 * bulk), SPARK_DRAG
        new["gravity"] = 0 if self._grid.is_plan else SPARK_GRAVITY
        self._add(new)

    def draw(self, seconds: float, eye: Point) -> None:
        if not len(self._pieces):
            return
        pieces = self._pieces
        pieces["age"] += seconds
        pieces["speed"][:, 1] -= pieces["gravity"] * seconds
        pieces["speed"] *= np.exp(-pieces["drag"] * seconds)[:, None]
        pieces["at"] += pieces["speed"] * seconds
        self._pieces = pieces = pieces[pieces["age"] < pieces["life"]]
        self._node.set_visible(bool(len(pieces)))
        if len(pieces):
            self._node.show(self._canvas.mesh(self._cubes(pieces, eye)))

    def _cubes(self, pieces: NDArray[np.void], eye: Point) -> cube.Quads:
        """Only the faces that point towards the eye are made."""
        at = pieces["at"]
        if self._is_2d:
            faces = np.full((len(at), 1), cube.FRONT)
        else:
            faces = np.where(at < eye, _FAR_FACES, _NEAR_FACES)
        sizes = pieces["size"] * (1 - (pieces["age"] / pieces["life"]) ** 2)
        corners = _CORNERS.take(faces, 0) * sizes[:, None, None, None] + at[:, None, None]
        colors = np.repeat(pieces["color"][:, None], faces.shape[1], axis=1)
        colors[..., :3] *= _SHADES.take(faces, 0)
        return cube.quads(corners.reshape(-1, 4, 3), colors.reshape(-1, 1, 4))

    def _spread(self, rows: int, columns: int) -> NDArray[np.float64]:
        """Random numbers from -1 to 1."""
        numbers = [2 * self._chance.random() - 1 for _ in range(rows * columns)]
        return np.array(numbers).reshape(rows, columns)

    def _add(self, new: NDArray[np.void]) -> None:
        self._pieces = np.concatenate([self._pieces, new])[-MOST_PIECES:]
