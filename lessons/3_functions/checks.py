"""How each step of lesson 3 earns its tick. A sentence is a nudge: the step is nearly right.

A function is judged by calling it: it is asked to build in a far corner of a fresh field.
"""

from itertools import combinations

from blockyard.lesson import Blocks, Function, Work, step

CORNER = 45  # Both its x and its z.


def recipes(work: Work) -> list[Function]:
    """The functions that could be told where to build. The house comes first."""
    found = [function for function in work.functions if len(function.parameters) >= 2]
    return sorted(found, key=lambda it: (it.name != "house", not it.uses("hollow")))


def usual_values(function: Function) -> dict[str, object]:
    """Those of the pupil's first call, or 5 for each if there is no call yet."""
    if function.calls:
        return function.calls[0]
    return {name: 5 for name in function.parameters if name not in function.defaults}


def build(work: Work, function: Function, values: dict[str, object]) -> Blocks:
    """What one more call adds above the grass."""
    field = work.again()
    before = field.blocks
    field.call(function, *(usual_values(function) | values).values())
    return field.blocks.above(0) - before


def made_of(blocks: Blocks) -> set[str]:
    """By name, because each fresh field has classes of its own."""
    return {kind.__name__ for kind in blocks.kinds}


def is_near(blocks: Blocks, x: int, z: int) -> bool:
    return bool(blocks) and all(abs(it.x - x) <= 12 and abs(it.z - z) <= 12 for it in blocks)


def to_the_corner(work: Work, function: Function) -> dict[str, object]:
    """The two values that move all of the building to the corner. Empty if no two do."""
    numbers = [name for name, it in usual_values(function).items() if type(it) in (int, float)]
    for pair in combinations(numbers, 2):
        values: dict[str, object] = dict.fromkeys(pair, CORNER)
        if all(map(function.uses, pair)) and is_near(build(work, function, values), CORNER, CORNER):
            return values
    return {}


def judge_tree(work: Work, tree: Function) -> bool | str:
    corner = to_the_corner(work, tree)
    if not corner:
        return f"Inside {tree.name}, use x and z for both the trunk and the leaves."
    if not tree.calls:
        return f"You have written the recipe. Now call {tree.name}, with no spaces in front."
    small = build(work, tree, corner)
    if len(small.kinds) < 2:
        return "A tree needs both a trunk and some leaves, and both must use x and z."
    for name, value in usual_values(tree).items():
        if name not in corner and isinstance(value, int | float):
            tall = build(work, tree, corner | {name: value + 4})
            leaves_rise = max(tall.layers(), key=len).low.y > max(small.layers(), key=len).low.y
            if leaves_rise and tall.low.y == 1 and len(tall.groups(corners=True)) == 1:
                return True
    return "Use a height parameter for the top of the trunk, and for the leaves too."


@step("Teach it a new word")
def define(work: Work) -> bool | str:
    if not recipes(work):
        return "Give your function two parameters, x and z." if work.functions else False
    house = recipes(work)[0]
    if not to_the_corner(work, house):
        return f"Inside {house.name}, build something, and use x and z to say where."
    return True


@step("Call it")
def three_houses(work: Work) -> bool | str:
    if not recipes(work) or not (house := recipes(work)[0]).calls:
        return False
    corner = to_the_corner(work, house)
    if not corner:
        return False
    x, z = corner
    apart: list[tuple[int, int]] = []
    for call in house.calls:
        has_room = all(abs(call[x] - a) >= 6 or abs(call[z] - b) >= 6 for a, b in apart)
        if has_room and work.top(call[x], call[z]) > 0:
            apart.append((call[x], call[z]))
    if len(apart) >= 3:
        return True
    if house.times_called >= 3:
        return "Some houses are on top of each other, or off the field. Try 10 blocks apart."
    return f"Each call builds one house. You have {house.times_called}, and you need 3."


@step("Change one, change them all")
def roof_and_windows(work: Work) -> bool | str:
    if not recipes(work):
        return False
    house = recipes(work)[0]
    built = build(work, house, to_the_corner(work, house))
    if len(built.kinds) == 2:
        return "Nearly! The function should build walls, windows and a roof."
    if len(built.kinds) < 2:
        if len(work.blocks.above(0).kinds) >= 3:
            return f"Put the new lines inside {house.name}, so that every house gets them."
        return False
    if len(built.groups(corners=True)) > 1:
        return "Part of the house is floating. Is the roof's world.fill pushed in under its for?"
    return True


@step("Another parameter")
def other_roofs(work: Work) -> bool | str:
    if not recipes(work) or len((house := recipes(work)[0]).parameters) < 3:
        return False
    corner = to_the_corner(work, house)
    usual = made_of(build(work, house, corner))
    others = [name for name in house.parameters if name not in corner]
    for name in others:
        different = [call[name] for call in house.calls if call[name] != house.calls[0][name]]
        if different and made_of(build(work, house, corner | {name: different[0]})) != usual:
            return True
    if not house.uses(others[-1]):
        return f"Nothing in {house.name} uses {others[-1]} yet. Put it in the roof's world.fill."
    return "All the roofs are alike. Give some calls a third value, and leave it out of others."


@step("A function of your own")
def own_function(work: Work) -> bool | str:
    verdict: bool | str = False
    for function in recipes(work)[1:]:
        verdict = judge_tree(work, function)
        if verdict is True:
            return True
    if not verdict and any(it.uses("ball") for it in work.functions):
        return "Give your tree a function of its own, with x, z and height in its brackets."
    return verdict


@step("A function in a loop")
def row_of_trees(work: Work) -> bool | str:
    nudge: bool | str = False
    for tree in recipes(work)[1:]:
        turns = sum(loop.turns for loop in work.loops if loop.uses(tree.name))
        layers = work.blocks.in_function(tree).in_loops().above(0).layers()
        trunks = layers[0].groups() if layers else []
        if turns >= 5 and len(trunks) >= 5:
            return True
        if turns >= 5:
            nudge = "Your trees are squashed together. Use the loop's number as x, in bigger steps."
        elif turns:
            nudge = "Your loop plants trees. Make it go round at least five times."
        elif tree.times_called >= 5:
            nudge = "That is a lot of typing! Put one call inside a for loop."
    return nudge


@step("A magic key")
def magic_key(work: Work) -> bool | str:
    nudge: bool | str = False
    for key in work.keys:
        game = work.again()
        game.stand_at((35, 1, -35))
        game.look_at((35, 30, -30))  # The sky.
        game.press(key)
        if game.mistakes:
            nudge = "Your key fails when you point at the sky. Start with: if player.target:"
            continue
        before = game.blocks
        game.look_at((35, 0, -18))
        game.press(key)
        game.wait(1)
        built = game.blocks.above(0) - before
        if is_near(built, 35, -18) and any(built.in_function(it) for it in recipes(work)):
            return True
        nudge = "Your key should call house, with the x and z of player.target.cell."
    return nudge
