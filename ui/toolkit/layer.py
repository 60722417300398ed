"""Puts a layout on the screen, touching only the shapes that differ from last time."""

from collections.abc import Callable, Sequence
from typing import Any

from entities.backend.ursina_import import ursina
from ui.toolkit.rect import Size
from ui.toolkit.shapes import Line, Shape, Widget
from ui.toolkit.sprites import Sprite, Writing


class Screen(ursina.Entity):
    """The root of the interface. Inside it, one unit is one window pixel."""

    def __init__(self) -> None:
        super().__init__(parent=ursina.camera.ui, add_to_scene_entities=False, eternal=True)
        self.set_depth_test(False)
        self.set_depth_write(False)
        self.set_two_sided(True)
        self._layers = 0
        pipe = ursina.application.base.pipe
        self.software = bool(pipe) and "tiny" in pipe.get_interface_name().lower()
        if self.software:  # Sprites use the depth buffer there.
            ursina.camera.ui_display_region.set_clear_depth_active(True)

    def fit(self, size: Size) -> None:
        width, height = size
        self.set_scale(1 / height, 1 / height, 1)  # Ursina's interface is one unit high.
        self.set_pos(-width / height / 2, 0.5, 0)

    def new_layer(self) -> "Layer":
        """A layer that is drawn over all the earlier ones."""
        self._layers += 1
        return Layer(self, order=2 * self._layers)


class Layer:
    """Draws its boxes and pictures in the order given, and its text over them."""

    def __init__(self, screen: Screen, order: int) -> None:
        self.parts: Sequence[Widget] = ()
        self.root = ursina.Entity(parent=screen, add_to_scene_entities=False)
        self.root.hide()
        self._order, self._software = order, screen.software
        self._sprites = _Pool(self._new_sprite)
        self._writings = _Pool(self._new_writing)

    def draw(self, parts: Sequence[Widget]) -> None:
        if not parts and not self.parts:
            return
        self.parts = parts
        shapes = [shape for part in parts for shape in part.shapes]
        self._sprites.draw([shape for shape in shapes if not isinstance(shape, Line)])
        self._writings.draw([shape for shape in shapes if isinstance(shape, Line)])
        if parts:
            self.root.show()
        else:
            self.root.hide()

    def _new_sprite(self, index: int) -> Sprite:
        sprite = Sprite(self.root)
        sprite.set_bin("fixed", self._order)
        if self._software:
            sprite.suit_software(nearness=20 * self._order + index / 4)
        return sprite

    def _new_writing(self, index: int) -> Writing:
        writing = Writing(self.root)
        writing.set_bin("fixed", self._order + 1)
        return writing


class _Pool:
    """Entities of one kind, made when first needed and then used again."""

    def __init__(self, make: Callable[[int], Any]) -> None:
        self._make = make
        self._entities: list[Any] = []
        self._shapes: Sequence[Shape] = ()

    def draw(self, shapes: Sequence[Shape]) -> None:
        while len(self._entities) < len(shapes):
            self._entities.append(self._make(len(self._entities)))
        for index, shape in enumerate(shapes):
            if index >= len(self._shapes) or shape != self._shapes[index]:
                self._entities[index].draw(shape)
        for entity in self._entities[len(shapes) : len(self._shapes)]:
            entity.erase()
        self._shapes = shapes
