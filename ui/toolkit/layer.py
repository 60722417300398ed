"""Puts layouts on the screen as one mesh, remaking only the shapes that differ from last time."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

import numpy as np
from panda3d import core as panda

from entities.backend.ursina_import import ursina
from ui.toolkit.atlas import Atlas
from ui.toolkit.quads import CORNER, QuadMaker, Quads
from ui.toolkit.rect import Size
from ui.toolkit.shapes import Line, Shape, Widget

DEPTH_STEP = 0.03  # From one quad to the next, for the software renderer.

Faded = tuple[Shape, float]  # With its opacity.


class Screen(ursina.Entity):
    """The root of the interface. Inside it, one unit is one pixel of the window."""

    quad_maker: QuadMaker

    def __init__(self) -> None:
        super().__init__(parent=ursina.camera.ui, add_to_scene_entities=False, eternal=True)
        pipe = ursina.application.base.pipe
        self._software = bool(pipe) and "tiny" in pipe.get_interface_name().lower()
        self._layers: list[Layer] = []
        self._start_atlas(1)
        self._mesh = mesh = self.attach_new_node(panda.GeomNode("interface"))
        mesh.node().set_bounds(panda.OmniBoundingVolume())  # Always in view, so never measured.
        mesh.node().set_final(True)
        mesh.set_bin("fixed", 1)
        mesh.set_two_sided(True)
        mesh.set_transparency(panda.TransparencyAttrib.M_alpha)
        mesh.set_attrib(panda.ColorAttrib.make_vertex())
        # Panda3D's own renderer draws the edge between triangles twice, which a depth test stops
        # from showing as a seam. It also rounds corners down to whole pixels.
        mesh.set_depth_test(self._software)
        mesh.set_depth_write(self._software)
        if self._software:
            mesh.set_pos(0.75, -0.75, -20)
            ursina.camera.ui_display_region.set_clear_depth_active(True)

    def fit(self, size: Size, zoom: float = 1) -> None:
        """Fill a window of this size, with `zoom` of its pixels to each of the layout's."""
        width, height = size
        self.set_scale(1 / height, 1 / height, 1)  # Ursina's interface is one unit high.
        self.set_pos(-width / height / 2, 0.5, 0)
        if zoom != self.quad_maker.zoom:
            self._start_atlas(zoom)
            self._page = 0  # No layer has anything on the new atlas.
            self.refresh()

    def _start_atlas(self, zoom: float) -> None:
        self._atlas = Atlas(zoom)
        self._page = self._atlas.pages
        self.quad_maker = QuadMaker(self._atlas, 0.5 if self._software else 0, zoom)

    def new_layer(self) -> "Layer":
        """A layer that is drawn over all the earlier ones."""
        self._layers.append(Layer(self))
        return self._layers[-1]

    def refresh(self) -> None:
        """Show the layers as they are now. Each change of texture is one more call to draw."""
        if self._page != self._atlas.pages:  # Gather what is still shown onto the new page.
            for layer in self._layers:
                layer.remake()
            self._page = self._atlas.pages
        node, behind = self._mesh.node(), 0
        node.remove_all_geoms()
        for texture, corners in _joined(quads for layer in self._layers for quads in layer.quads):
            geom = _geom(_stacked(corners, behind) if self._software else corners)
            node.add_geom(geom, _showing(texture))
            behind += len(corners) // CORNER.size // 6 + 1


class Layer:
    """Draws its boxes and pictures in the order given, and its text over them."""

    def __init__(self, screen: Screen) -> None:
        self.parts: Sequence[Widget] = ()
        self.quads: list[Quads] = []
        self._screen = screen
        self._shapes: list[Faded] = []
        self._made: list[list[Quads]] = []  # For each of those.

    def draw(self, parts: Sequence[Widget]) -> None:
        self.parts = parts
        shapes = [(shape, part.opacity) for part in parts for shape in part.shapes]
        shapes.sort(key=lambda faded: isinstance(faded[0], Line))
        if shapes != self._shapes:
            self._make(shapes, kept=self._shapes)
            self._screen.refresh()

    def remake(self) -> None:
        self._make(self._shapes, kept=[])

    def _make(self, shapes: list[Faded], kept: list[Faded]) -> None:
        make = self._screen.quad_maker.quads
        self._made = [
            self._made[kept.index(faded)] if faded in kept else _joined(make(*faded))
            for faded in shapes
        ]
        self._shapes = shapes
        self.quads = _joined(quads for made in self._made for quads in made)


def _joined(pieces: Iterable[Quads]) -> list[Quads]:
    """Neighbours that share a texture become one."""
    return [
        Quads(texture, b"".join([quads.corners for quads in run]))
        for texture, run in groupby(pieces, attrgetter("texture"))
    ]


def _stacked(corners: bytes, behind: int) -> bytes:
    """Turn rises into depths. `behind` quads have been drawn already."""
    numbers = np.frombuffer(corners, np.float32).reshape(-1, CORNER.size // 4).copy()
    numbers[:, 2] = (behind + 1 + numbers[::6, 2].cumsum().repeat(6)) * -DEPTH_STEP
    return numbers.tobytes()


def _geom(corners: bytes) -> Any:
    layout, usage = panda.GeomVertexFormat.get_v3c4t2(), panda.Geom.UH_static
    vertices = panda.GeomVertexData("interface", layout, usage)
    vertices.modify_array_handle(0).copy_data_from(corners)
    triangles = panda.GeomTriangles(usage)
    triangles.set_nonindexed_vertices(0, len(corners) // CORNER.size)
    geom = panda.Geom(vertices)
    geom.add_primitive(triangles)
    return geom


def _showing(texture: Any) -> Any:
    if texture is None:
        return panda.RenderState.make_empty()
    return panda.RenderState.make(panda.TextureAttrib.make(texture))
