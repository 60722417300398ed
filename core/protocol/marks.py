"""How a pupil is getting on with one step of a lesson."""

from typing import NamedTuple


class Mark(NamedTuple):
    title: str
    done: bool
    nudge: str = ""
