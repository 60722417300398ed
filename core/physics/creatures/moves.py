"""A creature's moves, which are made one after another, and which a rule can wait for."""

from collections import deque
from collections.abc import Generator

from core.mistakes.errors import Mistake
from core.physics.clock import Pending

MOST_QUEUED = 1_000

Steps = Generator[None, None, bool]  # Yields after each step. Returns whether it arrived.


class Move(Pending):
    """One that was never added to its queue joins it when a rule waits for it."""

    def __init__(self, queue: "Moves", steps: Steps) -> None:
        self.steps = steps
        self.is_queued = self.is_awaited = False
        self._queue = queue

    def __repr__(self) -> str:
        return "a move (put yield in front of it to get its answer)"

    def on_yield(self) -> None:
        self.is_awaited = self._queue.has_new_waiter = True
        if not (self.is_queued or self.done):
            self._queue.add(self)

    def abandon(self) -> None:
        if not self.done:
            self._queue.waiting.remove(self)
            self.finish(arrived=False)

    def finish(self, *, arrived: bool) -> None:
        self.done, self.answer = True, arrived


class Moves:
    def __init__(self) -> None:
        self.waiting: deque[Move] = deque()  # The first is under way.
        self.has_new_waiter = False
        self._has_gone_unawaited = False  # Whether it has ever moved with no rule waiting.
        self._errand: tuple[Move, int] | None = None  # A lone `go_to`, and the step it was given.

    def check_room(self) -> None:
        if len(self.waiting) >= MOST_QUEUED:
            raise Mistake(
                f"This creature already has {MOST_QUEUED:,} moves to make.",
                "Put yield in front of each move, to wait until it is done.",
            )

    def add(self, move: Move) -> None:
        move.is_queued = True
        self.waiting.append(move)

    def redirect(self, move: Move, now: int) -> bool:
        """Take the place of an earlier, lone `redirect` that nobody waits for. True if queued."""
        if self._errand and len(self.waiting) == 1:
            earlier, given = self._errand
            if given < now and not earlier.is_awaited:
                earlier.abandon()
        if self.waiting:
            return False
        self._errand = move, now
        self.add(move)
        return True

    @property
    def lacks_a_yield(self) -> bool:
        """Whether it has a move that nobody waits for, and has never begun one like that."""
        return not (self._has_gone_unawaited or all(move.is_awaited for move in self.waiting))

    def step(self) -> None:
        if not self.waiting[0].is_awaited:
            self._has_gone_unawaited = True
        try:
            next(self.waiting[0].steps)
        except StopIteration as end:
            self.waiting.popleft().finish(arrived=end.value)

    def end_all(self) -> None:
        while self.waiting:
            self.waiting.popleft().finish(arrived=False)
