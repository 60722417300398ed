"""A `Canvas` whose nodes are Panda3D's."""

from functools import cache
from math import atan, degrees
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d import core as panda
from PIL import Image

from blockyard.desktop.rendering.panda_lights import PandaLights
from blockyard.drawing.canvas import Fog, Lens, Lettering, Material, Mesh, Texture
from core.meshing.corner_light import NOON, Glow, Rgb
from core.meshing.cube import Quads
from core.protocol.assets import Color
from entities.backend.nodes import make_geom, make_texture, show_geom
from entities.backend.ursina_import import ursina
from ui.toolkit.lettering import lettered

# Nearest first, so that what is hidden behind it is never painted.
NEAREST_FIRST, DISTANT, AFTER_OPAQUE = "nearest first", "distant", "after opaque"
FARTHEST_FIRST = "farthest first"
LETTERING_MIPMAPS = 4
FARTHEST_DEPTH = 0.999998  # Of 1: the sky is painted only where nothing else has been.
BINS = {
    "backdrop": (FARTHEST_FIRST, 0),
    "solid": (NEAREST_FIRST, 0),
    "distant": (DISTANT, 0),
    "sky": (AFTER_OPAQUE, 0),
    "clouds": (AFTER_OPAQUE, 1),
    "haze": (AFTER_OPAQUE, 2),
    "shadow": ("fixed", 0),
}


class PandaNode:
    def __init__(self, path: Any) -> None:
        self._path = path
        self._lights: PandaLights | None = None

    def child(self, material: Material | None = None, mesh: Mesh | None = None) -> "PandaNode":
        path = self._path.attach_new_node(panda.GeomNode("mesh") if material else "group")
        if material:
            _dress(path, material)
        if mesh is not None:
            show_geom(path, mesh)
        return PandaNode(path)

    def show(self, mesh: Mesh) -> None:
        show_geom(self._path, mesh)

    def set_visible(self, visible: bool) -> None:
        if visible:
            self._path.show()
        else:
            self._path.hide()

    def move(self, x: float, y: float, z: float) -> None:
        self._path.set_pos(x, y, z)

    def turn(self, right: float, up: float = 0, clockwise: float = 0) -> None:
        self._path.set_hpr(-right, up, clockwise)

    def resize(self, x: float, y: float, z: float) -> None:
        self._path.set_scale(x, y, z)

    def tint(self, color: Color) -> None:
        self._path.set_color_scale(*color)

    def set_light(self, daylight: Rgb, lamps: Rgb | None) -> None:
        if lamps is None:
            self._path.clear_color_scale()
            if daylight != NOON:
                self.tint((*daylight, 1))
            return
        self._lights = self._lights or PandaLights(self._path)
        self._lights.set(daylight, lamps)

    def remove(self) -> None:
        self._path.remove_node()


class PandaCanvas:
    turns_ahead = False

    def __init__(self, base: Any) -> None:
        self.world, self.camera = PandaNode(ursina.scene), PandaNode(ursina.camera)
        self._base = base
        self.is_exact = not base.pipe or base.pipe.interface_name != "TinyPanda"
        bins = panda.CullBinManager.get_global_ptr()
        bins.add_bin(FARTHEST_FIRST, bins.BT_back_to_front, 9)
        bins.add_bin(NEAREST_FIRST, bins.BT_front_to_back, 21)
        bins.add_bin(DISTANT, bins.BT_front_to_back, 22)
        bins.add_bin(AFTER_OPAQUE, bins.BT_fixed, 23)

    def mesh(self, quads: Quads, glow: Glow | None = None) -> Mesh:
        return make_geom(quads, glow)

    def texture(self, pixels: NDArray[np.uint8], mipmaps: int = 0, smooth: bool = False) -> Texture:
        return make_texture(Image.fromarray(pixels), mipmaps=mipmaps, smooth=smooth)

    def lettering(self, text: Lettering) -> Texture:
        # The software renderer takes only powers of two, so there is room to spare.
        width, height = (1 << (side - 1).bit_length() for side in (text.width, text.height))
        padded = Image.new("RGBA", (width, height), (255, 255, 255, 0))
        padded.paste(lettered(*text), (0, height - text.height))
        texture = make_texture(padded, mipmaps=LETTERING_MIPMAPS, smooth=True)
        texture.set_pad_size(width - text.width, height - text.height)
        texture.minfilter = panda.SamplerState.FT_linear_mipmap_linear
        return texture

    def set_lens(self, lens: Lens) -> None:
        if lens.flat:
            made = panda.OrthographicLens()
            made.set_film_size(2 * lens.right, 2 * lens.up)
        else:
            made = panda.PerspectiveLens()
            made.set_fov(2 * degrees(atan(lens.right)), 2 * degrees(atan(lens.up)))
        made.set_near_far(lens.near, lens.far)
        self._base.camNode.set_lens(made)

    def set_air(self, sky: Color, fog: Fog | None) -> None:
        self._base.set_background_color(sky)
        ursina.scene.clear_fog()
        if fog:
            haze = panda.Fog("haze")
            haze.set_color(fog.color)
            haze.set_linear_range(fog.start, fog.end)
            ursina.scene.set_fog(haze)


@cache
def canvas_of(base: Any) -> PandaCanvas:
    """One for the window's whole life, so that every game shares its meshes."""
    return PandaCanvas(base)


def _dress(path: Any, material: Material) -> None:
    layer = material.layer
    if layer in BINS:
        path.set_bin(*BINS[layer])
    is_endlessly_far = layer in ("sky", "clouds", "haze")
    if is_endlessly_far or not material.foggy:
        path.set_fog_off(1)
    if is_endlessly_far:
        path.set_attrib(panda.DepthOffsetAttrib.make(0, FARTHEST_DEPTH, FARTHEST_DEPTH))
    if layer not in ("solid", "distant", "cutout"):
        path.set_depth_write(False)
    if layer == "backdrop":
        path.set_depth_test(False)
    if layer in ("clear", "shadow"):
        path.set_transparency(panda.TransparencyAttrib.M_alpha)
    if layer == "cutout":
        ways = panda.TransparencyAttrib
        path.set_transparency(ways.M_binary if material.crisp else ways.M_dual)
    if material.texture is not None:
        path.set_texture(material.texture)
        if (used := material.texture.get_tex_scale()) != (1, 1):
            path.set_tex_scale(panda.TextureStage.get_default(), used)
    if material.two_sided:
        path.set_two_sided(True)
    if material.glows:
        path.set_color_scale_off(1)
