"""A large panel that is still quick to draw on a computer with no graphics card."""

from panda3d.core import TransparencyAttrib

from ui.toolkit.painting import Look, Rgba
from ui.toolkit.rect import NOWHERE
from ui.toolkit.widgets import IN_FRONT, Panel, Patch, Widget

RADIUS = 8


class QuickSheet(Widget):
    """Nothing shows through it, and only its ends are pictures, because blending is slow."""

    solid = True

    def __init__(self, parent: Widget, color: Rgba, role: str) -> None:
        super().__init__(parent, NOWHERE, role)
        self._ends = [Panel(self, NOWHERE, Look(color, RADIUS)) for _ in range(2)]
        self._middle = Patch(self, NOWHERE, color)
        self._middle.set_transparency(TransparencyAttrib.M_none, 2)
        self.content = Widget(self)
        self.content.z += IN_FRONT

    def on_resize(self) -> None:
        whole = self.rect.inside
        for end, y in zip(self._ends, (0, whole.height - 3 * RADIUS), strict=True):
            end.rect = whole._replace(y=y, height=3 * RADIUS)
        self._middle.rect = whole._replace(y=RADIUS, height=whole.height - 2 * RADIUS)
