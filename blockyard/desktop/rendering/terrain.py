"""Keep chunk meshes in step with the grid: edits at once, the rest nearest first."""

from collections.abc import Iterable
from math import floor
from time import perf_counter
from typing import NamedTuple

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from blockyard.desktop.rendering.block_textures import BlockTextures
from blockyard.desktop.rendering.sky import Sight
from core.blocks.grid import Grid
from core.blocks.patches import CHUNK, ChunkKey
from core.blocks.regions import Region
from core.meshing.chunk_mesh import mesh, sample
from core.meshing.cube import Quads
from core.meshing.sunlight import Sunlight
from core.mistakes.values import Point
from entities.backend.nodes import NEAREST_FIRST, make_node, set_foggy

SMALL_EDIT = 512  # Cells. An edit up to this size shows in the next frame, whatever it costs.
NEAR_CHUNKS = 27


class Chunk(NamedTuple):
    fingerprint: object
    nodes: list[NodePath]
    middle: list[float]  # Of the box round its faces, and then half of that box's size.
    half: list[float]


class Terrain:
    """Outlives reloads, so a chunk whose blocks, light and paint are unchanged is not rebuilt."""

    grid: Grid
    sun: Sunlight | None
    _wardrobe: BlockTextures

    def __init__(self, parent: NodePath) -> None:
        self._opaque = parent.attach_new_node("terrain")
        self._opaque.set_bin(NEAREST_FIRST, 0)
        self._clear = parent.attach_new_node("see-through terrain")
        self._clear.set_two_sided(True)
        self._chunks: dict[ChunkKey, Chunk] = {}
        self._fresh: set[ChunkKey] = set()
        self._in_view: list[ChunkKey] = []  # Farthest first, like the queue.
        self._queue: list[ChunkKey] = []
        self._viewpoint: object = None
        self._underside = False
        self._unfogged: set[ChunkKey] = set()

    def show(self, grid: Grid, *, lit: bool) -> None:
        grid.take_changes()
        self.grid = grid
        self.sun = Sunlight(grid) if lit else None
        self._wardrobe = BlockTextures(grid.palette, mipmaps=lit)
        self._fresh.clear()
        self._viewpoint = None

    def remove(self) -> None:
        self._opaque.remove_node()
        self._clear.remove_node()

    @property
    def progress(self) -> float:
        """The share of what is in view that is up to date."""
        return 1 - len(self._queue) / max(1, len(self._in_view))

    def update(self, eye: Point, distance: float, seconds: float) -> None:
        """Mesh what lies within `distance` of the eye, for about `seconds` at most."""
        deadline = perf_counter() + seconds
        below = eye.y < self.grid.bounds.y0 and not self._underside
        if self._wardrobe.refresh() or below:
            self._underside |= below
            self._fresh.clear()
            self._queue = self._in_view[:]
        self._look_from(eye, distance)
        self._follow_edits()
        while self._queue:
            self._build(self._queue.pop())
            if perf_counter() > deadline:
                break

    def spare_the_fog(self, sight: Sight) -> None:
        """Switch the fog off for the near chunks, which fill most of the picture."""
        (right, up, ahead), unfogged = map(abs, sight.aim), set()
        for key in self._in_view[-NEAR_CHUNKS:]:
            if chunk := self._chunks.get(key):
                wide, high, deep = chunk.half
                farthest = sight.depth_of(*chunk.middle) + wide * right + high * up + deep * ahead
                if farthest <= sight.fog_start:
                    unfogged.add(key)
        for key in unfogged ^ self._unfogged:
            for node in self._chunks[key].nodes:
                set_foggy(node, key not in unfogged)
        self._unfogged = unfogged

    def _follow_edits(self) -> None:
        changes = self.grid.take_changes()
        touched: set[ChunkKey] = set()
        for region in changes:
            touched.update(region.grown(1).chunks())
            if self.sun and (relit := self.sun.relight(region)):
                touched.update(relit.grown(1).chunks())
        shown = touched & self._fresh
        self._fresh -= touched
        if len(changes) <= 4 and sum(region.volume for region in changes) <= SMALL_EDIT:
            for key in shown:
                self._build(key)
        elif shown:
            self._queue = self._stale(self._in_view)

    def _look_from(self, eye: Point, distance: float) -> None:
        here = floor(eye.x / CHUNK), floor(eye.y / CHUNK), floor(eye.z / CHUNK)
        if (here, distance) == self._viewpoint:
            return
        self._viewpoint = here, distance
        reach = distance / CHUNK + 1
        world = Region(*(part // CHUNK for part in self.grid.bounds))
        near = Region.between(here, here).grown(int(reach)).clipped(world)
        self._in_view = []
        if near:
            keys = np.indices(near.shape).reshape(3, -1).T + near[:3]
            far = np.linalg.norm(keys + 0.5 - np.divide(eye, CHUNK), axis=1)
            order = np.argsort(-far)
            self._in_view = [(x, y, z) for x, y, z in keys[order[far[order] <= reach]].tolist()]
        in_view = set(self._in_view)
        for key in self._chunks.keys() - in_view:
            self._drop(key)
        self._fresh &= in_view
        self._queue = self._stale(self._in_view)

    def _stale(self, keys: Iterable[ChunkKey]) -> list[ChunkKey]:
        return [key for key in keys if key not in self._fresh]

    def _build(self, key: ChunkKey) -> None:
        self._fresh.add(key)
        blocks = sample(self.grid, self.sun, key, underside=self._underside)
        if blocks is None:
            self._drop(key)
            return
        wardrobe = self._wardrobe
        fingerprint = blocks.fingerprint(), wardrobe.fingerprint
        if key in self._chunks and self._chunks[key].fingerprint == fingerprint:
            return
        opaque, clear = mesh(blocks, self.grid.palette, wardrobe.looks)
        nodes = []
        if len(opaque):
            nodes.append(make_node(opaque, self._opaque, "chunk"))
        if len(clear):
            nodes.append(node := make_node(clear, self._clear, "chunk"))
            if wardrobe.has_cutouts:  # Their solid pixels must hide what is behind them.
                node.set_transparency(TransparencyAttrib.M_dual)
            else:
                node.set_transparency(TransparencyAttrib.M_alpha)
                node.set_depth_write(False)
        if wardrobe.texture:
            for node in nodes:
                node.set_texture(wardrobe.texture)
        self._drop(key)
        self._chunks[key] = Chunk(fingerprint, nodes, *_box_round(opaque, clear))

    def _drop(self, key: ChunkKey) -> None:
        self._unfogged.discard(key)
        if chunk := self._chunks.pop(key, None):
            for node in chunk.nodes:
                node.remove_node()


def _box_round(*meshes: Quads) -> tuple[list[float], list[float]]:
    corners = np.concatenate([quads["position"][:, 0] for quads in meshes])
    if not len(corners):
        return [0, 0, 0], [0, 0, 0]
    low, high = corners.min(axis=0) - 1, corners.max(axis=0) + 1
    return ((low + high) / 2).tolist(), ((high - low) / 2).tolist()
