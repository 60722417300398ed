"""Import Ursina safely. Every other module takes `ursina` from here."""

import contextlib
import inspect
import io
import os
import sys
import traceback
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from types import FrameType
from typing import Any

from panda3d.core import load_prc_file_data

from core.stand_ins import standing_in_for

_SELDOM_USED = ("gltf", "pyperclip")  # They read .glb models, and the clipboard.
_SETTINGS = """
model-cache-dir
print-pipe-types 0
loader-support-entry-points 0
driver-generate-mipmaps 0
gl-separate-specular-color 0
# Or Panda3D makes an OpenGL context and then a second one, which takes twice as long.
glx-support-fbconfig 0
aux-display p3tinydisplay
notify-level fatal
default-directnotify-level error
"""


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """Ursina prints its folders as it starts, and the sound and X libraries complain at length."""
    with contextlib.ExitStack() as undo:
        undo.enter_context(contextlib.redirect_stdout(io.StringIO()))
        # Windows' console cannot be written to while its descriptor leads elsewhere.
        undo.enter_context(contextlib.redirect_stderr(io.StringIO()))
        with contextlib.suppress(OSError):  # There may be no terminal to silence.
            terminal = os.dup(2)
            undo.callback(os.close, terminal)
            undo.callback(os.dup2, terminal, 2)
            os.dup2(undo.enter_context(Path(os.devnull).open("wb")).fileno(), 2)
        yield


@contextlib.contextmanager
def _quick_inspection() -> Iterator[None]:
    """Each of version 8's shaders asks `inspect` for the whole stack, to learn its own file's name.

    For each call on that stack, `inspect` would search every module: over half a second in all.
    """

    def last_two_calls() -> list[tuple[FrameType]]:
        calls = traceback.walk_stack(inspect.currentframe())
        return [(frame,) for frame, _ in islice(calls, 1, 3)]

    plain = {"stack": inspect.stack, "getmodule": inspect.getmodule}
    vars(inspect).update(stack=last_two_calls, getmodule=lambda *_: None)
    try:
        yield
    finally:
        vars(inspect).update(plain)


def _import_ursina() -> Any:
    """Ursina searches the folder of `argv[0]` and runs settings found there: give it ours."""
    load_prc_file_data("blockyard", _SETTINGS)
    argv, sys.argv = sys.argv, [str(Path(__file__).with_name("scene"))]
    try:
        with quietly(), standing_in_for(*_SELDOM_USED), _quick_inspection():
            import ursina
    finally:
        sys.argv = argv
    return ursina


ursina = _import_ursina()
