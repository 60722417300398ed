"""Draw one game's frames on a canvas, through all of its reloads."""

from blockyard.drawing.canvas import Canvas
from blockyard.drawing.first_person_view import FIELD_OF_VIEW, FirstPersonView
from blockyard.drawing.flat_view import FlatView
from blockyard.drawing.showcase_views import FlatShowcase, SolidShowcase
from blockyard.drawing.terrain import Terrain
from blockyard.drawing.world_view import Size
from core.mistakes.values import Point
from core.protocol.events import Burst, Shaken
from core.protocol.frame import Frame
from core.protocol.hud import Card, HudState
from core.protocol.mirror import Mirror
from core.protocol.shown_hud import shown_hud

MESH_SECONDS = 0.004  # Of each frame, for chunks that are coming into view.
FIRST_MESH_SECONDS = 0.09  # After a load, so that a small world is whole in its first frame.
ENDING_DELAY = 0.7  # Seconds. After a burst or a shake, an ending waits so as not to hide it.


class GamePicture:
    mirror: Mirror  # From the first frame.

    def __init__(self, canvas: Canvas) -> None:
        self.terrain = Terrain(canvas)
        self.view: FlatView | FirstPersonView | None = None
        self.field_of_view: float = FIELD_OF_VIEW  # Degrees from top to bottom, in a 3D world.
        self.touch = False  # Whether the touch layout lies over the picture.
        self.shakes = True  # A player who is made ill by that can turn it off.
        self.covered = (0.0, 0.0)  # The shares that a replay's panel hides: left, and foot.
        self._canvas = canvas
        self._ending_delay = 0.0  # Seconds for which an ending would still hide something.
        self._card: Card | None = None

    def draw(self, frame: Frame, seconds: float, size: Size) -> None:
        if frame.blocks:
            self.mirror = Mirror(frame.blocks)
        self.mirror.follow(frame)
        if frame.blocks:
            if self.view:
                self.view.remove()
            self.view = _kind_of_view(frame)(self._canvas, self.mirror, self.terrain)
        assert self.view
        self.view.touch = self.touch
        if isinstance(self.view, FirstPersonView):
            self.view.field_of_view = self.field_of_view
        if isinstance(self.view, FlatShowcase | SolidShowcase):
            self.view.covered = self.covered
        self._follow_effects(frame, seconds)
        self.view.draw(frame, seconds, size, FIRST_MESH_SECONDS if frame.blocks else MESH_SECONDS)

    def hud_over(self, frame: Frame, touch: bool) -> HudState:
        """The HUD to show over the frame that has just been drawn."""
        hud = shown_hud(frame, touch)
        is_too_soon = self._ending_delay > 0 and hud.card and hud.card.kind != "question"
        return hud._replace(card=None) if is_too_soon else hud

    def point_under(self, pixel: tuple[float, float]) -> Point | None:
        """Where in the world the mouse is, in a view where that matters."""
        return self.view.point_under(pixel) if self.view else None

    @property
    def corner(self) -> Point:
        """Where in the world the top left of a 2D view is."""
        corner = self.point_under((0, 0)) if isinstance(self.view, FlatView) else None
        return corner or Point(0, 0, 0)

    def remove(self) -> None:
        if self.view:
            self.view.remove()
        self.terrain.remove()

    def _follow_effects(self, frame: Frame, seconds: float) -> None:
        """Sparks that fly after a card has come, as in a shared world, do not keep it away."""
        assert self.view
        self._ending_delay -= seconds
        for event in frame.events:
            shakes = self.shakes and isinstance(event, Shaken)
            if shakes:
                self.view.shake.start()
            if (shakes or isinstance(event, Burst)) and not self._card:
                self._ending_delay = ENDING_DELAY
        self._card = frame.hud.card


def _kind_of_view(frame: Frame) -> type[FlatView | FirstPersonView]:
    is_2d = frame.hud.is_2d
    if frame.showcase:
        return FlatShowcase if is_2d else SolidShowcase
    if frame.hud.view.name == "above":
        from blockyard.drawing.above_views import PlanView, SlantView  # Other games start sooner.

        return PlanView if is_2d else SlantView
    return FlatView if is_2d else FirstPersonView
