"""Draw all the creatures together, posed and lit: one mesh for them, and one for their shadows."""

from collections.abc import Callable
from functools import lru_cache
from math import hypot

import numpy as np

from blockyard.drawing.canvas import SOLID, Canvas, Material, Node
from blockyard.drawing.figures.fallen import Fallen
from blockyard.drawing.figures.figure import POSES, SWINGS_A_BLOCK
from blockyard.drawing.figures.fire import Fire
from blockyard.drawing.figures.footing import TOLERANCE, Footing, decks_of
from blockyard.drawing.figures.shadows import shadow_material, shadows
from blockyard.drawing.figures.stamps import Floats, Placing, Stamps
from blockyard.drawing.figures.viewing import Viewing
from blockyard.drawing.place_light import PlaceLight
from core.meshing import cube
from core.meshing.figures import Cuboid, posed
from core.meshing.sunlight import Sunlight
from core.protocol.assets import CuboidValues, Figure
from core.protocol.events import Defeated
from core.protocol.frame import Frame
from core.protocol.mirror import Mirror
from core.protocol.poses import Poses
from textures_gen.colors import mix

SHADE = 0.74
FIRELIGHT = (1.0, 0.94, 0.8)  # On whatever burns, by day or by night.
MOST_SHADOWS = 48  # The nearest have them. In a bigger crowd, nobody can see the ground.
SPECK = 1e-5  # A face that looks smaller than this, about three pixels, is not drawn.
STRIDES = 2 * POSES + 1
_TRAITS = np.dtype([("extent", "f8", 3), ("reach", "f8"), ("swings", "?"), ("is_clear", "?")])


