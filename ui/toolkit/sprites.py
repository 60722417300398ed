"""The two kinds of entity that the interface is drawn with. One unit is one window pixel."""

from array import array
from functools import lru_cache
from itertools import pairwise, product
from struct import pack
from typing import Any

from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    SamplerState,
    Texture,
    TransparencyAttrib,
)
from PIL import Image

from entities.backend.ursina_import import ursina
from textures_gen.resizing import Pixels
from ui.toolkit.fonts import spell, typeface
from ui.toolkit.painting import rounded_box
from ui.toolkit.rect import Size
from ui.toolkit.shapes import Line, Look, Picture, Rgba, RoundedBox, Style, Vignette

SHADOW = (0.04, 0.09, 0.16, 0.55)
# Panda3D draws a glyph half a pixel right of and below its place, between two pixels.
# Taking back this much lands it on one, for OpenGL and for the software renderer alike.
GLYPH_MARGIN = 0.25

Cuts = list[tuple[int, int]]  # Along one side: a place on the screen, and the texel shown there.


class Sprite(ursina.Entity):
    """Shows a `RoundedBox`, a `Picture` or a `Vignette`."""

    def __init__(self, parent: Any) -> None:
        super().__init__(parent=parent, add_to_scene_entities=False)
        self._texel_shift = 0.0
        self._mesh = self.attach_new_node(GeomNode("sprite"))
        self._shape: RoundedBox | Picture | Vignette | None = None

    def suit_software(self, nearness: float) -> None:
        """Make up for two habits of Panda3D's own renderer.

        It draws the edge between triangles twice, which a depth test stops from showing as a seam.
        And it rounds corners down to whole pixels, and reads the texture there.
        """
        self.set_depth_test(True)
        self.set_depth_write(True)
        self.set_pos(0.75, -0.75, -nearness)
        self._texel_shift = 0.5

    def draw(self, shape: RoundedBox | Picture | Vignette) -> None:
        old, self._shape = self._shape, shape
        self._mesh.set_pos(shape.rect.x, -shape.rect.y, 0)
        if old is None:
            self.show()
        elif old[1:] == shape[1:] and old.rect[2:] == shape.rect[2:]:
            return  # It has only moved.
        size = shape.rect.width, shape.rect.height
        if isinstance(shape, Picture):
            self._draw_picture(shape.painter(*shape.arguments), size)
        elif isinstance(shape, Vignette):
            self._draw_vignette(shape, size)
        elif shape.look.radius:
            self._draw_rounded(shape.look, size)
        else:
            self._draw_flat(shape.look.fill, size)

    def erase(self) -> None:
        self._shape = None
        self._mesh.clear_texture()
        self.hide()

    def _draw_picture(self, picture: Image.Image | Pixels, size: Size) -> None:
        image = picture if isinstance(picture, Image.Image) else Image.fromarray(picture)
        columns, rows = [(0, 0), (size[0], image.width)], [(0, 0), (size[1], image.height)]
        self._build(columns, rows, _texture(image), see_through=image.mode != "RGB")

    def _draw_rounded(self, look: Look, size: Size) -> None:
        """Paint the corners once and stretch the middle, so that a new size costs no painting."""
        corner = look.radius + look.lip + 1
        small_square = size[0] == size[1] <= 128
        width, height = (side if small_square else min(side, 2 * corner + 2) for side in size)
        columns = _cuts(size[0], width, corner, look.glow_width)
        rows = _cuts(size[1], height, corner, look.glow_width)
        self._build(columns, rows, _box_texture(look, (width, height)), see_through=True)

    def _draw_flat(self, fill: Rgba, size: Size) -> None:
        self._build([(0, 0), (size[0], 1)], [(0, 0), (size[1], 1)], None, fill[3] < 255)
        self._mesh.set_color(*_fractions(fill))

    def _draw_vignette(self, shape: Vignette, size: Size) -> None:
        """A frame with no middle: see-through pixels cost as much to paint as any others."""
        data, (width, height) = bytearray(), size
        for right, down in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0)):
            for inset, alpha in ((0, shape.color[3]), (shape.depth, 0)):
                x, y = abs(right * width - inset), abs(down * height - inset)
                data += pack("3f4B", x, -y, 0, *shape.color[:3], alpha)
        vertices = GeomVertexData("vignette", GeomVertexFormat.get_v3c4(), Geom.UH_static)
        vertices.modify_array_handle(0).copy_data_from(data)
        self._show(vertices, _grid_triangles(2, 5), None, see_through=True)
        self._mesh.set_attrib(ColorAttrib.make_vertex())

    def _build(self, columns: Cuts, rows: Cuts, texture: Any, see_through: bool) -> None:
        width, height = (texture.get_x_size(), texture.get_y_size()) if texture else (1, 1)
        stretch = columns[-1][1] / max(1, columns[-1][0]) if len(columns) == 2 else 1
        numbers, shift = array("f"), self._texel_shift * min(1, stretch)
        for (y, v), (x, u) in product(rows, columns):
            numbers.extend((x, -y, 0, (u + shift) / width, (v + shift) / height))
        vertices = GeomVertexData("sprite", GeomVertexFormat.get_v3t2(), Geom.UH_static)
        vertices.modify_array_handle(0).copy_data_from(numbers)
        self._show(vertices, _grid_triangles(len(columns), len(rows)), texture, see_through)

    def _show(self, vertices: Any, triangles: Any, texture: Any, see_through: bool) -> None:
        geom = Geom(vertices)
        geom.add_primitive(triangles)
        mesh = self._mesh
        mesh.node().remove_all_geoms()
        mesh.node().add_geom(geom)
        mesh.set_color(1, 1, 1, 1)
        mesh.set_transparency(
            TransparencyAttrib.M_alpha if see_through else TransparencyAttrib.M_none
        )
        if texture:
            mesh.set_texture(texture)
        else:
            mesh.clear_texture()


