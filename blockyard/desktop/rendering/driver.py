"""Savings on what Linux's OpenGL driver costs: time at the start, and memory at a reload."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

# Panda3D asks about every kind of window that Mesa offers, so have it offer half as many.
_FEWER_KINDS = {
    "allow_rgb10_configs": "false",
    "always_have_depth_buffer": "true",
    "MESA_DEBUG": "silent",  # Or it announces those two.
}


@contextmanager
def loading_ahead(wanted: bool) -> Iterator[None]:
    """Load it on another core during the `with`, and be done by its end.

    Panda3D would load it as it opens the window, and lets no Python run meanwhile.
    """
    if not wanted or sys.platform != "linux":
        yield
        return
    for name, value in _FEWER_KINDS.items():
        os.environ.setdefault(name, value)
    thread = Thread(target=_load)
    thread.start()
    try:
        yield
    finally:
        thread.join()


def release_freed_memory() -> None:
    """Each replaced texture leaves a hole in the C library's heap that is never used again."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only GNU's has this.
            ctypes.CDLL(None).malloc_trim(0)


def _load() -> None:
    with suppress(OSError):  # With no OpenGL, Panda3D draws by itself.
        x11, opengl = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libGL.so.1")
        x11.XInitThreads()
        x11.XOpenDisplay.restype = ctypes.c_void_p
        if display := x11.XOpenDisplay(None):  # Closing it would unload the driver again.
            opengl.glXQueryExtensionsString(ctypes.c_void_p(display), 0)
