"""Find the games in a folder of pupils' work, without running anything."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from blockyard.classroom.class_file import ENDING
from blockyard.classroom.work.pupil_folder import DELETED, EARLIER, HANDED_IN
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
DEEPEST_FOR_A_PUPIL = 4  # Folders inside a pupil's own.


class HandIns(NamedTuple):
    games: list[Path]  # Scripts and packs.
    helpers: list[Path]  # These are checked through the games that import them.
    misnamed: list[Path]  # Such as sam.py.txt, which is how Notepad may save sam.py.
    other_zips: list[Path]  # With no script in them.
    without_work: list[Path]  # The folders of pupils who have none of the above.


def find_hand_ins(folder: Path, leaving_out: Sequence[Path] = ()) -> HandIns:
    """The folder's scripts and packs, and those in each pupil's folder inside it."""
    texts, misnamed = _texts(folder), _misnamed(folder)
    zips = _zips(folder)
    for pupil in _pupils(folder, leaving_out):
        for inner in (pupil, *_folders_below(pupil, leaving_out)):
            found = _texts(inner) if os.access(inner, os.R_OK) else {}
            misnamed += _misnamed(inner)
            zips += _zips(inner)
            scenes = [text for text in found.values() if "blockyard.scene" in text]
            if any(inner == pupil or MAKES_A_GAME.search(text) for text in scenes):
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
    games = [path for path in paths if path not in helpers]
    with_work = {path.relative_to(folder).parts[0] for path in (*texts, *zips, *misnamed)}
    without_work = [it for it in _expected(folder, leaving_out) if it.name not in with_work]
    return HandIns(games, helpers, misnamed, other_zips, without_work)


def lessons_of_the_class(path: Path) -> list[Path]:
    """The teacher's own, if `path` is a `--class` folder or lies in one.

    In any other folder of hand-ins, "lessons" could be a pupil's.
    """
    path = Path(os.path.realpath(os.path.expanduser(path)))
    classes = [
        each for each in (path, *path.parents[:DEEPEST_IN_A_CLASS]) if os.path.isfile(each / ENDING)
    ]
    return [each / "lessons" for each in classes[:1]]


def _folders_in(folder: Path, leaving_out: Sequence[Path]) -> list[Path]:
    return [
        inner
        for inner in sorted(folder.glob("[!_.]*"))
        if os.path.isdir(inner)
        and not os.path.isfile(inner / "pyvenv.cfg")
        and inner.resolve() not in leaving_out
    ]


def _pupils(folder: Path, leaving_out: Sequence[Path]) -> list[Path]:
    not_pupils = (HANDED_IN, DELETED, EARLIER) if lessons_of_the_class(folder) else ()
    return [it for it in _folders_in(folder, leaving_out) if it.name not in not_pupils]


def _expected(folder: Path, leaving_out: Sequence[Path]) -> list[Path]:
    """A class's hand-ins have a folder only for those who have handed in, so its own is asked."""
    place = folder.resolve()
    if place.name == HANDED_IN and os.path.isfile(place.parent / ENDING):
        return [folder / it.name for it in _pupils(place.parent, leaving_out)]
    return _pupils(folder, leaving_out)


def _folders_below(
    folder: Path, leaving_out: Sequence[Path], depth: int = DEEPEST_FOR_A_PUPIL
) -> Iterator[Path]:
    """Unzipping often adds a folder or two. What a class keeps down there is not for marking."""
    if depth and not lessons_of_the_class(folder):
        for inner in _folders_in(folder, leaving_out):
            if inner.name not in (DELETED, EARLIER) and not inner.is_symlink():
                yield inner
                yield from _folders_below(inner, leaving_out, depth - 1)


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
