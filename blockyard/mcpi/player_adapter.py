"""The player, in a script's coordinates and Minecraft's angles.

There, rotation 0 faces +z and 90 faces -x, and a pitch above 0 looks down.
"""

from math import atan2, degrees, floor, hypot

from blockyard.mcpi.world_adapter import WorldAdapter
from blockyard.simulation.simulation import Simulation
from core.mistakes.errors import Mistake
from core.mistakes.values import to_point
from core.physics.avatar import Avatar
from core.physics.rays import Vector

DIGITS = 6  # Enough to hide the rounding of a body that rests against a block.
FACES = [(0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (-1, 0, 0), (1, 0, 0)]
FRONT = 3  # The face that a side view shows.


class PlayerAdapter:
    def __init__(self, simulation: Simulation, world: WorldAdapter) -> None:
        self._avatar, self._grid, self._world = simulation.seat.avatar, simulation.grid, world
        self._is_2d = simulation.is_2d

    def position(self) -> Vector:
        x, y, z = self._avatar.body.position
        return _tidy(x), _tidy(y), _tidy(self._world.flip_point(z))

    def tile(self) -> tuple[int, int, int]:
        x, y, z = map(floor, self.position())
        return x, y, z

    def direction(self) -> Vector:
        x, y, z = self._avatar.aim
        return _tidy(x), _tidy(y), _tidy(-z)

    def rotation(self) -> float:
        x, _, z = self._avatar.aim
        return _tidy(_tidy(degrees(atan2(-x, -z))) % 360)

    def pitch(self) -> float:
        x, y, z = self._avatar.aim
        return _tidy(-degrees(atan2(y, hypot(x, z))))

    def aimed_at(self) -> tuple[int, int, int, int] | None:
        """The x, y and z of the block under the crosshair, and which of its faces."""
        target = self._avatar.target
        if target is None or not self._grid.at(*target.cell):
            return None
        (x, y, z), beside = target.cell, target.beside
        normal = beside.x - x, beside.y - y, z - beside.z
        return x, y, self._world.flip_cell(z), FACES.index(normal) if any(normal) else FRONT

    def move_to(self, x: float, y: float, z: float) -> None:
        self._avatar.body.place(to_point((x, y, self._world.flip_point(z)), self._is_2d))

    def move_to_tile(self, x: float, y: float, z: float) -> None:
        self.move_to(floor(x) + 0.5, floor(y), floor(z) + 0.5)

    def turn_to(self, rotation: float) -> None:
        avatar = self._looker()
        avatar.turn(rotation % 360 + 180 - avatar.yaw, 0)

    def tilt_to(self, pitch: float) -> None:
        avatar = self._looker()
        avatar.turn(0, -pitch - avatar.pitch)

    def look_along(self, x: float, y: float, z: float) -> None:
        if not (x or y or z):
            raise Mistake("0, 0, 0 points nowhere.", "Try 1, 0, 0 to look along x.")
        if x or z:
            self.turn_to(degrees(atan2(-x, z)))
        self.tilt_to(-degrees(atan2(y, hypot(x, z))))

    def _looker(self) -> Avatar:
        if self._is_2d:
            raise Mistake("The player of a 2D game cannot be turned.", "Try --game playground.")
        return self._avatar


def _tidy(number: float) -> float:
    return round(number, DIGITS) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
