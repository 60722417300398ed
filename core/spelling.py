"""Catch a misspelt attribute, which Python would otherwise create in silence."""

import dis
import inspect
from collections.abc import Collection, Iterator
from types import CodeType

from core.errors import Mistake, nearest


def check_spelling(name: str, known: Collection[str], owner: str, *, member: bool = False) -> None:
    """Refuse a new name that is nearly a known one, unless some running code reads it."""
    if name.startswith("_") or name in known:
        return
    meant = nearest(name, known, cutoff=0.74)
    if meant and not any(_reads(code, name) for code in _code_in_use()):
        raise Mistake(
            f"{owner} has nothing called {name}, so this would never be used.",
            f"Did you mean {meant}?",
            member=name if member else "",
        )


class Spelt:
    """A base for objects whose attributes a scene sets: `player.flyng = True` is reported."""

    def __setattr__(self, name: str, value: object) -> None:
        kind = type(self)
        if name[0] != "_" and name not in self.__dict__:
            found = getattr(kind, name, None)
            if inspect.isfunction(found):
                raise Mistake(
                    f"{name} is something to call, not something to set.", f"Write {name}(...)."
                )
            if isinstance(found, property) and found.fset is None:
                raise Mistake(f"{name} can be read, but not changed.", "Take this line out.")
            check_spelling(name, [*dir(kind), *self.__dict__], kind.__name__)
        super().__setattr__(name, value)


def _code_in_use() -> Iterator[CodeType]:
    """The scene's code, as far as it can be reached from the calls now under way."""
    frame = inspect.currentframe()
    while frame:
        if frame.f_globals.get("__package__") in (None, "") or "Mob" in frame.f_globals:
            yield frame.f_code
            for value in list(frame.f_globals.values()):
                for item in vars(value).values() if isinstance(value, type) else [value]:
                    if inspect.isfunction(item) and item.__globals__ is frame.f_globals:
                        yield item.__code__
        frame = frame.f_back


def _reads(code: CodeType, name: str) -> bool:
    if name in code.co_names and any(
        step.argval == name and step.opname.startswith("LOAD_") and step.opname != "LOAD_CONST"
        for step in dis.get_instructions(code)
    ):
        return True
    return any(_reads(inner, name) for inner in code.co_consts if isinstance(inner, CodeType))
