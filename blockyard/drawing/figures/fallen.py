"""Defeated creatures topple, lie a moment and go in a puff. The game has forgotten them."""

from dataclasses import dataclass
from math import cos, floor, pi, radians, sin, sqrt

import numpy as np

from blockyard.drawing.figures.footing import Footing
from blockyard.drawing.figures.stamps import Floats, Placing, Stamps
from core.blocks.grid import Grid
from core.meshing import cube
from core.meshing.figures import Cuboid, posed
from core.protocol.assets import Figure
from core.protocol.poses import Poses

# In seconds from the defeat.
RED_UNTIL, DOWN_AT, PUFF_AT, GONE_AT, OVER_AT = 0.17, 0.38, 0.85, 1.0, 1.45
SQUASHED_AT = 0.12
GRAVITY = 28.0
MOST_FALLEN = 60
PUFF_FRAMES, WISPS = 24, 16


@dataclass
class Body:
    pose: Poses  # One row, as it last stood.
    figure: Figure
    ground: float
    side: int  # 1 to topple to its right or, in a side view, forwards. -1 the other way, 0 neither.
    age: float = 0.0


class Fallen:
    def __init__(self, grid: Grid, footing: Footing, side_view: bool) -> None:
        self.bodies: list[Body] = []
        self._grid, self._footing, self._side_view = grid, footing, side_view
        self._puffs = Stamps(_puff)

    def add(self, pose: Poses, figure: Figure, decks: Floats) -> None:
        (x, _, z), y = pose["feet"][0].tolist(), float(pose["stands"][0])
        z = self._grid.bounds.z0 + 0.5 if self._side_view else z
        _, height, length = figure.extent
        has_legs = not self._side_view and any(Cuboid(*part).swing for part in figure.cuboids)
        side = 0  # A blob has nothing to fall off, so it is squashed.
        if has_legs or height > 1.3 * length:
            way = radians(pose["heading"][0] + (0 if self._side_view else 90))
            dx, dz = sin(way) * height * 0.6, cos(way) * height * 0.6
            side = -1 if self._side_view or pose["name"][0] % 2 else 1
            if self._grid.is_solid(floor(x + side * dx), floor(y + 0.3), floor(z + side * dz)):
                side = -side
        self.bodies.append(Body(pose, figure, self._footing.ground(x, y, z, decks), side))
        del self.bodies[:-MOST_FALLEN]

    def advance(self, seconds: float) -> None:
        for body in self.bodies:
            body.age += seconds
        self.bodies = [body for body in self.bodies if body.age < OVER_AT]

    def poses(self) -> list[Poses]:
        return [self._pose(body) for body in self.bodies if body.age < GONE_AT]

    def puffs(self) -> tuple[list[Body], list[tuple[float, float, float]]]:
        """The bodies that are going, and where the middle of each lies."""
        going, middles = [body for body in self.bodies if body.age >= PUFF_AT], []
        for body in going:
            x, _, z = body.pose["feet"][0].tolist()
            way = radians(body.pose["heading"][0] + (0 if self._side_view else 90))
            out = body.side * self._size(body)[1] * 0.35
            middles.append((x + sin(way) * out, self._height(body), z + cos(way) * out))
        return going, middles

    def puff_quads(self, going: list[Body], middles: Floats, lights: Floats) -> cube.Quads:
        ages = np.array([body.age for body in going])
        frames = ((ages - PUFF_AT) / (OVER_AT - PUFF_AT) * PUFF_FRAMES).astype(int)
        sizes = np.array([max(self._size(body)) * 0.55 + 0.3 for body in going])
        return self._puffs.stamp(frames, Placing(middles, np.eye(3) * sizes[:, None, None], lights))

    def _pose(self, body: Body) -> Poses:
        pose, age = body.pose.copy(), body.age
        width, height, length = self._size(body)
        pose["stands"] = pose["feet"][0, 1] = self._height(body)
        pose["hurt"] *= age < RED_UNTIL
        pose["pace"] *= max(0, 1 - age / DOWN_AT)
        pose["burning"] = pose["deck"] = 0
        left = min(1, (GONE_AT - age) / (GONE_AT - PUFF_AT))  # It shrinks away inside the puff.
        pose["scale"] *= left
        if not body.side:
            flat = min(1, age / SQUASHED_AT) + 0.12 * _bounce(age - SQUASHED_AT)
            pose["scale"] *= 1 + 0.35 * flat, 1 - 0.7 * flat, 1 + 0.35 * flat
            return pose
        angle = pi / 2 * (min(1, age / DOWN_AT) ** 2 - 0.09 * _bounce(age - DOWN_AT))
        pose["tilt"][0, 0 if self._side_view else 1] += body.side * np.degrees(angle)
        way = radians(pose["heading"][0] + (0 if self._side_view else 90))
        # Its feet slip from under it, and it shrinks towards its middle.
        out = body.side * height * (0.5 * (1 - left) - 0.15 * sin(angle))
        thick = length if self._side_view else width
        pose["feet"] += sin(way) * out, sin(angle) * thick * 0.38, cos(way) * out
        return pose

    @staticmethod
    def _size(body: Body) -> list[float]:
        sizes: list[float] = np.abs(body.pose["scale"][0] * body.figure.extent).tolist()
        return sizes

    @staticmethod
    def _height(body: Body) -> float:
        return max(body.ground, float(body.pose["feet"][0, 1]) - GRAVITY * body.age**2 / 2)


def _bounce(seconds: float) -> float:
    return sin(seconds / 0.18 * pi) if 0 < seconds < 0.18 else 0.0


def _puff(frame: int) -> cube.Quads:
    """Pale cubes that burst from the ground, drift up and dwindle. It is about two units wide."""
    age, wisps = (frame + 0.5) / PUFF_FRAMES, []
    for index in range(WISPS):
        around, share = index * 2.4, (index + 0.5) / WISPS
        out = sqrt(1 - share) * (0.4 + 0.55 * sqrt(age))
        life = min(1.0, age / (0.65 + 0.35 * (index * 0.618 % 1)))
        size = (0.2 + 0.05 * (index % 3)) * min(1, 0.7 + 5 * age) * (1 - life**2)
        y = 0.14 + 0.35 * share + (0.25 + 0.55 * share) * age
        grey = 1 - 0.05 * (index % 3)
        middle = cos(around) * out, y, sin(around) * out
        wisps.append(Cuboid((grey, grey, grey, 1), (size, size, size), middle))
    return posed(wisps)
