"""Kept values that can no longer be saved, and the lines that made them so.

`kept.towers = tower` is refused as it runs, but nothing sees `kept.towers.append(tower)`.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from types import FrameType
from typing import Any

from blockyard.api import current_load
from blockyard.scripting.sources import Location
from blockyard.simulation.values import Values
from core.mistakes.errors import Mistake, Problem

LONGEST_WATCH = 3  # Seconds.


def spoilt(values: Values) -> list[Mistake]:
    return [mistake for store in values for mistake in store.snapshot()[1]]


@contextmanager
def watching_lines() -> Iterator[dict[str, Problem]]:
    """Look at the values after each line of a scene. Gives each complaint's line, by message."""
    found: dict[str, Problem] = {}
    deadline = monotonic() + LONGEST_WATCH

    def on_call(frame: FrameType, event: str, argument: object) -> Any:
        load, file = current_load.active.get(), frame.f_code.co_filename
        if load is None or file not in load.script.sources.by_file:
            return None
        line = frame.f_lineno

        def after_a_line(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal line
            if monotonic() > deadline:
                sys.settrace(None)
            for each in spoilt(load.values):
                if each.message not in found:
                    place = Location(file, line)
                    found[each.message] = load.script.sources.problem(
                        place, each.message, each.hint
                    )
            line = frame.f_lineno
            return after_a_line

        return after_a_line

    other_tracer = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield found
    finally:
        sys.settrace(other_tracer)
