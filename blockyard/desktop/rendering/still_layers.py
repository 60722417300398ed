"""While the layers over the game stay as they are, show a picture that Panda3D took of them.

A HUD is hundreds of letters and corners, which lie over each other and seldom change. Without a
graphics card, drawing them takes a sixth of each frame. The widgets stay where they are, and are
drawn themselves from the moment that any of them changes.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from panda3d import core as panda

from core.meshing import cube
from entities.backend.nodes import changes_in, make_node
from entities.backend.ursina_import import ursina
from ui.toolkit.rect import Size
from ui.toolkit.screen import OVER_THE_GAME, Screen
from ui.toolkit.widgets import Widget

Edges = tuple[float, float, float, float]  # Left, top, right and bottom, in the window's pixels.

STILL_FRAMES = 2  # What changes more often than this is not worth a picture.
CELL = 4  # Pixels. The picture is shown only in those squares that something touches.
# The window's camera and the picture's, so that a layer can hide from one of them.
IN_WINDOW, IN_PICTURE = panda.DrawMask.bit(1), panda.DrawMask.bit(2)


class StillLayers:
    def __init__(self, window: Any, screen: Screen) -> None:
        self._window, self._screen = window, screen
        self._layers = [screen.layers[name] for name in OVER_THE_GAME]
        self._camera = _camera_on(screen, self._layers)
        self._seen: object = None
        self._still_frames = 0
        self._buffer: Any = None
        self._is_taken = False
        self._picture: Any = None

    def update(self) -> None:
        """Call this once a frame, after the widgets have been brought up to date."""
        self._still_frames += 1
        if self._reading() != self._seen:
            self._show_widgets()
            self._still_frames, self._seen = 0, self._reading()
        elif self._still_frames == STILL_FRAMES:
            self._ask_for_picture()
        elif self._is_taken and not self._picture:
            self._show_picture()
            self._seen = self._reading()

    def remove(self) -> None:
        self._show_widgets()
        self._drop_buffer()
        self._camera.remove_node()

    def _reading(self) -> object:
        """A window that has been put away and brought back may have lost the picture."""
        window = self._window
        state = window.get_properties() if isinstance(window, panda.GraphicsWindow) else None
        return tuple(window.size), state, [changes_in(layer) for layer in self._layers]

    def _show_widgets(self) -> None:
        self._is_taken = False
        if self._buffer:
            self._buffer.active = False
        if self._picture:
            self._picture.remove_node()
            self._picture = None
            for layer in self._layers:
                layer.show(IN_WINDOW)

    def _ask_for_picture(self) -> None:
        """It is taken when the window is next drawn, if the renderer can draw into a texture."""
        if self._buffer and self._buffer.size != self._window.size:
            self._drop_buffer()
        if not self._buffer and (buffer := _buffer_like(self._window)):
            self._buffer, region = buffer, buffer.make_display_region()
            region.camera, region.draw_callback = self._camera, self._take
        if self._buffer:
            self._buffer.active = True

    def _drop_buffer(self) -> None:
        if self._buffer:
            self._buffer.engine.remove_window(self._buffer)
            self._buffer = None

    def _take(self, drawing: Any) -> None:
        drawing.upcall()
        self._is_taken, self._buffer.active = True, False

    def _show_picture(self) -> None:
        size = tuple(self._window.size)
        self._picture = picture = make_node(_quads(self._drawn(), size), self._screen)
        picture.set_z(self._layers[0].z)
        picture.set_texture(self._buffer.get_texture())
        picture.set_transparency(panda.TransparencyAttrib.M_premultiplied_alpha, 2)
        for layer in self._layers:
            layer.hide(IN_WINDOW)

    def _drawn(self) -> Iterator[Edges]:
        for layer in self._layers:
            for kind in ("GeomNode", "TextNode"):
                for node in layer.find_all_matches(f"**/+{kind}"):
                    if bounds := node.get_tight_bounds(self._screen):
                        low, high = bounds
                        yield low.x, -high.y, high.x, -low.y


def _camera_on(screen: Screen, layers: Sequence[Widget]) -> Any:
    """It stands where the interface's own does, and sees nothing but these layers."""
    usual = ursina.camera.ui_camera
    usual.node().camera_mask = IN_WINDOW
    screen.hide(IN_PICTURE)
    for layer in layers:
        layer.show_through(IN_PICTURE)
    camera = panda.Camera("still layers", usual.node().get_lens())
    camera.scene, camera.camera_mask = screen, IN_PICTURE
    camera.initial_state = screen.get_parent().get_net_state()  # Which turns shaders off.
    return usual.attach_new_node(camera)


def _buffer_like(window: Any) -> Any:
    if not window.gsg.supports_tex_non_pow2:
        return None
    bits, pipe = panda.FrameBufferProperties(), window.pipe
    bits.set_rgba_bits(8, 8, 8, 8)
    flags = pipe.BF_refuse_window | pipe.BF_refuse_parasite | pipe.BF_can_bind_every
    shape = panda.WindowProperties(size=tuple(window.size))
    buffer = window.engine.make_output(pipe, "still", -1, bits, shape, flags, window.gsg, window)
    if buffer:
        texture = panda.Texture("still layers")
        texture.minfilter = texture.magfilter = panda.SamplerState.FT_nearest
        buffer.add_render_texture(texture, buffer.RTM_bind_or_copy)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.set_clear_color_active(True)
    return buffer


def _quads(places: Iterable[Edges], size: Size) -> cube.Quads:
    patches = np.array(list(_covering(places, size)), np.float32).reshape(-1, 4)
    corners = np.zeros((len(patches), 4, 3))
    corners[:, :, :2] = cube.tile_corners(patches) * (1, -1)
    return cube.quads(corners, np.ones(4), corners[:, :, :2] / size + (0, 1))


def _covering(places: Iterable[Edges], size: Size) -> Iterator[Edges]:
    """Rectangles that cover whatever a window of `size` shows of these places, and none twice."""
    touched = np.zeros((-(-size[1] // CELL), -(-size[0] // CELL)), np.int8)
    for place in places:
        left, top, right, bottom = (max(0, int(edge)) // CELL for edge in place)
        touched[top : bottom + 1, left : right + 1] = 1
    top = 0
    for _, alike in groupby(touched, np.ndarray.tobytes):
        rows = list(alike)
        ends = np.flatnonzero(np.diff(rows[0], prepend=0, append=0)) * CELL
        bottom = top + len(rows) * CELL
        yield from ((left, top, right, bottom) for left, right in ends.reshape(-1, 2).tolist())
        top = bottom
