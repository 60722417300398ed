"""The passes that this computer's user has been given, so that they need not type them again."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from blockyard.storage.file_safety import write_atomically
from blockyard.storage.folders import data_folder


def remembered_pass(code: str, name: str) -> str:
    try:
        return _file(code, name).read_text("ascii", errors="ignore")
    except OSError:
        return ""


def remember_pass(code: str, name: str, words: str) -> None:
    """If it cannot be kept, the pupil is asked for it next time."""
    with suppress(OSError):
        _file(code, name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_file(code, name), words.encode(), private=True)


def _file(code: str, name: str) -> Path:
    who = f"{code} {' '.join(name.casefold().split())}"
    return data_folder() / "passes" / sha256(who.encode(errors="replace")).hexdigest()[:16]
