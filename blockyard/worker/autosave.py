"""When to save. A tab can close and a worker can hang at any moment, so it is often."""

from collections.abc import Callable
from math import inf
from time import monotonic

USUAL_GAP = 1.0  # Seconds.
GAP_AFTER_A_CHANGE = 0.2
REST = 10  # A huge game waits this many times as long as its last save took.


class Autosave:
    def __init__(self, save: Callable[[], None]) -> None:
        self._save = save
        self._saved_at = self._rested_at = -inf
        self._gap = USUAL_GAP

    def before_a_key(self) -> None:
        """Its rule may be the one that hangs."""
        self._save_after(0)

    def after_a_frame(self, changed: bool) -> None:
        if changed:
            self._gap = GAP_AFTER_A_CHANGE
        self._save_after(self._gap)

    def _save_after(self, gap: float) -> None:
        began = monotonic()
        if began >= max(self._saved_at + gap, self._rested_at):
            self._save()
            self._saved_at, self._gap = monotonic(), USUAL_GAP
            self._rested_at = self._saved_at + REST * (self._saved_at - began)
