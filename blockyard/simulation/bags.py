"""The counts in a game's bags, each saved under the variable that holds its bag."""

from collections.abc import Callable, Mapping, Sequence

from blockyard.simulation.kept import KeptStore
from core.saves.format import KeptValue

Counts = dict[str, int]

NO_VARIABLE = "bag {}"  # Numbered in the order that bags are made, as all were in save format 2.


class Bags(KeptStore):
    def __init__(self, remembered: Mapping[str, KeptValue]) -> None:
        super().__init__(remembered)
        self.without_variable = 0
        self._made: list[Callable[[], Counts]] = []

    @property
    def names(self) -> list[str]:
        return list(vars(self.values))

    @property
    def waiting(self) -> list[str]:
        """The saved bags that the file has no place for."""
        return [name for name in self._saved if name not in self.names]

    def add(self, first: Counts, ways_to_it: Callable[[], list[str]]) -> Callable[[], Counts]:
        """A new bag is in no variable yet, so its counts are fetched when they are first used."""
        number, counts = len(self._made) + 1, None

        def fetch() -> Counts:
            nonlocal counts
            if counts is None:
                counts = self._open(first, ways_to_it(), NO_VARIABLE.format(number))
            return counts

        self._made.append(fetch)
        return fetch

    def open_all(self) -> None:
        for fetch in self._made:
            fetch()

    def _open(self, first: Counts, ways: Sequence[str], numbered: str) -> Counts:
        free = [way for way in ways if way not in self.names]
        # A dictionary's key says more than a variable, which may only be that of a loop.
        free.sort(key=lambda way: (way not in self._saved, not way.endswith("']")))
        name = free[0] if free else numbered
        self.without_variable += not free
        if name not in self._saved and (old := self._saved.get(numbered)) and old.default == first:
            self._saved[name] = self._saved.pop(numbered)
        if (old := self._saved.get(name)) and isinstance(old.default, dict):
            # Starting with none of a kind is the same, whether or not the file lists that kind.
            self._saved[name] = KeptValue(old.value, _with_zeros(old.default, first))
            first = _with_zeros(first, old.default)
        counts: Counts = getattr(self.keep(**{name: first}), name)
        return counts


def _with_zeros(counts: Counts, other: Counts) -> Counts:
    return counts | {kind: 0 for kind, count in other.items() if not (count or kind in counts)}
