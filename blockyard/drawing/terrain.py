"""The nodes that show the chunks' meshes, and their fog."""

from typing import NamedTuple

import numpy as np

from blockyard.drawing.block_textures import BlockTextures
from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.sky import Sight
from core.blocks.grid import Grid
from core.blocks.regions import ChunkKey
from core.meshing.chunk_mesh import ChunkMesh
from core.meshing.chunk_queue import ChunkQueue
from core.meshing.cube import Quads
from core.meshing.sunlight import Sunlight
from core.mistakes.values import Point
from core.protocol.assets import Color

NEAR_CHUNKS = 27


class Chunk(NamedTuple):
    nodes: list[Node]
    middle: list[float]  # Of the box round its faces, and then half of that box's size.
    half: list[float]


class Terrain:
    """Outlives reloads, like its queue."""

    _textures: BlockTextures

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._node = canvas.world.child()
        self._queue = ChunkQueue()
        self._chunks: dict[ChunkKey, Chunk] = {}
        self._unfogged: set[ChunkKey] = set()
        self._daylight = (1.0, 1.0, 1.0)

    @property
    def sun(self) -> Sunlight | None:
        return self._queue.sun

    @property
    def progress(self) -> float:
        return self._queue.progress

    def show(self, grid: Grid, *, lit: bool) -> None:
        """`grid` is a mirror's, whose kinds are paints."""
        self._queue.show(grid, lit=lit)
        self._textures = BlockTextures(self._canvas, grid.palette, mipmaps=lit)

    def set_daylight(self, color: Color | tuple[float, float, float]) -> None:
        """What the sky's light is multiplied by: white at noon."""
        if color[:3] != self._daylight:
            self._daylight = color[:3]
            self._node.tint((*color[:3], 1))

    def light_at(self, x: int, y: int, z: int) -> tuple[float, float, float]:
        """The daylight and lamp light in a cell, without the sun's shadows."""
        return self._daylight

    def remove(self) -> None:
        self._node.remove()

    def update(self, eye: Point, distance: float, seconds: float) -> None:
        textures = self._textures
        repainted = textures.refresh()
        self._queue.paint(textures.looks, textures.fingerprint, repaint=repainted)
        for key, mesh in self._queue.update(eye, distance, seconds):
            self._drop(key)
            if mesh:
                self._add(key, mesh)

    def spare_the_fog(self, sight: Sight) -> None:
        """Switch the fog off for the near chunks, which fill most of the picture."""
        (right, up, ahead), unfogged = map(abs, sight.aim), set()
        for key in self._queue.in_view[-NEAR_CHUNKS:]:
            if chunk := self._chunks.get(key):
                wide, high, deep = chunk.half
                farthest = sight.depth_of(*chunk.middle) + wide * right + high * up + deep * ahead
                if farthest <= sight.fog_start:
                    unfogged.add(key)
        for key in unfogged ^ self._unfogged:
            for node in self._chunks[key].nodes:
                node.set_foggy(key not in unfogged)
        self._unfogged = unfogged

    def _add(self, key: ChunkKey, mesh: ChunkMesh) -> None:
        texture, has_cutouts = self._textures.texture, self._textures.has_cutouts
        clear = Material("cutout" if has_cutouts else "clear", texture, two_sided=True)
        nodes = [
            self._node.child(material, self._canvas.mesh(quads))
            for material, quads in ((Material("solid", texture), mesh.opaque), (clear, mesh.clear))
            if len(quads)
        ]
        self._chunks[key] = Chunk(nodes, *_box_round(*mesh))

    def _drop(self, key: ChunkKey) -> None:
        self._unfogged.discard(key)
        if chunk := self._chunks.pop(key, None):
            for node in chunk.nodes:
                node.remove()


def _box_round(*meshes: Quads) -> tuple[list[float], list[float]]:
    corners = np.concatenate([quads["position"][:, 0] for quads in meshes])
    if not len(corners):
        return [0, 0, 0], [0, 0, 0]
    low, high = corners.min(axis=0) - 1, corners.max(axis=0) + 1
    return ((low + high) / 2).tolist(), ((high - low) / 2).tolist()
