"""Print to any terminal, whatever its encoding and whatever is in the text."""

import io
import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from blockyard.scripting.report import harmless


def accept_any_text() -> None:
    """A character that the terminal lacks is spelt out, in our messages and in a scene's prints."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)


def tell(text: str) -> None:
    """Messages go to standard error, which leaves standard output for results."""
    with suppress(OSError):  # The terminal may have been closed; the game goes on.
        print(_plain(text), file=sys.stderr)


def say(text: str) -> None:
    """A result, on standard output."""
    print(_plain(text))


def quoted(path: Path) -> str:
    """The path as it must be typed after a flag."""
    text = str(path) if not str(path).startswith(("-", "~")) else f"./{path}"
    if all(letter.isalnum() or letter in f"_-.:/{os.sep}" for letter in text):
        return text
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)


def _plain(text: str) -> str:
    return "\n".join(map(harmless, text.split("\n")))
