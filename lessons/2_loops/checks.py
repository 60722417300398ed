"""How each step of lesson 2 earns its tick. A sentence is a nudge: the step is nearly right."""

import re
from itertools import pairwise

from blockyard.lesson import Blocks, Work, step


def buildings(work: Work) -> list[Blocks]:
    """The separate things above the sand, biggest first."""
    return work.blocks.above(0).groups()


def towers(work: Work) -> list[Blocks]:
    return [it for it in buildings(work) if it.height > max(it.width, it.depth, 2)]


def is_looped(building: Blocks, loops: int = 1) -> bool:
    """Half of it is enough, so that a pupil may decorate it."""
    return len(building.in_loops(loops)) >= len(building) / 2


def is_striped(tower: Blocks) -> bool:
    kinds = [layer.kinds[0] for layer in tower.layers()]
    return sum(lower != upper for lower, upper in pairwise(kinds)) >= 3


def is_pyramid(building: Blocks) -> bool:
    layers = building.layers()
    steps_in = sum(up.width < low.width and up.depth < low.depth for low, up in pairwise(layers))
    return steps_in >= 3 and layers[-1].width < layers[0].width == building.width


def stops_short(work: Work, pyramid: Blocks) -> bool:
    """Whether its loop counts up to LAYERS, but leaves the last one out."""
    turns = [loop.turns for loop in work.loops if loop.uses("LAYERS") and loop.uses("fill")]
    height = len(pyramid.in_loops().layers())
    top = pyramid.in_loops().high.y
    return height in turns and work.variables.get("LAYERS") == height + 1 == top + 1


def blocks_over_time(work: Work, key: str) -> list[int]:
    """How many blocks are gained after the key, ten times a second, until 2 s pass quietly."""
    start, gained = len(work.blocks), [0]
    work.press(key)
    while len(gained) < 20 or (len(set(gained[-20:])) > 1 and len(gained) < 400):
        gained.append(len(work.blocks) - start)
        work.wait(0.1)
    return gained


@step("A tower")
def tower(work: Work) -> bool | str:
    found = towers(work)
    if any(is_looped(tower) for tower in found):
        return True
    if found:
        return "That is a tower! Now let a for loop lay its blocks, one each time round."
    if work.loops:
        return "Your loop makes no tower yet. Use y as the height, and count to 4 or more."
    return False


@step("A loop in a loop")
def avenue(work: Work) -> bool | str:
    found = towers(work)
    if sum(is_looped(tower, loops=2) for tower in found) >= 3:
        return True
    if len(found) >= 3:
        return "Those are fine towers. Now build them with a y loop inside a z loop."
    if work.blocks.in_loops(2):
        return "One loop is inside the other. Does each block use z? Is there room between towers?"
    return False


@step("Stripes")
def stripes(work: Work) -> bool | str:
    avenue = [tower for tower in towers(work) if tower.in_loops(2)]
    striped = [tower for tower in avenue if is_striped(tower)]
    if not striped:
        if any(len(tower.kinds) > 1 for tower in avenue):
            return "There is a new colour. For stripes, make your range count in steps of 2."
        return False
    if len(striped) < len(avenue):
        return "Some towers have no stripes. Is your loop inside the z loop, with both sides?"
    if not all(is_striped(tower.in_loops(2)) for tower in striped):
        return "Lovely stripes! Now let a loop count their heights for you."
    return True


@step("The pyramid")
def pyramid(work: Work) -> bool | str:
    wide = [it for it in buildings(work) if it.width >= 5 and it.depth >= 5]
    looped = [it for it in wide if is_pyramid(it) and is_looped(it)]
    if looped and stops_short(work, looped[0]):
        return "So close! The top layer is missing, because range stops before its last number."
    if looped:
        return True
    if any(is_pyramid(it) for it in wide):
        return "That is a pyramid! Now let one loop build all its layers."
    if any(loop.uses("LAYERS") and not loop.uses("fill") for loop in work.loops):
        return "world.fill is not in your loop, so it runs once. Put four spaces in front of it."
    if not wide:
        return False
    if wide[0].height == 1:
        return "That is one layer. Let a for loop count y, so that each square is one block higher."
    return "The layers pile up. Now make size smaller each time round, with a sum inside the loop."


@step("After the loop")
def top_and_count(work: Work) -> bool | str:
    pyramids = [it for it in buildings(work) if is_pyramid(it) and is_looped(it)]
    if not pyramids:
        return False
    pyramid = pyramids[0]
    has_top = any(block.loops == 0 for block in work.blocks.above(pyramid.high.y - 1))
    if not work.labels:
        return "The top is on. Now add the lines that count the bricks." if has_top else False
    if not has_top:
        return "Put the top on just once: its line goes after the loop, with no spaces in front."
    # A tomb may be dug after the count, so the label may say more than there are now.
    fewest = len(pyramid.of(pyramid.kinds[0]))
    most = pyramid.width * pyramid.depth * pyramid.height
    shown = [int(digits) for digits in re.findall(r"\d+", " ".join(work.labels).replace(",", ""))]
    if not any(fewest <= number <= most for number in shown):
        return "The label does not show the bricks. Count them after the loop, and check the f."
    if not (work.uses("count") or work.uses("find")):
        return "Let world.count work that number out, so that it is right for any pyramid."
    return True


@step("Watch a loop at work")
def beam(work: Work) -> bool | str:
    nudge: bool | str = False
    for key in work.keys:
        gained = blocks_over_time(work.again(), key)
        peak = gained.index(max(gained))
        growing, crumbling = set(gained[:peak]), set(gained[peak:])
        if len(growing) < 3:
            nudge = "Let the beam grow first, with a yield each time round. Then crumble it."
        elif len(crumbling) == 1:
            nudge = "The beam grows. Now add a second loop under the first, to remove its blocks."
        elif gained[-1] > 0:
            nudge = "Some of the beam is left. Is world.remove in a loop over the same heights?"
        elif len(crumbling) == 2:
            nudge = "The beam goes all at once. Put a yield inside your second loop."
        else:
            return True
    return nudge
