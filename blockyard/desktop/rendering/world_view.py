"""Draw a game: through the player's eyes, or from the side."""

from math import atan, degrees, hypot, radians, tan
from typing import Any

from panda3d.core import Fog, OrthographicLens, PerspectiveLens

from blockyard.desktop.rendering.backdrop import Backdrop
from blockyard.desktop.rendering.debris import Debris
from blockyard.desktop.rendering.figure import Figure
from blockyard.desktop.rendering.mobs import SHADE, MobViews
from blockyard.desktop.rendering.outline import Outline
from blockyard.desktop.rendering.sky import Sight, Sky
from blockyard.desktop.rendering.terrain import Terrain
from blockyard.desktop.ursina_app import ursina
from blockyard.simulation.simulation import Simulation
from core.meshing.side_camera import TILE, SideCamera, snapped
from core.mistakes.values import Point
from core.physics.clock import STEP
from entities.first_person import EYE_HEIGHT, FirstPerson
from entities.side_view import SideView
from entities.tool import HeldView
from entities.voxel import paint_of
from textures_gen.colors import Color

FIELD_OF_VIEW = 66  # Degrees from top to bottom, unless the window is very narrow or very wide.
NARROWEST, WIDEST = 52, 105  # Degrees from side to side.
NEAREST = 0.04  # Blocks: much less than the body is wide, so a wall never cuts into the view.

Size = tuple[int, int]


class WorldView:
    """Made anew for each load. The `terrain` is lent, and outlives it."""

    def __init__(self, app: Any, play: Simulation, terrain: Terrain) -> None:
        self.simulation = play
        self._app, self._terrain = app, terrain
        self._root = ursina.scene.attach_new_node("view")
        terrain.show(play.grid, lit=not play.side_view)
        self._mobs = MobViews(terrain.sun)
        self._outline = Outline(self._root, play.side_view)
        self._debris = Debris(self._root, play.side_view)
        self._size = (0, 0)
        self._sky: object = None
        self._sight: Sight | None = None

    def remove(self) -> None:
        self._root.remove_node()

    def point_at(self, pixel: tuple[float, float] | None) -> None:
        """Tell the player where the mouse is."""

    @property
    def tint(self) -> Color | None:
        """The colour of whatever the eye is inside."""
        return None

    def draw(self, seconds: float, blend: float, size: Size, mesh_seconds: float) -> None:
        play = self.simulation
        eye, distance = self._place_camera(seconds, blend, size)
        self._terrain.update(eye, distance, mesh_seconds)
        if self._sight:
            self._terrain.spare_the_fog(self._sight)
        self._mobs.draw(play.mobs, blend, self._sight)
        color = play.outline()
        target = play.player.target if color else None
        self._outline.draw(target.cell if target else None, color)
        while play.world._broken:
            cell, kind = play.world._broken.popleft()
            self._debris.burst(cell, paint_of(kind).average)
        self._debris.draw(seconds)

    def _place_camera(self, seconds: float, blend: float, size: Size) -> tuple[Point, float]:
        """Returns where the camera is, and how far it can see."""
        raise NotImplementedError


