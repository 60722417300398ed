"""How much memory this program holds, asked of each operating system in its own way."""

import sys
from importlib.util import find_spec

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

    def memory_in_use() -> int:
        """In bytes, or 0 if the system will not say."""
        counters = _Counters(size=ctypes.sizeof(_Counters))
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(
            this_process, ctypes.byref(counters), counters.size
        )
        return int(counters.working_set)

elif find_spec("resource") is None:

    def memory_in_use() -> int:
        """This system will not say."""
        return 0

else:
    import resource

    def memory_in_use() -> int:
        """In bytes. Where only the most ever held is on offer, as on macOS, that stands in."""
        try:
            with open("/proc/self/statm", "rb") as pages:
                return int(pages.read().split()[1]) * resource.getpagesize()
        except OSError:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            return peak if sys.platform == "darwin" else peak * 1024
