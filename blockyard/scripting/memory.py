"""How much memory this program holds, asked of each system in its own way, and its growth."""

import sys
from collections.abc import Callable
from importlib.util import find_spec
from math import inf

WEIGH_EVERY = 0.05  # Seconds.
NEAR = 0.8  # From this share of the limit on, every call is weighed.
GUILTY_SHARE = 0.05  # Of the limit, added by one function from then on.

if sys.platform == "win32":
    import ctypes

    class _Counters(ctypes.Structure):
        """Windows calls this PROCESS_MEMORY_COUNTERS."""

        _fields_ = (
            ("size", ctypes.c_uint32),
            ("page_faults", ctypes.c_uint32),
            ("peak_working_set", ctypes.c_size_t),
            ("working_set", ctypes.c_size_t),
            ("others", ctypes.c_size_t * 6),
        )

    def _ask_the_system() -> int:
        """In bytes, or 0 if the system will not say."""
        counters = _Counters(size=ctypes.sizeof(_Counters))
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(
            this_process, ctypes.byref(counters), counters.size
        )
        return int(counters.working_set)

elif find_spec("resource") is None:

    def _ask_the_system() -> int:
        """This system will not say."""
        return 0

else:
    import resource

    def _ask_the_system() -> int:
        """In bytes. Where only the most ever held is on offer, as on macOS, that stands in."""
        try:
            with open("/proc/self/statm", "rb") as pages:
                return int(pages.read().split()[1]) * resource.getpagesize()
        except OSError:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            return peak if sys.platform == "darwin" else peak * 1024


scale: Callable[[], int] = _ask_the_system  # A browser brings its own.


def memory_in_use() -> int:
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
