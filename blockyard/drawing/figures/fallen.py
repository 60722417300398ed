"""Defeated creatures topple, lie a moment and go in a puff. The game has forgotten them."""

from math import cos, degrees, floor, pi, sin, sqrt

from blockyard.drawing.figures.stamps import Stamp, axes_of
from blockyard.drawing.place_light import PlaceLight
from core.blocks.grid import Grid
from core.meshing import cube
from core.meshing.figures import Cuboid, posed
from core.mistakes.values import Point
from core.physics.creatures.walker import GRAVITY
from core.physics.rays import Vector
from core.protocol.assets import Figure
from core.protocol.pose import Pose

# In seconds from the defeat.
RED_UNTIL, DOWN_AT, PUFF_AT, GONE_AT, OVER_AT = 0.17, 0.38, 0.85, 1.0, 1.45
SQUASHED_AT = 0.12
PUFF_FRAMES, WISPS = 24, 16


class Fallen:
    """It topples to one side or, in a side view, along the ground. A blob is squashed instead."""

    def __init__(self, pose: Pose, figure: Figure, ground: float, grid: Grid, flat: bool) -> None:
        self.age = 0.0
        self._standing, self._ground, self._is_flat = pose, ground, flat
        self._size = [
            abs(side * scale) for side, scale in zip(figure.extent, pose.scale, strict=True)
        ]
        _, height, length = self._size
        has_legs = not flat and any(Cuboid._make(part).swing for part in figure.cuboids)
        self._way, self._side = axes_of(pose.heading)[2 if flat else 0], 0
        if has_legs or height > 1.3 * length:
            self._side = -1 if flat or pose.name % 2 else 1
            x, _, z = self._moved(0.6 * height)
            if grid.is_solid(
                floor(x), floor(pose.stands + 0.3), grid.bounds.z0 if flat else floor(z)
            ):
                self._side = -self._side

    def pose(self) -> Pose:
        """Until it is `GONE_AT` old."""
        pose, age, (width, height, length) = self._standing, self.age, self._size
        left = min(1, (GONE_AT - age) / (GONE_AT - PUFF_AT))  # It shrinks away inside the puff.
        angle = squash = 0.0
        if self._side:
            angle = pi / 2 * (min(1, age / DOWN_AT) ** 2 - 0.09 * _bounce(age - DOWN_AT))
        else:
            squash = min(1, age / SQUASHED_AT) + 0.12 * _bounce(age - SQUASHED_AT)
        # Its feet slip from under it, and it shrinks towards its middle.
        x, y, z = self._moved(height * (0.5 * (1 - left) - 0.15 * sin(angle)))
        wide, high = left * (1 + 0.35 * squash), left * (1 - 0.7 * squash)
        (nose, roll), lean = pose.tilt, self._side * degrees(angle)
        return pose._replace(
            feet=Point(x, y + sin(angle) * 0.38 * (length if self._is_flat else width), z),
            stands=y,
            scale=(pose.scale[0] * wide, pose.scale[1] * high, pose.scale[2] * wide),
            tilt=(nose + lean, roll) if self._is_flat else (nose, roll + lean),
            pace=pose.pace * max(0, 1 - age / DOWN_AT),
            hurt=pose.hurt and age < RED_UNTIL,
            burning=pose.burning and age < RED_UNTIL,
        )

    def puff(self, eye: Vector, light: PlaceLight) -> Stamp:
        """From when it is `PUFF_AT` old, until `OVER_AT`."""
        x, y, z = middle = self._moved(self._size[1] * 0.35)
        frame = int((self.age - PUFF_AT) / (OVER_AT - PUFF_AT) * PUFF_FRAMES)
        size = max(self._size) * 0.55 + 0.2
        to_eye = eye[0] - x, eye[1] - y, eye[2] - z
        return Stamp((_puff, frame), middle, (0, 0, 0), (size,) * 3, light.at(middle.cell), to_eye)

    def _moved(self, out: float) -> Point:
        """Its feet, dropped as far as they have by now, and moved the way that it topples."""
        (x, y, z), (right, _, ahead), out = self._standing.feet, self._way, out * self._side
        y = max(self._ground, y - GRAVITY * self.age**2 / 2)
        return Point(x + right * out, y, z + ahead * out)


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
