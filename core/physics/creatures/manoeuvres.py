"""What each move does, a step at a time. They are exact, so a robot never drifts off its cells."""

from math import copysign, dist, floor, hypot, sqrt

from core.mistakes.values import Point
from core.physics.above.plan_creature import PlanCreature
from core.physics.body import SKIN, Body
from core.physics.clock import STEP
from core.physics.creatures.creature import Creature
from core.physics.creatures.moves import Steps
from core.physics.creatures.pathfinding import find_route
from core.physics.creatures.walker import GRAVITY, TURN, turn_between

BRISK = 3.0  # Blocks a second. A creature that is faster than this also turns faster.
LEAST_PROGRESS = 0.3  # The share of a stride that it must gain, or it is blocked.
CLEARANCE = 0.1  # Blocks that a jump goes above its height, so that a block fits underneath.
MOST_DETOURS = 8
NEAR_LEVEL = 1.5  # Blocks above or below a place that a walker may be, and still have arrived.


def walk(creature: Creature, blocks: float, speed: float) -> Steps:
    creature.take_charge()
    body, (slack_x, slack_z) = creature.body, creature.slack
    across, up, along = creature.way_of(creature.course)
    x, z = body.x + slack_x, body.z + slack_z
    keeps_to_cells = not across * along and abs((x if across else z) % 1 - 0.5) < SKIN
    yield from _line_up(creature)
    x, z = body.x + slack_x + across * blocks, body.z + slack_z + along * blocks
    goal = Point(x, body.y + up * blocks, z)
    arrived = yield from _travel(creature, goal, speed, drifts=True)
    if keeps_to_cells and not arrived:  # Its next walk counts from the middle of this cell.
        dx, dz = floor(body.x) + 0.5 - body.x, floor(body.z) + 0.5 - body.z
        creature.slack = dx * abs(across), dz * abs(along)
    yield from _land(creature)
    return arrived


def turn(creature: Creature, degrees: float, speed: float) -> Steps:
    creature.take_charge()
    yield from _line_up(creature)
    end, left = turn_between(0, creature.course + degrees), abs(degrees)
    rate = min(TURN * max(1.0, speed / BRISK), 90)
    while left > rate and not creature.is_2d:
        left -= rate
        creature.heading = creature.course = end - copysign(left, degrees)
        yield
    creature.heading = creature.course = end
    return True


def face(creature: Creature, place: Point) -> Steps:
    creature.turn_to(place)
    yield from _line_up(creature)
    return True


def go_to(creature: Creature, goal: Point, speed: float, stop_at: float) -> Steps:
    """Straight there. One that walks looks for a way round whatever stops it."""
    creature.take_charge()
    body = creature.body
    if isinstance(creature, PlanCreature):
        return (yield from _through_a_maze(creature, goal, speed, stop_at))
    if stop_at:
        dx, dz = goal.x - body.x, goal.z - body.z
        short = min(1.0, stop_at / (hypot(dx, dz) or 1.0))
        goal = Point(goal.x - dx * short, goal.y, goal.z - dz * short)
    arrived = yield from _head_for(creature, goal, speed)
    for _ in range(0 if creature.flying or creature.is_2d else MOST_DETOURS):
        if arrived or not (route := find_route(body, goal.x, goal.z, creature.avoids)):
            break
        before = _gap(body, goal)
        for x, y, z in reversed(route):
            if not (yield from _head_for(creature, Point(x + 0.5, y, z + 0.5), speed)):
                break
        arrived = yield from _head_for(creature, goal, speed)
        if _gap(body, goal) > before - 0.5:
            break
    yield from _land(creature)
    return arrived and abs(goal.y - body.y) < NEAR_LEVEL


def jump(creature: Creature, height: float, speed: float) -> Steps:
    """It is done at the top, which is the moment to lay a block underneath."""
    body = creature.body
    if creature.flying:
        return (yield from _travel(creature, Point(body.x, body.y + height, body.z), speed))
    yield from _land(creature)
    take_off(creature, height)
    return (yield from rise(creature, body.y + height))


def can_take_off(creature: Creature) -> bool:
    body = creature.body
    if not (body.on_ground or body.rising or creature.flying):  # It has only just been put here.
        body.climb(-10 * SKIN)
    return not creature.flying and (body.on_ground or creature.is_swimming())


def take_off(creature: Creature, height: float) -> None:
    body = creature.body
    body.rising, body.on_ground = sqrt(2 * GRAVITY * (height + CLEARANCE)), False
    creature.leaping = True


def rise(creature: Creature, level: float) -> Steps:
    while creature.body.rising > 0 and not (creature.flying or creature.is_swimming()):
        yield
    return creature.body.y >= level - SKIN


def _through_a_maze(creature: PlanCreature, goal: Point, speed: float, stop_at: float) -> Steps:
    while stop := creature.next_towards(goal):
        if not (yield from _head_for(creature, stop, speed)):
            return False
        yield
    here = creature.body.position
    share = max(0.0, 1 - stop_at / (dist(here, goal) or 1.0))
    near = Point(here.x + (goal.x - here.x) * share, here.y + (goal.y - here.y) * share, here.z)
    return (yield from _head_for(creature, near, speed))


def _head_for(creature: Creature, goal: Point, speed: float) -> Steps:
    if not creature.solid:  # A platform that turned would spin under its rider.
        creature.turn_to(goal)
        yield from _line_up(creature, within=60)
    return (yield from _travel(creature, goal, speed))


def _travel(creature: Creature, goal: Point, speed: float, *, drifts: bool = False) -> Steps:
    """In a straight line. If it `drifts`, the goal goes along with whatever carries it."""
    body, (x, y, z), stride = creature.body, goal, speed * STEP
    creature.slack = 0.0, 0.0
    while True:
        level = body.y
        dx, dy, dz = x - body.x, y - level if creature.flying else 0.0, z - body.z
        gap = hypot(dx, dy, dz)
        if gap > SKIN:
            share = min(1.0, stride / gap)
            creature.march(dx * share, dy * share, dz * share)
            left = hypot(x - body.x, y - body.y if creature.flying else 0.0, z - body.z)
            is_stopped = gap - left <= gap * share * LEAST_PROGRESS
            if is_stopped and (creature.flying or (body.y == level and _is_down(creature))):
                return False
            gap = left
        if gap <= SKIN:
            body.x, body.z = x, z
            body.y = y if creature.flying else body.y
            return True
        was = body.position
        yield
        if drifts:
            x, y, z = x + (body.x - was.x), y + (body.y - was.y), z + (body.z - was.z)


def _line_up(creature: Creature, within: float = SKIN) -> Steps:
    while abs(turn_between(creature.heading, creature.course)) > within:
        yield
    return True


def _land(creature: Creature) -> Steps:
    """A step down ends on the floor, so that the creature's `cell` can be relied on."""
    body = creature.body
    if body.on_ground and not creature.flying:
        body.climb(-10 * SKIN)
    while not _is_down(creature):
        yield
    return True


def _is_down(creature: Creature) -> bool:
    return creature.flying or creature.body.on_ground or creature.is_swimming()


def _gap(body: Body, goal: Point) -> float:
    return hypot(goal.x - body.x, goal.z - body.z)
