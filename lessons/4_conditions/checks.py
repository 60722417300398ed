"""How each step of lesson 4 earns its tick. A sentence is a nudge: the step is nearly right.

These checks play the game. They put the player on things, and read the screen as a person would.
"""

import re
from math import dist

from blockyard.lesson import Blocks, Work, step

HIGH_STONE = 6  # Blocks above the jelly.


def find(work: Work, name: str) -> Blocks:
    """If the pupil has renamed this kind of block, it is known by where the starter has it."""
    if found := work.blocks.of(name):
        return found
    kind = work.kind_at(*work.starter.blocks.of(name)[0].place)
    return work.blocks.of(kind or name)


def step_on(work: Work, name: str) -> None:
    if blocks := find(work, name):
        work.touch(blocks[0])


def numbers_shown(work: Work) -> list[float]:
    return [float(number) for number in re.findall(r"-?\d+\.?\d*", " ".join(work.labels))]


def race(work: Work, seconds: int = 0, missing: int = 0) -> Work:
    """Dawdle, take all but the `missing` coins, and go to the goal."""
    work.wait(seconds)
    for coin in list(find(work, "Coin"))[missing:]:
        work.touch(coin)
    work.said.clear()
    step_on(work, "Goal")
    work.wait(1)
    return work


@step("Make the lava hot")
def lava(work: Work) -> bool | str:
    start = work.player.position
    step_on(work, "Lava")
    work.wait(1.5)
    if work.lost or dist(work.player.position, start) < 3:
        return True
    if work.flashes or work.sounds or work.said:
        return "Something happens, but you stay in the lava. Check Lava and player.respawn()."
    return False


@step("Make the jelly bounce")
def jelly(work: Work) -> bool | str:
    jelly = find(work, "Jelly")
    step_on(work, "Jelly")
    rise = 0.0
    for _ in range(40):
        work.wait(0.05)
        rise = max(rise, work.player.position.y - jelly.high.y - 1)
    if rise > HIGH_STONE:
        return True
    if rise > 0.5:
        return "Boing! But that is too low to reach the high stone. Try a bigger number."
    if any(function.uses("jump") and not function.times_called for function in work.functions):
        return "Your function never runs. The @ line above it must say: when I step on Jelly."
    return False


@step("Keep a score")
def score(work: Work) -> bool | str:
    coins, idle = find(work, "Coin"), work.again()
    points = [0.0]
    for coin in list(coins)[:2]:
        work.touch(coin)
        idle.wait()  # A game in which no coin is touched shows what the clock alone adds.
        points.append(sum(numbers_shown(work)) - sum(numbers_shown(idle)))
    taken = bool(coins) and work.kind_at(*coins[0].place) is None
    if not taken:
        return "The coin is still there. Take it away with world.remove." if any(points) else False
    if not any(points):
        return "The coin goes, but no score goes up. Check += 1, and the lambda: in your label."
    if points[-1] <= points[-2]:
        return "Each coin should add to the score. Check that you typed += in that order."
    return True


@step("Race the clock")
def clock(work: Work) -> bool | str:
    before = numbers_shown(work)
    work.wait(3.2)
    gains = [now - then for now, then in zip(numbers_shown(work), before, strict=False)]
    clocks = [place for place, gain in enumerate(gains) if 2.5 < gain < 3.5]
    if not clocks:
        if any(gains):
            return "The time should go up by 1 each second. Check every(1) and += 1."
        if any(function.uses("every") for function in work.functions):
            return "Your rule runs each second, but the time stands still. Add to it with += 1."
        return False
    clock, time = clocks[0], numbers_shown(work)[clocks[0]]
    step_on(work, "Coin")
    if numbers_shown(work)[clock] >= time + 1:
        return "It is the score that goes up each second! Which kept value holds the time?"
    for key in work.keys:
        work.press(key)
        work.wait()
        if numbers_shown(work)[clock] < 1:
            return True
    return "The clock ticks. Now add the rule for the key that starts the race again."


@step("Win, but only if...")
def goal(work: Work) -> bool | str:
    honest, one_short = race(work), race(work.again(), missing=1)
    if one_short.won:
        return "A cheat can win with a coin missing. Is game.win pushed in under the right if?"
    if not honest.won:
        if honest.said or one_short.said:
            return "Even with every coin, you do not win. What is left when they have all gone?"
        return False
    two_short = race(work.again(), missing=2)
    if two_short.won:
        return "A cheat can win with two coins missing. Look again at the question in your if."
    if (one_short.said, one_short.card) == (two_short.said, two_short.card):
        return "No more cheating! Now use else to say how many coins are still to find."
    return True


@step("Beat your best")
def record(work: Work) -> bool | str:
    if not (start := work.kept_forever):
        return False
    records = []
    for seconds in (3, 5, 1):
        records.append(race(work, seconds).kept_forever)
        work.answer(0)  # Play again.
    first, slower, faster = records
    if first == start:
        return "A quick win sets no record yet. Ask with <, and put the record on the left of =."
    bests = [name for name in start if start[name] != first[name] == slower[name] != faster[name]]
    if not bests:
        return "Only a faster win should change the record. Compare the two times with an if."
    if race(work.again(), missing=1).kept_forever[bests[0]] != start[bests[0]]:
        return "A cheat can set a record with a coin missing. Put your if inside the other one."
    return True
