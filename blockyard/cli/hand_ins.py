"""Find the games in a folder of pupils' work, without running anything."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from blockyard.scripting.reading import Unreadable, decode, read_bytes
from blockyard.storage.titles import scripts_in

_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+([^#\n]+)", re.MULTILINE)
_MAKES_A_GAME = re.compile(r"^[^#\n]*\bGame[ \t]*\(", re.MULTILINE)


class HandIns(NamedTuple):
    games: list[Path]
    helpers: list[Path]  # These are checked through the games that import them.
    misnamed: list[Path]  # Such as sam.py.txt, which is how Notepad may save sam.py.


def find_hand_ins(folder: Path) -> HandIns:
    """The folder's scripts, and those of each folder in it that has a pupil's scene."""
    texts, misnamed = _texts(folder), _misnamed(folder)
    for inner in sorted(folder.iterdir()):
        if os.path.isdir(inner) and not inner.name.startswith(("_", ".")):
            found = _texts(inner) if os.access(inner, os.R_OK) else {}
            misnamed += _misnamed(inner)
            if any("blockyard.scene" in text for text in found.values()):
                texts |= found
    imports = {path: _imported_names(text) for path, text in texts.items()}

    def is_helper(path: Path) -> bool:
        neighbours = (
            other for other in texts if other != path and other.parent in path.parents[:2]
        )
        imported = any(path.stem in imports[other] for other in neighbours)
        return imported and not _MAKES_A_GAME.search(texts[path])

    paths = sorted(texts, key=lambda path: str(path).casefold())
    helpers = [path for path in paths if is_helper(path)]
    return HandIns([path for path in paths if path not in helpers], helpers, misnamed)


def _misnamed(folder: Path) -> list[Path]:
    """Files that look like scripts but do not end in .py, apart from an editor's spare copies."""

    def is_misnamed(path: Path) -> bool:
        if path.name.startswith(("_", ".")) or path.suffix.lower() == ".py":
            return False
        if path.stem.lower().endswith(".py"):
            return path.suffix.lower() == ".txt" or not os.path.exists(path.with_suffix(""))
        return path.suffix.lower() in ("", ".txt") and "from blockyard.scene " in _text(path)

    return sorted(path for path in folder.glob("*") if os.path.isfile(path) and is_misnamed(path))


def _texts(folder: Path) -> dict[Path, str]:
    return {path: _text(path) for path in scripts_in(folder)}


def _text(path: Path) -> str:
    try:
        return decode(path, read_bytes(path))
    except Unreadable:
        return ""  # Its check will say what is wrong with it.


def _imported_names(text: str) -> set[str]:
    """Found by pattern, so that a game with a syntax error still claims its helpers."""
    return set(re.findall(r"\w+", " ".join(_IMPORT.findall(text)))) - {"blockyard", "scene"}
