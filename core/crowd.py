"""Keep creatures from standing inside one another, or inside the player."""

from collections.abc import Iterable
from math import cos, hypot, sin

from core.body import Body
from core.clock import STEP
from core.creature import Creature

FIRMEST_PUSH = 5 * STEP  # Faster than a chase, so a crowd cannot squeeze together.
ELBOW_ROOM = 1.15


def spread_out(creatures: Iterable[Creature], player: Body) -> None:
    in_order = sorted(creatures, key=lambda creature: creature.body.x)
    widest = max((creature.body.half for creature in in_order), default=0.0)
    for index, first in enumerate(in_order):
        body = first.body
        limit = body.x + (body.half + widest) * ELBOW_ROOM
        for later in range(index + 1, len(in_order)):
            second = in_order[later]
            if second.body.x > limit:
                break
            if push := _push(body, second.body, index):
                first.nudge(*push)
                second.nudge(-push[0], -push[1])
        if push := _push(body, player, index):
            first.nudge(*push)


def _push(body: Body, other: Body, tie_break: int) -> tuple[float, float] | None:
    room, dz = (body.half + other.half) * ELBOW_ROOM, body.z - other.z
    if not -room < dz < room or not -body.height < body.y - other.y < other.height:
        return None
    dx = body.x - other.x
    distance = hypot(dx, dz)
    if distance >= room:
        return None
    push = min((room - distance) / 2, FIRMEST_PUSH)
    if distance < 1e-6:
        return cos(tie_break) * push, sin(tie_break) * push
    return dx / distance * push, dz / distance * push
