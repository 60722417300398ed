"""The root of the interface, under `camera.ui`, with its layers from back to front.

Every widget is a real Ursina entity, so each costs time to make. A widget is built once, and
touched only when what it shows has changed. That also lets a still window go undrawn.
"""

import math

from panda3d.core import CullBinManager, TransparencyAttrib

from entities.backend.ursina_import import ursina
from ui.toolkit.rect import Rect, Size
from ui.toolkit.widgets import Widget
from ui.toolkit.zoom import Zoom, largest_zoom

OVER_THE_GAME = ("hud", "lesson", "inside", "replay", "code")  # These show while it is played.
LAYERS = (
    *("tint", "flash", *OVER_THE_GAME, "dim", "confetti"),
    *("menu", "problem", "notices", "dialog", "help", "progress", "cursor"),
)
LAYER_DEPTH = 4  # The z from one layer to the next.
SMALLEST_LAYOUT = (200, 64)  # A smaller window shows the top left of this.

# Panda3D draws this bin after all others, so no entity of a scene's can cover a menu.
CullBinManager.get_global_ptr().add_bin("interface", CullBinManager.BT_back_to_front, 60)


class Screen(Widget):
    """Inside it, one unit is one pixel of the window. Its `rect` is the room for a layout."""

    def __init__(self) -> None:
        super().__init__(ursina.camera.ui, eternal=True)
        pipe = ursina.application.base.pipe
        self._software = bool(pipe) and "tiny" in pipe.get_interface_name().lower()
        self.set_bin("interface", 0)
        self.set_transparency(TransparencyAttrib.M_alpha, 1)  # Ursina's own kind draws twice.
        self.double_sided = True
        # The software renderer draws the edge between two triangles twice, and only a depth test
        # stops that from showing as a seam.
        self.set_depth_test(self._software)
        self.set_depth_write(self._software)
        if self._software:
            ursina.camera.ui_display_region.set_clear_depth_active(True)
        self.layers = {name: Widget(self) for name in LAYERS}
        for index, layer in enumerate(self.layers.values()):
            layer.z = -LAYER_DEPTH * (index + 5)

    def fit(self, size: Size, zoom: float) -> None:
        """Fill a window of `size`. The zoom is held to what leaves room for everything."""
        width, height = max(1, int(size[0])), max(1, int(size[1]))
        Zoom.factor = max(1, min(zoom, largest_zoom((width, height))))
        across, down = (math.ceil(side / Zoom.factor) for side in (width, height))
        self.rect = Rect(0, 0, max(across, SMALLEST_LAYOUT[0]), max(down, SMALLEST_LAYOUT[1]))
        inset = 0.75 if self._software else 0  # That renderer rounds corners down to whole pixels.
        self.scale = 1 / height, 1 / height  # Ursina's interface is one unit high.
        self.x, self.y = (inset - width / 2) / height, 0.5 - inset / height
