"""A saving on the memory that Linux's OpenGL driver costs at a reload."""

import ctypes
import sys
from contextlib import suppress


def release_freed_memory() -> None:
    """Each replaced texture leaves a hole in the C library's heap that is never used again."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only GNU's has this.
            ctypes.CDLL(None).malloc_trim(0)
