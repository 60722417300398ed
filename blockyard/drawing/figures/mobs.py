"""Draw each creature, posed and lit."""

from math import floor, inf

from blockyard.drawing.canvas import Canvas
from blockyard.drawing.figures.figure import FigureView, make_shadow
from blockyard.drawing.place_light import Light, PlaceLight, eased, shaded
from blockyard.drawing.scenery.sky import Sight
from core.blocks.grid import Grid
from core.meshing.sunlight import Sunlight
from core.protocol.assets import Figure
from core.protocol.frame import Frame, Pose
from core.protocol.mirror import Mirror

SHADE = 0.74
SHADES = 32  # Few, so that creatures share them: each new one is more work for the renderer.
SHADOW_REACH = 5  # Blocks below its feet.


class MobView:
    def __init__(
        self, canvas: Canvas, name: int, figure: Figure, grid: Grid, sun: Sunlight | None
    ) -> None:
        self.figure = figure
        self._grid, self._sun = grid, sun
        self._canvas, self._node = canvas, canvas.creature(name)
        self._view = FigureView(canvas, self._node, figure)
        width, self._height, length = figure.extent
        self._width = max(width, length)
        self._shadow = (
            make_shadow(canvas, self._view.node, width * 0.8, length * 0.8) if sun else None
        )
        self._cell = (0, 0, 0, -1)
        self._lit: Light | None = None
        self._wanted: Light = (1, 1, 1)
        self._ground: int | None = None
        self._drop: float | None = inf
        self._shown = self._foggy = True

    def remove(self) -> None:
        self._node.remove()

    def draw(self, pose: Pose, seconds: float, sight: Sight | None, light: PlaceLight) -> None:
        view = self._view
        if sight and self._sun:
            depth, reach = sight.depth_of(*pose.feet), (self._width + self._height) * pose.scale[1]
            self._show(-reach < depth < sight.fog_end + reach)
            if not self._shown:
                return
            if (foggy := depth + reach > sight.fog_start) != self._foggy:
                self._foggy = foggy
                view.node.set_foggy(foggy)
        self._canvas.follow(self._node, pose)
        view.stride(pose.walked, pose.pace, pose.hurt)
        view.burn(seconds if pose.burning else None, self._width, self._height)
        self._light(pose, light)

    def _show(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown = shown
            self._view.node.set_visible(shown)

    def _light(self, pose: Pose, light: PlaceLight) -> None:
        grid, (x, y, z) = self._grid, pose.feet
        cell = floor(x), pose.level, floor(z), light.version
        if cell != self._cell:
            self._cell = column, level, row, _ = cell
            self._wanted = light.at((column, level, row))
            if self._sun:
                if not self._sun.is_sunny(column, level, row):
                    self._wanted = shaded(self._wanted, SHADE)
                below = range(level, level - SHADOW_REACH, -1)
                self._ground = next((h for h in below if grid.is_solid(column, h - 1, row)), None)
        if self._lit != self._wanted:
            self._lit = eased(self._lit or self._wanted, self._wanted, 0.15)
            red, green, blue = (round(part * SHADES) / SHADES for part in self._lit)
            self._view.tint((red, green, blue))
        drop = None if self._ground is None else self._ground - y
        if self._shadow is not None and drop != self._drop:
            self._drop = drop
            if drop is None:
                self._shadow.set_visible(False)
            else:
                self._shadow.set_visible(True)
                self._shadow.move(0, drop + 0.02, 0)


class MobViews:
    def __init__(self, canvas: Canvas, mirror: Mirror, sun: Sunlight | None) -> None:
        self._canvas, self._mirror, self._sun = canvas, mirror, sun
        self._views: dict[int, MobView] = {}

    def remove(self) -> None:
        for view in self._views.values():
            view.remove()

    def draw(self, frame: Frame, sight: Sight | None, light: PlaceLight) -> None:
        views, figures = {}, self._mirror.assets.figures
        for pose in frame.poses:
            view, figure = self._views.get(pose.name), figures[pose.figure]
            if view and view.figure is figure:
                del self._views[pose.name]
            else:
                view = MobView(self._canvas, pose.name, figure, self._mirror.grid, self._sun)
            views[pose.name] = view
            view.draw(pose, frame.seconds, sight, light)
        for gone in self._views.values():
            gone.remove()
        self._views = views
