"""The player's speed, look and the like: what the file set, what a level set, and what play did."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal, NamedTuple

from entities.player import Character

VELOCITY = ("velocity_x", "velocity_y", "velocity_z")
MOTION = ("speed", "jump_height", "gravity", "step_up", "reach", "flying", "distance", *VELOCITY)
LOOK = "look_name"
NAMES = (*MOTION, LOOK)
SET_ASIDE = "{} (before)"  # A played value that an edit replaced, in case the edit is undone.

Value = float | str
Reading = tuple[Value, ...]  # A value for each of the names.
Outcome = Literal["waits", "finished", "cut short"]

_read = attrgetter(*(f"settings.{name}" for name in MOTION), LOOK)


class Ability(NamedTuple):
    """As it is saved. Each played value comes with what was set, so that an edit can be noticed."""

    outside_level: Value
    set_by_file: Value
    in_level: Value
    set_by_level: Value


@dataclass
class _Loan:
    """A value that waiting rules have changed, and may be going to change back."""

    before: Value
    lent: Value
    rules: set[object] = field(default_factory=set)


class Abilities:
    def __init__(self, character: Character) -> None:
        self._character = character
        self.by_file = self._by_level = self.read()
        self._outside_level: dict[str, Value] = {}  # What to go back to, for each that it changed.
        self._set_aside: dict[str, Ability] = {}
        self._loans: dict[str, _Loan] = {}

    @property
    def speed_by_file(self) -> float:
        return float(self.by_file[NAMES.index("speed")])

    def read(self) -> Reading:
        reading: Reading = _read(self._character)
        return reading

    def put(self, name: str, value: Value) -> None:
        setattr(self._character if name == LOOK else self._character.settings, name, value)

    def set_by_level(self) -> dict[str, Value]:
        return {name: self._by_level[NAMES.index(name)] for name in self._outside_level}

    def saved(self) -> dict[str, Ability]:
        """Those that play has changed. What a waiting rule has only lent is left out."""
        saved = dict(self._set_aside)
        for name, by_file, by_level in zip(NAMES, self.by_file, self._by_level, strict=True):
            value, loan = self._value_of(name), self._loans.get(name)
            if loan and loan.lent == value:
                value = loan.before
            outside = self._outside_level.get(name, value)
            if (outside, value) != (by_file, by_level):
                saved[name] = Ability(outside, by_file, value, by_level)
        return saved

    def resume(self, saved: Mapping[str, Ability]) -> None:
        """The file's own lines have run. A played value comes back unless they were edited."""
        self.by_file = self._by_level = self.read()
        for name, by_file in zip(NAMES, self.by_file, strict=True):
            aside = SET_ASIDE.format(name)
            for ability in filter(None, (saved.get(aside), saved.get(name))):
                if ability.set_by_file == by_file:
                    self.put(name, ability.outside_level)
                else:
                    self._set_aside[aside] = ability

    def write(self, reading: Reading) -> None:
        for name, value in zip(NAMES, reading, strict=True):
            self.put(name, value)

    @contextmanager
    def laying_level(self, saved: Mapping[str, Ability]) -> Iterator[None]:
        """What one level's function sets lasts until the next one runs."""
        for name, value in self._outside_level.items():
            self.put(name, value)
        before = self.read()
        try:
            yield
        finally:
            self._by_level = self.read()
            changes = zip(NAMES, before, self._by_level, strict=True)
            self._outside_level = {name: old for name, old, new in changes if old != new}
        for name in NAMES:
            if (ability := saved.get(name)) and self._value_of(name) == ability.set_by_level:
                self.put(name, ability.in_level)

    def follow(self, rule: object, before: Reading, outcome: Outcome) -> None:
        """After a rule has run from one yield to the next. One that is cut short gives back."""
        after = self.read()
        if after == before and not self._loans:
            return
        for name, old, new in zip(NAMES, before, after, strict=True):
            loan = self._loans.get(name)
            if new != old and outcome == "waits":
                loan = self._loans.setdefault(name, _Loan(old, old))
                loan.rules.add(rule)
            if loan is None or rule not in loan.rules:
                continue
            if loan.lent != old:  # Another rule has set it for good in the meantime.
                loan.before = old
            loan.lent = new
            if outcome != "waits":
                loan.rules.remove(rule)
            if not loan.rules:
                del self._loans[name]
                if outcome == "cut short" and new == old:  # Or its `finally` has seen to it.
                    self.put(name, loan.before)

    def _value_of(self, name: str) -> Value:
        return self.read()[NAMES.index(name)]
