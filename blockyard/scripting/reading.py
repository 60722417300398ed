"""Reading a script's text, however an editor chose to save it."""

import os
import re
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tokenize import detect_encoding

from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_FILE_BYTES, MAX_SCENE_BYTES

SAVE_AS_TEXT = "Open it in a code editor and save it as plain text (UTF-8)."
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
SWALLOWED_BACKSLASH = re.compile(r"[\0-\x1f]")  # In "art\tile.png", Python reads \t as a tab.


class Unreadable(Mistake):
    """A file that cannot be turned into text."""

    def __init__(self, path: Path, message: str, hint: str, line: int | None = None) -> None:
        super().__init__(message, hint)
        self.path = path
        self.line = line


def read_bytes(path: Path) -> bytes:
    """The file's bytes, up to one past the limit: enough to tell that it is too big."""
    try:
        if path.is_dir():
            raise Unreadable(
                path, f"{path.name} is a folder, not a file.", "Choose a .py file inside it."
            )
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise Unreadable(path, f"{path.name} is not an ordinary file.", "Choose a .py file.")
        with path.open("rb") as file:
            return file.read(min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES) + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Unreadable(
            path,
            f"The file {path.name} is missing.",
            "Check its name. If it was moved or deleted, put it back and it will load by itself.",
        ) from None
    except OSError as error:
        raise Unreadable(
            path,
            f"The file {path.name} cannot be read ({error.strerror}).",
            "Check that you are allowed to open it, and that no other program has locked it.",
        ) from None


def snapshot(path: Path) -> bytes | None:
    """What `read_bytes` finds now, or None where it finds nothing."""
    try:
        return read_bytes(path)
    except Unreadable:
        return None


def as_on_disk(path: Path, folder: Path) -> Path:
    """With the capitals that it really has, from `folder` down. Windows and macOS take any."""
    if path == folder or not path.is_relative_to(folder):
        return path
    parent = as_on_disk(path.parent, folder)
    with suppress(OSError):
        alike = [name for name in os.listdir(parent) if name.lower() == path.name.lower()]
        if alike and path.name not in alike:
            return parent / alike[0]
    return parent / path.name


def decode(path: Path, data: bytes) -> str:
    """The text in `data`, with "\\n" ending each line. The computer's locale plays no part."""
    if len(data) > MAX_SCENE_BYTES:
        raise Unreadable(
            path,
            f"{path.name} is too big: the limit is {MAX_SCENE_BYTES // 1_000_000} MB.",
            "Use a loop in place of many similar lines, or move some code to a second file.",
        )
    if data.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise Unreadable(path, f"{path.name} is a document, not plain text.", SAVE_AS_TEXT)
    text = _best_guess(_as_declared(data))
    if text is None:
        raise Unreadable(path, f"{path.name} is damaged or is not text.", SAVE_AS_TEXT)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise Unreadable(
            path,
            f"{path.name} has an invisible NUL character in it, so it may be damaged.",
            f"Delete this line and type it again. If that fails: {SAVE_AS_TEXT}",
            line=text.count("\n", 0, text.index("\0")) + 1,
        )
    return text


def _as_declared(data: bytes) -> bytes:
    """In UTF-8, if the file is not that already and has a `# coding:` line that says what it is."""
    try:
        data.decode()
    except UnicodeDecodeError:
        with suppress(SyntaxError, UnicodeError, LookupError):
            return data.decode(detect_encoding(BytesIO(data).readline)[0]).encode()
    return data


def _best_guess(data: bytes) -> str | None:
    """The library is asked last, because it can guess another encoding even for clean UTF-8."""
    if b"\0" not in data:  # UTF-16 can pass for UTF-8, but is then full of these.
        with suppress(UnicodeDecodeError):
            return data.decode()
    from charset_normalizer import from_bytes  # It is slow to import, and few files need it.

    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=2.0, preemptive_behaviour=False)
    return next(map(str, matches), None)
