"""Daylight and lamp light from OpenGL's fixed lights, which need no shader and no second pass.

A mesh's glow is given as its normals. A light that shines along one axis then reads that one
number from each corner, so the card works out the sum in core/meshing/corner_light.py.
"""

from typing import Any

from panda3d import core as panda

from core.meshing.corner_light import NOON, Rgb
from entities.backend.ursina_import import ursina


class PandaLights:
    """The lights on one node. At noon they are off, and cost nothing."""

    def __init__(self, path: Any) -> None:
        self._path = path
        self._lights = [
            path.attach_new_node(light)
            for light in (panda.AmbientLight("daylight"), _along(1, 0, 0), _along(0, 1, 0))
        ]
        # A glow must keep its length, as a real normal need not.
        path.set_attrib(panda.RescaleNormalAttrib.make(panda.RescaleNormalAttrib.M_none))
        if ursina.application.base.pipe.interface_name == "TinyPanda":
            # The software renderer would use each corner's colour twice.
            white = panda.Material()
            white.ambient = white.diffuse = (1, 1, 1, 1)
            path.set_material(white)

    def set(self, daylight: Rgb, lamps: Rgb) -> None:
        if daylight == NOON:
            self._path.clear_light()
            return
        missing = [1 - share for share in daylight]
        for light, color in zip(self._lights, (daylight, lamps, missing), strict=True):
            light.node().set_color((*color, 1))
            if not self._path.has_light(light):
                self._path.set_light(light)


def _along(x: int, y: int, z: int) -> Any:
    light = panda.DirectionalLight("glow")
    light.set_direction(panda.Vec3(-x, -y, -z))
    return light
