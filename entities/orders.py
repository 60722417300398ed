"""Turn what a scene asks of a creature into its goals and moves."""

from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.creatures import manoeuvres
from core.physics.creatures.creature import CLOSE_ENOUGH, Creature
from core.physics.creatures.crowd import room_between, room_from_player
from core.physics.creatures.moves import Move, Steps
from entities.surroundings import Surroundings, body_of, place_of


def new_move(creature: Creature, steps: Steps) -> Move:
    creature.moves.check_room()
    move = Move(creature.moves, steps)
    if not creature.alive:
        move.finish(arrived=False)
    return move


def begin(creature: Creature, steps: Steps, *, redirects: bool = False) -> Move:
    """Queue a move. A `think` that does not wait asks 60 times a second, and is not heard."""
    move = new_move(creature, steps)
    if move.done:
        return move
    if not ((redirects and creature.moves.redirect(move, creature.age)) or creature.deaf):
        creature.moves.add(move)
    creature.order = None
    return move


def jump(creature: Creature, height: float, speed: float) -> Move:
    """It waits its turn behind other moves. With none, it is at once, so a chaser can hop."""
    if creature.flying or (creature.moves.waiting and not creature.deaf):
        return begin(creature, manoeuvres.jump(creature, height, speed))
    if not manoeuvres.can_take_off(creature):  # Only a rule that waits gets a jump on landing.
        return new_move(creature, manoeuvres.jump(creature, height, speed))
    manoeuvres.take_off(creature, height)
    return new_move(creature, manoeuvres.rise(creature, creature.body.y + height))


def settled_heading(creature: Creature) -> float:
    """The way it faces, or for one that has had no order yet, the way it will start."""
    return creature.course if creature.aimed or creature.walked else creature.first_heading


def chase(creature: Creature, target: object, around: Surroundings, speed: float) -> None:
    prey = body_of(target)
    goal = goal_of(creature, target, around) if creature.flying or not prey else prey
    stop_at = stopping_distance(creature, prey, around) if prey else CLOSE_ENOUGH
    creature.chase(goal, speed, stop_at)


def goal_of(creature: Creature, target: object, around: Surroundings) -> Point:
    """A flyer makes for the middle of a body, rather than its feet."""
    place = place_of(target, around)
    if creature.flying and (prey := body_of(target)):
        taller = prey.height - creature.body.height
        return place._replace(y=place.y + (taller if prey.grid.is_plan else max(0.0, taller)) / 2)
    return place


def stopping_distance(creature: Creature, prey: Body, around: Surroundings) -> float:
    if creature.touchable and around.is_a_player(prey):
        return room_from_player(creature, prey)
    room = room_between(creature.body, prey)
    return room if room > CLOSE_ENOUGH else CLOSE_ENOUGH
