"""The nodes that show the chunks' meshes, their light and their fog.

The fog is OpenGL's own, which needs no shader. Panda3D's software renderer draws no fog.
"""

from functools import cached_property
from math import dist

from blockyard.drawing.block_textures import BlockTextures
from blockyard.drawing.canvas import Canvas, Material, Node
from blockyard.drawing.seen_faces import SeenFaces, roughly
from core.blocks.grid import Grid
from core.blocks.regions import ChunkKey
from core.blocks.underground import Underground
from core.meshing.chunk_queue import ChunkQueue
from core.meshing.corner_light import BY_LEVEL, NOON, Rgb, lamp_color, lamp_strength
from core.meshing.faces import ChunkMesh
from core.meshing.halos import halo_pixels
from core.meshing.sunlight import Sunlight
from core.mistakes.values import Point
from core.protocol.assets import Color

UNSEEN_CHANGE = 0.006  # In daylight. A slow dusk then costs most frames nothing.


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
        self._chunks: dict[ChunkKey, list[SeenFaces | Node]] = {}
        self._seen_from: object = None
        self._daylight: Rgb = NOON

    @property
    def sun(self) -> Sunlight | None:
        return self._queue.sun

    @property
    def progress(self) -> float:
        return self._queue.progress

    def show(self, grid: Grid, *, lit: bool, underground: Underground | None = None) -> None:
        """`grid` is a mirror's, whose kinds are paints."""
        self._queue.show(grid, lit=lit, underground=underground)
        self._textures = BlockTextures(self._canvas, grid.palette, is_2d=not lit)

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

    def update(self, eye: Point, distance: float, seconds: float, fog_start: float = 0) -> None:
        textures = self._textures
        if textures.is_behind:
            outdated = textures.refresh()
            self._queue.paint(textures.looks, textures.fingerprint, repaint=outdated)
        remade = []
        for key, mesh in self._queue.update(eye, distance, seconds):
            self._drop(key)
            if mesh:
                self._add(key, mesh)
                remade.append(key)
        has_moved = self._seen_from != (seen_from := roughly(eye, fog_start))
        self._seen_from = seen_from
        for key in self._chunks if has_moved else remade:
            for part in self._chunks.get(key, ()):
                if isinstance(part, SeenFaces):
                    part.follow(*seen_from)

    def _add(self, key: ChunkKey, mesh: ChunkMesh) -> None:
        parts = self._chunks[key] = []
        for materials, quads, shine in (
            (self._textures.solid, mesh.opaque, mesh.opaque_glow),
            (self._textures.clear, mesh.clear, mesh.clear_glow),
        ):
            if not len(quads):
                continue
            glow = shine if shine is not None and shine.any() else None
            parent = self._unlit if glow is None else self._lamplit
            if self.sun:
                parts.append(SeenFaces(self._canvas, parent, materials, quads, glow))
            else:
                parts.append(parent.child(materials.near, self._canvas.mesh(quads, glow)))
        if mesh.halo is not None:
            self._halos[key] = self._node.child(self._halo_material, self._canvas.mesh(mesh.halo))
            self._fade(self._halos[key])

    @cached_property
    def _halo_material(self) -> Material:
        return Material("clear", self._canvas.texture(halo_pixels()))

    def _fade(self, halo: Node) -> None:
        strength = lamp_strength(self._daylight)
        halo.set_visible(strength > 0)
        halo.tint((1, 1, 1, strength))

    def _drop(self, key: ChunkKey) -> None:
        if halo := self._halos.pop(key, None):
            halo.remove()
        for part in self._chunks.pop(key, ()):
            part.remove()