class FirstPersonView(WorldView):
    def __init__(self, app: Any, play: Simulation, terrain: Terrain, player: FirstPerson) -> None:
        super().__init__(app, play, terrain)
        self._player = player
        self._dome: Sky | None = None
        self._held: HeldView | None = None
        self._light = 1.0
        self._eye = player._eye

    def remove(self) -> None:
        super().remove()
        if self._held:
            self._held.remove()

    @property
    def tint(self) -> Color | None:
        grid = self.simulation.grid
        kind = grid.palette.kinds[grid.fluid_at(*self._eye)]
        return kind and (*paint_of(kind).average[:3], 0.45)

    def _place_camera(self, seconds: float, blend: float, size: Size) -> tuple[Point, float]:
        player, daylight = self._player, self.simulation.daylight
        if (size, daylight) != (self._size, self._sky):
            self._size, self._sky = size, daylight
            self._fit_lens()
            self._change_sky()
        x, y, z = player._body.drawn_at(blend)
        self._eye = eye = Point(x, y + EYE_HEIGHT, z)
        self._sight = Sight(eye, player._aim, daylight.fog_start, daylight.fog_end)
        ursina.camera.set_pos_hpr(*eye, -player._yaw, player._pitch, 0)
        assert self._dome
        floor, now = self.simulation.grid.bounds.y0, self.simulation.steps * STEP
        self._dome.draw(eye, player._yaw, player._pitch, floor, now)
        self._draw_held(seconds)
        return eye, daylight.fog_end * hypot(1, self._corner[0])  # Fog is a wall, not a ring.

    def _fit_lens(self) -> None:
        shape = self._size[0] / self._size[1]
        right = tan(radians(FIELD_OF_VIEW / 2)) * shape
        right = min(max(right, tan(radians(NARROWEST / 2))), tan(radians(WIDEST / 2)))
        self._corner = right, min(right / shape, 2.0)
        lens = PerspectiveLens()
        lens.set_fov(
            *(2 * degrees(atan(side)) for side in (self._corner[1] * shape, self._corner[1]))
        )
        lens.set_near_far(NEAREST, self.simulation.daylight.fog_end)
        self._app.camNode.set_lens(lens)

    def _change_sky(self) -> None:
        daylight = self.simulation.daylight
        if self._dome:
            self._dome.remove()
        self._dome = Sky(self._root, daylight)
        fog = Fog("haze")
        fog.set_color(daylight.haze)
        fog.set_linear_range(daylight.fog_start, daylight.fog_end)
        ursina.scene.set_fog(fog)
        self._app.set_background_color(daylight.sky)

    def _draw_held(self, seconds: float) -> None:
        held, sun = self._player._held, self._terrain.sun
        if held is None or sun is None:
            return
        if self._held is None or self._held.held is not held:
            if self._held:
                self._held.remove()
            self._held = HeldView(held, ursina.camera)
        wanted = 1.0 if sun.is_sunny(*self._eye.cell) else SHADE
        self._light += (wanted - self._light) * min(1.0, 8 * seconds)
        self._held.draw(seconds, self._player._walker.walked, self._corner, self._light)


class FlatView(WorldView):
    def __init__(self, app: Any, play: Simulation, terrain: Terrain, player: SideView) -> None:
        super().__init__(app, play, terrain)
        self._player = player
        self._figure = Figure(self._root, player._boxes)
        self._backdrop: Backdrop | None = None
        self._camera: SideCamera | None = None
        self._pixel: tuple[float, float] | None = None
        self._pace = 0.0
        ursina.scene.clear_fog()

    def point_at(self, pixel: tuple[float, float] | None) -> None:
        """Through the camera as it was last drawn: the tile that is seen is the one edited."""
        self._pixel = pixel
        self._player._pointer = self._camera.to_world(*pixel) if self._camera and pixel else None

    def _place_camera(self, seconds: float, blend: float, size: Size) -> tuple[Point, float]:
        play, body = self.simulation, self._player._body
        if size != self._size:
            self._size = size
            lens = OrthographicLens()
            lens.set_film_size(size[0] / TILE, size[1] / TILE)
            lens.set_near_far(1, 1000)
            self._app.camNode.set_lens(lens)
        if play.scenery and play.scenery != self._sky:
            self._sky = play.scenery
            if self._backdrop:
                self._backdrop.remove()
            self._backdrop = Backdrop(
                self._root, play.scenery, play.grid.bounds, play.edits.terrain
            )
            self._app.set_background_color(play.scenery.sky)

        x, y, _ = body.drawn_at(blend)
        feet = Point(snapped(x), snapped(y), -20)
        focus = feet._replace(y=feet.y + snapped(body.height / 2))
        self._camera = camera = SideCamera.following(focus, play.grid.bounds, size)
        ursina.camera.set_pos_hpr(*camera.center, -100, 0, 0, 0)
        assert self._backdrop
        self._backdrop.draw(camera)
        self.point_at(self._pixel)
        self._draw_player(feet, seconds)
        return Point(*camera.center, 0), hypot(*size) / TILE / 2 + 16

    def _draw_player(self, feet: Point, seconds: float) -> None:
        player, walker = self._player, self._player._walker
        self._pace += (walker.moving - self._pace) * min(1.0, 18 * seconds)
        self._figure.node.set_pos(*feet)
        self._figure.node.set_h(-90 * player._faces)
        self._figure.stride(feet.x * 0.55, self._pace)
        if mouse := player._pointer:
            self._figure.point((mouse.x - feet.x) * player._faces, mouse.y - feet.y)
        else:
            self._figure.point(1, 0)


def view_of(app: Any, play: Simulation, terrain: Terrain) -> WorldView:
    if isinstance(play.player, SideView):
        return FlatView(app, play, terrain, play.player)
    assert isinstance(play.player, FirstPerson)
    return FirstPersonView(app, play, terrain, play.player)
