"""Draw the shots in flight: one mesh for all those that look alike."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from blockyard.drawing.canvas import SOLID, Canvas, Material, Node
from blockyard.drawing.place_light import Light, PlaceLight
from core.meshing import cube
from core.meshing.figures import Cuboid, posed
from core.mistakes.values import Point
from core.protocol.assets import CuboidValues
from core.protocol.frame import Volley
from core.protocol.mirror import Mirror

WORDS = cube.VERTEX.itemsize // 4  # In a corner. The first three are its position.
FLAT_DEPTH = -25  # In front of the player.
# Close to the eye a shot is shrunk, so that one just thrown does not fill the view.
UNSEEN = 0.35  # Blocks.
LARGEST_LOOK = 0.08  # Its reach from its middle, as a share of its distance.


class Shots:
    def __init__(self, canvas: Canvas, parent: Node, mirror: Mirror, is_2d: bool) -> None:
        self._canvas, self._parent, self._mirror = canvas, parent, mirror
        self._is_2d = is_2d
        self._nodes: dict[tuple[int, bool], Node] = {}

    def draw(self, volleys: list[Volley], eye: Point, light: PlaceLight) -> None:
        if not volleys and not self._nodes:
            return
        old, self._nodes = self._nodes, {}
        for volley in volleys:
            if not len(volley.places):
                continue
            parts = self._mirror.assets.figures[volley.figure].cuboids
            is_clear = any(color[3] < 1 for color, *_ in parts)
            key = volley.figure, is_clear
            node = old.pop(key, None) or self._parent.child(
                Material("clear") if is_clear else SOLID
            )
            self._nodes[key] = node
            quads = in_flight(parts, volley, None if self._is_2d else eye)
            if light.everywhere:
                node.tint((*light.everywhere, 1))
            else:
                node.tint((1, 1, 1, 1))
                _light_each(quads, volley.places, light)
            node.show(self._canvas.mesh(quads.reshape(-1, 4)))
        for node in old.values():
            node.remove()


def in_flight(parts: tuple[CuboidValues, ...], volley: Volley, eye: Point | None) -> cube.Quads:
    """A row of corners for each shot, its +z turned along its flight. A side view has no `eye`."""
    model, reach = _model(parts)
    places, (right, up, ahead) = volley.places, volley.velocities.T
    yaw, pitch = np.arctan2(right, ahead), np.arctan2(up, np.hypot(right, ahead))
    if eye is None:
        yaw = np.where(right < 0, -np.pi / 2, np.pi / 2)
        places = places * (1, 1, 0) + (0, 0, FLAT_DEPTH)
    sin_yaw, cos_yaw, sin_pitch, cos_pitch = np.sin(yaw), np.cos(yaw), np.sin(pitch), np.cos(pitch)
    axes = np.array(
        [
            (cos_yaw, np.zeros_like(yaw), -sin_yaw),
            (-sin_yaw * sin_pitch, cos_pitch, -cos_yaw * sin_pitch),
            (sin_yaw * cos_pitch, sin_pitch, cos_yaw * cos_pitch),
        ],
        np.float32,
    )
    if eye is not None:
        distances = np.linalg.norm(places - eye, axis=1)
        axes *= ((distances - UNSEEN) * LARGEST_LOOK / reach).clip(0, 1)
    # Written as plain words, which is many times quicker than field by field.
    words = np.tile(model.view(np.float32).reshape(-1, WORDS), (len(places), 1, 1))
    corners = np.ascontiguousarray(model["position"].T)
    for axis, offsets in enumerate(places.T.astype(np.float32)):
        words[..., axis] = axes[:, axis].T @ corners + offsets[:, None]
    return words.view(cube.VERTEX)[..., 0]


def _light_each(quads: cube.Quads, places: NDArray[np.float64], light: PlaceLight) -> None:
    """There are few different lights, so the figure is coloured once for each."""
    rows: dict[Light, int] = {}
    cells = zip(*np.floor(places).astype(int).T.tolist(), strict=True)
    chosen = [rows.setdefault(light.at(cell), len(rows)) for cell in cells]
    colors = (quads["color"][0] * np.array([(*each, 1) for each in rows])[:, None]).astype(np.uint8)
    quads["color"].view(np.uint32)[...] = colors.view(np.uint32)[chosen]


@lru_cache(maxsize=32)
def _model(parts: tuple[CuboidValues, ...]) -> tuple[cube.Quads, float]:
    """Its corners in one row, and how big it looks from behind."""
    model = posed([Cuboid._make(part) for part in parts]).reshape(-1)
    return model, float(np.abs(model["position"] * (1, 1, 0.4)).max(initial=0.01))
