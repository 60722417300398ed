"""Keep creatures from standing inside one another, or inside the player."""

from collections.abc import Sequence
from math import cos, hypot, radians, sin
from operator import attrgetter

from core.physics.body import Body
from core.physics.creatures.big_crowd import ELBOW_ROOM, FIRMEST_PUSH, SLIGHT, pushes
from core.physics.creatures.creature import Creature
from core.physics.creatures.footing import BIGGEST_STEP

TOUCHING = 0.05  # Blocks between two bodies, well within what `on_touch` counts.
FEW = 60  # Creatures. With no more, numpy costs more time than it saves.


def room_between(body: Body, other: Body) -> float:
    """How far apart their middles are kept."""
    return (body.half + other.half) * ELBOW_ROOM


def room_from_player(creature: Creature, player: Body) -> float:
    """One that the player is meant to touch is never pushed out of touch."""
    body = creature.body
    if creature.touchable:
        return (
            min(body.half, body.half if creature.is_2d else body.half_depth)
            + player.half
            + TOUCHING
        )
    return room_between(body, player)


def spread_out(creatures: Sequence[Creature], player: Body | None) -> None:
    """One that is making exact moves is never pushed."""
    bodies = [creature.body for creature in creatures]
    if len(bodies) > FEW:
        for index, dx, dz in pushes(creatures, bodies):
            creatures[index].nudge(dx, dz)
    else:
        _part_in_turn(creatures)
    if player is None:
        return
    x, z = player.x, player.z
    reach = (max([body.half for body in bodies], default=0) + player.half) * ELBOW_ROOM + TOUCHING
    for creature, body in zip(creatures, bodies, strict=True):
        if -reach < body.x - x < reach and -reach < body.z - z < reach and not creature.marching:
            _give_way(creature, player)


def _give_way(creature: Creature, player: Body) -> None:
    """If it has nowhere to go, and would fill the view, the player can come no closer."""
    body = creature.body
    if not (overlap := _overlap(body, player, room_from_player(creature, player), 0)):
        return
    (dx, dz, depth), x, z = overlap, body.x, body.z
    push = min(depth, max(FIRMEST_PUSH, 2 * creature.stride))
    is_in_face = not creature.is_2d and body.y + body.height > player.y + player.height * 0.75
    is_walked_at = is_in_face and player.travelled() > 0
    creature.nudge(dx * push, dz * push, BIGGEST_STEP if is_walked_at and body.on_ground else 0)
    given = (body.x - x) * dx + (body.z - z) * dz
    if is_walked_at and given < push / 2:
        back = min(depth - given, player.travelled())
        player.walk(-dx * back, -dz * back)


def _part_in_turn(creatures: Sequence[Creature]) -> None:
    """One who walks into another gives way; otherwise they share the move.

    Each pair sees the pushes before it, so a queue comes to rest.
    """
    in_order = sorted(creatures, key=attrgetter("body.x"))  # So that only neighbours are compared.
    bodies = [creature.body for creature in in_order]
    reach = 2 * ELBOW_ROOM * max([body.half for body in bodies], default=0)
    for index, body in enumerate(bodies):
        first, x, z = in_order[index], body.x, body.z
        for later in range(index + 1, len(bodies)):
            other = bodies[later]
            if other.x - x > reach:
                break
            if -reach < other.z - z < reach and (
                overlap := _overlap(body, other, room_between(body, other), index)
            ):
                second = in_order[later]
                share = _blame(first, second, *overlap[:2])
                _push(first, *overlap, share)
                _push(second, *overlap, share - 1)


def _overlap(
    body: Body, other: Body, room: float, tie_break: int
) -> tuple[float, float, float] | None:
    """The x and z of the way out, and how far that is."""
    dx, dz = body.x - other.x, body.z - other.z
    distance = hypot(dx, dz)
    depth = room - distance
    if depth < SLIGHT or not -body.height < body.y - other.y < other.height:
        return None
    if distance < 1e-6:
        return cos(tie_break), sin(tie_break), depth
    return dx / distance, dz / distance, depth


def _blame(first: Creature, second: Creature, x: float, z: float) -> float:
    """The first one's share of the walking that closed the gap. (x, z) points towards it."""
    if first.marching or second.marching:
        return float(second.marching)
    mine, theirs = _closing(first, -x, -z), _closing(second, x, z)
    return mine / (mine + theirs) if mine or theirs else 0.5


def _closing(creature: Creature, x: float, z: float) -> float:
    way = radians(creature.heading)
    return max(0.0, creature.stride * (sin(way) * x + cos(way) * z))


def _push(creature: Creature, x: float, z: float, depth: float, share: float) -> None:
    if share and not creature.marching:
        push = min(depth, max(FIRMEST_PUSH, 2 * creature.stride)) * share
        creature.nudge(x * push, z * push)
