"""Small pictures packed into one texture, so that the whole interface is one thing to draw."""

import math
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import numpy as np
from panda3d.core import SamplerState, Texture

from textures_gen.resizing import Pixels
from ui.toolkit.rect import Rect

SIDE = 512  # Of a page. Like the next, it grows with the zoom.
LARGEST_SHARED = 160 * 160  # Pixels. A bigger picture gets a texture to itself.


class Patch(NamedTuple):
    """The part of a picture that is not clear: where it is in the picture, and in `texture`."""

    texture: Any
    rect: Rect
    texels: Rect


class Atlas:
    """When its page is full it starts another. The old one lasts for as long as it is shown."""

    def __init__(self, zoom: float = 1) -> None:
        self.pages = 0
        self._side = SIDE << math.ceil(math.log2(min(zoom, 4) / 1.25))
        self._largest_shared = LARGEST_SHARED * zoom * zoom
        self._turn_page()

    def patch(self, key: Hashable, paint: Callable[[], Pixels]) -> Patch:
        """`paint` is called only if nothing on this page has that key."""
        if patch := self._patches.get(key):
            return patch
        pixels = paint()
        rect = _inked_part(pixels)
        if rect.width * rect.height > self._largest_shared or max(rect[2:]) >= self._side:
            patch = Patch(_new_texture(rect.width, rect.height), rect, rect._replace(x=0, y=0))
        else:
            texels = self._find_room(rect.width, rect.height)
            patch = self._patches[key] = Patch(self._page, rect, texels)
        _copy(pixels[rect.y : rect.bottom, rect.x : rect.right], patch.texture, patch.texels)
        return patch

    def _turn_page(self) -> None:
        self.pages += 1
        self._page = _new_texture(self._side, self._side)
        self._patches: dict[Hashable, Patch] = {}
        self._shelf = Rect(0, 0, 0, 0)  # The row that is being filled, as far as it is full.

    def _find_room(self, width: int, height: int) -> Rect:
        shelf = self._shelf
        if shelf.right + width > self._side:
            shelf = Rect(0, shelf.bottom, 0, 0)
        if shelf.y + height > self._side:
            self._turn_page()
            shelf = self._shelf
        self._shelf = Rect(0, shelf.y, shelf.width + width + 1, max(shelf.height, height + 1))
        return Rect(shelf.right, shelf.y, width, height)


def _inked_part(pixels: Pixels) -> Rect:
    """Clear pixels cost as much to draw as any others."""
    rows, columns = (np.flatnonzero(pixels[..., 3].any(axis=axis)).tolist() for axis in (1, 0))
    if not rows:
        return Rect(0, 0, 0, 0)
    return Rect(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0])


def _new_texture(width: int, height: int) -> Any:
    """Its sides are powers of two, as old renderers need."""
    width, height = (1 << (side - 1).bit_length() for side in (width, height))
    texture = Texture("interface")
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def _copy(pixels: Pixels, texture: Any, to: Rect) -> None:
    texels = np.asarray(memoryview(texture.modify_ram_image())).reshape(-1, texture.x_size, 4)
    texels[to.y : to.bottom, to.x : to.right] = pixels[..., [2, 1, 0, 3]]  # Panda3D's order.
