"""Which blocks flow, fall or give way, as tables by palette id."""

from typing import NamedTuple

import numpy as np

from core.blocks.flow import FALLING, SOURCE, distance_of, name_at
from core.blocks.palette import AIR, TAG, Palette

Place = tuple[int, int, int]

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def around(x: int, y: int, z: int) -> tuple[Place, ...]:
    return (x, y - 1, z), (x + 1, y, z), (x - 1, y, z), (x, y, z + 1), (x, y, z - 1), (x, y + 1, z)


class Fluid(NamedTuple):
    """A kind that flows. Its blocks that are not sources are called streams."""

    name: str
    flows: int
    streams: dict[int, int]  # The id of the block at each distance, and of the one that is FALLING.


class Movers:
    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self.version = -1  # Of the palette, when the tables were made.
        self.rules: dict[str, object] = {}  # How each kind that moves does so.

    def follow_palette(self) -> None:
        palette = self._palette
        # Every stream gets its id now, because a front end has work to do for each new one.
        fluids = {
            name: Fluid(name, traits.flows, _stream_ids(palette, name, traits.flows))
            for name, traits in zip(palette.names[:], palette.traits[:], strict=True)
            if traits.flows is not None and TAG not in name
        }
        self.version = palette.version
        self.fluid = [fluids.get(name.partition(TAG)[0]) for name in palette.names]
        self.distance = [
            distance_of(name) if fluid else SOURCE
            for name, fluid in zip(palette.names, self.fluid, strict=True)
        ]
        self.falls = [each.falls and each.flows is None for each in palette.traits]
        # A torch or a flower holds a falling block up, so that neither is lost.
        self.gives_way = [
            not (each.solid or each.parts or falls)
            for each, falls in zip(palette.traits, self.falls, strict=True)
        ]
        self.gives_way[AIR] = True
        self.is_fluid = np.array([fluid is not None for fluid in self.fluid])
        self.is_stream = np.array(self.distance) != SOURCE
        self.rules = {
            name: fluid.flows if fluid else "falls"
            for name, fluid, falls in zip(palette.names, self.fluid, self.falls, strict=True)
            if (fluid or falls) and TAG not in name
        }
        self.falls_array, self.gives_way_array = np.array(self.falls), np.array(self.gives_way)


def _stream_ids(palette: Palette, name: str, flows: int) -> dict[int, int]:
    distances = FALLING, *range(1, flows + 1)
    return {distance: palette.id_of(name_at(name, distance)) for distance in distances}
