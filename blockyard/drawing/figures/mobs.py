"""Draw all the creatures together, posed and lit: one mesh for them, and one for their shadows."""

from functools import lru_cache
from math import floor, hypot, sin

import numpy as np

from blockyard.drawing.canvas import SOLID, Canvas, Material, Node
from blockyard.drawing.figures.fallen import GONE_AT, OVER_AT, PUFF_AT, Fallen
from blockyard.drawing.figures.figure import POSES, SWINGS_A_BLOCK
from blockyard.drawing.figures.fire import FIRELIGHT, burn
from blockyard.drawing.figures.footing import TOLERANCE, Footing
from blockyard.drawing.figures.shadows import shadow, shadow_material
from blockyard.drawing.figures.stamps import Axes, Stamps, axes_of, stretched
from blockyard.drawing.figures.viewing import FLAT_EYE, Sighting, Viewing
from blockyard.drawing.place_light import MOST_REMEMBERED, Light, PlaceLight, eased, shaded
from core.meshing import cube
from core.meshing.figures import Cuboid, posed
from core.meshing.sunlight import Sunlight
from core.physics.rays import Vector
from core.protocol.assets import Figure
from core.protocol.events import Defeated
from core.protocol.frame import Frame
from core.protocol.mirror import Mirror
from core.protocol.pose import Pose
from textures_gen.colors import mix

SHADE = 0.74
MOST_SHADOWS = 24  # The nearest have them. Behind those, a crowd hides the ground.
MOST_FALLEN = 60
SPECK = 1e-5  # A small face that looks less than this, about three pixels, is not drawn.
CLEAR = Material("clear")


class Shape:
    """What drawing needs to know of a figure."""

    def __init__(self, figure: Figure) -> None:
        self.parts, self.extent = [Cuboid._make(part) for part in figure.cuboids], figure.extent
        self.swings = any(part.swing for part in self.parts)
        self.is_clear = any(part.color[3] < 1 for part in self.parts)
        self.reach = max((hypot(*p.center) + hypot(*p.size) / 2 for p in self.parts), default=0.0)


_shape_of = lru_cache(maxsize=64)(Shape)  # A scene may give the same boxes anew in every step.


