"""The model of a `Voxel` that is an entity of its own, and not a cell of the world."""

from functools import lru_cache
from typing import Any

from panda3d.core import NodePath
from PIL import Image

from core.meshing import cube
from entities.backend.nodes import make_node, make_texture
from textures_gen.atlas import build_atlas
from textures_gen.paints import Paint


def attach_cube(entity: Any, paint: Paint) -> None:
    entity.model = NodePath("voxel")
    _cube(paint).copy_to(entity.model)


@lru_cache(maxsize=64)
def _cube(paint: Paint) -> NodePath:
    atlas = build_atlas([paint])
    colors = atlas.color[0, cube.PAINT_SIDE]
    colors[:, :3] *= cube.FILL + cube.SUNLIT
    uvs = cube.tile_corners(atlas.uv[0, cube.PAINT_SIDE])
    node = make_node(cube.quads(cube.CORNERS - 0.5, colors[:, None], uvs))
    if atlas.pixels is not None:
        node.set_texture(make_texture(Image.fromarray(atlas.pixels), mipmaps=5))
    return node
