"""What drawing needs to know of a figure, whether it is made of boxes or is a sprite."""

from functools import lru_cache
from math import hypot

import numpy as np

from blockyard.drawing.canvas import SOLID, Canvas, Material
from blockyard.drawing.figures.cut_out import cut_out, sheet
from core.meshing.cube import Quads
from core.meshing.figures import FLAPS, ROLLS, SWINGS, Cuboid, posed
from core.protocol.assets import Figure
from core.protocol.showing import FRAMES_A_SECOND
from textures_gen.colors import mix

POSES = 6  # Each way. A pose is built once, when it is first needed.
SWINGS_A_BLOCK = 4.5  # In radians.
BEATS = 8  # The poses in one flap of a wing, or in a quarter turn of a wheel.
FLAPS_A_SECOND = 3.5
BEATS_A_BLOCK = 5  # A wheel that turned as fast as a real one would seem to stand still.
HURT_RED, HURT_SHARE = (1, 0.1, 0.08), 0.72
CLEAR = Material("clear")


class Shape:
    def __init__(self, figure: Figure) -> None:
        self.parts, self.sprite = [Cuboid(*part) for part in figure.cuboids], figure.sprite
        width, height, length = figure.extent
        self.extent = width, max(height, 0.05), length  # All its boxes may be below its feet.
        motions = {part.motion for part in self.parts if part.swing}
        self.swings, self.flaps, self.rolls = (each in motions for each in (SWINGS, FLAPS, ROLLS))
        self.is_clear = any(part.color[3] < 1 for part in self.parts)
        self.frames = len(self.sprite.frames) if self.sprite else 0
        reaches = (hypot(*part.center) + hypot(*part.size) / 2 for part in self.parts)
        self.reach = hypot(height, length / 2) if self.sprite else max(reaches, default=0.0)

    def beat(self, seconds: float, walked: float = 0, is_aloft: bool = False) -> int | None:
        """Which frame it shows, or how far its wings or wheels have got. None is at rest."""
        if self.frames:
            return int(seconds * FRAMES_A_SECOND) % self.frames
        if self.flaps and is_aloft:
            return int(seconds * FLAPS_A_SECOND * BEATS) % BEATS
        return int(walked * BEATS_A_BLOCK) % BEATS if self.rolls else None

    def quads(self, stride: int, beat: int | None, hurt: bool = False) -> Quads:
        """`stride` is from -POSES to POSES."""
        if self.sprite:
            return cut_out(self.sprite, beat or 0, sheet_row=int(hurt), sheet_rows=2)
        parts = self.parts
        if hurt:
            parts = [
                part._replace(color=mix(part.color, (*HURT_RED, part.color[3]), HURT_SHARE))
                for part in parts
            ]
        return posed(parts, stride / POSES, None if beat is None else beat / BEATS)

    def material(self, canvas: Canvas) -> Material:
        """A sprite's has a new texture, with its frames as they are and then as they are hurt."""
        if not self.sprite:
            return CLEAR if self.is_clear else SOLID
        frames = self.sprite.frames
        hurt = frames.copy()
        hurt[..., :3] = frames[..., :3] * (1 - HURT_SHARE) + np.multiply(HURT_RED, 255 * HURT_SHARE)
        is_crisp = not (frames[..., 3] % 255).any()
        return Material("cutout", canvas.texture(sheet(np.stack([frames, hurt]))), crisp=is_crisp)


shape_of = lru_cache(maxsize=64)(Shape)  # A scene may give the same boxes anew in every step.
