"""The way that the player came in one step, and the blocks that they stood on along it."""

from collections.abc import Iterator
from copy import copy
from math import ceil, hypot
from typing import NamedTuple

from core.mistakes.values import Cell, Point
from core.physics.body import Body

STRIDE = 0.25  # Blocks. A body is wider than this, so nothing can lie between two stops.


class Stop(NamedTuple):
    """One place on the way."""

    share: float  # Of the step: 1 is where the player is now.
    body: Body  # As it was there.
    footing: Body | None  # The same body with its feet on the ground, if it was walking.


def stops_on_the_way(player: Body, move: Point, was_on_ground: bool) -> Iterator[Stop]:
    count = ceil(hypot(*move) / STRIDE)
    is_walking = was_on_ground and player.rising <= 0
    for share in (number / count for number in range(1, count)):
        body = copy(player)
        body.x, body.y, body.z = (
            end - part * (1 - share) for end, part in zip(player.position, move, strict=True)
        )
        yield Stop(
            share, body, _grounded(body, player.y - move.y, player.y) if is_walking else None
        )
    yield Stop(1, player, player)


def trodden(stop: Stop) -> set[Cell]:
    """The one block that most bears the player's weight, and whatever their feet are wading in."""
    body = stop.footing or stop.body
    underfoot = body.cells_underfoot() if stop.footing else []
    bearing = [cell for cell in underfoot if body.grid.is_solid(*cell)]
    bearing.sort(key=lambda cell: hypot(cell.x + 0.5 - body.x, cell.z + 0.5 - body.z))
    feet = body.cell
    is_cutting_a_corner = body.grid.is_cube(*feet)
    return {*bearing[:1]} if is_cutting_a_corner else {*bearing[:1], feet}


def _grounded(body: Body, *heights: float) -> Body | None:
    """A walker keeps their height until a stair is in the way, and only then goes up."""
    for height in heights:
        footing = copy(body)
        footing.y, footing.on_ground = height, True
        footing.lift_out()
        if footing.y == height:
            return footing
    return None
