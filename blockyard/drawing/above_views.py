"""Draw a world from above: a 2D one as a plan, and a 3D one at a slant."""

from math import cos, hypot, radians, sin

from blockyard.drawing.canvas import Canvas
from blockyard.drawing.figures.stamps import axes_of
from blockyard.drawing.first_person_view import FirstPersonView
from blockyard.drawing.flat_view import FlatView, controls_height
from blockyard.drawing.scenery.floor import Floor
from blockyard.drawing.terrain import Terrain
from blockyard.drawing.world_view import Size
from core.meshing.above_camera import SMALL_MAP, framing
from core.meshing.side_camera import SideCamera
from core.mistakes.values import Point
from core.physics.rays import Target, cast
from core.protocol.frame import Camera, Frame
from core.protocol.mirror import Mirror

SLANT = 63  # Degrees below the horizon.
DISTANCE = 22  # Blocks from the middle of the picture, or more where the lens would be too wide.
WIDEST_LENS = 0.65  # How far up the view reaches, one block ahead.
RISING = 4  # How quickly the camera follows the player up and down a hill.
HOTBAR_HEIGHT = 70  # Pixels.
LETTER = 14  # Pixels, in a speech bubble or a name tag.
INSIDE = 0.001  # Blocks. The pointer is this far into the face that it is on.

RIGHT, UP, AHEAD = axes_of(0, SLANT)
SQUASH = sin(radians(SLANT))  # The ground looks this much shorter up the screen.


class PlanView(FlatView):
    has_underground = False

    def __init__(self, canvas: Canvas, mirror: Mirror, terrain: Terrain) -> None:
        mirror.grid.make_plan()
        super().__init__(canvas, mirror, terrain)
        self._floor = Floor(canvas, self._root, mirror.grid)

    def _camera_for(self, frame: Frame, focus: Point, size: Size) -> SideCamera:
        x0, y0, _, x1, y1, _ = self._mirror.grid.bounds
        spans = (x0, x1 + 1), (y0, y1 + 1)
        return framing(focus[:2], *spans, size, _kept_clear(frame, size, self.touch))

    def _draw_scenery(self, frame: Frame, camera: SideCamera) -> None:
        self._floor.draw(camera, frame.scenery.floor, self._time.mood)


class SlantView(FirstPersonView):
    """Only a front end knows the size of its window, so the camera is placed here."""

    nearest = 1.0  # Nothing comes close, and depths far away are told apart better.

    def __init__(self, canvas: Canvas, mirror: Mirror, terrain: Terrain) -> None:
        super().__init__(canvas, mirror, terrain)
        self._level: float | None = None  # The height of what is in the middle of the picture.
        self._eye: Point | None = None
        self._far: float = DISTANCE
        self._wanted_corner = 1.0, 1.0

    def draw(self, frame: Frame, seconds: float, size: Size, mesh_seconds: float) -> None:
        feet, daylight = frame.player.feet, frame.daylight
        level = feet.y if self._level is None else self._level
        self._level = level = level + (feet.y - level) * min(1.0, RISING * seconds)
        self._far = DISTANCE
        for _ in range(2):  # Standing further back changes how wide the near edge looks.
            flat = self._framing(frame, size)
            right, up = (side / flat.tile / 2 for side in size)
            self._far = far = max(DISTANCE, up / WIDEST_LENS)
        (x, z), self._tile = flat.center, flat.tile
        self._wanted_corner = right / far, up / far
        self._eye = eye = Point(x, level - AHEAD[1] * far, z / SQUASH - AHEAD[2] * far)
        frame = frame._replace(
            camera=Camera(eye, 0, -SLANT, None),
            daylight=daylight._replace(
                fog_start=daylight.fog_start + round(far), fog_end=daylight.fog_end + round(far)
            ),
        )
        super().draw(frame, seconds, size, mesh_seconds)

    def point_under(self, pixel: tuple[float, float]) -> Point | None:
        """Just inside the block that is seen there or, with none, level with the player."""
        if not (self._eye and self._level is not None and self._sight):
            return None
        right = (2 * pixel[0] / self._size[0] - 1) * self._corner[0]
        up = (1 - 2 * pixel[1] / self._size[1]) * self._corner[1]
        length = hypot(1, right, up)
        x, y, z = ((AHEAD[n] + RIGHT[n] * right + UP[n] * up) / length for n in range(3))
        eye = self._eye
        hit = cast(self._mirror.grid, eye, (x, y, z), self._sight.fog_end, aiming=True)
        far = hit.distance if hit else (self._level + 0.5 - eye.y) / y
        point = Point(eye.x + x * far, eye.y + y * far, eye.z + z * far)
        return _just_inside(hit, point) if hit else point

    def _framing(self, frame: Frame, size: Size) -> SideCamera:
        """Of the ground, as if it were a plan. Its near edge looks bigger, and is given room."""
        (x0, _, z0, x1, _, z1), feet = self._mirror.grid.bounds, frame.player.feet
        nearer = (z1 + 1 - z0) / 2 * cos(radians(SLANT)) / self._far
        spare = (x1 + 1 - x0) / 2 * min(nearer * 1.2, 0.3)
        floor, cells = _kept_clear(frame, size, self.touch), max(x1 - x0, z1 - z0) + 1
        below = max(2, (z1 + 1 - z0) / 2 * nearer * 1.6) if cells <= SMALL_MAP else 2
        spans = (x0 - spare, x1 + 1 + spare), ((z0 - below) * SQUASH, (z1 + 2) * SQUASH)
        return framing((feet.x, feet.z * SQUASH), *spans, size, floor, cells)

    def _place_camera(self, frame: Frame, seconds: float, size: Size) -> tuple[Point, float]:
        seen = super()._place_camera(frame, seconds, size)
        assert self._sight
        self._sight = self._sight._replace(set_back=self._far, least_letter=LETTER / self._tile)
        return seen

    def _corner_for(self, size: Size) -> tuple[float, float]:
        return self._wanted_corner


def _just_inside(hit: Target, point: Point) -> Point:
    """Nearer to the face that was hit than to any other, so that the game can tell which."""
    parts = []
    for cell, beside, part in zip(hit.cell, hit.beside, point, strict=True):
        gap = 10 * INSIDE if beside == cell else INSIDE
        wanted = part if beside == cell else beside + 0.5
        parts.append(min(max(wanted, cell + gap), cell + 1 - gap))
    return Point(*parts)


def _kept_clear(frame: Frame, size: Size, touch: bool) -> int:
    """Pixels at the bottom. In a wide window, the touch controls are at the sides of the map."""
    if touch and size[0] < size[1]:
        return controls_height(size)
    return HOTBAR_HEIGHT if frame.hud.slots else 0
