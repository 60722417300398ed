"""All of a game's shots, from throwing to landing."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from blockyard.simulation.rules.scheduler import RuleScheduler
from entities.box import Box
from entities.surroundings import Surroundings

Rows = NDArray[np.float64]


class Shots:
    def __init__(self, around: Surroundings, rules: RuleScheduler) -> None:
        self._around, self._rules = around, rules

    def step(self) -> None: ...

    def clear(self) -> None: ...

    def volleys(self, blend: float) -> list[tuple[Sequence[Box], Rows, Rows]]:
        """For each look: its boxes, and the places and velocities of the shots that have it."""
        return []
