"""Ursina's `Entity` and `Button`, with a rectangle of pixels for a position and a scale."""

from collections.abc import Callable, Iterator
from typing import Any

from PIL.Image import Image

from entities.backend.ursina_entities import destroy
from entities.backend.ursina_import import ursina
from ui.toolkit.apart import apart
from ui.toolkit.painting import Look, Rgba
from ui.toolkit.rect import NOWHERE, Pixel, Rect
from ui.toolkit.skins import NUDGE, as_color, as_texture, dress
from ui.toolkit.zoom import Zoom, pixels

IN_FRONT = -0.1  # The z of a widget, which is drawn over its parent.


class Widget(ursina.Entity):
    """Its `rect` is counted from its parent's top left corner. Its `role` says what it is for."""

    solid = False  # A solid widget hears the pointer, and keeps its clicks from the world.
    x: float
    y: float
    _rect = NOWHERE
    _facts: object = None

    def __init__(self, parent: Any, rect: Rect = NOWHERE, role: str = "", **settings: Any) -> None:
        with apart():
            super().__init__(parent=parent, z=IN_FRONT, **settings)
        self.add_to_scene_entities, self.role, self.rect = False, role, rect

    @property
    def rect(self) -> Rect:
        return self._rect

    @rect.setter
    def rect(self, rect: Rect) -> None:
        before, self._rect = self._rect, rect
        self.x, self.y = pixels(rect.x), -pixels(rect.y)
        if rect.inside != before.inside:
            self.on_resize()

    @property
    def place(self) -> Rect:
        """Its rectangle, counted from the window's corner."""
        origin = self.parent.place if isinstance(self.parent, Widget) else NOWHERE
        return self.rect.moved(origin.x, origin.y)

    def parts(self) -> list["Widget"]:
        return [child for child in self.children if isinstance(child, Widget) and child.enabled]

    def walk(self) -> Iterator["Widget"]:
        for part in self.parts():
            yield part
            yield from part.walk()

    def outdated(self, *facts: object) -> bool:
        """Whether its children were built for other facts. If so, it is emptied for new ones."""
        before, self._facts = self._facts, (facts, Zoom.factor)
        if self._facts != before:
            self.empty()
        return self._facts != before

    def forget(self) -> None:
        """It will be `outdated`, whatever the facts."""
        self._facts = None

    def empty(self) -> None:
        for child in self.children:
            destroy(child)

    def appear_if(self, wanted: object) -> None:
        """Setting `enabled` counts as a change to the picture, even if it stays the same."""
        if bool(wanted) != self.enabled:  # type: ignore[has-type]
            self.enabled = bool(wanted)

    def fade(self, opacity: float) -> None:
        self.set_alpha_scale(opacity, 1)  # The 1 is a priority, which makes its children fade too.

    def on_resize(self) -> None:
        """Its `rect` has a new size."""

    def on_mouse_enter(self) -> None:
        """The pointer has moved onto it."""

    def on_mouse_exit(self) -> None:
        """The pointer has left it."""

    def on_drag(self, point: Pixel | None) -> None:
        """It is held down with the pointer at `point` from its corner, or with None let go."""


class Patch(Widget):
    """A rectangle of one colour."""

    def __init__(self, parent: Widget, rect: Rect, color: Rgba, role: str = "") -> None:
        super().__init__(parent, rect, role, model="quad", origin=(-0.5, 0.5))
        self.color = as_color(color)

    def on_resize(self) -> None:
        self.scale = pixels(self.rect.width), pixels(self.rect.height)


class Picture(Patch):
    """An image that was painted for the window's pixels, or for `stretch` of them at a time."""

    def __init__(
        self, parent: Widget, rect: Rect, image: Image, role: str = "", stretch: int = 1
    ) -> None:
        super().__init__(parent, rect, (255, 255, 255, 255), role)
        self.scale = image.width * stretch, image.height * stretch
        self.paint(image)

    def paint(self, image: Image) -> None:
        self.texture = texture = as_texture(image)
        across, down = image.width / texture.width, image.height / texture.height
        self.texture_scale = across, down
        self.texture_offset = NUDGE * across / self.scale_x, 1 - down - NUDGE * down / self.scale_y


class Panel(Widget):
    """A rounded box. With no `look` it is not seen, and clicks pass through it."""

    _look: Look | None = None

    def __init__(
        self, parent: Widget, rect: Rect, look: Look | None, role: str = "", **settings: Any
    ) -> None:
        super().__init__(parent, rect, role, **settings)
        self.wear(look)

    def wear(self, look: Look | None) -> None:
        if look != self._look:
            self._look, self.solid = look, look is not None
            self.on_resize()

    def on_resize(self) -> None:
        if self._look:
            dress(self, self._look, (pixels(self.rect.width), pixels(self.rect.height)))


class PanelButton(Panel, ursina.Button):
    """Its `looks` are the usual one, the one while it is lit, and the one while it is held."""

    def __init__(
        self,
        parent: Widget,
        rect: Rect,
        looks: tuple[Look, ...],
        on_click: Callable[[], object] = lambda: None,
        role: str = "",
    ) -> None:
        super().__init__(parent, rect, looks[0], role, model=None, collider=None, on_click=on_click)
        self.looks, self.lit, self.held = looks, False, False

    def light(self, lit: bool) -> None:
        self.lit, wanted = lit, 2 if self.held else int(lit)
        self.wear(self.looks[min(wanted, len(self.looks) - 1)])

    def on_mouse_enter(self) -> None:
        self.light(True)

    def on_mouse_exit(self) -> None:
        self.light(False)

    def on_drag(self, point: Pixel | None) -> None:
        self.held = point is not None
        self.light(self.lit)
