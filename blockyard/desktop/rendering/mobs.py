"""Put each creature's entity where its body is, posed and lit."""

from collections.abc import Sequence
from math import floor, inf

from blockyard.desktop.rendering.figure import Figure, make_shadow
from blockyard.desktop.rendering.sky import Sight
from core.meshing.figures import extent
from core.meshing.side_camera import snapped
from core.meshing.sunlight import Sunlight
from core.physics.body import SKIN
from core.physics.clock import STEP
from core.physics.creature import turn_between
from entities.backend.nodes import set_foggy
from entities.box import parts_of
from entities.mob import Mob

SHADE = 0.74
SHADES = 16  # Few, so that creatures share them: each new one is more work for Panda3D.
FLASH_STEPS = 10
SHADOW_REACH = 5  # Blocks below its feet.


class MobView:
    def __init__(self, mob: Mob, sun: Sunlight | None) -> None:
        self._mob, self._sun = mob, sun
        self.boxes = mob.parts
        self._figure = Figure(mob, mob.parts)
        width, self._height, length = extent(parts_of(mob.parts) or parts_of(Mob.parts))
        self._width = max(width, length)
        self._shadow = make_shadow(self._figure.node, width * 0.8, length * 0.8) if sun else None
        self._cell = (0, 0, 0, -1)
        self._ground: int | None = None
        self._drop: float | None = inf
        self._brightness = self._wanted_brightness = self._shade = 1.0
        self._shown = self._foggy = True

    def remove(self) -> None:
        self._figure.node.remove_node()

    def draw(self, blend: float, sight: Sight | None) -> None:
        mob, figure = self._mob, self._figure
        creature, steps = mob._creature, mob._host.steps
        x, y, z = creature.body.drawn_at(blend)
        if sight:
            depth, reach = sight.depth_of(x, y, z), (self._width + self._height) * mob.get_sy()
            mob.set_pos(x, y, z)
            self._show(mob._alive and -reach < depth < sight.fog_end + reach)
        else:
            mob.set_pos_hpr(snapped(x), snapped(y), -2, -creature.heading, 0, 0)
            self._show(mob._alive)
        if not self._shown:
            return
        if sight and self._sun:
            turn = turn_between(creature.heading_before, creature.heading)
            mob.set_h(-creature.heading_before - turn * blend)
            self._light(self._sun, x, y, z)
            if (foggy := depth + reach > sight.fog_start) != self._foggy:
                self._foggy = foggy
                set_foggy(figure.node, foggy)
        figure.stride(creature.walked, creature.pace, hurt=steps - mob._hurt_at < FLASH_STEPS)
        figure.burn(steps * STEP if mob.burning else None, self._width, self._height)
        shade = round(self._brightness * SHADES) / SHADES
        if shade != self._shade:
            self._shade = shade
            figure.node.set_color_scale(shade, shade, shade, 1)

    def _show(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown = shown
            if shown:
                self._figure.node.show()
            else:
                self._figure.node.hide()

    def _light(self, sun: Sunlight, x: float, y: float, z: float) -> None:
        grid = self._mob._host.grid
        cell = floor(x), floor(self._mob._creature.body.y + SKIN), floor(z), grid.version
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
    def __init__(self, sun: Sunlight | None) -> None:
        self._sun = sun
        self._views: dict[int, MobView] = {}  # By id: Panda3D's own hash of a node can change.

    def draw(self, mobs: Sequence[Mob], blend: float, sight: Sight | None) -> None:
        views = {}
        for mob in mobs:
            view = self._views.get(id(mob))
            if view and view.boxes is not mob.parts:
                view.remove()
                view = None
            views[id(mob)] = view = view or MobView(mob, self._sun)
            view.draw(blend, sight)
        self._views = views
