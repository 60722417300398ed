"""Find the games in a folder of pupils' work, without running anything."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from blockyard.classroom.class_file import ENDING
from blockyard.scripting.reading import Unreadable, decode, read_bytes
from blockyard.storage.pack_file import is_pack, read_pack
from blockyard.storage.titles import scripts_in
from core.mistakes.errors import Mistake
from core.saves.accents import composed
from core.saves.pack import NoGame

_IMPORT = re.compile(r"^[ \t]*(?:import|from)[ \t]+([^#\n]+)", re.MULTILINE)
LETTER = r"[\w\x80-\U0010ffff]"  # A plain \w leaves out the vowels of Hindi and Thai.
MAKES_A_GAME = re.compile(r"^[^#\n]*\bGame[ \t]*\(", re.MULTILINE)
DEEPEST_IN_A_CLASS = 4  # As in CLASS/Handed in/Ada/Earlier/game.zip.


class HandIns(NamedTuple):
    games: list[Path]  # Scripts and packs.
    helpers: list[Path]  # These are checked through the games that import them.
    misnamed: list[Path]  # Such as sam.py.txt, which is how Notepad may save sam.py.
    other_zips: list[Path]  # With no script in them.


def find_hand_ins(folder: Path, leaving_out: Sequence[Path] = ()) -> HandIns:
    """The folder's scripts and packs, and those of each folder in it that has a pupil's game."""
    texts, misnamed = _texts(folder), _misnamed(folder)
    zips = _zips(folder)
    for inner in sorted(folder.iterdir()):
        is_wanted = not inner.name.startswith(("_", ".")) and inner.resolve() not in leaving_out
        if os.path.isdir(inner) and is_wanted:
            found = _texts(inner) if os.access(inner, os.R_OK) else {}
            misnamed += _misnamed(inner)
            zips += _zips(inner)
            if any("blockyard.scene" in text for text in found.values()):
                texts |= found
    imports = {path: _imported_names(text) for path, text in texts.items()}

    def is_helper(path: Path) -> bool:
        neighbours = (
            other for other in texts if other != path and other.parent in path.parents[:2]
        )
        imported = any(composed(path.stem) in imports[other] for other in neighbours)
        return imported and not MAKES_A_GAME.search(texts[path])

    other_zips = [path for path in zips if _has_no_game(path)]
    paths = sorted({*texts, *zips} - {*other_zips}, key=lambda path: str(path).casefold())
    helpers = [path for path in paths if path in texts and is_helper(path)]
    return HandIns([path for path in paths if path not in helpers], helpers, misnamed, other_zips)


def lessons_of_the_class(path: Path) -> list[Path]:
    """The teacher's own, if `path` is a `--class` folder or lies in one.

    In any other folder of hand-ins, "lessons" could be a pupil's.
    """
    path = Path(os.path.realpath(os.path.expanduser(path)))
    classes = [
        each for each in (path, *path.parents[:DEEPEST_IN_A_CLASS]) if os.path.isfile(each / ENDING)
    ]
    return [each / "lessons" for each in classes[:1]]


def _zips(folder: Path) -> list[Path]:
    paths = (path for path in folder.glob("[!_.]*") if is_pack(path))
    return sorted(filter(os.path.isfile, paths))


def _has_no_game(path: Path) -> bool:
    try:
        read_pack(path)
    except Mistake as mistake:  # Any other will be told on the pack's row.
        return isinstance(mistake, NoGame)
    return False


def _misnamed(folder: Path) -> list[Path]:
    """Files that look like scripts but do not end in .py, apart from an editor's spare copies."""

    def is_misnamed(path: Path) -> bool:
        if path.name.startswith(("_", ".")) or path.suffix.lower() == ".py":
            return False
        if path.stem.lower().endswith(".py"):
            return path.suffix.lower() == ".txt" or not os.path.exists(path.with_suffix(""))
        return path.suffix.lower() in ("", ".txt") and "from blockyard.scene " in text_of(path)

    return sorted(path for path in folder.glob("*") if os.path.isfile(path) and is_misnamed(path))


def _texts(folder: Path) -> dict[Path, str]:
    return {path: text_of(path) for path in scripts_in(folder)}


def text_of(path: Path) -> str:
    try:
        return decode(path, read_bytes(path))
    except Unreadable:
        return ""  # Its check will say what is wrong with it.


def _imported_names(text: str) -> set[str]:
    """Found by pattern, so that a game with a syntax error still claims its helpers."""
    names = re.findall(f"{LETTER}+", composed(" ".join(_IMPORT.findall(text))))
    return set(names) - {"blockyard", "scene"}
