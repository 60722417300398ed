"""Draw a 2D world from the side, in whole pixels."""

from math import hypot
from typing import Any

from panda3d.core import OrthographicLens

from blockyard.desktop.rendering.backdrop import Backdrop
from blockyard.desktop.rendering.figure import FigureView
from blockyard.desktop.rendering.terrain import Terrain
from blockyard.desktop.rendering.world_view import Size, WorldView
from core.meshing.side_camera import TILE, SideCamera, snapped
from core.mistakes.values import Point
from core.protocol.frame import Frame, PlayerPose, Scenery
from core.protocol.mirror import Mirror
from entities.backend.ursina_import import ursina


class FlatView(WorldView):
    side_view = True

    def __init__(self, base: Any, mirror: Mirror, terrain: Terrain) -> None:
        super().__init__(base, mirror, terrain)
        self._player: FigureView | None = None
        self._scenery: Scenery | None = None
        self._backdrop: Backdrop | None = None
        self._camera: SideCamera | None = None
        self._pace = 0.0
        ursina.scene.clear_fog()

    def point_under(self, pixel: tuple[float, float]) -> Point | None:
        """Through the camera as it was last drawn: the tile that is seen is the one edited."""
        return self._camera.to_world(*pixel) if self._camera else None

    def _place_camera(self, frame: Frame, seconds: float, size: Size) -> tuple[Point, float]:
        bounds = self._mirror.grid.bounds
        if size != self._size:
            self._size = size
            lens = OrthographicLens()
            lens.set_film_size(size[0] / TILE, size[1] / TILE)
            lens.set_near_far(1, 1000)
            self._base.camNode.set_lens(lens)
        if frame.scenery != self._scenery:
            self._scenery = frame.scenery
            if self._backdrop:
                self._backdrop.remove()
            self._backdrop = Backdrop(self._root, frame.scenery, bounds, self._mirror.terrain)
            self._base.set_background_color(frame.scenery.sky)

        x, y, _ = frame.player.feet
        feet = Point(snapped(x), snapped(y), -20)
        focus = feet._replace(y=feet.y + snapped(frame.camera.eye.y - y))
        self._camera = camera = SideCamera.following(focus, bounds, size)
        ursina.camera.set_pos_hpr(*camera.center, -100, 0, 0, 0)
        assert self._backdrop
        self._backdrop.draw(camera)
        self._draw_player(frame.player, feet, seconds)
        return Point(*camera.center, 0), hypot(*size) / TILE / 2 + 16

    def _draw_player(self, pose: PlayerPose, feet: Point, seconds: float) -> None:
        if self._player is None:
            assert pose.figure is not None
            self._player = FigureView(self._root, self._mirror.assets.figures[pose.figure])
        self._pace += (pose.moving - self._pace) * min(1.0, 18 * seconds)
        self._player.node.set_pos(*feet)
        self._player.node.set_h(-90 * pose.faces)
        self._player.stride(feet.x * 0.55, self._pace)
        if mouse := pose.pointer:
            self._player.point((mouse.x - feet.x) * pose.faces, mouse.y - feet.y)
        else:
            self._player.point(1, 0)
