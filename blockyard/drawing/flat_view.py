"""Draw a 2D world from the side, in whole pixels."""

from math import hypot

from blockyard.drawing.canvas import Canvas, Lens
from blockyard.drawing.figures.figure import FigureView
from blockyard.drawing.scenery.backdrop import Backdrop
from blockyard.drawing.terrain import Terrain
from blockyard.drawing.world_view import Size, WorldView
from core.meshing.side_camera import SideCamera, snapped
from core.mistakes.values import Point
from core.protocol.frame import Frame, Scenery
from core.protocol.mirror import Mirror
from core.protocol.own_figure import own_pose


class FlatView(WorldView):
    is_2d = has_underground = True

    def __init__(self, canvas: Canvas, mirror: Mirror, terrain: Terrain) -> None:
        super().__init__(canvas, mirror, terrain)
        self._player: FigureView | None = None
        self._figure: object = None  # What the player was last drawn from.
        self._scenery: tuple[Scenery, bool] | None = None
        self._backdrop: Backdrop | None = None
        self._camera: SideCamera | None = None
        self._pace = 0.0
        self.touch = False
        canvas.camera.turn(0)

    def point_under(self, pixel: tuple[float, float]) -> Point | None:
        """Through the camera as it was last drawn: the tile that is seen is the one edited."""
        return self._camera.to_world(*pixel) if self._camera else None

    def _place_camera(self, frame: Frame, seconds: float, size: Size) -> tuple[Point, float]:
        feet = _on_pixels(frame.player.feet)
        focus = feet._replace(y=feet.y + snapped(frame.camera.eye.y - frame.player.feet.y))
        self._camera = camera = self._camera_for(frame, focus, size)
        if (size, camera.tile) != (self._size, self._tile):
            self._size, self._tile = size, camera.tile
            right, up = (side / camera.tile / 2 for side in size)
            self._canvas.set_lens(Lens(right, up, 1, 1000, flat=True))
        if any(slide := self.shake.slide):  # `point_under` keeps the steady camera.
            camera = camera.moved(*slide)
        self._canvas.camera.move(*camera.center, -100)
        self._draw_scenery(frame, camera)
        return Point(*camera.center, 0), hypot(*size) / camera.tile / 2 + 16

    def _camera_for(self, frame: Frame, focus: Point, size: Size) -> SideCamera:
        bounds = self._mirror.grid.bounds
        if not (frame.hud.walks or frame.hud.view.jumps):
            return SideCamera.looking_ahead(focus, frame.player.faces, bounds, size)
        floor = controls_height(size) if self.touch else 0
        return SideCamera.following(focus, bounds, size, floor)

    def _draw_scenery(self, frame: Frame, camera: SideCamera) -> None:
        if (scenery := (frame.scenery, frame.hour is None)) != self._scenery:
            self._scenery = scenery
            if self._backdrop:
                self._backdrop.remove()
            assert self._underground
            self._backdrop = Backdrop(self._canvas, self._root, frame.scenery, self._underground)
        assert self._backdrop
        self._backdrop.draw(camera, frame.hour, self._time.mood)
        self._backdrop.draw_below(camera, self._mirror.grid.bounds.y0)

    def _draw_player(self, frame: Frame, seconds: float) -> None:
        pose, feet = frame.player, _on_pixels(frame.player.feet)
        assert pose.figure is not None
        figure = self._mirror.assets.figures[pose.figure]
        if self._player is None or figure is not self._figure:
            if self._player:
                self._player.node.remove()
            self._player, self._figure = FigureView(self._canvas, self._root, figure), figure
        self._pace += (pose.moving - self._pace) * min(1.0, 18 * seconds)
        self._player.node.move(*feet)
        self._player.node.turn(90 * pose.faces)
        self._player.tint(self._light_on_player(self._light.at(frame.camera.eye.cell), seconds))
        walked = pose.walked if self._mirror.grid.is_plan else feet.x
        shape = self._player.shape
        is_aloft = shape.flaps and self._mobs.is_aloft(own_pose(pose, 0, pose.figure))
        beat = shape.beat(frame.seconds, pose.walked, is_aloft)
        self._player.stride(walked * 0.55, self._pace, beat)
        if mouse := pose.pointer:
            self._player.point((mouse.x - feet.x) * pose.faces, mouse.y - feet.y)
        else:
            self._player.point(1, 0)


def controls_height(size: Size) -> int:
    """The world's last row stays above the touch controls, which stack up in a narrow window."""
    width, height = size
    return min(height // 3, 240 if width < 560 else 110)


def _on_pixels(feet: Point) -> Point:
    return Point(snapped(feet.x), snapped(feet.y), -20)