class MobViews:
    def __init__(
        self, canvas: Canvas, parent: Node, mirror: Mirror, sun: Sunlight | None, side_view: bool
    ) -> None:
        self._canvas, self._parent, self._mirror, self._sun = canvas, parent, mirror, sun
        self._stamps, self._fire = Stamps(self._model), Fire()
        self._footing = Footing(mirror.grid)
        self._fallen = Fallen(mirror.grid, self._footing, side_view)
        self._traits = np.zeros(0, _TRAITS)  # By the number of a figure.
        self._shown: dict[Material, tuple[Node, bytes]] = {}
        self._lit: dict[float, list[float]] = {}  # The light that is on each, by its name.

    def draw(
        self, frame: Frame, seconds: float, look: Callable[[], Viewing], light: PlaceLight
    ) -> None:
        poses, fallen = frame.poses, self._fallen
        if frame.assets.figures:
            self._learn(frame.assets.figures)
        fallen.advance(seconds)
        for event in frame.events:
            if isinstance(event, Defeated):
                figure = self._mirror.assets.figures[int(event.pose["figure"][0])]
                fallen.add(event.pose, figure, decks_of(poses))
        if lying := fallen.poses():
            poses = np.concatenate([poses, *lying])
        layers: dict[Material, list[cube.Quads]] = {}
        if len(poses):
            self._build(layers, poses, frame.seconds, look(), light)
        going, middles = fallen.puffs()
        if going:
            lights = np.array([light.at(cell) for cell in _cells(np.array(middles))])
            layers.setdefault(SOLID, []).append(fallen.puff_quads(going, np.array(middles), lights))
        self._show(layers)

    def _build(
        self,
        layers: dict[Material, list[cube.Quads]],
        everyone: Poses,
        seconds: float,
        viewing: Viewing,
        light: PlaceLight,
    ) -> None:
        figures = everyone["figure"].astype(int)
        reaches = self._traits["reach"][figures] * np.abs(everyone["scale"].T).max(axis=0)
        rows, distances = viewing.choose(everyone["feet"], reaches * (1 + everyone["burning"]))
        if not len(rows):
            return
        poses, figures = everyone.take(rows), figures[rows]
        traits, feet, scale = self._traits.take(figures), poses["feet"], _unmirrored(poses["scale"])
        turns = axes_of(poses["heading"], poses["tilt"])
        axes, to_eye = turns * scale[:, :, None], viewing.towards_eye(feet)

        eyes = np.ones((len(rows), 5), np.float32)
        eyes[:, :3] = (turns @ to_eye[:, :, None])[..., 0] / scale
        eyes[:, 4] = 0 if viewing.is_flat else -SPECK * distances**3 / scale.prod(axis=1)
        strides = np.sin(poses["walked"] * SWINGS_A_BLOCK) * poses["pace"] * traits["swings"]
        keys = (figures * STRIDES + np.rint(strides * POSES) + POSES) * 2 + poses["hurt"]
        keys, placing = keys.astype(int), Placing(feet, axes, self._lights(poses, light))
        if not traits["is_clear"].any():
            layers[SOLID] = [self._stamps.stamp(keys, placing, eyes)]
        else:  # What is seen through is painted from the back.
            clear, solid = traits["is_clear"].nonzero()[0][::-1], (~traits["is_clear"]).nonzero()[0]
            for material, some in ((SOLID, solid), (Material("clear"), clear)):
                if len(some):
                    part = Placing(*(each[some] for each in placing))
                    layers[material] = [self._stamps.stamp(keys[some], part, eyes[some])]

        boxes = axes * traits["extent"][:, :, None]
        if len(hot := poses["burning"].nonzero()[0]):
            clocks = seconds + poses["name"][hot] * 0.618
            flames = self._fire.quads(feet[hot], boxes[hot], to_eye[hot], distances[hot], clocks)
            layers.setdefault(SOLID, []).append(flames)
        if self._sun:
            near = (each[:MOST_SHADOWS] for each in (feet, poses["stands"], boxes))
            spots = shadows(self._footing, decks_of(everyone), *near)
            layers[shadow_material(self._canvas)] = [spots]

    def _lights(self, poses: Poses, light: PlaceLight) -> Floats:
        """Each follows the light of its place smoothly."""
        places = poses["feet"].copy()
        places[:, 1] = poses["stands"] + TOLERANCE
        cells, names = _cells(places), poses["name"].tolist()
        wanted = np.empty((len(cells), 3))
        wanted[:] = light.everywhere or [light.at(cell) for cell in cells]
        if sun := self._sun:
            wanted *= np.array([1 if sun.is_sunny(*cell) else SHADE for cell in cells])[:, None]
        wanted[poses["burning"] > 0] = FIRELIGHT
        was = np.array(list(map(self._lit.get, names, wanted.tolist())))
        lit: Floats = wanted + np.where(np.abs(was - wanted) < 0.01, 0, (was - wanted) * 0.85)
        self._lit = dict(zip(names, lit.tolist(), strict=True))
        return lit

    def _show(self, layers: dict[Material, list[cube.Quads]]) -> None:
        old, self._shown = self._shown, {}
        for material, pieces in layers.items():
            if corners := b"".join(each.view(np.uint8).tobytes() for each in pieces):
                node, was = (
                    old.pop(material) if material in old else (self._parent.child(material), b"")
                )
                if corners != was:
                    node.show(self._canvas.mesh(np.frombuffer(corners, cube.VERTEX).reshape(-1, 4)))
                self._shown[material] = node, corners
        for node, _ in old.values():
            node.remove()

    def _learn(self, figures: dict[int, Figure]) -> None:
        if max(figures) >= len(self._traits):
            self._traits = np.resize(self._traits, 2 * max(figures) + 1)
        for number, figure in figures.items():
            parts = [Cuboid._make(part) for part in figure.cuboids]
            reach = max((hypot(*part.center) + hypot(*part.size) for part in parts), default=0)
            is_clear = any(part.color[3] < 1 for part in parts)
            self._traits[number] = figure.extent, reach, any(p.swing for p in parts), is_clear
        self._stamps.forget(lambda key: key // (2 * STRIDES) in figures)

    def _model(self, key: int) -> cube.Quads:
        figure, stride = divmod(key // 2, STRIDES)
        return _posed(self._mirror.assets.figures[figure].cuboids, stride - POSES, bool(key % 2))


def axes_of(headings: Floats, tilts: Floats) -> Floats:
    """For each creature, the ways that are its right, up and ahead."""
    axes = _turns(headings, 2, 0)
    if tilts.any():
        axes = _turns(tilts[:, 1], 1, 0) @ _turns(tilts[:, 0], 1, 2) @ axes
    return axes


def _turns(degrees: Floats, start: int, towards: int) -> Floats:
    """Each turns one axis towards another."""
    angles, turns = np.radians(degrees), np.zeros((len(degrees), 3, 3))
    turns[:, start, start] = turns[:, towards, towards] = np.cos(angles)
    turns[:, start, towards] = sines = np.sin(angles)
    turns[:, towards, start], turns[:, 3 - start - towards, 3 - start - towards] = -sines, 1
    return turns


def _unmirrored(scale: Floats) -> Floats:
    """A mirrored figure would be inside out, so it is mirrored again from left to right."""
    if scale.min() <= 0:
        scale = np.where(scale == 0, 1e-4, scale)
        scale[:, 0] *= np.sign(scale.prod(axis=1))
    return scale


def _cells(places: Floats) -> list[tuple[int, int, int]]:
    return list(zip(*np.floor(places).astype(int).T.tolist(), strict=True))


@lru_cache(maxsize=128)  # A scene may give a creature the same boxes anew in every step.
def _posed(cuboids: tuple[CuboidValues, ...], stride: int, hurt: bool) -> cube.Quads:
    parts = [Cuboid._make(part) for part in cuboids]
    if hurt:
        parts = [p._replace(color=mix(p.color, (1, 0.1, 0.08, p.color[3]), 0.72)) for p in parts]
    return posed(parts, stride / POSES)
