"""What a solid body does to others as it moves: it carries some, and pushes the rest aside."""

from collections.abc import Iterable

from core.blocks.boxes import Extent, overlapping
from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.clock import STEP
from core.physics.collider import SKIN

TOUCHING = 3 * SKIN


def carry(platform: Body, riders: Iterable[Body]) -> None:
    """Call it just after the platform's step, and step platforms after those who may ride them.

    A rider's own step starts its picture afresh, so one that is carried before it looks jerky.
    Nobody is forced into a block: where there is no room, the platform passes through them.
    """
    move = platform.take_move()
    if not any(move):
        return
    was = _shifted(platform.extent, -move.x, -move.y, -move.z)
    path = [platform.space(-move.x, -move.y, -move.z)]
    for rider in riders:
        if rider is platform:
            continue
        is_on_top = _is_on_top(rider, was)
        if is_on_top or overlapping(path, rider.extent):
            obstacles = rider.obstacles
            rider.obstacles = [other for other in obstacles if other is not platform]
            if is_on_top and _goes_along(rider, platform, was):
                _ride(rider, platform, move)
            else:
                _push(rider, was, move)
            rider.obstacles = obstacles


def _is_on_top(body: Body, box: Extent) -> bool:
    return (
        abs(body.y - box[4]) < TOUCHING
        and body.rising <= 0
        and bool(overlapping([box], body.space(dy=-2 * TOUCHING)))
    )


def _goes_along(rider: Body, platform: Body, box: Extent) -> bool:
    """With a foot on each of two things, it goes with the one that is under its middle."""
    if rider.carrier not in (None, platform):
        return False
    if box[0] <= rider.x <= box[3] and box[2] <= rider.z <= box[5]:
        return True
    y = rider.y
    has_other_footing = rider.sweep(1, -TOUCHING)
    rider.y = y
    return not has_other_footing


def _ride(rider: Body, platform: Body, move: Point) -> None:
    x, y, z = rider.position
    lift = platform.y + platform.height - y
    steps = [(1, lift), (0, move.x), (2, move.z)]
    for axis, distance in steps if lift > 0 else reversed(steps):  # Over a ledge, not into it.
        if distance:
            rider.sweep(axis, distance)
    rider.carrier, rider.drift = platform, Point(rider.x - x, rider.y - y, rider.z - z)
    rider.rising, rider.on_ground = 0.0, True
    if move.y > 0:  # The platform may have stepped up, and be drawn easing after.
        rider.lag = max(rider.lag, platform.lag)


def _push(body: Body, box: Extent, move: Point) -> None:
    """Follow the platform's box along one axis at a time, and keep the body ahead of it."""
    for axis in (0, 2, 1):
        if not (distance := move[axis]):
            continue
        way, (front, back) = (1, (axis + 3, axis)) if distance > 0 else (-1, (axis, axis + 3))
        gap = (body.extent[back] - box[front]) * way
        step = [distance * (each == axis) for each in range(3)]
        if -TOUCHING < gap < abs(distance) and overlapping(
            [box], body.space(*(-each for each in step))
        ):
            body.sweep(axis, distance - gap * way)
            if axis == 1 and way < 0:
                body.rising = min(body.rising, 0.0 if body.on_ground else distance / STEP)
            elif axis == 1 and body.rising < distance / STEP:
                body.rising, body.on_ground = 0.0, True
        box = _shifted(box, *step)


def _shifted(box: Extent, x: float, y: float, z: float) -> Extent:
    return box[0] + x, box[1] + y, box[2] + z, box[3] + x, box[4] + y, box[5] + z
