"""`player.velocity` and `mob.velocity`: blocks a second, along x, y and z."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Protocol

from core.mistakes.errors import Mistake
from core.mistakes.speed import Speed
from core.mistakes.taken_names import or_rename
from core.mistakes.values import number, numbers
from core.physics.body import Body
from core.physics.bouncing import Way
from core.physics.coasting import launch, note_speed, true_speed
from core.physics.rays import Vector
from entities.mob_checks import FASTEST

AXES = ("x", "y", "z")

Parts = tuple[float, ...]


class Mover(Protocol):
    """A player's motion, or a creature."""

    body: Body

    @property
    def is_weightless(self) -> bool: ...

    @property
    def velocity(self) -> Vector | None:
        """The share that the scene has set, and that lasts."""

    def set_velocity(self, velocity: Vector) -> None: ...


def _part(axis: int) -> Any:
    return property(lambda self: self[axis], lambda self, value: self.__setitem__(axis, value))


class Velocity:
    """(x, y, z) as it was when it was read, or in a 2D world (x, y). Each part can be set."""

    x: float = _part(0)
    y: float = _part(1)
    z: float = _part(2)

    def __init__(self, mover: Mover, is_2d: bool) -> None:
        self._mover, self._axes = mover, range(2 if is_2d else 3)
        self._true = [true_speed(mover.body, axis, mover.is_weightless) for axis in range(3)]

    def __setattr__(self, name: str, value: object) -> None:
        if name not in AXES and not name.startswith("_"):
            raise Mistake(f"A velocity has no {name}.", "Set velocity.x, velocity.y or velocity.z.")
        super().__setattr__(name, value)

    def __len__(self) -> int:
        return len(self._axes)

    def __iter__(self) -> Iterator[float]:
        return (self._true[axis] for axis in self._axes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Velocity | tuple | list) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"({', '.join(f'{part:g}' for part in self)})"

    def __add__(self, other: object) -> Parts:
        return tuple(a + b for a, b in zip(self, self._parts_of(other), strict=False))

    def __mul__(self, times: float) -> Parts:
        return tuple(part * times for part in self)

    def __neg__(self) -> Parts:
        return self * -1

    def __iadd__(self, other: object) -> Parts:
        return tuple(self._as_set(axis) + by for axis, by in enumerate(self._parts_of(other)))

    def __isub__(self, other: object) -> Parts:
        return self.__iadd__([-part for part in self._parts_of(other)])

    def __imul__(self, times: float) -> Parts:
        return tuple(self._as_set(axis) * times for axis in self._axes)

    def __getitem__(self, axis: int) -> float:
        true, as_set = self._true[axis], self._as_set(axis)
        return true if true == as_set else Speed(true, as_set, read_from=self)

    def __setitem__(self, axis: int, value: object) -> None:
        if isinstance(value, Speed) and value.read_from is self:  # It has come by way of +=.
            value = value.as_set
        mover, speed = self._mover, number(value, f"velocity.{AXES[axis]}", -FASTEST, FASTEST)
        if speed and axis not in self._axes:
            raise Mistake("This world is 2D, so nothing moves along z.", "Set x or y instead.")
        self._true[axis] = speed
        if self._falls_along(axis):
            launch(mover.body, speed)
        else:
            x, y, z = (speed if n == axis else part for n, part in enumerate(self._lasting))
            mover.set_velocity((x, y, z))
            note_speed(mover.body, axis, speed)

    @property
    def _lasting(self) -> Vector:
        return self._mover.velocity or (0.0, 0.0, 0.0)

    def _falls_along(self, axis: int) -> bool:
        return axis == 1 and not self._mover.is_weightless

    def _as_set(self, axis: int) -> float:
        return self._true[axis] if self._falls_along(axis) else self._lasting[axis]

    def _parts_of(self, value: object) -> list[float]:
        return _checked(value, len(self))


def set_whole(velocity: Velocity, value: object) -> None:
    parts = or_rename("velocity", partial(_checked, count=len(velocity)))(value)
    for axis, speed in enumerate(parts):
        velocity[axis] = speed


def rebound(mover: Mover, is_2d: bool, way: Way) -> None:
    """Send it this way along one axis, as fast as it came. One that is leaving already goes on."""
    (axis, sign), body = way, mover.body
    if axis == 1 and not mover.is_weightless:
        speed = body.rising or (body.known_speeds or {}).get(axis, 0)
    else:
        speed = mover.velocity[axis] if mover.velocity else 0
    if speed * sign < 0:
        Velocity(mover, is_2d)[axis] = -speed


def _checked(value: object, count: int) -> list[float]:
    """A 2D world takes three numbers too, because `player.aim` has three."""
    example = "velocity = (4, 0)" if count == 2 else "velocity = (4, 0, 0)"
    return numbers(value, "A velocity", (count, 3), example)
