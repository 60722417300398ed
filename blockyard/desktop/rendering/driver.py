"""Load Linux's OpenGL driver on another core, while Python is busy importing.

Panda3D would load it as it opens the window, and lets no Python run meanwhile.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread


@contextmanager
def loading_ahead(wanted: bool) -> Iterator[None]:
    """It has finished by the end of the `with`, so Panda3D never shares the driver with it."""
    if not wanted or sys.platform != "linux":
        yield
        return
    thread = Thread(target=_load)
    thread.start()
    try:
        yield
    finally:
        thread.join()


def _load() -> None:
    with suppress(OSError):  # With no OpenGL, Panda3D draws by itself.
        x11, opengl = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libGL.so.1")
        x11.XInitThreads()
        x11.XOpenDisplay.restype = ctypes.c_void_p
        if display := x11.XOpenDisplay(None):  # Closing it would unload the driver again.
            opengl.glXQueryExtensionsString(ctypes.c_void_p(display), 0)
