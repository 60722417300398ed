"""Draw the shots in flight: one mesh for all those that look alike."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.canvas import Canvas, Node
from blockyard.drawing.figures.shape import Shape, shape_of
from blockyard.drawing.figures.stamps import axes_of
from blockyard.drawing.place_light import Light, PlaceLight
from core.meshing import cube
from core.mistakes.values import Point
from core.protocol.frame import Camera, Frame, Volley
from core.protocol.mirror import Mirror

WORDS = cube.VERTEX.itemsize // 4  # In a corner. The first three are its position.
FLAT_DEPTH = -25  # In front of the player.
# Close to the eye a shot is shrunk, so that one just thrown does not fill the view.
UNSEEN = 0.35  # Blocks.
LARGEST_LOOK = 0.08  # Its reach from its middle, as a share of its distance.
SIDEWAYS = 0.1  # A drawing faces left once this share of its speed is to the left.


class Shots:
    def __init__(self, canvas: Canvas, parent: Node, mirror: Mirror, is_2d: bool) -> None:
        self._canvas, self._parent, self._mirror = canvas, parent, mirror
        self._is_2d = is_2d
        self._nodes: dict[tuple[int, object], Node] = {}

    def draw(self, frame: Frame, eye: Point, light: PlaceLight) -> None:
        if not frame.shots and not self._nodes:
            return
        old, self._nodes = self._nodes, {}
        camera = None if self._is_2d else frame.camera._replace(eye=eye)
        for volley in frame.shots:
            if not len(volley.places):
                continue
            shape = shape_of(self._mirror.assets.figures[volley.figure])
            key = volley.figure, shape.sprite or shape.is_clear
            node = old.pop(key, None) or self._parent.child(shape.material(self._canvas))
            self._nodes[key] = node
            quads = in_flight(shape, shape.beat(frame.seconds, is_aloft=True), volley, camera)
            if light.everywhere:
                node.tint((*light.everywhere, 1))
            else:
                node.tint((1, 1, 1, 1))
                _light_each(quads, volley.places, light)
            node.show(self._canvas.mesh(quads.reshape(-1, 4)))
        for node in old.values():
            node.remove()


def in_flight(shape: Shape, beat: int | None, volley: Volley, camera: Camera | None) -> cube.Quads:
    """A row of corners for each shot, its +z along its flight. A side view has no `camera`."""
    model, reach = _model(shape, beat)
    places, (right, up, ahead) = volley.places, volley.velocities.T
    if camera is None:
        sides = np.where(right < 0, -np.pi / 2, np.pi / 2)
        axes = _axes(sides, np.arctan2(up, np.hypot(right, ahead)))
        places = places * (1, 1, 0) + (0, 0, FLAT_DEPTH)
    else:
        if shape.sprite:
            axes = _axes_on_screen(volley.velocities, camera)
        else:
            axes = _axes(np.arctan2(right, ahead), np.arctan2(up, np.hypot(right, ahead)))
        distances = np.linalg.norm(places - camera.eye, axis=1)
        axes *= ((distances - UNSEEN) * LARGEST_LOOK / reach).clip(0, 1)
    # Written as plain words, which is many times quicker than field by field.
    words = np.tile(model.view(np.float32).reshape(-1, WORDS), (len(places), 1, 1))
    corners = np.ascontiguousarray(model["position"].T)
    for axis, offsets in enumerate(places.T.astype(np.float32)):
        words[..., axis] = axes[:, axis].T @ corners + offsets[:, None]
    return words.view(cube.VERTEX)[..., 0]


def _axes(yaw: NDArray[np.float64], pitch: NDArray[np.float64]) -> NDArray[np.float32]:
    """Right, up and ahead; each as x, y and z; each of those for every shot."""
    sin_yaw, cos_yaw, sin_pitch, cos_pitch = np.sin(yaw), np.cos(yaw), np.sin(pitch), np.cos(pitch)
    return np.array(
        [
            (cos_yaw, np.zeros_like(yaw), -sin_yaw),
            (-sin_yaw * sin_pitch, cos_pitch, -cos_yaw * sin_pitch),
            (sin_yaw * cos_pitch, sin_pitch, cos_yaw * cos_pitch),
        ],
        np.float32,
    )


def _axes_on_screen(velocities: NDArray[np.float64], camera: Camera) -> NDArray[np.float32]:
    """A drawing lies flat on the screen and points along its flight there.

    One that flies into the screen has no such way, so it stays upright.
    """
    screen = np.array(axes_of(camera.yaw, -camera.pitch), np.float32)
    speeds = np.linalg.norm(velocities, axis=1).clip(1e-9)
    right, up, _ = screen @ velocities.T / speeds
    pitch = np.arctan2(up, abs(right)) * (2 * (right**2 + up**2)).clip(0, 1)
    yaw = np.where(right < -SIDEWAYS, -np.pi / 2, np.pi / 2)
    axes: NDArray[np.float32] = screen.T @ _axes(yaw, pitch)
    return axes


def _light_each(quads: cube.Quads, places: NDArray[np.float64], light: PlaceLight) -> None:
    """There are few different lights, so the figure is coloured once for each."""
    rows: dict[Light, int] = {}
    cells = zip(*np.floor(places).astype(int).T.tolist(), strict=True)
    chosen = [rows.setdefault(light.at(cell), len(rows)) for cell in cells]
    colors = (quads["color"][0] * np.array([(*each, 1) for each in rows])[:, None]).astype(np.uint8)
    quads["color"].view(np.uint32)[...] = colors.view(np.uint32)[chosen]


@lru_cache(maxsize=128)
def _model(shape: Shape, beat: int | None) -> tuple[cube.Quads, float]:
    """Its corners in one row, and how big it looks from behind."""
    model = shape.quads(0, beat).reshape(-1)
    return model, float(np.abs(model["position"] * (1, 1, 0.4)).max(initial=0.01))
