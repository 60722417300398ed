"""Stopping code that would freeze the game or fill the computer's memory.

`instrument` plants `clock() < guard.due or guard.look(...)` in every loop and function, so until
a look is due the whole cost is one reading of the clock. Libraries have no such checks, so
`waits` asks here how long they may wait.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import currentframe
from math import inf
from time import perf_counter
from traceback import walk_stack
from types import CodeType
from typing import Any

from blockyard.scripting import waits
from blockyard.scripting.memory import memory_in_use
from blockyard.scripting.sources import Location, Sources

LOOK_EVERY = 0.02  # Seconds between looks at the memory.
WATCHED_SHARE = 0.2  # In this last part of the time, note which loops are still going round.
OVERTIME = 0.5
SHORT_WAITS = 0.2  # Seconds that a call may wait in all, even when its time is up.
LONGEST_IMPORT = 10
LONG_RANGE = 1_000_000
LONGEST_NUMBER = 1_000_000  # In bits. Python cannot be stopped while it works out a power.

ENDLESS_LOOP = (
    "This loop never ends, or takes too long, so it was stopped.",
    "Give it a way to finish, or less to do. To repeat something while the game plays, "
    "use @game.every(1), or put yield 0.1 inside a rule's loop.",
)
TOO_SLOW = (
    "This code takes too long, so it was stopped.",
    "Give it less to do: try smaller numbers.",
)
TOO_HUNGRY = (
    "This code keeps using more and more memory, so it was stopped.",
    "Look for a list or some text that grows for ever, and give its loop a way to finish.",
)
WAITING = (
    "This line waits for something, which would freeze the game, so it was stopped.",
    "Nothing else can happen while it waits. In a rule, check whether the thing is ready, "
    "and if it is not, use yield 0.1 and check again.",
)
WAITING_FOR_ITSELF = (
    "This line waits for the game to answer, but the game is busy running this line.",
    "An mcpi script is a program of its own. Start a game with --mcpi, "
    "then run this file with Python in a second terminal.",
)


class Stopped(BaseException):
    """Not an Exception, so that `except Exception` in a scene lets it through."""

    def __init__(self, message: str, hint: str, place: Location, code: CodeType | None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.place = place
        self.code = code


class Guard:
    """The deadline and the memory allowance of the call that is running."""

    def __init__(self, sources: Sources) -> None:
        self.running = False
        self.began = 0.0
        self.due = inf
        self.stopped: Stopped | None = None
        self._sources = sources
        self._seconds = self._deadline = inf
        self._allowance = 0
        self._next_weighing = -inf
        self._is_used = False  # Whether this call has changed any of the next three, or `stopped`.
        self._waited = 0.0
        self._memory_at_start: int | None = None
        self._turning: set[tuple[CodeType, int, int]] = set()
        memory_in_use()  # The first weighing imports psutil, before a scene's files can hide it.

    def start(self, seconds: float, memory_bytes: int) -> None:
        self.began = now = perf_counter()
        self.running = True
        self.due = now + LOOK_EVERY
        self._seconds = seconds
        self._deadline = now + seconds
        self._allowance = memory_bytes
        if waits.deadline.get() is not self:
            waits.deadline.set(self)
            waits.limit_waits()

    def finish(self) -> None:
        self.running = False
        self.due = inf
        if self._is_used:
            self._is_used, self._waited = False, 0.0
            self.stopped = self._memory_at_start = None
            self._turning.clear()

    @contextmanager
    def overtime(self) -> Iterator[None]:
        """A short deadline of its own, which leaves the running call's as it was."""
        before = self.due, self._deadline, self.stopped
        self._deadline, self.stopped = perf_counter() + OVERTIME, None
        try:
            yield
        finally:
            self.due, self._deadline, self.stopped = before

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Time that is not the scene's fault, such as a library loading from a slow disk."""
        began = perf_counter()
        self._deadline += LONGEST_IMPORT  # Only a wait can notice this deadline.
        try:
            yield
        finally:
            self._deadline += perf_counter() - began - LONGEST_IMPORT
            waits.limit_waits()

    def time_to_wait(self) -> float:
        """How long a library may wait, from now."""
        return max(self._deadline - perf_counter(), SHORT_WAITS - self._waited, 0.0)

    def note_wait(self, seconds: float) -> None:
        self._is_used = True
        self._waited += seconds

    def stop_waiting(self) -> Stopped:
        """What to raise in a library that has waited for as long as it may."""
        if self.stopped:
            return self.stopped
        modules = {frame.f_globals.get("__package__") for frame, _ in walk_stack(currentframe())}
        words = WAITING_FOR_ITSELF if "mcpi" in modules else WAITING
        return self._stop(set(), words, words)

    def look(self, first_line: int = 0, last_line: int = 0) -> bool:
        """Raise Stopped, or return True to go on. A loop passes the lines that it covers."""
        if self.stopped:  # Every check raises it again, so a bare `except:` gains nothing.
            raise self.stopped.with_traceback(None)
        self._is_used = True
        now = perf_counter()
        turning = {(sys._getframe(1).f_code, first_line, last_line)} if first_line else set()  # noqa: SLF001
        if now > self._deadline:
            raise self._stop(self._turning | turning, ENDLESS_LOOP, TOO_SLOW)
        if now >= self._next_weighing and self._too_heavy(now):
            raise self._stop(turning, TOO_HUNGRY, TOO_HUNGRY)
        watch_from = self._deadline - self._seconds * WATCHED_SHARE
        if now >= watch_from:
            self._turning |= turning
        self.due = min(now + LOOK_EVERY, watch_from)
        return True

    def pace(self, items: object) -> object:
        """Make the range in `sum(range(10**12))` stoppable: that loop runs inside Python itself."""
        if isinstance(items, range) and items[LONG_RANGE:]:
            return (item for item in items if perf_counter() < self.due or self.look())
        return items

    @staticmethod
    def power(base: Any, exponent: Any) -> Any:
        whole_numbers = isinstance(base, int) and isinstance(exponent, int)
        if whole_numbers and max(base.bit_length() - 1, 0) * exponent > LONGEST_NUMBER:
            raise OverflowError("the power is too large")
        return base**exponent

    def _too_heavy(self, now: float) -> bool:
        self._next_weighing = now + LOOK_EVERY / 2
        in_use = memory_in_use()
        if self._memory_at_start is None:  # Weighed late, so that quick calls never pay for it.
            self._memory_at_start = in_use
        return in_use - self._memory_at_start > self._allowance

    def _stop(
        self,
        turning: set[tuple[CodeType, int, int]],
        for_loop: tuple[str, str],
        otherwise: tuple[str, str],
    ) -> Stopped:
        """Blame the outermost loop that is still going round.

        Loops inside it keep finishing, and loops around it are only waiting for it.
        """
        self.due = -inf
        frames = list(self._sources.frames(currentframe()))
        for frame in reversed(frames):
            code, line = frame.f_code, frame.f_lineno
            loops = [first for c, first, last in turning if c is code and first <= line <= last]
            if loops:
                self.stopped = Stopped(*for_loop, Location(code.co_filename, min(loops)), code)
                return self.stopped
        place = self._sources.running(currentframe())
        self.stopped = Stopped(*otherwise, place, frames[0].f_code if frames else None)
        return self.stopped
