"""Values that last through reloads and are saved: a score, an inventory, a mode."""

from collections.abc import Callable, Mapping
from typing import Any

from core.mistakes.errors import Mistake, did_you_mean
from core.saves.format import KeptValue
from core.saves.kept_values import snapshot


class Kept:
    """What `game.keep` returns. Each value is an attribute."""

    def __repr__(self) -> str:
        return ", ".join(f"{name}: {value}" for name, value in vars(self).items())

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        raise _not_kept(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in self.__dict__:
            raise _not_kept(self, name)
        snapshot(name, value)  # Refuse what cannot be saved now, at the line that is to blame.
        self.__dict__[name] = value


class KeptStore:
    """Remembers a value until its default is edited, even while no line of the scene keeps it."""

    def __init__(self, remembered: Mapping[str, KeptValue]) -> None:
        self.values = Kept()
        self._saved = dict(remembered)

    def keep(self, /, **defaults: object) -> Kept:
        for name, default in defaults.items():
            self._keep(name, default)
        return self.values

    def _keep(self, name: str, default: object) -> None:
        default = snapshot(name, default)
        values, old = vars(self.values), self._saved.get(name, KeptValue(default, default))
        if name in values and _same(old.default, default):
            return
        played = values.get(name, old.value)
        value: Any = snapshot(name, _follow_edit(played, old.default, default))
        if isinstance(played, dict) and isinstance(old.default, dict) and isinstance(default, dict):
            for key in dict.fromkeys([*old.default, *default]):
                now, was, new = (_only(key, each) for each in (played, old.default, default))
                if (earlier := self._swap(f"{name} ({key!r})", now, was, new)) is not None:
                    value.pop(key, None)
                    value |= earlier.value if isinstance(earlier.value, dict) else {}
        elif earlier := self._swap(f"{name} (before)", played, old.default, default):
            value = earlier.value
        self._saved[name] = KeptValue(value, default)
        values[name] = snapshot(name, value)

    def _swap(self, entry: str, played: object, old: object, new: object) -> KeptValue | None:
        """When a default is edited, set the played value aside. Return one that the edit undoes."""
        if _same(old, new):
            return None
        earlier = self._saved.get(entry)
        is_undone = earlier is not None and _same(earlier.default, new)
        if is_undone:
            del self._saved[entry]
        if not _same(played, old):
            self._saved[entry] = KeptValue(snapshot(entry, played), old)
        return earlier if is_undone else None

    def snapshot(self) -> tuple[dict[str, KeptValue], list[Mistake]]:
        """A value that can no longer be saved keeps its last good state, and is complained of."""
        complaints = []
        for name, value in vars(self.values).items():
            try:
                self._saved[name] = KeptValue(snapshot(name, value), self._saved[name].default)
            except Mistake as mistake:
                complaints.append(mistake)
        return dict(self._saved), complaints

    def bookmark(self) -> Callable[[], None]:
        """Returns a function that undoes each change from now on, but for an edited default."""
        self.snapshot()
        held = dict(vars(self.values))  # The scene may have variables of its own for these.

        def go_back() -> None:
            for name, value in vars(self.values).items():
                earlier = snapshot(name, self._saved[name].value)
                vars(self.values)[name] = _refilled(held.get(name, value), earlier)

        return go_back


def _only(key: object, table: dict[Any, Any]) -> dict[Any, Any]:
    return {key: table[key]} if key in table else {}


def _refilled(holder: object, value: object) -> object:
    """`value`, in the very list, set or dictionary `holder` if that is one."""
    if isinstance(holder, list) and isinstance(value, list):
        holder[:] = value
    elif isinstance(holder, dict | set) and type(holder) is type(value):
        holder.clear()
        holder.update(value)
    else:
        return value
    return holder


def _follow_edit(played: object, old: object, new: object) -> object:
    """What a value becomes when its default goes from `old` to `new`: a dictionary, key by key."""
    if _same(old, new):
        return played
    if not (isinstance(played, dict) and isinstance(old, dict) and isinstance(new, dict)):
        return new
    value = {}
    for key, default in new.items():
        if key in old and key in played:
            value[key] = _follow_edit(played[key], old[key], default)
        elif key not in old or not _same(old[key], default):  # Else play took it out.
            value[key] = default
    return value | {key: item for key, item in played.items() if key not in old and key not in new}


def _same(old: object, new: object) -> bool:
    """Going from 1 to True is an edit, though Python calls them equal."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_same(old[key], new[key]) for key in old)
    return old is new or (type(old) is type(new) and old == new)


def _not_kept(kept: Kept, name: str) -> Mistake:
    hint = did_you_mean(name, vars(kept), f"Give it a first value: game.keep({name}=0)")
    return Mistake(f"No value called {name} is kept.", hint)
