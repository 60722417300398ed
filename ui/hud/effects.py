"""What is drawn across the whole window: a tint, a flash, confetti and the loading bar."""

import math
import random

from core.protocol.showing import FLASH_SECONDS, STRONGEST_FLASH
from entities.backend.ursina_import import ursina
from textures_gen.colors import Color, to_bytes
from ui.theme import GLASS, PARTY, YELLOW
from ui.toolkit.painting import Rgba
from ui.toolkit.rect import NOWHERE, Rect
from ui.toolkit.screen import Screen
from ui.toolkit.widgets import IN_FRONT, Patch, Widget
from ui.toolkit.zoom import pixels

FLASH_DEPTH = 0.17  # Of the window. The middle stays clear, so you can see what hurt you.
FRAME_SIDES = [(n, (n + 1) % 4, 4 + (n + 1) % 4, 4 + n) for n in range(4)]
CONFETTI_SECONDS = 5.0
CONFETTI_PIECES = 60


class Effects:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._layers = screen, screen.layers
        self._flash_left = self._confetti_left = 0.0
        self._flash = Widget(self._layers["flash"], role="flash")
        self._flash.enabled = False

    def tint(self, color: Color | None) -> None:
        self.wash("tint", color and to_bytes(color))

    def wash(self, layer: str, color: Rgba | None) -> None:
        """Colour the whole window."""
        if self._layers[layer].outdated(color, self._screen.rect) and color:
            Patch(self._layers[layer], self._screen.rect, color, layer)

    def flash(self, color: Color) -> None:
        self._flash_left = FLASH_SECONDS
        self._flash_color = *color[:3], min(color[3], STRONGEST_FLASH)
        self._draw_flash()

    def celebrate(self, on: bool) -> None:
        self._confetti_left = CONFETTI_SECONDS if on else 0.0
        self._layers["confetti"].empty()
        if on:
            self._confetti = Widget(self._layers["confetti"], role="confetti")
            for index in range(CONFETTI_PIECES):
                Patch(self._confetti, NOWHERE, PARTY[index % len(PARTY)])

    def show_progress(self, fraction: float | None) -> None:
        layer, track = self._layers["progress"], self._screen.rect._replace(height=4)
        if layer.outdated(fraction is None, track) and fraction is not None:
            Patch(layer, track, GLASS, "progress")
            self._done = Patch(layer, track, YELLOW)
            self._done.z += IN_FRONT
        if fraction is not None:
            self._done.rect = track._replace(width=round(track.width * min(1, max(0, fraction))))

    def age(self, seconds: float) -> None:
        if self._flash_left > 0:
            self._flash_left -= seconds
            self._draw_flash()
        if self._confetti_left > seconds:
            self._confetti_left -= seconds
            self._drop_confetti(1 - self._confetti_left / CONFETTI_SECONDS)
        elif self._confetti_left:
            self.celebrate(False)

    def _draw_flash(self) -> None:
        """The flash draws back as it fades, because faint pixels cost as much as strong ones."""
        window, strength = self._screen.rect, max(0, self._flash_left / FLASH_SECONDS)
        inner = window.grown(-round(min(window[2:]) * FLASH_DEPTH * strength))
        corners = [
            (pixels(x), -pixels(y), 0)
            for left, top, right, bottom in map(_edges, (window, inner))
            for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))
        ]
        red, green, blue, alpha = self._flash_color
        colors = [(red, green, blue, alpha * strength)] * 4 + [(red, green, blue, 0)] * 4
        self._flash.model = ursina.Mesh(corners, FRAME_SIDES, colors)
        self._flash.appear_if(strength)

    def _drop_confetti(self, done: float) -> None:
        """Every piece starts above the window, and is below it when `done` is 1."""
        chance, window = random.Random(1), self._screen.rect
        for index, piece in enumerate(self._confetti.children):
            across, above, speed = chance.random(), chance.uniform(0.02, 1), chance.uniform(2, 3.2)
            x = across * window.width + 18 * math.sin(index + done * 6 * speed)
            y = (speed * done - above) * window.height
            piece.rect = Rect(round(x), round(y), 7 + index % 3 * 2, 12 - index % 4 * 2)


def _edges(rect: Rect) -> tuple[int, int, int, int]:
    return rect.x, rect.y, rect.right, rect.bottom
