"""Draw each creature on its entity's node, posed and lit."""

from math import floor, inf

from blockyard.desktop.rendering.figure import FigureView, make_shadow
from blockyard.desktop.rendering.sky import Sight
from core.blocks.grid import Grid
from core.meshing.sunlight import Sunlight
from core.protocol.assets import Figure
from core.protocol.frame import Frame, Pose
from core.protocol.mirror import Mirror
from entities.backend.mob_nodes import node_of
from entities.backend.nodes import set_foggy

SHADE = 0.74
SHADES = 16  # Few, so that creatures share them: each new one is more work for Panda3D.
SHADOW_REACH = 5  # Blocks below its feet.


class MobView:
    def __init__(self, name: int, figure: Figure, grid: Grid, sun: Sunlight | None) -> None:
        self.figure = figure
        self._grid, self._sun = grid, sun
        self._view = FigureView(node_of(name), figure)
        width, self._height, length = figure.extent
        self._width = max(width, length)
        self._shadow = make_shadow(self._view.node, width * 0.8, length * 0.8) if sun else None
        self._cell = (0, 0, 0, -1)
        self._ground: int | None = None
        self._drop: float | None = inf
        self._brightness = self._wanted_brightness = self._shade = 1.0
        self._shown = self._foggy = True

    def remove(self) -> None:
        self._view.node.remove_node()

    def draw(self, pose: Pose, seconds: float, sight: Sight | None) -> None:
        view = self._view
        if sight and self._sun:
            depth, reach = sight.depth_of(*pose.feet), (self._width + self._height) * pose.scale[1]
            self._show(-reach < depth < sight.fog_end + reach)
            if not self._shown:
                return
            self._light(self._sun, pose)
            if (foggy := depth + reach > sight.fog_start) != self._foggy:
                self._foggy = foggy
                set_foggy(view.node, foggy)
        view.stride(pose.walked, pose.pace, pose.hurt)
        view.burn(seconds if pose.burning else None, self._width, self._height)
        shade = round(self._brightness * SHADES) / SHADES
        if shade != self._shade:
            self._shade = shade
            view.node.set_color_scale(shade, shade, shade, 1)

    def _show(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown = shown
            if shown:
                self._view.node.show()
            else:
                self._view.node.hide()

    def _light(self, sun: Sunlight, pose: Pose) -> None:
        grid, (x, y, z) = self._grid, pose.feet
        cell = floor(x), pose.level, floor(z), grid.version
        if cell != self._cell:
            self._cell = column, level, row, _ = cell
            self._wanted_brightness = 1.0 if sun.is_sunny(column, level, row) else SHADE
            below = range(level, level - SHADOW_REACH, -1)
            self._ground = next((h for h in below if grid.is_solid(column, h - 1, row)), None)
        self._brightness += (self._wanted_brightness - self._brightness) * 0.15
        drop = None if self._ground is None else self._ground - y
        if self._shadow is not None and drop != self._drop:
            self._drop = drop
            if drop is None:
                self._shadow.hide()
            else:
                self._shadow.show()
                self._shadow.set_y(drop + 0.02)


class MobViews:
    def __init__(self, mirror: Mirror, sun: Sunlight | None) -> None:
        self._mirror, self._sun = mirror, sun
        self._views: dict[int, MobView] = {}

    def draw(self, frame: Frame, sight: Sight | None) -> None:
        views, figures = {}, self._mirror.assets.figures
        for pose in frame.poses:
            view, figure = self._views.get(pose.name), figures[pose.figure]
            if view and view.figure is figure:
                del self._views[pose.name]
            else:
                view = MobView(pose.name, figure, self._mirror.grid, self._sun)
            views[pose.name] = view
            view.draw(pose, frame.seconds, sight)
        for gone in self._views.values():
            gone.remove()
        self._views = views
