"""Draw the creatures, posed and lit, with their flames and shadows.

Poses and flames are built once and shared. When there are more than ten creatures, those in view
are stamped into one mesh, without the faces that point away, so a crowd is one thing to draw.
Each sprite has a texture of its own, and so a crowd of its own. A creature keeps its stamp for as
long as neither it, the camera nor the light changes.
"""

from collections import defaultdict
from math import floor, sin

from blockyard.drawing.canvas import SOLID, Canvas, Material, Node
from blockyard.drawing.figures.facing import Facing
from blockyard.drawing.figures.fallen import GONE_AT, OVER_AT, PUFF_AT, Fallen
from blockyard.drawing.figures.fire import FIRELIGHT, burn, detail_of
from blockyard.drawing.figures.footing import TOLERANCE, Footing
from blockyard.drawing.figures.layers import StampLayer
from blockyard.drawing.figures.shadows import Shadows
from blockyard.drawing.figures.shape import CLEAR, POSES, SWINGS_A_BLOCK, Shape, shape_of
from blockyard.drawing.figures.stamps import Stamp
from blockyard.drawing.figures.viewing import FLAT_EYE, LIFE_SIZE, Sighting, Viewing
from blockyard.drawing.place_light import MOST_REMEMBERED, Light, PlaceLight, eased, shaded
from core.meshing.sunlight import Sunlight
from core.physics.rays import Vector
from core.protocol.events import Defeated
from core.protocol.frame import Frame
from core.protocol.mirror import Mirror
from core.protocol.pose import Pose

SHADE = 0.74
MOST_SHADOWS = 16  # The nearest have them. Behind those, a crowd hides the ground.
MOST_FALLEN = 60
SPECK = 1e-5  # A small face that looks less than this, about three pixels, is not drawn.
NEAR = Material(foggy=False)
ALOFT = 0.15  # Blocks above the ground, at which wings open.


# A creature's stamp, and all that decided it. That is None while its light is still changing.
Drawn = tuple[Stamp, object]


