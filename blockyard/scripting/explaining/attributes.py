"""Names after a dot that are not there, or cannot be changed."""

import ast
import inspect
from collections.abc import Iterable
from types import ModuleType

from blockyard.scripting.explaining.failure import Advice, Failure, kind, listed, quote
from blockyard.scripting.explaining.no_effect import is_ours
from core.mistakes.errors import misspelt, nearest
from core.mistakes.guesses import BY_TUPLE

ENGINE_PACKAGES = {"ursina", "panda3d", "direct"}
FROM_OTHER_LANGUAGES = {"push": "append", "add": "append", "append": "add"}
SHORT_LIST = 12  # Names. Blockyard's own things list theirs however many there are.


def explain_attribute(failure: Failure) -> Advice | None:
    if failure.says(r"has no setter|can't set attr|cannot assign to field|read-?only"):
        return Advice(
            f"{quote(failure.node, 'This')} can be read, but not changed.",
            "Make a new value, or keep your own copy in a variable and change that.",
        )
    found = failure.says(r"(?:'([\w.]+)' object )?has no attribute '(\w+)'")
    name = found[2] if found else getattr(failure.error, "name", None)
    if not name:
        return None
    if found and found[1] == "NoneType":
        subject = quote(failure.subject, "the value")
        return Advice(
            f"{quote(failure.subject, 'A value used here')} is None (nothing), "
            f"so it has no .{name}.",
            f"Check that there is something first: if {subject}:",
        )

    owner = getattr(failure.error, "obj", None)
    if owner is None:  # Python does not say whose attribute it was when setting one fails.
        owner = failure.value_of(failure.subject)
    called = _title(owner) if owner is not None else quote(failure.subject, "This")
    return Advice(f"{called} has nothing called {name}.", _guess(name, owner, failure))


def meant_by(name: str, owner: object) -> str | None:
    """The name that was probably wanted, in place of one that `owner` has not got."""
    names = own_names(owner)
    if FROM_OTHER_LANGUAGES.get(name) in names:
        return FROM_OTHER_LANGUAGES[name]
    return misspelt(name, names) or nearest(name, public(dir(owner)), cutoff=0.8)


def own_names(owner: object) -> list[str]:
    """An object's public names, without the hundreds it may inherit from Ursina and Panda3D."""
    classes = (owner if isinstance(owner, type) else type(owner)).__mro__
    own = [c for c in classes if c.__module__.partition(".")[0] not in ENGINE_PACKAGES]
    if own == list(classes) or own == [object]:
        return public(set(dir(owner)) - set(dir(tuple) if hasattr(owner, "_fields") else ()))
    names: set[str] = set()
    for cls in own:
        names.update(vars(cls), inspect.get_annotations(cls))
        for method in filter(inspect.isfunction, vars(cls).values()):
            names.update(set(method.__code__.co_names) & set(getattr(owner, "__dict__", ())))
    return public(names)


def public(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("_"))


def _title(owner: object) -> str:
    if isinstance(owner, ModuleType):
        return f"The module {owner.__name__}"
    if isinstance(owner, type):
        return f"The class {owner.__name__}"
    words = kind(type(owner).__name__)
    return words[0].upper() + words[1:]


def _guess(name: str, owner: object, failure: Failure) -> str:
    guesses = getattr(type(owner), "_guesses", BY_TUPLE.get(type(owner).__name__, {}))
    if hint := guesses.get(name):
        return str(hint)
    if inspect.isroutine(owner) and not isinstance(failure.subject, ast.Call):
        return f"Call it first, with brackets: {quote(failure.subject, 'name')}().{name}"
    if name in ("length", "len", "size") and hasattr(owner, "__len__"):
        return f"Did you mean len({quote(failure.subject, '...')})?"
    if match := meant_by(name, owner):
        return f"Did you mean {match}?"
    if isinstance(failure.subject, ast.Name) and failure.subject.id == "self":
        return f"Give it a starting value in the class, such as {name} = 0."
    names = own_names(owner)
    if 0 < len(names) <= SHORT_LIST or any(map(is_ours, type(owner).__mro__)):
        return f"It has {listed(names)}."
    return "Check the spelling, and that the thing before the dot is what you think it is."
