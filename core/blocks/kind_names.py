"""Which of several kinds with one class name is "Wool", and which "Wool 2", from load to load.

Builds know their kind by that name alone, so it must stay with the kind when others are put in,
taken out or moved. A kind is recognised by its look or, if that was edited, by its place.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, product
from math import dist

MOST_ABSENT = 2_000  # Kinds that are remembered though the scene no longer has them.


@dataclass(frozen=True)
class KindRecord:
    family: str  # The class's own name.
    look: str  # A fingerprint of its paint and settings.
    color: tuple[int, int, int]
    removed: bool = False  # Its family went on without it, so only its look can bring it back.


class KindNames:
    """`records` is what to remember for the next load: each name given, in the kinds' order."""

    def __init__(self, remembered: Mapping[str, KindRecord]) -> None:
        self.records = dict(remembered)
        self.unsure: set[str] = set()  # Families in which a kind was not known by its look.
        self._given: set[str] = set()

    def take_back(self, names: Iterable[str]) -> None:
        """These kinds have gone with their level, and will want their names again."""
        self._given.difference_update(names)

    def name_all(self, kinds: Sequence[KindRecord]) -> list[str]:
        """The names of the kinds that a load or a level has made."""
        found: dict[int, str] = {}
        families = {kind.family for kind in kinds}
        given = {name: kind for name, kind in self.records.items() if name in self._given}
        free = {name: kind for name, kind in self.records.items() if name not in given}
        for family in families:
            members = [index for index, kind in enumerate(kinds) if kind.family == family]
            old = {name: kind for name, kind in free.items() if kind.family == family}
            for member, name in _recognise(old, [kinds[index] for index in members]).items():
                found[members[member]] = name
                if len(old) + len(members) > 2 and old[name].look != kinds[members[member]].look:
                    self.unsure.add(family)
        absent = [
            (name, replace(kind, removed=True) if kind.family in families else kind)
            for name, kind in free.items()
            if name not in found.values()
        ]
        present: dict[str, KindRecord] = {}
        for index, kind in enumerate(kinds):
            present[found.get(index) or _unused(kind.family, self.records, present)] = kind
        self.records = given | present | dict(absent[:MOST_ABSENT])
        self._given.update(present)
        return list(present)

    def name_one(self, kind: KindRecord) -> str:
        """The name of a kind made in play, when the rest of its family may be yet to come."""
        family = [name for name, old in self.records.items() if old.family == kind.family]
        same = [name for name in family if self.records[name].look == kind.look]
        free = [name for name in (family if len(family) == 1 else same) if name not in self._given]
        name = free[0] if free else _unused(kind.family, self.records)
        self.records[name] = kind
        self._given.add(name)
        return name


def _unused(family: str, *taken: Container[str]) -> str:
    names = chain([family], (f"{family} {number}" for number in count(2)))
    return next(name for name in names if name and not any(name in each for each in taken))


def _recognise(old: Mapping[str, KindRecord], new: Sequence[KindRecord]) -> dict[int, str]:
    """For each of a family's kinds that was there before, its place in `new` and its name."""
    found: dict[int, str] = {}
    left = dict(old)

    def pair(index: int, name: str) -> None:
        if index not in found and name in left:
            found[index] = name
            del left[name]

    last = [name for name, kind in old.items() if not kind.removed]
    in_place = list(enumerate(last)) if len(last) == len(new) else []
    for index, name in chain(in_place, product(range(len(new)), old)):
        if new[index].look == old[name].look:
            pair(index, name)

    if len(new) == 1:  # A kind that is alone of its name goes by that name.
        pair(0, new[0].family)

    # The rest were repainted, put in or taken out. A repainted one has kept its neighbour.
    old_runs = _runs([None if name in left else name for name in last])
    new_runs = _runs([found.get(index) for index in range(len(new))])
    for neighbour, places in old_runs.items():
        indices, names = new_runs.get(neighbour, []), [last[place] for place in places]
        if len(indices) == len(names):
            pairs = list(zip(indices, names, strict=True))
        else:
            pairs = list(product(indices, names))
            pairs.sort(key=lambda each: dist(new[each[0]].color, old[each[1]].color))
        for index, name in pairs:
            pair(index, name)
    for index, name in in_place:  # Or its neighbours moved round it.
        pair(index, name)
    return found


def _runs(names: Sequence[str | None]) -> dict[str | None, list[int]]:
    """The places that have no name, grouped by the name that they follow."""
    runs: dict[str | None, list[int]] = {}
    neighbour = None
    for place, name in enumerate(names):
        if name is None:
            runs.setdefault(neighbour, []).append(place)
        else:
            neighbour = name
    return runs
