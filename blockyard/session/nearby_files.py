"""Find a picture, model or sound by its name alone, as Ursina does, without searching for long."""

import glob
import os
from collections import deque
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import islice
from pathlib import Path

from blockyard.scripting.reading import SWALLOWED_BACKSLASH, as_on_disk, snapshot
from core.mistakes.errors import nearest
from core.saves.accents import composed, with_accents_as_on_disk

DEEPEST = 4  # Folders within folders.
MOST_NAMES = 5_000  # Looked at in those folders. A scene may be in someone's home folder.
MOST_WATCHED = 4  # Folders in which a missing file is waited for.
NOT_SEARCHED = {"__pycache__", "node_modules", "site-packages", "AppData", "Library"}
ENDINGS = {
    "picture": (".png", ".jpg", ".jpeg", ".gif", ".tif", ".bmp", ".tga", ".webp"),
    "model": (".bam", ".ursinamesh", ".obj", ".glb", ".gltf"),
    "sound": (".ogg", ".wav", ".mp3"),
    "font": (".ttf", ".otf"),
}
MEDIA = tuple(ending for endings in ENDINGS.values() for ending in endings)
COMPANIONS = {".obj": ".mtl", ".gltf": ".bin"}  # A model's colours or shape, in a second file.


def media_in(folder: Path, deepest: int = DEEPEST) -> list[Path]:
    """The nearest come first."""
    found: list[Path] = []
    waiting, names_left = deque([(folder, 0)]), MOST_NAMES
    while waiting and names_left > 0:
        place, depth = waiting.popleft()
        with suppress(OSError), os.scandir(place) as listing:
            entries = sorted(islice(listing, MOST_NAMES), key=lambda entry: entry.name)
            names_left -= len(entries) if depth else 0
            if depth and any(entry.name.endswith((".py", "pyvenv.cfg")) for entry in entries):
                continue  # Another project, with files of its own.
            for entry in entries:
                if entry.name.startswith(".") or entry.name in NOT_SEARCHED:
                    continue
                if entry.name.lower().endswith(MEDIA) and entry.is_file():
                    found.append(place / entry.name)
                elif depth < deepest and entry.is_dir():
                    waiting.append((place / entry.name, depth + 1))
    return found


def with_companion(path: Path) -> list[Path]:
    ending = COMPANIONS.get(path.suffix.lower())
    return [path, path.with_suffix(ending)] if ending else [path]


class NearbyFiles:
    """For one load. What it finds is added to `watched`, and so reloads and is remembered."""

    def __init__(self, folder: Path, watched: dict[Path, bytes | None]) -> None:
        self.folder = Path(os.path.normpath(folder))
        self._watched = watched
        self._found: dict[tuple[str, str], Path | None] = {}

    def find(self, name: str, kind: str) -> Path | None:
        """Its ending and its folders may be left out. Capitals do not matter, as on Windows."""
        if (name, kind) not in self._found:
            spellings = _spellings(name, kind)
            exact = (Path(os.path.normpath(self.folder / each)) for each in spellings)
            path = next(filter(os.path.isfile, map(with_accents_as_on_disk, exact)), None) or next(
                (path for each in spellings for path in self._matching(glob.escape(each))), None
            )
            self._found[name, kind] = path and self._watch(as_on_disk(path, self.folder))
        return self._found[name, kind]

    def matching(self, pattern: str) -> list[Path]:
        """For a pattern such as "walk*.png"."""
        return [self._watch(path) for path in self._matching(pattern)]

    def wait_for(self, name: str, kind: str) -> str:
        """Watch for a missing file, and say how to put it right."""
        if SWALLOWED_BACKSLASH.search(name):
            return 'Use / between a folder and a file, like "art/tile.png".'
        alike = [path for path in self._media if path.suffix.lower() in ENDINGS[kind]]
        folders = dict.fromkeys([self.folder, *(path.parent for path in alike)])
        for folder in islice(folders, MOST_WATCHED):
            for spelling in _spellings(name, kind):
                self._watch(Path(os.path.normpath(folder / spelling)))
        names = {path.stem: path.name for path in reversed(alike)}
        stem = Path(name).stem
        if match := names.get(stem) or names.get(nearest(stem, names, cutoff=0.7) or ""):
            return f'Did you mean "{match}"?'
        endings = " or ".join(ENDINGS[kind][-3:] if kind == "model" else ENDINGS[kind][:2])
        return f"Put it beside your script, as a {endings} file, and it will load by itself."

    @cached_property
    def _media(self) -> list[Path]:
        return media_in(self.folder)

    def _matching(self, pattern: str) -> list[Path]:
        pattern = f"*/{composed(pattern).lower()}"
        return [
            path for path in self._media if fnmatchcase(composed(path.as_posix()).lower(), pattern)
        ]

    def _watch(self, path: Path) -> Path:
        for each in with_companion(path):
            if each not in self._watched:
                self._watched[each] = snapshot(each)
        return path


def _spellings(name: str, kind: str) -> list[str]:
    name, endings = name.strip().replace("\\", "/"), ENDINGS[kind]
    return [name] if name.lower().endswith(endings) else [name + ending for ending in endings]
