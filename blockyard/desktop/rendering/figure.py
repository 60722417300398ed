"""Draw a figure of boxes: its limbs, its shadow on the ground and its flames."""

from functools import cache, lru_cache
from math import cos, degrees, sin, tau

import numpy as np
from panda3d.core import Geom, GeomNode, NodePath, TransparencyAttrib

from core.meshing import cube
from core.meshing.figures import Cuboid, posed
from core.protocol.assets import Figure
from entities.backend.nodes import NEAREST_FIRST, make_geom, make_node, make_texture, show_geom
from textures_gen.colors import mix
from textures_gen.soft_shapes import soft_spot

POSES = 6  # Each way. Poses are built once and shared, so a whole creature is one thing to draw.
FLAME_FRAMES = 10
FLAME_COLORS = [(1, 0.25, 0.08, 1), (1, 0.56, 0.08, 1), (1, 0.88, 0.25, 1)]


class FigureView:
    def __init__(self, parent: NodePath, figure: Figure) -> None:
        self._parts = tuple(map(Cuboid._make, figure.cuboids))
        self._poses = _poses(self._parts)
        self._pose: tuple[int, bool] | None = None
        self._flame_frame: int | None = None
        self._flames: NodePath | None = None
        self.node = parent.attach_new_node(GeomNode("figure"))
        if any(part.color[3] < 1 for part in self._parts):
            self.node.set_transparency(TransparencyAttrib.M_alpha)
        else:
            self.node.set_bin(NEAREST_FIRST, 0)
        self._arms = []
        for part in map(Cuboid._make, figure.pointing):  # It turns about its `at`.
            arm = make_node(posed([part._replace(center=(0, 0, part.size[2] / 2))]), self.node)
            arm.set_pos(*part.center)
            self._arms.append(arm)

    def stride(self, walked: float, pace: float, hurt: bool = False) -> None:
        """Swing the limbs for the distance walked; at a `pace` of 0 they hang straight."""
        pose = round(sin(walked * 4.5) * pace * POSES), hurt
        if pose != self._pose:
            self._pose = pose
            if pose not in self._poses:
                parts = [_reddened(part) for part in self._parts] if hurt else self._parts
                self._poses[pose] = make_geom(posed(parts, pose[0] / POSES))
            show_geom(self.node, self._poses[pose])

    def point(self, forward: float, up: float) -> None:
        """Aim the pointing boxes at a place, given from the feet."""
        for arm in self._arms:
            arm.set_p(degrees(np.arctan2(up - arm.get_y(), forward - arm.get_z())))

    def burn(self, seconds: float | None, width: float, height: float) -> None:
        """Show the flames as they are at a moment, or put them out."""
        frame = None if seconds is None else int(seconds * 14) % FLAME_FRAMES
        if frame == self._flame_frame:
            return
        self._flame_frame = frame
        if self._flames is None:
            self._flames = self.node.attach_new_node(GeomNode("flames"))
            self._flames.set_scale(width, height, width)
            self._flames.set_color_scale_off(1)  # Fire is as bright in the shade.
        if frame is None:
            self._flames.hide()
        else:
            show_geom(self._flames, _flames(frame))
            self._flames.show()


def make_shadow(parent: NodePath, width: float, length: float) -> NodePath:
    shadow = _shadow().copy_to(parent)
    shadow.set_scale(width + 0.5, 1, length + 0.5)
    return shadow


def _reddened(part: Cuboid) -> Cuboid:
    return part._replace(color=mix(part.color, (1, 0.1, 0.08, part.color[3]), 0.72))


@lru_cache(maxsize=64)
def _poses(parts: tuple[Cuboid, ...]) -> dict[tuple[int, bool], Geom]:
    """Filled in as they are needed, by every figure that has these parts."""
    return {}


@cache
def _shadow() -> NodePath:
    corners = cube.CORNERS[cube.TOP][None] - (0.5, 1, 0.5)
    uvs = cube.tile_corners(np.array([0, 0, 1, 1], np.float32))
    shadow = make_node(cube.quads(corners, np.array([1, 1, 1, 0.6]), uvs), name="shadow")
    shadow.set_texture(make_texture(soft_spot(32), smooth=True))
    shadow.set_transparency(TransparencyAttrib.M_alpha)
    shadow.set_depth_write(False)
    shadow.set_bin("fixed", 0)
    return shadow


@cache
def _flames(frame: int) -> Geom:
    """Cones round a body one unit wide and high. Each rises, shrinks and starts again."""
    corners, colors, count, sides = [], [], 15, 6
    for index in range(count):
        age = (frame / FLAME_FRAMES + index * 0.618) % 1
        around, out = index * 2.4, 0.52 - 0.2 * (index / count) ** 2
        x, y, z = cos(around) * out, 0.02 + 0.8 * index / count + 0.14 * age, sin(around) * out
        z = -abs(z) if y > 0.55 else z  # Behind the head, so that the face shows.
        size = 0.45 + 0.55 * sin(age * tau / 2)
        tip = (x + 0.06 * sin(age * tau), y + 0.27 * size, z)
        rim = [
            (
                x + cos(turn * tau / sides) * 0.17 * size,
                y,
                z + sin(turn * tau / sides) * 0.17 * size,
            )
            for turn in range(sides + 1)
        ]
        base, top = FLAME_COLORS[2 - index % 2], FLAME_COLORS[1 - index % 2]
        for turn in range(0, sides, 2):  # A quad makes two sides of the cone.
            corners.append([tip, *rim[turn : turn + 3]])
            colors.append([top, base, base, base])
    return make_geom(cube.quads(np.array(corners), np.array(colors, float)))
