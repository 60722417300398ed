"""A rule that is cut short at a `yield` may have been about to put back a block that it took."""

from collections.abc import Iterable

from blockyard.simulation.rules.scheduler import RuleScheduler, Task
from core.blocks.edits import Edits

MOST_YIELDS = 100  # That one rule is followed through. It may well go on for ever.
MOST_IN_ALL = 2_000

PutBack = dict[tuple[int, int, int], int]


def wind_up(rules: RuleScheduler, edits: Edits, tasks: Iterable[Task]) -> PutBack:
    """End these rules. Of what they had left to do to the blocks, do only the putting back.

    The only way to know is to run them on without waiting. One that changed no block is not run.
    """
    grid, put_back, turns = edits.grid, PutBack(), MOST_IN_ALL
    for task in tasks:
        taken = {cell: was for cell, was in task.overwritten.items() if grid.at(*cell) != was}
        if taken and turns > 0:
            played = edits.snapshot()
            for _ in range(MOST_YIELDS):
                turns -= 1
                task.overwritten.clear()
                goes_on = rules.hurry_unheard(task)
                for cell in task.overwritten.keys() & taken.keys():
                    if grid.at(*cell) == taken[cell]:
                        put_back[cell] = taken.pop(cell)
                if not (goes_on and taken):
                    break
            edits.restore(played)
        rules.end(task)
    for cell, block in put_back.items():
        edits.write_cell(*cell, block)
    return put_back
