"""How a flowing block's name says where it is in its stream.

"Water" is a source, "Water#3" is three cells from one, and "Water#8" is falling. These are
Minecraft's data values, which keep 8 to 15 for falling, so "Water#16" is eight cells away.
"""

from core.blocks.palette import TAG

SOURCE = 0
FALLING = -1

_FALLING_TAGS = range(8, 16)


def distance_of(name: str) -> int:
    """How many cells a block is from where it began to spread, or SOURCE, or FALLING."""
    tag = name.partition(TAG)[2]
    number = int(tag) if tag.isdecimal() and len(tag) <= 2 else SOURCE
    if number in _FALLING_TAGS:
        return FALLING
    return number if number < _FALLING_TAGS.start else number - len(_FALLING_TAGS)


def name_at(kind_name: str, distance: int) -> str:
    """The name of a block that has flowed this far, or is FALLING."""
    if distance == FALLING:
        return f"{kind_name}{TAG}{_FALLING_TAGS.start}"
    skipped = 0 if distance < _FALLING_TAGS.start else len(_FALLING_TAGS)
    return f"{kind_name}{TAG}{distance + skipped}"


def depth_of(name: str, flows: int | None) -> float:
    """The share of its cell that a block fills. A stream gets shallower as it spreads."""
    distance = distance_of(name)
    if flows is None or distance in (SOURCE, FALLING):
        return 1.0
    return 1 - min(distance, flows) / (flows + 1)
