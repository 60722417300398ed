"""Draw a figure of boxes: its limbs, its shadow on the ground and its flames."""

from functools import cache, lru_cache
from math import cos, degrees, sin, tau

import numpy as np

from blockyard.drawing.canvas import SOLID, Canvas, Material, Mesh, Node
from blockyard.drawing.place_light import Light
from core.meshing import cube
from core.meshing.figures import Cuboid, posed
from core.protocol.assets import Figure
from textures_gen.colors import mix
from textures_gen.soft_shapes import soft_spot

POSES = 6  # Each way. Poses are built once and shared, so a whole creature is one thing to draw.
FLAME_FRAMES = 10
FLAME_COLORS = [(1, 0.25, 0.08, 1), (1, 0.56, 0.08, 1), (1, 0.88, 0.25, 1)]


class FigureView:
    def __init__(self, canvas: Canvas, parent: Node, figure: Figure) -> None:
        self._parts = tuple(map(Cuboid._make, figure.cuboids))
        self._poses = _poses(canvas, self._parts)
        self._pose: tuple[int, bool] | None = None
        self._flame_frame: int | None = None
        self._flames: Node | None = None
        self._light: Light = (1, 1, 1)
        self._canvas = canvas
        is_clear = any(part.color[3] < 1 for part in self._parts)
        material = Material("clear") if is_clear else SOLID
        self.node = parent.child(material)
        self._arms = []
        for part in map(Cuboid._make, figure.pointing):  # It turns about its `at`.
            reaching = posed([part._replace(center=(0, 0, part.size[2] / 2))])
            arm = self.node.child(material._replace(glows=True), canvas.mesh(reaching))
            arm.move(*part.center)
            self._arms.append((arm, part.center))

    def stride(self, walked: float, pace: float, hurt: bool = False) -> None:
        """Swing the limbs for the distance walked; at a `pace` of 0 they hang straight."""
        pose = round(sin(walked * 4.5) * pace * POSES), hurt
        if pose != self._pose:
            self._pose = pose
            if pose not in self._poses:
                parts = [_reddened(part) for part in self._parts] if hurt else self._parts
                self._poses[pose] = self._canvas.mesh(posed(parts, pose[0] / POSES))
            self.node.show(self._poses[pose])

    def tint(self, light: Light) -> None:
        """Each piece by itself, since not every renderer passes a tint down."""
        if light != self._light:
            self._light = light
            for node in (self.node, *(arm for arm, _ in self._arms)):
                node.tint((*light, 1))

    def point(self, forward: float, up: float) -> None:
        """Aim the pointing boxes at a place, given from the feet."""
        for arm, (_, y, z) in self._arms:
            arm.turn(0, degrees(np.arctan2(up - y, forward - z)))

    def burn(self, seconds: float | None, width: float, height: float) -> None:
        """Show the flames as they are at a moment, or put them out."""
        frame = None if seconds is None else int(seconds * 14) % FLAME_FRAMES
        if frame == self._flame_frame:
            return
        self._flame_frame = frame
        if self._flames is None:
            self._flames = self.node.child(Material(glows=True))
            self._flames.resize(width, height, width)
        if frame is None:
            self._flames.set_visible(False)
        else:
            self._flames.show(_flames(self._canvas, frame))
            self._flames.set_visible(True)


def make_shadow(canvas: Canvas, parent: Node, width: float, length: float) -> Node:
    shadow = parent.child(*_shadow(canvas))
    shadow.resize(width + 0.5, 1, length + 0.5)
    return shadow


def _reddened(part: Cuboid) -> Cuboid:
    return part._replace(color=mix(part.color, (1, 0.1, 0.08, part.color[3]), 0.72))


@lru_cache(maxsize=64)
def _poses(canvas: Canvas, parts: tuple[Cuboid, ...]) -> dict[tuple[int, bool], Mesh]:
    """Filled in as they are needed, by every figure that has these parts."""
    return {}


@cache
def _shadow(canvas: Canvas) -> tuple[Material, Mesh]:
    corners = cube.CORNERS[cube.TOP][None] - (0.5, 1, 0.5)
    uvs = cube.tile_corners(np.array([0, 0, 1, 1], np.float32))
    material = Material("shadow", canvas.texture(soft_spot(32), smooth=True))
    return material, canvas.mesh(cube.quads(corners, np.array([1, 1, 1, 0.6]), uvs))


@cache
def _flames(canvas: Canvas, frame: int) -> Mesh:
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
    return canvas.mesh(cube.quads(np.array(corners), np.array(colors, float)))
