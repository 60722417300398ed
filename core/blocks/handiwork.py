"""Which blocks the player built by hand, so that none is taken before the history has it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from core.blocks.grid import Mask

Part = tuple[slice, ...]

_RECORDED, _LAST_AGE = 1, 255


class Handiwork:
    """Each cell holds 0, or the age in which it was built. A new age begins with each moment."""

    def __init__(self, shape: tuple[int, int, int]) -> None:
        self._by_hand = True  # Whether what is being written now is the player's doing.
        self.before_loss: Callable[[], None] = lambda: None  # Of a block that is in no moment.
        self.has_unrecorded = False
        self.taken = 0  # How many have been taken or replaced, in all.
        self._age = _RECORDED + 1
        self._ages = np.zeros(shape, np.uint8)
        self._age_at = self._ages.data  # The same memory: far quicker for a single cell.

    @property
    def has_been_added_to(self) -> bool:
        return self.has_unrecorded or self._age > _RECORDED + 1

    @contextmanager
    def counting(self, *, by_hand: bool) -> Iterator[None]:
        """Say whose doing the writes inside the `with` are: the player's, or the game's own."""
        outer, self._by_hand = self._by_hand, by_hand
        try:
            yield
        finally:
            self._by_hand = outer

    def count_as_recorded(self) -> None:
        if self.has_unrecorded:
            self.has_unrecorded = False
            self._age = self._age + 1 if self._age < _LAST_AGE else _RECORDED + 1

    def before_cell(self, place: tuple[int, int, int], is_built: bool) -> None:
        """A cell is about to change to a built block, or else to air or the terrain's block."""
        if age := self._age_at[place]:
            self._lose(1, age == self._age)
            self._age_at[place] = 0
        if is_built and self._by_hand:
            self._age_at[place], self.has_unrecorded = self._age, True

    def before_many(self, part: Part, changed: Mask, built: Mask) -> None:
        ages = self._ages[part]
        if len(lost := ages[changed & (ages > 0)]):
            self._lose(len(lost), bool((lost == self._age).any()))
            ages[changed] = 0
        if self._by_hand and (built := built & changed).any():
            ages[built], self.has_unrecorded = self._age, True

    def lay(self, part: Part, built: Mask) -> None:
        """These are all the built blocks there, as a save or an undo has left them."""
        ages = self._ages[part]
        ages[:] = np.where(built, np.maximum(ages, _RECORDED), 0)

    def _lose(self, count: int, is_unrecorded: bool) -> None:
        if is_unrecorded:
            self.before_loss()
        self.taken += count
