"""Lesson 6, World maker: a check for each step of the 3D game."""

from blockyard.lesson import Work, step


@step("An island")
def island(work: Work) -> bool | str:
    land, sea = survey(work), sea_level(work)
    peak = max(land.values())
    edge = max(x for x, z in land)
    rim = [y for (x, z), y in land.items() if max(abs(x), abs(z)) == edge]
    if peak - min(land.values()) < 4:
        return peak < sea and "The land is all under the sea. Start from 34, and then take away."
    if sum(y >= sea for y in rim) > len(rim) / 4:
        if land[0, 0] < max(rim):
            return "That is a bowl. For an island, take the distance away from the peak's height."
        return "The land reaches the edge of the world. Make it drop faster, into the sea."
    return peak >= sea + 8 or "An island! Now make it a mountain, about 34 high in the middle."


@step("Make it wild")
def wild(work: Work) -> bool | str:
    if island(work) is not True or not work.uses("noise"):
        return False
    land = survey(work)
    # A perfect cone is the same height on opposite sides.
    differences = [abs(y - land.get((-x, -z), y)) for (x, z), y in land.items()]
    if max(differences) == 0:
        return "It is still a perfect cone. Give noise x and z, and add it to what height returns."
    return max(differences) >= 3 or "The noise hardly shows. Multiply it, to make it bigger."


@step("Beaches and snow")
def beaches_and_snow(work: Work) -> bool | str:
    highest: dict[str, int] = {}  # How high up each kind of ground is found, by its name.
    sea = sea_level(work)
    for (x, z), y in survey(work).items():
        kind = work.kind_at(x, y, z)
        if kind and y >= sea:
            highest[kind.__name__] = max(y, highest.get(kind.__name__, y))
    if len(highest) < 2:
        return False
    if "Snow" in highest and highest["Snow"] < highest.get("Stone", 0):
        return "The stone is above the snow. Which of them goes with the bigger number?"
    if len(highest) >= 4:
        return True
    if "Stone" in highest and "Snow" not in highest:
        return "There is no snow. Is the peak high enough, and does the test for snow come first?"
    missing = [name for name in ("Sand", "Snow", "Stone", "Grass") if name not in highest]
    return f"There is no {missing[0].lower()} yet. Each kind of ground needs heights of its own."


def survey(work: Work) -> dict[tuple[int, int], int]:
    """The height of every other column, by its x and z."""
    half = max(work.blocks.high.x, 0) // 2
    across = range(-2 * half, 2 * half + 1, 2)
    return {(x, z): work.top(x, z) for x in across for z in across}


def sea_level(work: Work) -> int:
    return int(work.variables.get("SEA_LEVEL", 6))