class Writing(ursina.Text):
    """Shows a `Line`. It keeps one text node for good, where `Text` makes one for each change."""

    def __init__(self, parent: Any) -> None:
        super().__init__(" ", use_tags=False, add_to_scene_entities=False)
        if self in ursina.scene.entities:  # Ursina 7 lists every Text, whatever it is told.
            ursina.scene.entities.remove(self)
        self.parent = parent
        self._letters = self.text_nodes[0]
        self._style: Style | None = None

    def draw(self, shape: Line) -> None:
        node, font = self._letters.node(), shape.style.font
        if shape.style != self._style:
            self._style = shape.style
            self._letters.set_scale(font.size)
            node.set_font(typeface(font))
            node.set_text_color(*_fractions(shape.style.color))
            node.clear_shadow()
            if shape.style.shadow:
                drop = (2 if font.size > 20 else 1) / font.size
                node.set_shadow(1 / font.size, drop)
                node.set_shadow_color(*SHADOW)
        node.set_wtext(spell(shape.text, font))
        self._letters.set_pos(shape.x - GLYPH_MARGIN, GLYPH_MARGIN - shape.y - font.baseline, 0)
        self.show()

    def erase(self) -> None:
        self.hide()


def _fractions(color: Rgba) -> list[float]:
    return [channel / 255 for channel in color]


def _cuts(length: int, painted: int, corner: int, glow: int) -> Cuts:
    ends = [(-glow, 0), (length + glow, painted + 2 * glow)]
    if painted == length:
        return ends
    return [ends[0], (corner, corner + glow), (length - corner, painted - corner + glow), ends[1]]


@lru_cache
def _grid_triangles(columns: int, rows: int) -> Any:
    triangles = GeomTriangles(Geom.UH_static)
    for (top, bottom), x in product(
        pairwise(range(0, rows * columns, columns)), range(columns - 1)
    ):
        triangles.add_vertices(top + x, bottom + x, bottom + x + 1)
        triangles.add_vertices(top + x, bottom + x + 1, top + x + 1)
    return triangles


@lru_cache(maxsize=64)
def _box_texture(look: Look, size: Size) -> Any:
    return _texture(rounded_box(look, size))


def _texture(image: Image.Image) -> Any:
    """`image` in the corner of a texture whose sides are powers of two, as old renderers need."""
    width, height = (1 << (side - 1).bit_length() for side in image.size)
    texture = Texture("interface")
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(image.convert("RGBA").crop((0, 0, width, height)).tobytes("raw", "BGRA"))
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture
