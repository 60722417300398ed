"""All of a game's kept values, by what they are for."""

from collections.abc import Callable
from typing import NamedTuple

from blockyard.simulation.bags import Bags
from blockyard.simulation.kept import KeptStore


class Values(NamedTuple):
    kept: KeptStore
    forever: KeptStore  # These outlast a restart.
    bags: Bags

    def bookmark(self) -> Callable[[], None]:
        """Returns a function that gives every value back what it holds now."""
        ways_back = [store.bookmark() for store in self]

        def go_back() -> None:
            for way_back in ways_back:
                way_back()

        return go_back
