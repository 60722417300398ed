"""One file of a scene, to be shown over its game."""

from typing import NamedTuple

from core.mistakes.errors import Problem


class Listing(NamedTuple):
    """Lines are numbered from 1."""

    name: str
    text: str
    changed: frozenset[int] = frozenset()  # The lines that the last save added or changed.
    cuts: frozenset[int] = frozenset()  # The lines from above which it took some away.
    problem: Problem | None = None
    sought: int | None = None  # The line that the player asked to see.
