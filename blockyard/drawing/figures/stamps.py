"""Models that are built once, and then stamped all over one mesh."""

from collections.abc import Callable
from math import cos, radians, sin
from struct import Struct
from typing import Any, NamedTuple

import numpy as np

from blockyard.drawing.place_light import Light
from core.meshing import cube
from core.physics.rays import Vector

Axes = tuple[Vector, Vector, Vector]  # Where a model's x, y and z point, and how long they are.
Model = tuple[Callable[..., cube.Quads], *tuple[Any, ...]]  # What builds it, and from what.

WORDS = cube.VERTEX.itemsize // 4  # In a corner.
COLOR_WORD = 3  # After the three of its position.
MOST_KEPT = 50_000  # Faces, unless a single picture needs more.
SMALL = 0.1  # Of a model's biggest face. Larger faces are drawn however far off they are.
_ROW = Struct("23d")


class Stamp(NamedTuple):
    model: Model
    place: Vector
    turn: Vector  # As `axes_of` takes it.
    scale: Vector
    light: Light
    to_eye: Vector  # Faces that point away from the eye may be left out,
    least: float = 0  # and so may a small one whose area, times the eye's height over it, is less.


class Stamps:
    def __init__(self, is_textured: bool = False) -> None:
        self._is_textured = is_textured
        self._spans: dict[Model, tuple[int, int]] = {}  # Each model's first face, and how many.
        self._used = 0
        self._corners = np.empty((0, 4, 4), np.float32)
        self._planes = np.empty((0, 5), np.float32)  # Times its area; then whether it is small.
        self._colors = np.empty((0, 4), np.float32)
        self._uvs = np.empty((0, 4), np.uint64)  # A u and a v as one number are quicker to copy.

    def corners(self, stamps: list[Stamp]) -> bytes:
        spans, values = self._spans, []
        for model, place, turn, (wide, high, long), light, (x, y, z), least in stamps:
            (a, b, c), (d, e, f), (g, h, i) = axes_of(*turn)
            values.append(
                _ROW.pack(
                    *(spans.get(model) or self._add(model)),
                    *(a * wide, b * wide, c * wide, d * high, e * high, f * high),
                    *(g * long, h * long, i * long, *place, *light, 1),
                    (a * x + b * y + c * z) / wide,  # The eye, in the model's own space.
                    (d * x + e * y + f * z) / high,
                    (g * x + h * y + i * z) / long,
                    1,
                    -least / (wide * high * long),
                )
            )
        rows = np.frombuffer(b"".join(values)).astype(np.float32).reshape(len(stamps), -1)
        firsts, counts = rows[:, :2].astype(np.intp).T
        faces = (firsts + counts - counts.cumsum()).repeat(counts)
        faces += np.arange(len(faces))
        if self._used > max(MOST_KEPT, 4 * len(faces)):
            self._spans, self._used = {}, 0
        facing = np.einsum("ij,ij->i", self._planes.take(faces, 0), rows[:, 18:].repeat(counts, 0))
        seen = (facing > 0).nonzero()[0]
        faces, owners = faces.take(seen), np.arange(len(rows)).repeat(counts).take(seen)

        # The product comes out as whole corners, which is far quicker than field by field.
        moves = np.zeros((len(rows), 4, WORDS), np.float32)
        moves[..., :3] = rows[:, 2:14].reshape(-1, 4, 3)
        words = self._corners.take(faces, 0) @ moves.take(owners, 0)
        colors = (self._colors.take(faces, 0) * rows[:, 14:18].take(owners, 0)).astype(np.uint8)
        words.view(np.uint32)[..., COLOR_WORD] = colors.view(np.uint32)
        if self._is_textured:
            words.view(np.uint64)[..., -1] = self._uvs.take(faces, 0)
        return bytes(words.data)

    def _add(self, model: Model) -> tuple[int, int]:
        quads = model[0](*model[1:])
        first, self._used = self._used, self._used + len(quads)
        if self._used > len(self._planes):
            tables: list[Any] = [self._corners, self._planes, self._colors, self._uvs]
            tables = [np.resize(table, (2 * self._used, *table.shape[1:])) for table in tables]
            self._corners, self._planes, self._colors, self._uvs = tables
        corners, rows = quads["position"], slice(first, self._used)
        normals = np.cross(corners[:, 3] - corners[:, 0], corners[:, 1] - corners[:, 0])
        areas = np.linalg.norm(normals, axis=1)
        self._corners[rows, :, :3], self._corners[rows, :, 3] = corners, 1
        self._planes[rows, :3] = normals
        self._planes[rows, 3] = -(normals * corners[:, 0]).sum(axis=1)
        self._planes[rows, 4] = areas < SMALL * areas.max(initial=0)
        self._colors[rows] = quads["color"][:, 0]
        self._uvs[rows] = np.ascontiguousarray(quads["uv"]).view(np.uint64)[..., 0]
        self._spans[model] = first, len(quads)
        return self._spans[model]


def axes_of(heading: float, nose_down: float = 0, over_right: float = 0) -> Axes:
    """The ways that are right, up and ahead for something turned by these degrees."""
    sine, cosine = sin(radians(heading)), cos(radians(heading))
    right, up, ahead = (cosine, 0.0, -sine), (0.0, 1.0, 0.0), (sine, 0.0, cosine)
    if nose_down:
        up, ahead = _turned(up, ahead, nose_down)
    if over_right:
        up, right = _turned(up, right, over_right)
    return right, up, ahead


def _turned(start: Vector, towards: Vector, degrees: float) -> tuple[Vector, Vector]:
    (a, b, c), (d, e, f) = start, towards
    sine, cosine = sin(radians(degrees)), cos(radians(degrees))
    return (
        (a * cosine + d * sine, b * cosine + e * sine, c * cosine + f * sine),
        (d * cosine - a * sine, e * cosine - b * sine, f * cosine - c * sine),
    )
