"""What the files in a zip are really called, and which of them are no part of anybody's work."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from zipfile import ZipInfo

from core.saves.accents import composed

# Windows writes a name in the code page of its own language, and macOS in UTF-8. Neither says so.
CODE_PAGES = (
    *("utf-8", "cp850", "cp437", "cp852", "cp866", "cp857", "cp737", "cp775", "cp862", "cp720"),
    *("cp874", "cp1258", "cp932", "cp936", "cp949", "cp950"),
)

_MARKED_AS_UTF_8 = 0x800  # A flag of a file in a zip.
_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
_VENV_MARK = "pyvenv.cfg"
_VENV_PARTS = {_VENV_MARK, "bin", "etc", "include", "lib", "lib64", "scripts", "share"}


def real_names(entries: Collection[ZipInfo], texts: Iterable[bytes]) -> dict[ZipInfo, str]:
    """Names with no stated code page are read in the one that spells them as the `texts` do."""
    names = {entry: entry.filename for entry in entries}
    unmarked = {
        entry: entry.orig_filename.encode("cp437")  # Which gives back the bytes in the zip.
        for entry in entries
        if not (entry.flag_bits & _MARKED_AS_UTF_8 or entry.orig_filename.isascii())
    }
    if not unmarked:
        return names
    readings = []
    for page in CODE_PAGES:
        with suppress(UnicodeError):
            readings.append({entry: raw.decode(page) for entry, raw in unmarked.items()})
    known = {word for text in texts for word in _words_in_file(text)}

    def fit(reading: Mapping[ZipInfo, str]) -> tuple[int, int]:
        """Half of a Japanese or Chinese letter looks like a backslash in another code page."""
        text = " ".join(reading.values())
        return sum(map(len, _accented_words(text) & known)), -text.count("\\")

    return names | max(readings, key=fit)


def without_litter(names: Mapping[ZipInfo, str]) -> dict[ZipInfo, str]:
    """Leave out what a computer puts in folders by itself, and Python's virtual environments."""
    paths = {entry: tuple(name.casefold().split("/")) for entry, name in names.items()}
    venvs = {parts[:-1] for parts in paths.values() if parts[-1] == _VENV_MARK}

    def is_litter(parts: tuple[str, ...]) -> bool:
        return any(
            part in _LITTER
            or part.startswith(".")
            or (part in _VENV_PARTS and parts[:depth] in venvs)
            for depth, part in enumerate(parts)
        )

    return {entry: name for entry, name in names.items() if not is_litter(paths[entry])}


def _words_in_file(content: bytes) -> set[str]:
    """The last of these encodings reads both an old Western script and the escapes in JSON."""
    encodings = "utf-8", "utf-16", "raw_unicode_escape"
    return _accented_words(" ".join(content.decode(each, "ignore") for each in encodings))


def _accented_words(text: str) -> set[str]:
    words = re.findall(r"[^\W\d_]+", composed(text).casefold())
    return {word for word in words if not word.isascii()}
