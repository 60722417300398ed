"""Models that are built once, and then stamped all over one mesh."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.meshing import cube

Floats = NDArray[np.floating]
Numbers = NDArray[np.integer]

WORDS = cube.VERTEX.itemsize // 4  # In a corner.
COLOR_WORD = 3  # After the three of its position.
MOST_KEPT = 50_000  # Faces, unless a single picture needs more.
SMALL = 0.03  # Of a model's biggest face. Larger faces are drawn however far off they are.


class Placing(NamedTuple):
    """A row for each stamp."""

    origins: Floats
    axes: Floats  # Where the model's x, y and z point, and how long they are.
    lights: Floats


class Stamps:
    """Each model is known by a number, and `build` makes it when that is first asked for."""

    def __init__(self, build: Callable[[int], cube.Quads]) -> None:
        self._build = build
        self._spans: dict[int, tuple[int, int]] = {}  # Each model's first face, and how many.
        self._used = self._needed = 0
        self._corners = np.empty((0, 4, 4), np.float32)
        self._planes = np.empty((0, 5), np.float32)  # Times its area; then whether it is small.
        self._colors = np.empty((0, 4), np.float32)

    def forget(self, is_stale: Callable[[int], bool]) -> None:
        self._spans = {key: span for key, span in self._spans.items() if not is_stale(key)}

    def stamp(self, keys: Numbers, placing: Placing, eyes: Floats | None = None) -> cube.Quads:
        """With `eyes`, faces that point away or are too small to see are left out.

        A row of `eyes` is the eye's x, y, z and 1 in the model's own space, and then minus the
        least that a small face's area, times the eye's height over it, may be.
        """
        if self._used > max(MOST_KEPT, 4 * self._needed):
            self._spans, self._used = {}, 0
        spans = self._spans
        firsts, counts = np.array([spans.get(key) or self._add(key) for key in keys.tolist()]).T
        ends = counts.cumsum()
        self._needed = int(ends[-1])
        faces = np.arange(self._needed) + (firsts + counts - ends).repeat(counts)
        owners = np.arange(len(keys)).repeat(counts)
        if eyes is not None:
            seen = np.einsum("ij,ij->i", self._planes.take(faces, 0), eyes.repeat(counts, 0)) > 0
            faces, owners = faces[seen], owners[seen]

        # The product comes out as whole corners, which is far quicker than field by field.
        moves = np.zeros((len(keys), 4, WORDS), np.float32)
        moves[:, :3, :3], moves[:, 3, :3] = placing.axes, placing.origins
        words = self._corners.take(faces, 0) @ moves.take(owners, 0)
        lights = np.ones((len(keys), 4), np.float32)
        lights[:, :3] = placing.lights
        colors = (self._colors.take(faces, 0) * lights.take(owners, 0)).astype(np.uint8)
        words.view(np.uint32)[..., COLOR_WORD] = colors.view(np.uint32)
        quads: cube.Quads = words.view(cube.VERTEX)[..., 0]
        return quads

    def _add(self, key: int) -> tuple[int, int]:
        model = self._build(key)
        first, self._used = self._used, self._used + len(model)
        if self._used > len(self._planes):
            self._corners, self._planes, self._colors = (
                np.resize(table, (2 * self._used, *table.shape[1:]))
                for table in (self._corners, self._planes, self._colors)
            )
        corners, rows = model["position"], slice(first, self._used)
        normals = np.cross(corners[:, 3] - corners[:, 0], corners[:, 1] - corners[:, 0])
        areas = np.linalg.norm(normals, axis=1)
        self._corners[rows, :, :3], self._corners[rows, :, 3] = corners, 1
        self._planes[rows, :3] = normals
        self._planes[rows, 3] = -(normals * corners[:, 0]).sum(axis=1)
        self._planes[rows, 4] = areas < SMALL * areas.max(initial=0)
        self._colors[rows] = model["color"][:, 0]
        self._spans[key] = first, len(model)
        return self._spans[key]
