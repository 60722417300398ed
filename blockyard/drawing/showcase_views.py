"""Draw a world with no player in it, with a camera that shows off one part of it."""

from math import atan, degrees, hypot, sin

import numpy as np

from blockyard.drawing.canvas import Canvas
from blockyard.drawing.figures.stamps import axes_of
from blockyard.drawing.first_person_view import FirstPersonView
from blockyard.drawing.flat_view import FlatView
from blockyard.drawing.scenery.floor import Floor
from blockyard.drawing.terrain import Terrain
from blockyard.drawing.world_view import Size
from core.meshing.side_camera import SideCamera
from core.mistakes.values import Point
from core.protocol.frame import Camera, Frame, Showcase
from core.protocol.mirror import Mirror

SLANT = 28  # Degrees below the horizon.
LEAST_RADIUS, FARTHEST = 5, 80  # Blocks.
THICK_FRAME = 0.16  # Blocks, so that it shows from far away.
FOG_STEP = 16  # Blocks. Each change of the fog paints the sky again.
GLIDING = 5  # How quickly the camera goes to a new subject.
SMALLEST_TILE, LARGEST_TILE, BORDER = 6, 48, 4  # Pixels, pixels and blocks.


class Glide:
    """The middle of a subject, its three sizes and the camera's yaw, all changing smoothly."""

    def __init__(self) -> None:
        self.numbers: list[float] = []

    def follow(self, showcase: Showcase | None, seconds: float) -> None:
        assert showcase
        box = showcase.subject
        wanted = np.array([*np.add(box[:3], np.divide(box.shape, 2)), *box.shape, showcase.yaw])
        gap = wanted - (self.numbers or wanted)
        has_arrived = np.abs(gap).max() < 0.05
        self.numbers = (wanted - gap * (0 if has_arrived else np.exp(-GLIDING * seconds))).tolist()


class SolidShowcase(FirstPersonView):
    nearest = 0.5
    covered = (0.0, 0.0)  # The shares of the picture that a panel hides, at the left and the foot.

    def __init__(self, canvas: Canvas, mirror: Mirror, terrain: Terrain) -> None:
        super().__init__(canvas, mirror, terrain)
        self._glide, self._boxes.thickness = Glide(), THICK_FRAME

    def draw(self, frame: Frame, seconds: float, size: Size, mesh_seconds: float) -> None:
        self._glide.follow(frame.showcase, seconds)
        *middle, width, height, depth, yaw = self._glide.numbers
        (right, up), (left, foot) = self._corner_for(size), self.covered
        angle = atan(min(right * (1 - left), up * (1 - foot)))
        far = min(max(hypot(width, height, depth) / 2, LEAST_RADIUS) / sin(angle), FARTHEST)
        # The camera turns aside, to put the subject in the middle of the part that is not covered.
        yaw, slant = yaw - degrees(atan(right * left)), SLANT + degrees(atan(up * foot))
        away = np.dot((right * left, up * foot, 1), axes_of(yaw, slant))
        x, y, z = (np.subtract(middle, far * away)).tolist()
        ground = self._mirror.grid.top(*Point(x, y, z).cell[::2])
        eye = Point(x, y if ground is None else max(y, ground + 3), z)
        _, fog_start, fog_end = frame.daylight
        further = round(far / FOG_STEP) * FOG_STEP
        frame = frame._replace(
            camera=Camera(eye, yaw, -slant, None),
            daylight=frame.daylight._replace(
                fog_start=fog_start + further, fog_end=fog_end + further
            ),
        )
        super().draw(frame, seconds, size, mesh_seconds)


class FlatShowcase(FlatView):
    """Behind the blocks is a chequered sheet, on which the cells can be counted."""

    has_underground = False
    covered = (0.0, 0.0)

    def __init__(self, canvas: Canvas, mirror: Mirror, terrain: Terrain) -> None:
        super().__init__(canvas, mirror, terrain)
        self._glide, self._sheet = Glide(), Floor(canvas, self._root, mirror.grid)

    def draw(self, frame: Frame, seconds: float, size: Size, mesh_seconds: float) -> None:
        if frame.blocks and frame.hud.view.name == "above":
            self._mirror.grid.make_plan()
        self._glide.follow(frame.showcase, seconds)
        super().draw(frame, seconds, size, mesh_seconds)

    def _camera_for(self, frame: Frame, focus: Point, size: Size) -> SideCamera:
        x, y, _, across, up, *_ = self._glide.numbers
        (width, height), (left, foot) = size, self.covered
        fit = min(width * (1 - left) / (across + BORDER), height * (1 - foot) / (up + BORDER))
        tile = min(max(int(fit), SMALLEST_TILE), LARGEST_TILE)
        corner = x * tile - width * (1 + left) / 2, y * tile - height * (1 + foot) / 2
        return SideCamera(round(corner[0]), round(corner[1]), width, height, tile)

    def _draw_scenery(self, frame: Frame, camera: SideCamera) -> None:
        color = frame.scenery.floor if self._mirror.grid.is_plan else frame.scenery.sky
        self._sheet.draw(camera, color, self._time.mood)

    def _draw_player(self, frame: Frame, seconds: float) -> None:
        """There is none."""
