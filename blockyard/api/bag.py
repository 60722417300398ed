"""`Bag`: what `game.inventory` gives."""

from collections.abc import Callable, Iterator
from typing import Any

from core.mistakes import guesses
from core.mistakes.errors import Mistake, example
from core.mistakes.spelling import SpellChecked
from core.mistakes.values import number, show
from entities.item import Carried, check_carried
from entities.player import Player

MOST_OF_A_KIND = 1_000_000_000


class Bag(SpellChecked):
    """How many there are of each kind of block or item. Saves know the kinds by name."""

    _guesses = guesses.BAG

    def __init__(
        self, counts: Callable[[Player | None], dict[str, int]], name_of: Callable[[Carried], str]
    ) -> None:
        self._counts, self._name_of = counts, name_of

    def __repr__(self) -> str:
        return ", ".join(f"{n} {name}" for name, n in self._counts(None).items() if n) or "nothing"

    def __getitem__(self, kind: Carried | Player) -> Any:
        """How many of a kind it holds. `bag[other]` is another player's bag."""
        if isinstance(kind, Player):
            counts = self._counts(kind)
            return Bag(lambda player: counts, self._name_of)
        check_carried(kind)
        return self._counts(None).get(self._name_of(kind), 0)

    def __setitem__(self, kind: Carried, count: int) -> None:
        check_carried(kind)
        self._counts(None)[self._name_of(kind)] = to_count(count)

    def __contains__(self, kind: Carried) -> bool:
        return bool(self[kind])

    def __iter__(self) -> Iterator[Carried]:
        raise Mistake(
            "A loop cannot go through a bag.", "Loop over kinds: for kind in [Wood, Key]:"
        )

    @example("bag.give(Wood, 3)")
    def give(self, kind: Carried, count: int = 1) -> None:
        self[kind] = min(self[kind] + to_count(count), MOST_OF_A_KIND)

    @example("bag.take(Wood, 3)")
    def take(self, kind: Carried, count: int = 1) -> bool:
        """False, and nothing is taken, if there are too few."""
        left: int = self[kind] - to_count(count)
        if left >= 0:
            self[kind] = left
        return left >= 0


def to_count(value: object) -> int:
    count = number(value, "The count", 0, MOST_OF_A_KIND)
    if count != int(count):
        raise Mistake(f"A count is a whole number, not {show(value)}.", "Try round(...) on it.")
    return int(count)
