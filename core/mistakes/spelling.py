"""Catch a misspelt attribute, which Python would otherwise create in silence.

A learner may also add attributes of their own, so it takes a very near miss, which none of
their code reads, and even that is only a notice.
"""

import dis
from collections.abc import Collection, Mapping
from functools import lru_cache
from types import CodeType
from typing import ClassVar

from core.mistakes.notices import is_learners, notice, running_scene
from core.mistakes.taken_names import check_settable

# Words in their own right, though each is one letter away from a name that Blockyard knows.
REAL_WORDS = {
    *("beach", "each", "iron", "pain", "paid", "pants", "party", "paths", "point", "print"),
    *("react", "seed", "shed", "side", "sold", "spend", "steed", "thank", "thick", "thing"),
    *("wealth", "turning", "dying", "lying", "frying", "arts", "darts", "carts", "ports"),
    *("healthy", "speedy", "sized", "sizes", "seeds", "parks", "past", "icons", "faint"),
    *("night", "right", "fight", "sight", "might", "tight", "eight", "lights", "flight", "slight"),
    *("glows", "grows", "blows", "slows", "flaws", "flow", "floors", "walls", "balls", "calls"),
    *("fills", "fails", "fall", "part", "hours", "four", "tour", "your", "star", "stars", "smart"),
    *("adder", "ladders", "larder", "madder", "sadder"),
}
OTHER_NAMES = {
    "think": ("thinking",),
    "on_defeat": ("on_death", "on_die", "on_defeated", "on_killed"),
    "on_touch": ("on_collide", "on_collision", "on_bump", "on_contact"),
    "on_hit": ("hit", "when_hit", "on_land", "on_collide", "on_impact"),
    "flying": ("fly", "can_fly", "is_flying"),
    "jump_height": ("jump_power", "jump_force", "jump_strength"),
}


def check_new_name(
    name: str, known: Collection[str], kind: type, guesses: Mapping[str, str], member: bool = False
) -> None:
    """Mention a name that is among the `guesses`, or nearly known, unless the scene reads it."""
    if name.startswith("_") or name in known or (name in REAL_WORDS and name not in guesses):
        return
    if name in guesses:
        message, hint = _no_setting(kind, name), guesses[name]
    elif meant := next((word for word in known if _is_slip(name, word)), None):
        message = f"A {kind.__name__} has nothing called {name}, so this would never be used."
        hint = f"Did you mean {meant}?"
    else:
        return
    if not is_read(name, member):
        notice(message, hint, member=name if member else "")


def is_read(name: str, in_class: bool = False) -> bool:
    """Whether the running scene has a use of its own for an attribute of this name."""
    return any(_reads(code, name, in_class) for code in running_scene().code)


class SpellChecked:
    """A base for objects whose attributes a scene sets: `player.flyng = True` gets a notice."""

    _guesses: ClassVar[Mapping[str, str]] = {}  # Names that learners try, and a hint for each.
    _false_settings: ClassVar[Collection[str]] = ()  # Those of them that they try to set.
    _doubtful_settings: ClassVar[Collection[str]] = ()  # Likewise, if no code reads them.

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_") and name not in self.__dict__:
            self._check_new(name, value)
        super().__setattr__(name, value)

    def _check_new(self, name: str, value: object) -> None:
        kind = type(self)
        if hasattr(kind, name):
            check_settable(name, getattr(kind, name), value)
        elif name in self._false_settings:
            notice(_no_setting(kind, name), self._guesses[name])
        else:
            settings = [n for n in dir(kind) if _is_our_setting(getattr(kind, n, None))]
            guesses = self._guesses if name in self._doubtful_settings else {}
            check_new_name(name, settings, kind, guesses)


def _no_setting(kind: type, name: str) -> str:
    return f"A {kind.__name__} has no setting called {name}."


def _is_our_setting(member: object) -> bool:
    return isinstance(member, property) and bool(member.fset) and not is_learners(member.fset)


def _is_slip(typed: str, word: str) -> bool:
    """Whether they differ only in capitals and underscores, and a letter or two."""
    if typed in OTHER_NAMES.get(word, ()):
        return True
    if typed[-1].isdigit() or any(part == word for part in typed.split("_")):
        return False  # speed2 and max_speed are meant.
    a, b = (text.lower().replace("_", "") for text in (typed, word))
    return _distance(a, b) <= (2 if len(b) > 7 else 1)


def _distance(a: str, b: str) -> int:
    """How many letters must be added, dropped, changed or swapped to turn one into the other."""
    rows = [list(range(len(b) + 1))]
    for i, letter in enumerate(a, start=1):
        row = [i]
        for j, other in enumerate(b, start=1):
            best = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            if i > 1 and j > 1 and (letter, a[i - 2]) == (b[j - 2], other):
                best = min(best, rows[-2][j - 2] + 1)
            row.append(best)
        rows.append(row)
    return rows[-1][-1]


@lru_cache(maxsize=256)  # Each creature of a crowd may ask the same.
def _reads(code: CodeType, name: str, in_class: bool) -> bool:
    """After a dot, as text for getattr, or for a member, by itself in the body of a class."""
    loads = {"LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR", "LOAD_NAME" if in_class else ""}
    if name in code.co_names and any(
        step.argval == name and step.opname in loads for step in dis.get_instructions(code)
    ):
        return True
    if "getattr" in code.co_names and name in code.co_consts:
        return True
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return any(_reads(each, name, in_class) for each in inner)
