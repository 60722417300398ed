"""Import the desktop on two cores: one loads Linux's big C libraries while the other runs Python.

An import holds up all other Python while its library loads, but a call through `ctypes` does not.
Only one library can load at a time, so each load is paired with Python that needs no new one.
"""

import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

# Panda3D asks about every kind of window that Mesa offers, so have it offer half as many.
_FEWER_KINDS = {
    "allow_rgb10_configs": "false",
    "always_have_depth_buffer": "true",
    "MESA_DEBUG": "silent",  # Or it announces those two.
}


def import_ahead(*, with_opengl: bool) -> None:
    """Make a start on whatever `blockyard.desktop.launch` imports."""
    spec = find_spec("panda3d.core")
    if sys.platform != "linux" or not (spec and spec.origin):
        return
    panda = Path(spec.origin)
    import_module("PIL.ImageDraw")
    with _meanwhile(lambda: import_module("blockyard.drawing.game_picture")):
        _load(panda)  # Panda3D takes the thread that loads it to be the main one.
    if with_opengl:
        import_module("blockyard.desktop.ursina_app")
        for name, value in _FEWER_KINDS.items():
            os.environ.setdefault(name, value)
        with _meanwhile(_load_opengl):
            import_module("blockyard.desktop.launch")


@contextmanager
def _meanwhile(job: Callable[[], object]) -> Iterator[None]:
    thread = Thread(target=job)
    thread.start()
    try:
        yield
    finally:
        thread.join()


def _load(library: Path) -> None:
    """A library that will not load is left for whatever needs it to report."""
    ctypes.CDLL(None).dlopen(os.fsencode(library), os.RTLD_NOW)


def _load_opengl() -> None:
    """Only the system's driver: no part of Panda3D may load while another thread is using it."""
    with suppress(OSError):  # With no OpenGL, Panda3D draws by itself.
        x11, opengl = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libGL.so.1")
        x11.XInitThreads()
        x11.XOpenDisplay.restype = ctypes.c_void_p
        if display := x11.XOpenDisplay(None):  # Closing it would unload the driver again.
            opengl.glXQueryExtensionsString(ctypes.c_void_p(display), 0)
