"""A recording runs the scene a second time. Nothing outside that load may notice."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from contextvars import ContextVar
from functools import cache
from typing import Any

# Python announces each of these before it acts: docs.python.org/3/library/audit_events.html.
CHANGES = {
    *("os.remove", "os.rename", "os.rmdir", "os.truncate", "os.link", "os.symlink", "os.chmod"),
    *("shutil.rmtree", "shutil.copyfile", "_winapi.CopyFile2", "sqlite3.connect"),
    *("os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.startfile"),
    *("subprocess.Popen", "webbrowser.open", "socket.connect", "socket.bind", "socket.sendto"),
}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# Another thread, such as the one that saves, starts with this off.
_is_recording = ContextVar("is_recording", default=False)


class WouldChange(BaseException):
    """Not an Exception, so that `except Exception` in a scene lets it through."""


@contextmanager
def leaving_no_trace() -> Iterator[None]:
    """The dice are put back, nothing is printed, and changing a file raises WouldChange."""
    _listen()
    with open(os.devnull, "w", encoding="utf-8") as nowhere, ExitStack() as undo:
        undo.enter_context(redirect_stdout(nowhere))
        undo.enter_context(redirect_stderr(nowhere))
        for dice in filter(None, [sys.modules.get("numpy.random")]):
            undo.callback(dice.set_state, dice.get_state())
        undo.callback(random.setstate, random.getstate())
        undo.callback(setattr, sys, "dont_write_bytecode", sys.dont_write_bytecode)
        sys.dont_write_bytecode = True  # Or importing a library might count as changing a file.
        undo.callback(_is_recording.reset, _is_recording.set(True))
        yield


@cache
def _listen() -> None:
    """Python never takes a hook away, so there is one for all recordings."""
    sys.addaudithook(_refuse_changes)


def _refuse_changes(event: str, arguments: tuple[Any, ...]) -> None:
    if _is_recording.get() and _is_a_change(event, arguments):
        raise WouldChange


def _is_a_change(event: str, arguments: tuple[Any, ...]) -> bool:
    match event, arguments:
        case "open", (_, _, flags):
            return bool(flags & WRITING)
        case "os.mkdir", (path, *_):
            return not os.path.isdir(path)
        case "os.chdir", (path,):
            return not os.path.samefile(path, os.curdir)
    return event in CHANGES
