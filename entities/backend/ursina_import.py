"""Import Ursina safely. Every other module takes `ursina` from here."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from panda3d.core import load_prc_file_data

_SETTINGS = """
model-cache-dir
print-pipe-types 0
loader-support-entry-points 0
driver-generate-mipmaps 0
gl-separate-specular-color 0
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


def _import_ursina() -> Any:
    """Ursina searches the folder of `argv[0]` and runs settings found there: give it ours."""
    load_prc_file_data("blockyard", _SETTINGS)
    argv, sys.argv = sys.argv, [str(Path(__file__).with_name("scene"))]
    try:
        with quietly():
            import ursina
    finally:
        sys.argv = argv
    return ursina


ursina = _import_ursina()
