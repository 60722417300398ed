"""What creatures and players need from the game that they are in."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from core.blocks.grid import Grid
from core.mistakes.values import Point, to_point


class Surroundings(Protocol):
    grid: Grid
    side_view: bool
    steps: int

    @property
    def mobs(self) -> Sequence[Any]: ...

    def sound(self, sound: object, at: Point | None = None) -> None: ...

    def call(self, rule: Callable[..., object], *args: object) -> None: ...


def place_of(thing: Any, host: Surroundings, *, middle: bool = False) -> Point:
    """Where a player, a creature, an entity or a plain (x, y, z) is."""
    if body := getattr(thing, "_body", None):
        point: Point = body.middle if middle else body.position
        return point
    return to_point(getattr(thing, "world_position", thing), host.side_view)
