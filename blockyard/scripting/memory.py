"""How much memory this program holds, and how much that has grown."""

from collections.abc import Callable
from functools import cache
from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from psutil import Process

WEIGH_EVERY = 0.05  # Seconds.
NEAR = 0.8  # From this share of the limit on, every call is weighed.
GUILTY_SHARE = 0.05  # Of the limit, added by one function from then on.


@cache
def _this_process() -> "Process":
    import psutil  # A browser has no psutil, so this import waits until it is needed.

    return psutil.Process()


def _ask_the_system() -> int:
    return _this_process().memory_info().rss


scale: Callable[[], int] = _ask_the_system  # A browser brings its own scale.


def memory_in_use() -> int:
    """The answer is in bytes."""
    return scale()


class Growth:
    """How much the program has grown while one load has been playing."""

    def __init__(self) -> None:
        self.is_near_limit = False
        self._least = inf  # Not the first weight, which may still include the game before.
        self._latest = 0
        self._next_look = -inf

    def since_last_look(self, now: float, limit: int) -> int:
        """In bytes, while the limit is near. Until then it is 0, and costs next to nothing."""
        was_near, before = self.is_near_limit, self._latest
        if was_near or now >= self._next_look:
            self._next_look = now + WEIGH_EVERY
            self._latest = memory_in_use()
            self._least = min(self._least, self._latest)
            self.is_near_limit = self._latest - self._least > limit * NEAR
        return self._latest - before if was_near else 0

    def to_blame(self, limit: int) -> float:
        """How much a function must have added. Drawing a huge world takes memory too."""
        return limit * GUILTY_SHARE if self._latest - self._least > limit else inf
