"""What every kind of view draws: terrain, creatures, shots, words, outline and debris."""

from blockyard.drawing.canvas import Canvas
from blockyard.drawing.collision_boxes import CollisionBoxes
from blockyard.drawing.debris import Debris
from blockyard.drawing.figures.health_bars import HealthBars
from blockyard.drawing.figures.mobs import MobViews
from blockyard.drawing.figures.shots import Shots
from blockyard.drawing.figures.viewing import EyeViewing, SideViewing, Viewing
from blockyard.drawing.outline import Outline
from blockyard.drawing.place_light import Light, PlaceLight, eased
from blockyard.drawing.scenery.sky import Sight
from blockyard.drawing.scenery.time_of_day import NOON, TimeOfDay
from blockyard.drawing.shake import Shake
from blockyard.drawing.terrain import Terrain
from blockyard.drawing.words.name_tags import NameTags
from blockyard.drawing.words.signs import Signs
from blockyard.drawing.words.speech import Speech
from core.blocks.underground import Underground
from core.meshing.side_camera import TILE
from core.mistakes.values import Point
from core.protocol.events import BlockBroken, Burst
from core.protocol.frame import Frame
from core.protocol.mirror import Mirror

Size = tuple[int, int]

TURNING_ROOM = 2  # Where the view may turn before the next frame, a wider one is drawn.


class WorldView:
    """Made anew for each load and level. The `terrain` is lent, and outlives it."""

    is_2d: bool
    has_underground = False
    angles = 0.0, 0.0  # The camera's yaw and pitch, as it was last drawn.

    def __init__(self, canvas: Canvas, mirror: Mirror, terrain: Terrain) -> None:
        self._mirror = mirror
        self._canvas, self._terrain = canvas, terrain
        self._root = canvas.world.child()
        self._underground = (
            Underground(mirror.grid, mirror.terrain) if self.has_underground else None
        )
        terrain.show(mirror.grid, lit=not self.is_2d, underground=self._underground)
        terrain.set_daylight(NOON.light)
        self._mobs = MobViews(canvas, self._root, mirror, terrain.sun, self.is_2d)
        self._outline = Outline(canvas, self._root, mirror.grid, self.is_2d)
        self._boxes = CollisionBoxes(canvas, self._root, self.is_2d)
        self._shots = Shots(canvas, self._root, mirror, self.is_2d)
        self._signs = Signs(canvas, self._root, mirror.grid, self.is_2d)
        self._speech = Speech(canvas, self._root, mirror)
        self._name_tags = NameTags(canvas, self._root, mirror)
        self._time, self._light = TimeOfDay(), PlaceLight(terrain, mirror.grid)
        self._player_light: Light | None = None
        self._debris = Debris(canvas, self._root, mirror.grid, self.is_2d)
        self._bars = HealthBars(canvas, self._root, mirror)
        self.shake = Shake()
        self._size, self._tile = (0, 0), TILE  # In pixels.
        self._corner = (0.0, 0.0)  # In 3D, how far right and up the view reaches, one block ahead.
        self._sight: Sight | None = None

    def remove(self) -> None:
        self._root.remove()

    def point_under(self, pixel: tuple[float, float]) -> Point | None:
        """Where in the world the mouse is, in a view where that matters."""
        return None

    def draw(self, frame: Frame, seconds: float, size: Size, mesh_seconds: float) -> None:
        if self._time.follow(frame.hour):
            self._terrain.set_daylight(self._time.mood.light)
        self.angles = frame.camera.yaw, frame.camera.pitch
        eye, distance = self._place_camera(frame, seconds, size)
        self._terrain.update(eye, distance, mesh_seconds, frame.daylight.fog_start)
        light = self._light
        light.follow(self._time.mood.light)
        self._draw_player(frame, seconds)
        self._mobs.draw(frame, seconds, self._viewing(frame, eye), light)
        self._shots.draw(frame, eye, light)
        self._signs.draw(frame.signs, eye, distance, self._sight, light)
        self._speech.draw(frame.poses, eye, distance, self._sight)
        self._name_tags.draw(frame.poses, eye, self._sight)
        self._bars.draw(frame.poses, self._sight)
        self._outline.draw(frame.target, eye, 2 * self._corner[1] / size[1])
        self._boxes.draw(frame.boxes)
        for event in frame.events:
            if isinstance(event, BlockBroken):
                self._debris.crumble(*event, light.at(event.cell))
            elif isinstance(event, Burst):
                self._debris.burst(event)
        self._debris.draw(seconds, eye)
        self.shake.age(seconds)

    def _place_camera(self, frame: Frame, seconds: float, size: Size) -> tuple[Point, float]:
        """Returns where the camera is, and how far it can see."""
        raise NotImplementedError

    def _draw_player(self, frame: Frame, seconds: float) -> None:
        raise NotImplementedError

    def _viewing(self, frame: Frame, eye: Point) -> Viewing:
        if not (sight := self._sight):
            return SideViewing(eye, *(side / self._tile / 2 for side in self._size))
        wider = TURNING_ROOM if self._canvas.turns_ahead else 1
        right, up = self._corner
        return EyeViewing(frame.camera, right * wider, up * wider, sight.fog_end)

    def _light_on_player(self, wanted: Light, seconds: float) -> Light:
        """It follows the light of their place smoothly."""
        if self._player_light != wanted:
            self._player_light = eased(self._player_light or wanted, wanted, min(1.0, 8 * seconds))
        return self._player_light or wanted