class MobViews:
    def __init__(
        self, canvas: Canvas, parent: Node, mirror: Mirror, sun: Sunlight | None, side_view: bool
    ) -> None:
        self._canvas, self._parent, self._mirror = canvas, parent, mirror
        self._sun, self._side_view = sun, side_view
        self._solid, self._clear, self._footing = Stamps(), Stamps(), Footing(mirror.grid)
        self._shapes: dict[int, Shape] = {}  # This and the next by the number of a figure.
        self._reaches: dict[int, float] = {}
        self._fallen: list[Fallen] = []
        self._lit: dict[int, Light] = {}  # The light that is on each, by its name.
        self._lights: dict[tuple[int, int, int], Light] = {}
        self._lights_for = -1
        self._shown: dict[Material, tuple[Node, bytes]] = {}

    def draw(self, frame: Frame, seconds: float, viewing: Viewing, light: PlaceLight) -> None:
        for number, figure in frame.assets.figures.items():
            shape = self._shapes[number] = _shape_of(figure)
            self._reaches[number] = shape.reach
        if not (frame.poses or frame.events or self._fallen or self._shown):
            return
        self._footing.follow(frame.poses)
        self._follow_fallen(frame, seconds)
        lying = [each.pose() for each in self._fallen if each.age < GONE_AT]
        shadows = self._stamp(viewing.sightings(frame.poses + lying, self._reaches), frame, light)
        for each in self._fallen:
            if each.age >= PUFF_AT:
                each.puff(self._solid, FLAT_EYE if self._side_view else frame.camera.eye, light)
        self._show(SOLID, self._solid.take())
        # What is seen through is painted from the back.
        self._show(CLEAR, self._clear.take(), backwards=True)
        if self._sun and (shadows or self._shown):
            self._show(shadow_material(self._canvas), shadows)

    def _follow_fallen(self, frame: Frame, seconds: float) -> None:
        for each in self._fallen:
            each.age += seconds
        for event in frame.events:
            if isinstance(event, Defeated):
                pose, grid = event.pose, self._mirror.grid
                figure, ground = (
                    self._mirror.assets.figures[pose.figure],
                    self._footing.ground(pose),
                )
                self._fallen.append(Fallen(pose, figure, ground, grid, self._side_view))
        self._fallen = [each for each in self._fallen[-MOST_FALLEN:] if each.age < OVER_AT]

    def _stamp(self, sightings: list[Sighting], frame: Frame, light: PlaceLight) -> bytes:
        """Their bodies and flames. Returns the corners of their shadows."""
        if light.version != self._lights_for or len(self._lights) > MOST_REMEMBERED:
            self._lights_for, self._lights = light.version, {}
        was, self._lit = self._lit, {}
        shadows, fires = b"", 0
        for rank, (distance, to_eye, pose) in enumerate(sightings):
            shape, axes = self._shapes[pose.figure], axes_of(pose.heading, *pose.tilt)
            lit = FIRELIGHT if pose.burning else self._light_at(pose, light)
            if (before := was.get(pose.name, lit)) != lit:
                lit = eased(before, lit, 0.15)
            self._lit[pose.name] = lit
            eye = _seen_by(axes, to_eye)
            least = 0 if self._side_view else SPECK * distance**3 * (1 + rank / 10)
            if pose.scale != (1, 1, 1):
                x, y, z = scale = _unmirrored(pose.scale)
                axes, eye = stretched(axes, scale), (eye[0] / x, eye[1] / y, eye[2] / z)
                least /= x * y * z
            stride = round(sin(pose.walked * SWINGS_A_BLOCK) * pose.pace * shape.swings * POSES)
            stamps = self._clear if shape.is_clear else self._solid
            stamps.put((_posed, shape, stride, pose.hurt), pose.feet, axes, lit, eye, least)
            if pose.burning:
                box = stretched(axes, shape.extent)
                burn(self._solid, pose, box, to_eye, distance, fires, frame.seconds)
                fires += not self._side_view  # There, none hides another.
            if self._sun and rank < MOST_SHADOWS:
                shadows += shadow(self._footing, pose, stretched(axes, shape.extent))
        return shadows

    def _light_at(self, pose: Pose, light: PlaceLight) -> Light:
        cell = floor(pose.feet.x), floor(pose.stands + TOLERANCE), floor(pose.feet.z)
        if cell not in self._lights:
            is_sunny = not self._sun or self._sun.is_sunny(*cell)
            self._lights[cell] = shaded(light.at(cell), 1 if is_sunny else SHADE)
        return self._lights[cell]

    def _show(self, material: Material, corners: bytes, backwards: bool = False) -> None:
        node, was = self._shown.get(material, (None, b""))
        if corners == was:
            return
        node = node or self._parent.child(material)
        if corners:
            quads = np.frombuffer(corners, cube.VERTEX).reshape(-1, 4)
            node.show(self._canvas.mesh(quads[::-1].copy() if backwards else quads))
            self._shown[material] = node, corners
        else:
            node.remove()
            del self._shown[material]


def _seen_by(axes: Axes, way: Vector) -> Vector:
    """How far right, up and ahead a way goes."""
    ((a, b, c), (d, e, f), (g, h, i)), (x, y, z) = axes, way
    return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z


def _unmirrored(scale: Vector) -> Vector:
    """A mirrored figure would be inside out, so it is mirrored again from left to right."""
    x, y, z = (side or 1e-4 for side in scale)
    return (x if x * y * z > 0 else -x), y, z


def _posed(shape: Shape, stride: int, hurt: bool) -> cube.Quads:
    parts = shape.parts
    if hurt:
        parts = [p._replace(color=mix(p.color, (1, 0.1, 0.08, p.color[3]), 0.72)) for p in parts]
    return posed(parts, stride / POSES)
