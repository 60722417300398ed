"""Draw a 3D world through the player's eyes."""

from math import hypot, radians, tan

from blockyard.drawing.canvas import Canvas, Lens
from blockyard.drawing.figures.held_tool import HeldView
from blockyard.drawing.figures.mobs import SHADE
from blockyard.drawing.place_light import shaded
from blockyard.drawing.scenery.sky import Sight, Sky
from blockyard.drawing.terrain import Terrain
from blockyard.drawing.world_view import Size, WorldView
from core.mistakes.values import Point
from core.physics.avatar import direction_of
from core.protocol.events import ToolSwung
from core.protocol.frame import Daylight, Frame
from core.protocol.mirror import Mirror

FIELD_OF_VIEW = 66  # Degrees from top to bottom, unless the window is very narrow or very wide.
NARROWEST, WIDEST = 52, 105  # Degrees from side to side, at that field of view.
NEAREST = 0.04  # Blocks: much less than the body is wide, so a wall never cuts into the view.


class FirstPersonView(WorldView):
    is_2d = False
    nearest = NEAREST

    def __init__(self, canvas: Canvas, mirror: Mirror, terrain: Terrain) -> None:
        super().__init__(canvas, mirror, terrain)
        self.field_of_view: float = FIELD_OF_VIEW
        self.touch = False
        self._lens: Lens | None = None
        self._daylight: Daylight | None = None
        self._sky: Sky | None = None
        self._held: HeldView | None = None

    def remove(self) -> None:
        super().remove()
        if self._held:
            self._held.remove()

    def _place_camera(self, frame: Frame, seconds: float, size: Size) -> tuple[Point, float]:
        (eye, yaw, pitch, _), daylight = frame.camera, frame.daylight
        self._size, self._corner = size, self._corner_for(size)
        if (lens := Lens(*self._corner, self.nearest, daylight.fog_end)) != self._lens:
            self._lens = lens
            self._canvas.set_lens(lens)
        if daylight != self._daylight:
            self._daylight = daylight
            self._change_sky(daylight)
        self._sight = Sight(eye, direction_of(yaw, pitch), daylight.fog_start, daylight.fog_end)
        self._canvas.camera.move(*eye)
        self._canvas.camera.turn(yaw, pitch, self.shake.roll)
        assert self._sky
        self._sky.show_time(frame.hour, self._time.mood)
        self._sky.draw(eye, pitch, frame.seconds, has_land=self._terrain.progress == 1)
        return eye, daylight.fog_end * hypot(1, self._corner[0])  # Fog is a wall, not a ring.

    def _corner_for(self, size: Size) -> tuple[float, float]:
        """How far right and up the view reaches, one block ahead."""
        shape = size[0] / size[1]
        right = tan(radians(FIELD_OF_VIEW / 2)) * shape
        right = min(max(right, tan(radians(NARROWEST / 2))), tan(radians(WIDEST / 2)))
        wider = tan(radians(self.field_of_view / 2)) / tan(radians(FIELD_OF_VIEW / 2))
        up = min(right * wider / shape, 2.0)
        return up * shape, up

    def _change_sky(self, daylight: Daylight) -> None:
        if self._sky:
            self._sky.remove()
        self._sky = Sky(self._canvas, self._root, daylight, self._mirror.grid)

    def _draw_player(self, frame: Frame, seconds: float) -> None:
        tool, sun = frame.player.tool, self._terrain.sun
        if tool is None or sun is None:
            return
        figure = self._mirror.assets.figures[tool]
        if self._held is None or self._held.figure is not figure:
            if self._held:
                self._held.remove()
            self._held = HeldView(self._canvas, figure)
        for event in frame.events:
            if isinstance(event, ToolSwung):
                (self._held.jab if event.jab else self._held.swing)()
        cell = frame.camera.eye.cell
        wanted = shaded(self._light.at(cell), 1.0 if sun.is_sunny(*cell) else SHADE)
        light = self._light_on_player(wanted, seconds)
        self._held.among_buttons = self.touch or frame.hud.buttons_on_desktop
        self._held.draw(seconds, frame.player.walked, self._size, self._corner[1], light)
