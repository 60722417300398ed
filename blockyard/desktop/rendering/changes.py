"""Tell whether the window would look any different if it were drawn again.

One count of changes for each tree covers every node, whoever made it: the game, the interface or
a scene's own Ursina code. What can change behind a node's back is read beside it.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from panda3d import core as panda

from entities.backend.nodes import changes_in

Reading = Callable[[], object]


class Changes:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._properties: object = None
        self._seen: object = None
        self._readings: list[Reading] = []
        self._read: list[object] = []
        self._have_all_readings = False

    def in_window(self) -> bool:
        """Whether it has been moved, resized, restored or focused since the last call."""
        if not isinstance(self._window, panda.GraphicsWindow):
            return False
        before, self._properties = self._properties, str(self._window.get_properties())
        return before != self._properties

    def in_picture(self) -> bool:
        """Since the last call."""
        window = self._window
        cameras = [region.camera for region in window.active_display_regions if region.camera]
        seen = tuple(window.get_clear_color()), [_view_from(camera) for camera in cameras]
        read = [reading() for reading in self._readings]
        changed = (seen, read) != (self._seen, self._read)
        self._seen, self._read = seen, read
        if changed:
            self._have_all_readings = False
        elif not self._have_all_readings:  # Finding them is slow, so it waits for a still frame.
            self._readings = [each for camera in cameras for each in _readings(camera.get_top())]
            self._read = [reading() for reading in self._readings]
            self._have_all_readings = True
        return changed


def _view_from(camera: Any) -> tuple[int, Any]:
    return changes_in(camera.get_top()), panda.Mat4(camera.node().get_lens().get_projection_mat())


def _readings(root: Any) -> list[Reading]:
    """Textures, lights, fog and lettering are altered in place, which no node hears of."""
    readings: list[Reading] = [texture.get_image_modified for texture in root.find_all_textures()]
    for light in root.find_all_matches("**/+LightNode") + root.find_all_matches(
        "**/+LightLensNode"
    ):
        readings.append(partial(_copy_of, light.node().get_color))
    for text in root.find_all_matches("**/+TextNode"):
        readings.append(partial(_copy_of, text.node().get_text_color))
    for path in (root, *root.children):
        if fog := path.get_fog():
            readings += [partial(_copy_of, fog.get_color), fog.get_exp_density]
            readings += [partial(_copy_of, fog.get_linear_onset_point)]
            readings += [partial(_copy_of, fog.get_linear_opaque_point)]
    return readings


def _copy_of(vector: Callable[[], Any]) -> tuple[float, ...]:
    return tuple(vector())
