"""A game's levels: which one is laid, and the edits of the others."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from blockyard.simulation.rules.scheduler import Rule, Task
from core.blocks.patches import Patch
from core.blocks.regions import ChunkKey
from core.mistakes.errors import Mistake

MOST_LEVELS = 100
NO_LEVEL = ""  # The name under which a game without levels has its edits.

Patches = Mapping[ChunkKey, Patch]


class Levels:
    def __init__(self) -> None:
        self.functions: dict[str, Rule] = {}  # In order, by the name that a save knows.
        self.current = NO_LEVEL
        self.wanted: str | None = None  # A change waits until no rule is running.
        self.wanted_by: Task | None = None
        self.first = NO_LEVEL  # Where the scene says to begin, so that an edit can be noticed.
        self.is_resumed = True  # Whether the load began in the level that was being played.
        self.has_changed = False  # Whether play has gone to another level since.
        self.edits: dict[str, Patches] = {}  # Of every level but the current one.
        self.authors: dict[str, Patches] = {}  # Of those edits, in a shared world.
        self._set_by_level: list[tuple[object, str, Any, Any]] = []

    @property
    def names(self) -> list[str]:
        return list(self.functions) or [NO_LEVEL]

    @property
    def following(self) -> str | None:
        later = self.names[self.names.index(self.current or self.names[0]) + 1 :]
        return later[0] if later else None

    def add(self, function: Rule) -> None:
        if len(self.functions) >= MOST_LEVELS:
            raise Mistake(f"A game can have {MOST_LEVELS} levels.", "Is this inside a loop?")
        name = unique = getattr(function, "__name__", "level")
        copies = 1
        while unique in self.functions:
            copies += 1
            unique = f"{name} {copies}"
        self.functions[unique] = function

    def resume(self, edits: Mapping[str, Patches], was: str, first: str) -> bool:
        """Take over from a load that was in `was`, and whose file said to begin at `first`.

        Returns whether the file now says to begin somewhere else.
        """
        self.edits = dict(edits)
        self.first, self.wanted = self.wanted or NO_LEVEL, None
        is_sent = bool(self.first) and self.first != first
        self.current = was if was in self.names and not is_sent else self.first or self.names[0]
        self.is_resumed = self.current == was
        return is_sent and not self.is_resumed

    @contextmanager
    def noting_settings(self, *holders: object) -> Iterator[None]:
        """Note what a level's function sets on these objects, or adds to their lists."""
        before = [{name: _copy(value) for name, value in vars(each).items()} for each in holders]
        try:
            yield
        finally:
            self._set_by_level = [
                (holder, name, old, _copy(getattr(holder, name)))
                for holder, values in zip(holders, before, strict=True)
                for name, old in values.items()
                if getattr(holder, name) != old
            ]

    def take_back_settings(self) -> None:
        """So that a level is the same, whichever one came before it."""
        for holder, name, old, new in self._set_by_level:
            if isinstance(old, list):
                added = {id(item) for item in new} - {id(item) for item in old}
                old = [item for item in getattr(holder, name) if id(item) not in added]
            setattr(holder, name, old)
        self._set_by_level = []


def _copy(value: object) -> object:
    return value[:] if isinstance(value, list) else value
