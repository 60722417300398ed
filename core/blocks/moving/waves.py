"""Cells that wait for their turn to move."""

from collections.abc import Iterable, Iterator

from core.blocks.moving.movers import Place


class Waves:
    """Cells woken during one wave move in the next. A wave too big for its time makes that late."""

    def __init__(self, steps_apart: int, cells_a_step: int) -> None:
        self._steps_apart, self._cells_a_step = steps_apart, cells_a_step
        self._now: list[Place] = []
        self._next: dict[Place, None] = {}  # A set that keeps its order, so that play repeats.
        self._steps = 0

    def __len__(self) -> int:
        return len(self._now) + len(self._next)

    def wake(self, cell: Place) -> None:
        self._next[cell] = None

    def wake_all(self, cells: Iterable[Place]) -> None:
        self._next.update(dict.fromkeys(cells))

    def step(self) -> Iterator[Place]:
        """The cells whose turn it is."""
        self._steps = self._steps + 1 if self else 0
        if self._steps >= self._steps_apart and not self._now:
            self._now, self._next, self._steps = list(reversed(self._next)), {}, 0
        for _ in range(min(self._cells_a_step, len(self._now))):
            yield self._now.pop()
