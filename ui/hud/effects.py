"""What is drawn across the whole window: a tint, a flash, confetti and the loading bar."""

import math
import random

from textures_gen.colors import Color, to_bytes
from ui.layers import Layers
from ui.theme import GLASS, PARTY, YELLOW
from ui.toolkit.rect import Rect, Size, window_rect
from ui.toolkit.shapes import Look, Rgba, RoundedBox, Vignette, Widget

FLASH_SECONDS = 0.4
STRONGEST_FLASH = 0.85
FLASH_DEPTH = 0.17  # Of the window. The middle stays clear, so you can see what hurt you.
CONFETTI_SECONDS = 5.0
CONFETTI_PIECES = 60


class Effects:
    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        self._tint: Color | None = None
        self._progress: float | None = None
        self._flash_left = self._confetti_left = 0.0
        self._flash_color: Rgba = (0, 0, 0, 0)

    def tint(self, color: Color | None) -> None:
        if color != self._tint:
            self._tint = color
            self._layers.wash("tint", color and to_bytes(color))

    def flash(self, color: Color) -> None:
        self._flash_left = FLASH_SECONDS
        self._flash_color = to_bytes((*color[:3], min(color[3], STRONGEST_FLASH)))
        self._draw_flash()

    def celebrate(self, on: bool) -> None:
        self._confetti_left = CONFETTI_SECONDS if on else 0.0
        self._layers["confetti"].draw([])

    def show_progress(self, fraction: float | None) -> None:
        self._progress = fraction
        bar = [] if fraction is None else [_progress_bar(fraction, self._layers.size)]
        self._layers["progress"].draw(bar)

    def fit(self) -> None:
        """Follow the window's size."""
        self._layers.wash("tint", self._tint and to_bytes(self._tint))
        self.show_progress(self._progress)

    def age(self, dt: float) -> None:
        layers = self._layers
        if self._flash_left > 0:
            self._flash_left -= dt
            self._draw_flash()
        if self._confetti_left > 0:
            self._confetti_left -= dt
            done = 1 - self._confetti_left / CONFETTI_SECONDS
            layers["confetti"].draw([_confetti(done, layers.size)] if done < 1 else [])

    def _draw_flash(self) -> None:
        """It draws back to the edges as it fades: faint pixels cost as much as strong ones."""
        size, left = self._layers.size, self._flash_left / FLASH_SECONDS
        edges = Vignette(
            window_rect(size), self._flash_color, round(min(size) * FLASH_DEPTH * left)
        )
        flash = Widget("flash", edges.rect, [edges], solid=False, opacity=left)
        self._layers["flash"].draw([flash] if left > 0 else [])


def _confetti(done: float, size: Size) -> Widget:
    """Every piece starts above the window, and is below it when `done` is 1."""
    chance, pieces = random.Random(1), []
    for index in range(CONFETTI_PIECES):
        across, above, speed = chance.random(), chance.uniform(0.02, 1), chance.uniform(2, 3.2)
        x = across * size[0] + 18 * math.sin(index + done * 6 * speed)
        y = (speed * done - above) * size[1]
        piece = Rect(round(x), round(y), 7 + index % 3 * 2, 12 - index % 4 * 2)
        pieces.append(RoundedBox(piece, Look(PARTY[index % len(PARTY)])))
    return Widget("confetti", window_rect(size), pieces, solid=False)


def _progress_bar(fraction: float, size: Size) -> Widget:
    track = Rect(0, 0, size[0], 4)
    done = track._replace(width=round(size[0] * min(1, max(0, fraction))))
    shapes = [RoundedBox(track, Look(GLASS)), RoundedBox(done, Look(YELLOW))]
    return Widget("progress", track, shapes, solid=False)
