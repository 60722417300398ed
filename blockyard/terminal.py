"""Print to any terminal, whatever its encoding and whatever is in the text."""

import errno
import io
import os
import shlex
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any

from core.mistakes.errors import Problem
from core.mistakes.report import describe, harmless

CONSOLE_CLOSED = 2  # Windows' CTRL_CLOSE_EVENT.
CLOSING_SECONDS = 5  # How long Windows then lets a program carry on.
console_handlers: list[object] = []  # Windows does not keep them alive.


class _Pipe(io.FileIO):
    """When its reader has seen enough, as `head` soon has, whatever is written is dropped."""

    def write(self, content: Any) -> int:
        try:
            return super().write(content)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows says the second.
                raise
            return len(content)


def make_printing_safe() -> None:
    """No print fails, ours or a scene's, for a closed pipe or a character that a terminal lacks."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if stream is getattr(sys, f"__{name}__") and _is_pipe(stream.fileno()):
            pipe, unbuffered = _Pipe(stream.fileno(), "w", closefd=False), stream.write_through
            stream.flush()
            stream = io.TextIOWrapper(
                pipe if unbuffered else io.BufferedWriter(pipe),
                stream.encoding,
                write_through=unbuffered,
            )
            setattr(sys, name, stream)
        stream.reconfigure(errors="backslashreplace", line_buffering=True)


def print_message(text: str) -> None:
    """Messages go to standard error, which leaves standard output for results."""
    with suppress(OSError):  # The terminal may have been closed; the game goes on.
        print(_plain(text), file=sys.stderr)


def print_result(text: str) -> None:
    """A result, on standard output."""
    print(_plain(text))


class ProblemPrinter:
    """Prints each of a running game's problems once, and says when all are mended."""

    def __init__(self) -> None:
        self._told: list[Problem] = []

    def follow(self, problems: list[Problem], scene: Path) -> None:
        for problem in problems:
            if not any(problem is told for told in self._told):
                print_message(describe(problem))
        if self._told and not problems:
            print_message(f"{scene.name} works again.")
        self._told = problems


@contextmanager
def prints_to_standard_error() -> Iterator[None]:
    """Keep standard output clear of a scene's prints, and of programs that the scene starts."""
    results = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(results, 1)
        os.close(results)


def when_the_console_closes(finish: Callable[[], None]) -> None:
    """Windows ends a program as soon as its handler returns, so ours waits while it finishes."""
    if sys.platform == "win32":
        import ctypes

        def handle(event: int) -> bool:
            if event == CONSOLE_CLOSED:
                finish()
                time.sleep(CLOSING_SECONDS)  # On a thread of Windows' own.
            return event == CONSOLE_CLOSED

        console_handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(console_handlers[-1], True)


def command_name() -> str:
    """How this copy of Blockyard is started, for messages that say what to type."""
    started = Path(sys.argv[0])
    if started.name == "main.py":
        here = os.path.realpath(started) == os.path.realpath("main.py")
        return f"python {'main.py' if here else quoted(started)}"
    return "python -m blockyard" if started.match("blockyard/__main__.py") else "blockyard"


def quoted(path: Path) -> str:
    """The path as it must be typed after a flag."""
    text = str(path) if not str(path).startswith(("-", "~")) else f"./{path}"
    if all(letter.isalnum() or letter in f"_-.:/{os.sep}" for letter in text):
        return text
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)


def _is_pipe(descriptor: int) -> bool:
    """Some shells and editors join programs with a socket instead."""
    mode = os.fstat(descriptor).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)


def _plain(text: str) -> str:
    return "\n".join(map(harmless, text.split("\n")))
