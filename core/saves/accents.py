"""An é in a file's name is one character on most computers, but may be e and an accent on a Mac.

Nobody can see the difference, so either spelling finds the file.
"""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path


def composed(name: str) -> str:
    """The spelling in which names are compared."""
    return unicodedata.normalize("NFC", name)


def with_accents_as_on_disk(path: Path) -> Path:
    if str(path).isascii() or os.path.lexists(path) or path == path.parent:
        return path
    folder = with_accents_as_on_disk(path.parent)
    with suppress(OSError, ValueError):
        for name in os.listdir(folder):
            if composed(name) == composed(path.name):
                return folder / name
    return folder / path.name
