"""Lesson 5, Dragon tamer: a check for each step."""

import re
from math import prod

from blockyard.lesson import Work, step
from blockyard.scene import Mob

RIGHT, UP, FORWARD = 0, 1, 2


@step("Give it a face")
def face(work: Work) -> bool | str:
    boxes = work.boxes_of(flock(work)[0]) if flock(work) else []
    hidden = [box for box in boxes if any(is_inside(box, other) for other in boxes)]
    in_front = [box for box in boxes if box.center[FORWARD] > 0 and box not in hidden]
    if len(in_front) >= 2:
        return True
    if hidden:
        return "A box is hidden inside another one. Change its at, to move it out."
    return len(boxes) > 1 and "A face needs a head and eyes, at the front."


@step("Legs, wings and a tail")
def limbs(work: Work) -> bool | str:
    boxes = work.boxes_of(flock(work)[0]) if flock(work) else []
    swinging = {box.center for box in boxes if box.swing}
    if not swinging:
        return False
    if len(swinging) < 4:
        return "It has legs! Wings need a place of their own, with pair=True and swings=True."
    body = max(boxes, key=lambda box: prod(box.size))
    if not any(back_of(box) < back_of(body) for box in boxes):
        return "It flaps! Now a tail. To stick out behind, the last number of its at is below 0."
    return True


@step("One plan, many dragons")
def many_dragons(work: Work) -> bool | str:
    dragons = flock(work)
    hatchers = ["spawn", *(it.name for it in work.functions if it.uses("spawn"))]
    if len(dragons) < 2:
        return False
    if not any(loop.uses(name) for loop in work.loops for name in hatchers):
        return "More dragons! Now let a loop hatch them, with game.spawn written only once."
    if len({dragon.position for dragon in dragons}) == 1:
        return "They all hatch in one spot. Use the loop's variable in the place."
    return len(dragons) >= 4 or f"Your loop hatches {len(dragons)} dragons. Can you make it four?"


@step("Give it a mind")
def mind(work: Work) -> bool | str:
    if not flock(work):
        return False
    dragon = flock(work)[0]
    if follows(work, dragon):
        return "That dragon follows you already. It should start wild, with tame = False."
    # The attribute may have any name, so this tries each one that starts as False.
    switches = [name for name, value in vars(type(dragon)).items() if value is False]
    for name in switches:
        setattr(dragon, name, True)
    if follows(work, dragon):
        return True
    feed(work, dragon)
    if follows(work, dragon):
        return True
    return bool(switches) and "Now change think, so that a tame dragon chases the player."


@step("Tame one")
def tame_one(work: Work) -> bool | str:
    if len(flock(work)) < 2:
        return False
    fed, other = flock(work)[:2]
    methods = [it for it in work.functions if it.name in vars(type(fed)) and it.name != "think"]
    feed(work, fed)
    was_called = any(method.times_called for method in methods)
    if not follows(work, fed):
        if was_called:
            return "It ate, but it does not follow. Does your method set self.tame to True?"
        return bool(methods) and "Nothing calls your method yet. A call needs brackets: feed()."
    if follows(work, other):
        return "They all follow you! Use self.tame, so that only the one that you fed is tame."
    return was_called or "It follows! Now let a method of the class do the taming."


@step("Count your friends")
def count_friends(work: Work) -> bool | str:
    if not work.labels or len(flock(work)) < 2:
        return False
    first, second = flock(work)[:2]
    if "0" not in numbers_shown(work):
        return "You start with no friends, so the label should show 0. Count only the tame ones."
    for dragon, friends in [(first, "1"), (first, "1"), (second, "2")]:
        feed(work, dragon)
        if friends not in numbers_shown(work):
            return "The label should show how many dragons are tame now. Has it got its lambda?"
    return True


@step("The dragon king")
def king(work: Work) -> bool | str:
    heirs = [kind for kind in work.classes if issubclass(kind, Mob) and inherits(work, kind)]
    kings = [creature for creature in work.creatures if type(creature) in heirs]
    if not kings or not flock(work):
        return bool(heirs) and "A class is only a plan. Use game.spawn, for a king and for dragons."
    usual_speed, usual_pace = when_fed(work, type(flock(work)[0]))
    for kind in {type(it) for it in kings}:
        his_speed, his_pace = when_fed(work, kind)
        if his_speed > usual_speed or his_pace > 1.1 * usual_pace:
            return True
    return "There he is! Now give his class a speed of its own, faster than a dragon's."


def flock(work: Work) -> list[Mob]:
    """The ordinary dragons, whatever they are called: the commonest kind that is not a king."""
    kinds = [type(it) for it in work.creatures if not inherits(work, type(it))]
    commonest = max(kinds, key=kinds.count, default=None)
    return [creature for creature in work.creatures if type(creature) is commonest]


def inherits(work: Work, kind: type) -> bool:
    return any(parent in work.classes for parent in kind.__bases__)


def is_inside(box, other) -> bool:
    return all(
        abs(box.center[way] - other.center[way]) * 2 + box.size[way] < other.size[way]
        for way in (RIGHT, UP, FORWARD)
    )


def back_of(box) -> float:
    return box.center[FORWARD] - box.size[FORWARD] / 2


def numbers_shown(work: Work) -> list[str]:
    return re.findall(r"\d+", " ".join(work.labels))


def feed(work: Work, dragon: Mob) -> None:
    """It is fed away from the others, and then put back."""
    home, dragon.position = dragon.position, (0, 1, -10)
    work.use(dragon)
    work.wait()
    dragon.position = home


def when_fed(work: Work, kind: type) -> tuple[float, float]:
    """Its speed and its pace, in a fresh game, where no other follower gets in its way."""
    fresh = work.again()
    for dragon in fresh.creatures:
        if type(dragon).__name__ == kind.__name__:  # Each game has classes of its own.
            feed(fresh, dragon)
            return dragon.speed, pace(fresh, dragon)
    return 0, 0


def follows(work: Work, dragon: Mob) -> bool:
    return pace(work, dragon) > 0.3


def pace(work: Work, dragon: Mob) -> float:
    """How far it comes in a second. A wild one may stroll your way once, so this tries twice."""
    home, gains = dragon.position, []
    for side in (-8, 8):
        dragon.position = (0, 1, -6)
        work.stand_at((side, 1, -6))
        before = dragon.distance_to(work.player)
        work.wait(1)
        gains.append(before - dragon.distance_to(work.player))
    dragon.position = home
    return min(gains)
