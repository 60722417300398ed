"""What the grid's readers need to know about a kind of block, as plain values."""

from typing import NamedTuple

BRIGHTEST = 15
FARTHEST_FLOW = 15


class Part(NamedTuple):
    """One box of a block that is not a cube. Its cell reaches from 0 to 1 on each axis."""

    color: tuple[float, float, float, float]  # The block's paint is multiplied by this.
    low: tuple[float, float, float]
    high: tuple[float, float, float]
    towards: tuple[int, int] | None = None  # In x and z: a neighbour that it is there only to join.

    @property
    def is_seen(self) -> bool:
        return self.color[3] > 0


class Traits(NamedTuple):
    solid: bool = True
    opaque: bool = True  # A whole cube that hides what is behind it, and stops light.
    parts: tuple[Part, ...] = ()  # A cube has none.
    light: int = 0
    flows: int | None = None  # How many cells it spreads sideways, if it flows at all.
    falls: bool = False
    ladder: bool = False

    @property
    def can_be_joined(self) -> bool:
        """By a fence or a pane beside it."""
        return any(part.towards for part in self.parts) if self.parts else self.solid
