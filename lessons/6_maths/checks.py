"""Lesson 6, World maker: a check for each step of the 2D game."""

from blockyard.lesson import Work, step


@step("A slope")
def slope(work: Work) -> bool | str:
    ground = skyline(work)
    if ground == skyline(work.starter):
        return False
    if len(set(ground)) == 1:
        return "The ground has moved, but it is still flat. Use x in the sum that height returns."
    if max(map(ground.count, ground)) > 0.8 * len(ground):
        return "Nearly all the ground is flat, or off the edge of the world. Try x / 2."
    return True


@step("Waves")
def waves(work: Work) -> bool | str:
    if not (work.uses("sin") or work.uses("cos")):
        return False
    ground = skyline(work.without("noise"))  # The next step's bumps would hide the waves.
    if max(ground) - min(ground) < 5:  # Rounding can take one block off hills of 6.
        return "The hills are too low. Multiply the whole of sin(...), outside its brackets."
    hills = count_hills(ground)
    if hills == 0:
        return "No whole hill fits in the world. Does the ground come back down?"
    if hills > len(ground) / 12:
        return "Tall enough! Now make the hills wider: divide x, inside the brackets."
    return True


@step("Noise")
def bumps(work: Work) -> bool | str:
    if not work.uses("noise"):
        return False
    smooth = skyline(work.without("noise"))
    added = [rough - plain for rough, plain in zip(skyline(work), smooth, strict=True)]
    if not any(added):
        return "You have made bumps, but the ground has none. Add them to what height returns."
    if len(set(smooth)) == 1:
        return "Bumps! But your hills have gone. Return the two added together."
    if max(added) - min(added) < 3:
        return "The bumps hardly show. Give noise your x, and multiply it by 3."
    return True


def skyline(work: Work) -> list[int]:
    """The height of the ground, from left to right."""
    blocks = work.blocks
    return [work.top(x) for x in range(blocks.low.x, blocks.high.x + 1)]


def count_hills(ground: list[int]) -> int:
    """A hill is where the ground goes up by 3 or more, and then down by 3 or more."""
    hills, is_climbing, turn = 0, False, ground[0]
    for y in ground:
        turn = max(turn, y) if is_climbing else min(turn, y)
        if abs(y - turn) >= 3:
            hills += is_climbing
            is_climbing, turn = not is_climbing, y
    return hills
