"""Print to any terminal, whatever its encoding and whatever is in the text."""

import io
import sys
from contextlib import suppress

from blockyard.scripting.report import harmless


def accept_any_text() -> None:
    """A character that the terminal lacks is spelt out, in our messages and in a scene's prints."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)


def tell(text: str) -> None:
    """Messages go to standard error, which leaves standard output for results."""
    with suppress(OSError):  # The terminal may have been closed; the game goes on.
        print("\n".join(map(harmless, text.split("\n"))), file=sys.stderr)
