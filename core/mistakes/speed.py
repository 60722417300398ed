"""One part of a velocity, as a scene reads it. It is an ordinary number in all but one way."""

import operator
from collections.abc import Callable
from typing import Any, Self


def _changing(by: Callable[[float, Any], float]) -> Callable[["Speed", Any], Any]:
    def change(speed: "Speed", amount: Any) -> "Speed":
        return Speed(by(float(speed), amount), by(speed.as_set, amount), speed.read_from)

    return change


class Speed(float):
    """A true speed, which also knows the share of it that the scene set.

    `velocity.x += 1` changes only that share. Otherwise each += would add the walking in again.
    """

    as_set: float
    read_from: object

    def __new__(cls, true: float, as_set: float = 0.0, read_from: object = None) -> Self:
        speed = super().__new__(cls, true)
        speed.as_set, speed.read_from = as_set, read_from
        return speed

    def __reduce__(self) -> tuple[type, tuple[float]]:
        """A copy is a plain number."""
        return float, (float(self),)

    __iadd__, __isub__ = _changing(operator.add), _changing(operator.sub)
    __imul__, __itruediv__ = _changing(operator.mul), _changing(operator.truediv)
