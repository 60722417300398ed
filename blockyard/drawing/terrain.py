"""The nodes that show the chunks' meshes, their light and their fog."""

from functools import cached_property
from math import dist
from typing import NamedTuple

import numpy as np

from blockyard.drawing.block_textures import BlockTextures
from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.scenery.sky import Sight
from core.blocks.grid import Grid
from core.blocks.regions import ChunkKey
from core.meshing.chunk_queue import ChunkQueue
from core.meshing.corner_light import BY_LEVEL, NOON, Rgb, lamp_color, lamp_strength
from core.meshing.cube import Quads
from core.meshing.faces import ChunkMesh
from core.meshing.halos import halo_pixels
from core.meshing.sunlight import Sunlight
from core.mistakes.values import Point
from core.protocol.assets import Color

NEAR_CHUNKS = 27
UNSEEN_CHANGE = 0.006  # In daylight. A slow dusk then costs most frames nothing.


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
        # Chunks that no lamp reaches are kept apart, because they are quicker to draw.
        self._unlit, self._lamplit = self._node.child(), self._node.child()
        self._halos: dict[ChunkKey, Node] = {}
        self._queue = ChunkQueue()
        self._chunks: dict[ChunkKey, Chunk] = {}
        self._unfogged: set[ChunkKey] = set()
        self._daylight: Rgb = NOON

    @property
    def sun(self) -> Sunlight | None:
        return self._queue.sun

    @property
    def progress(self) -> float:
        return self._queue.progress

    def show(self, grid: Grid, *, lit: bool) -> None:
        """`grid` is a mirror's, whose kinds are paints."""
        self._queue.show(grid, lit=lit)
        self._textures = BlockTextures(self._canvas, grid.palette, side_view=not lit)

    def set_daylight(self, color: Color | Rgb) -> None:
        """What the sky's light is multiplied by: white at noon. No mesh is made again."""
        daylight = color[0], color[1], color[2]
        step = 0 if daylight == NOON else UNSEEN_CHANGE
        if dist(daylight, self._daylight) <= step:
            return
        self._daylight = daylight
        self._unlit.set_light(daylight, None)
        self._lamplit.set_light(daylight, lamp_color(daylight))
        for halo in self._halos.values():
            self._fade(halo)

    def light_at(self, x: int, y: int, z: int) -> Rgb:
        """The daylight and lamp light in a cell, without the sun's shadows."""
        daylight = self._daylight
        if daylight == NOON or not (level := self._queue.lamps.level_at(x, y, z)):
            return daylight
        share = float(BY_LEVEL[level])
        pairs = zip(daylight, lamp_color(daylight), strict=True)
        red, green, blue = (min(1.0, max(0.0, sky + share * lamp)) for sky, lamp in pairs)
        return red, green, blue

    def remove(self) -> None:
        self._node.remove()

    def update(self, eye: Point, distance: float, seconds: float) -> None:
        textures = self._textures
        if textures.is_behind:
            outdated = textures.refresh()
            self._queue.paint(textures.looks, textures.fingerprint, repaint=outdated)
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
        nodes = []
        for material, quads, glow in (
            (Material("solid", texture), mesh.opaque, mesh.opaque_glow),
            (clear, mesh.clear, mesh.clear_glow),
        ):
            if glow is not None and glow.any():
                nodes.append(self._lamplit.child(material, self._canvas.mesh(quads, glow)))
            elif len(quads):
                nodes.append(self._unlit.child(material, self._canvas.mesh(quads)))
        if mesh.halo is not None:
            self._halos[key] = self._node.child(self._halo_material, self._canvas.mesh(mesh.halo))
            self._fade(self._halos[key])
        self._chunks[key] = Chunk(nodes, *_box_round(mesh.opaque, mesh.clear))

    @cached_property
    def _halo_material(self) -> Material:
        return Material("clear", self._canvas.texture(halo_pixels()))

    def _fade(self, halo: Node) -> None:
        strength = lamp_strength(self._daylight)
        halo.set_visible(strength > 0)
        halo.tint((1, 1, 1, strength))

    def _drop(self, key: ChunkKey) -> None:
        self._unfogged.discard(key)
        if halo := self._halos.pop(key, None):
            halo.remove()
        if chunk := self._chunks.pop(key, None):
            for node in chunk.nodes:
                node.remove()


def _box_round(*meshes: Quads) -> tuple[list[float], list[float]]:
    corners = np.concatenate([quads["position"][:, 0] for quads in meshes])
    if not len(corners):
        return [0, 0, 0], [0, 0, 0]
    low, high = corners.min(axis=0) - 1, corners.max(axis=0) + 1
    return ((low + high) / 2).tolist(), ((high - low) / 2).tolist()
