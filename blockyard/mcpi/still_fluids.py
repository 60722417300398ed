"""Water and lava have a second id, which Minecraft gives them once they have settled."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from blockyard.simulation.simulation import Simulation
from core.blocks.regions import Region
from core.physics.clock import steps_in

STILL_IDS = {8: 9, 10: 11}  # By the id that is poured.
SETTLING = steps_in(1)
MOST_POURS = 10_000  # No time passes in a paused game, so nothing else would bound them.


class StillFluids:
    """What a script has just poured reads back as it was written. The rest reads as still."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._pours: deque[tuple[int, Region]] = deque(maxlen=MOST_POURS)  # With the step of each.

    def pour(self, region: Region) -> None:
        self._pours.append((self._simulation.steps, region))

    def settled(self, region: Region) -> NDArray[np.bool_]:
        """Which cells of a region hold a kind that flows, and have not just been poured."""
        grid, pours = self._simulation.grid, self._pours
        while pours and self._simulation.steps >= pours[0][0] + SETTLING:
            pours.popleft()
        blocks, places = np.unique(grid.read(region), return_inverse=True)
        flows = np.array([grid.palette.traits[block].flows is not None for block in blocks])
        settled: NDArray[np.bool_] = flows[places].reshape(region.shape)
        for _, poured in reversed(pours):
            if part := poured.clipped(region):
                settled[part.slices(region)] = False
                if part == region:
                    break
        return settled
