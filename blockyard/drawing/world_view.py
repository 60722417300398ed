"""What both kinds of view draw: terrain, creatures, outline and crumbs."""

from blockyard.drawing.canvas import Canvas
from blockyard.drawing.debris import Debris
from blockyard.drawing.figures.mobs import MobViews
from blockyard.drawing.outline import Outline
from blockyard.drawing.scenery.sky import Sight
from blockyard.drawing.terrain import Terrain
from core.mistakes.values import Point
from core.protocol.events import BlockBroken
from core.protocol.frame import Frame
from core.protocol.mirror import Mirror

Size = tuple[int, int]


class WorldView:
    """Made anew for each load. The `terrain` is lent, and outlives it."""

    side_view: bool

    def __init__(self, canvas: Canvas, mirror: Mirror, terrain: Terrain) -> None:
        self._mirror = mirror
        self._canvas, self._terrain = canvas, terrain
        self._root = canvas.world.child()
        terrain.show(mirror.grid, lit=not self.side_view)
        self._mobs = MobViews(canvas, mirror, terrain.sun)
        self._outline = Outline(canvas, self._root, self.side_view)
        self._debris = Debris(canvas, self._root, self.side_view)
        self._size = (0, 0)
        self._sight: Sight | None = None

    def remove(self) -> None:
        self._root.remove()

    def point_under(self, pixel: tuple[float, float]) -> Point | None:
        """Where in the world the mouse is, in a view where that matters."""
        return None

    def draw(self, frame: Frame, seconds: float, size: Size, mesh_seconds: float) -> None:
        eye, distance = self._place_camera(frame, seconds, size)
        self._terrain.update(eye, distance, mesh_seconds)
        if self._sight:
            self._terrain.spare_the_fog(self._sight)
        self._mobs.draw(frame, self._sight)
        self._outline.draw(frame.target)
        for event in frame.events:
            if isinstance(event, BlockBroken):
                self._debris.burst(*event)
        self._debris.draw(seconds)

    def _place_camera(self, frame: Frame, seconds: float, size: Size) -> tuple[Point, float]:
        """Returns where the camera is, and how far it can see."""
        raise NotImplementedError