class MobViews:
    def __init__(
        self, canvas: Canvas, parent: Node, mirror: Mirror, sun: Sunlight | None, is_2d: bool
    ) -> None:
        self._canvas, self._parent, self._mirror = canvas, parent, mirror
        self._sun, self._is_2d, self._footing = sun, is_2d, Footing(mirror.grid)
        self._layers = {each: StampLayer(canvas, parent, each) for each in (NEAR, SOLID, CLEAR)}
        self._sprite_layers: dict[int, StampLayer] = {}  # By the number of a figure.
        self._sprites_shown: set[int] = set()
        self._facing = Facing()
        self._shadows: Shadows | None = None
        self._shapes: dict[int, Shape] = {}  # This and the next by the number of a figure.
        self._reaches: dict[int, float] = {}
        self._fallen: list[Fallen] = []
        self._drawn: dict[int, Drawn] = {}  # Those in view, by their names.
        self._lights: dict[tuple[int, int, int], Light] = {}
        self._lights_for = -1

    def draw(self, frame: Frame, seconds: float, viewing: Viewing, light: PlaceLight) -> None:
        for number, figure in frame.assets.figures.items():
            shape = self._shapes[number] = shape_of(figure)
            if old := self._sprite_layers.pop(number, None):
                old.show([])
            self._reaches[number] = shape.reach
        if not self._shapes:
            return
        self._footing.follow(frame.poses)
        self._follow_fallen(frame, seconds)
        lying = [each.pose() for each in self._fallen if each.age < GONE_AT]
        sightings = viewing.sightings(frame.poses + lying, self._reaches)
        self._facing.follow(frame.camera)
        stamps, sprites = self._stamps(sightings, frame, light)
        self._facing.forget_all_but(self._drawn)
        eye = FLAT_EYE if self._is_2d else frame.camera.eye
        stamps[SOLID] += [each.puff(eye, light) for each in self._fallen if each.age >= PUFF_AT]
        stamps[CLEAR].reverse()  # What is seen through is painted from the back.
        for material, layer in self._layers.items():
            layer.show(stamps[material])
        self._show_sprites(sprites)
        if self._sun and (sightings or self._shadows):
            self._shadows = self._shadows or Shadows(self._canvas, self._parent, self._footing)
            self._shadows.show((pose, self._size(pose)) for *_, pose in sightings[:MOST_SHADOWS])

    def is_aloft(self, pose: Pose) -> bool:
        """Whether its wings should beat. A plan has no height, so there they beat as it moves."""
        if self._mirror.grid.is_plan:
            return pose.pace > 0.1
        ground = self._footing.ground(pose._replace(stands=pose.stands + ALOFT))
        return ground < pose.stands - ALOFT

    def _show_sprites(self, sprites: dict[int, list[Stamp]]) -> None:
        layers = self._sprite_layers
        for number in sprites.keys() - layers.keys():
            material = self._shapes[number].material(self._canvas)
            layers[number] = StampLayer(self._canvas, self._parent, material)
        for number in (self._sprites_shown | sprites.keys()) & layers.keys():
            layers[number].show(sprites.get(number, []))
        self._sprites_shown = set(sprites)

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
                self._fallen.append(Fallen(pose, figure, ground, grid, self._is_2d))
        self._fallen = [each for each in self._fallen[-MOST_FALLEN:] if each.age < OVER_AT]

    def _stamps(
        self, sightings: list[Sighting], frame: Frame, light: PlaceLight
    ) -> tuple[dict[Material, list[Stamp]], dict[int, list[Stamp]]]:
        """Boxes and flames by their material, and sprites by the number of their figure."""
        if light.version != self._lights_for or len(self._lights) > MOST_REMEMBERED:
            self._lights_for, self._lights = light.version, {}
        was, self._drawn, fires = self._drawn, {}, 0
        stamps: dict[Material, list[Stamp]] = {NEAR: [], SOLID: [], CLEAR: []}
        sprites: dict[int, list[Stamp]] = defaultdict(list)
        near, far, clear = stamps.values()
        fog_start, seconds, camera = frame.daylight.fog_start, frame.seconds, frame.camera
        for rank, (distance, to_eye, pose) in enumerate(sightings):
            shape = self._shapes[pose.figure]
            beat = shape.beat(seconds, pose.walked, shape.flaps and self.is_aloft(pose))
            causes: object = camera, pose, rank, shape, beat, light.version
            stamp, old_causes = was.get(pose.name, (None, None))
            if stamp is None or causes != old_causes:
                lit = FIRELIGHT if pose.burning else self._light_at(pose, light)
                if stamp and stamp.light != lit:
                    lit, causes = eased(stamp.light, lit, 0.15), None
                least = 0 if self._is_2d else SPECK * distance**3 * (1 + rank / 10)
                stamp = self._stamp(pose, beat, lit, to_eye, least)
            self._drawn[pose.name] = stamp, causes
            solid = near if distance + shape.reach * stamp.scale[1] < fog_start else far
            layer = sprites[pose.figure] if shape.sprite else clear if shape.is_clear else solid
            layer.append(stamp)
            if pose.burning:
                detail = detail_of(distance, fires)
                solid.append(burn(pose, self._size(pose), to_eye, detail, seconds))
                fires += not self._is_2d  # There, none hides another.
        return stamps, sprites

    def _stamp(
        self, pose: Pose, beat: int | None, lit: Light, to_eye: Vector, least: float
    ) -> Stamp:
        shape = self._shapes[pose.figure]
        stride = round(sin(pose.walked * SWINGS_A_BLOCK) * pose.pace * shape.swings * POSES)
        model = Shape.quads, shape, stride, beat, pose.hurt
        scale = LIFE_SIZE if pose.scale == LIFE_SIZE else _unmirrored(pose.scale)
        if shape.sprite and not self._is_2d:
            place, turn = self._facing.placing(pose, shape.extent[1] * scale[1])
        else:
            place, turn = pose.feet, (pose.heading, *pose.tilt)
        return Stamp(model, place, turn, scale, lit, to_eye, least)

    def _size(self, pose: Pose) -> Vector:
        extent = self._shapes[pose.figure].extent
        if pose.scale == LIFE_SIZE:
            return extent
        (width, height, length), (x, y, z) = extent, _unmirrored(pose.scale)
        return abs(width * x), abs(height * y), abs(length * z)

    def _light_at(self, pose: Pose, light: PlaceLight) -> Light:
        cell = floor(pose.feet.x), floor(pose.stands + TOLERANCE), floor(pose.feet.z)
        if cell not in self._lights:
            is_sunny = not self._sun or self._sun.is_sunny(*cell)
            self._lights[cell] = shaded(light.at(cell), 1 if is_sunny else SHADE)
        return self._lights[cell]


def _unmirrored(scale: Vector) -> Vector:
    """A mirrored figure would be inside out, so it is mirrored again from left to right."""
    x, y, z = (side or 1e-4 for side in scale)
    return (x if x * y * z > 0 else -x), y, z
