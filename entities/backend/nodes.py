"""Hand arrays and images to Panda3D."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    BoundingVolume,
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    SamplerState,
    Texture,
    UpdateSeq,
)
from PIL import Image

from core.meshing.corner_light import Glow
from core.meshing.cube import Quads

FEW = 64  # Quads. Meshes this small are often made every frame, so they share their triangles.

_layout = GeomVertexArrayFormat()
_layout.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
_layout.add_column("color", 4, Geom.NT_uint8, Geom.C_color)
_layout.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
_FORMAT = GeomVertexFormat.register_format(_layout)
_glowing = GeomVertexFormat(_layout)
_glowing.add_array(GeomVertexArrayFormat("normal", 3, Geom.NT_float32, Geom.C_normal))
_GLOWING_FORMAT = GeomVertexFormat.register_format(_glowing)


def make_geom(quads: Quads, glow: Glow | None = None) -> Geom:
    vertices = GeomVertexData("quads", _FORMAT if glow is None else _GLOWING_FORMAT, Geom.UH_static)
    vertices.modify_array_handle(0).copy_data_from(quads.reshape(-1).view(np.uint8))
    if glow is not None:
        vertices.modify_array_handle(1).copy_data_from(glow.reshape(-1).view(np.uint8))
    geom = Geom(vertices)
    geom.add_primitive((_shared_triangles if len(quads) <= FEW else _triangles)(len(quads)))
    geom.set_bounds_type(BoundingVolume.BT_box)  # Quicker to find than a ball, and a closer fit.
    return geom


def _triangles(quads: int) -> GeomTriangles:
    corners = _corners_of_triangles(quads.bit_length())[:quads]
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint16 if corners.itemsize == 2 else Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(corners.reshape(-1).view(np.uint8))
    return triangles


_shared_triangles = lru_cache(maxsize=FEW + 1)(_triangles)


@cache
def _corners_of_triangles(bits: int) -> NDArray[np.unsignedinteger]:
    """A row for each quad that can be numbered with so many bits."""
    corners = np.arange(0, 4 << bits, 4)[:, None] + (0, 1, 2, 0, 2, 3)
    return corners.astype(np.uint16 if bits <= 14 else np.uint32)


def make_node(quads: Quads, parent: NodePath | None = None, name: str = "quads") -> NodePath:
    node = NodePath(GeomNode(name))
    show_geom(node, make_geom(quads))
    if parent is not None:
        node.reparent_to(parent)
    return node


def show_geom(node: NodePath, geom: Geom) -> None:
    """Make `geom` what a node draws, in its corners' own colours."""
    holder = node.node()
    if holder.get_num_geoms():
        holder.set_geom(0, geom)
    else:
        holder.add_geom(geom)
        holder.set_bounds_type(BoundingVolume.BT_box)
        node.set_attrib(ColorAttrib.make_vertex())


def changes_in(node: NodePath) -> int:
    """Panda3D counts each change to a place, look, mesh or child, and passes it up to the root."""
    count = UpdateSeq()
    node.node().get_bounds(count)
    return int(count.seq)


def make_texture(image: Image.Image, *, mipmaps: int = 0, smooth: bool = False) -> Texture:
    """Crisp from close by; `mipmaps` smaller copies keep it from shimmering far away."""
    texture = Texture("paint")
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(image.convert("RGBA").tobytes("raw", "BGRA", 0, -1))
    if mipmaps:
        texture.generate_ram_mipmap_images()  # A software driver is slow to make its own.
    near = SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    sampler = SamplerState()
    sampler.magfilter = near
    sampler.minfilter = SamplerState.FT_nearest_mipmap_nearest if mipmaps else near
    sampler.max_lod = mipmaps
    texture.default_sampler = sampler
    return texture
