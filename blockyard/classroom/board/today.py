"""Today's lesson: one of the site's games, or a starter from the teacher's folder."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from blockyard.classroom.board.messages import Task
from blockyard.storage.file_safety import why_not, write_atomically
from blockyard.storage.pack_file import read_pack
from core.mistakes.errors import Mistake
from core.saves.pack import Pack

FILE = ".today"
OWN = "starter-"  # Begins the id of a teacher's own starter.
SHELVES = {"lessons": "Lessons", "titles": "Games", "examples": "Examples"}
LARGEST_STARTER = 5_000_000  # Bytes. The whole class fetches it at once.


class Choice(NamedTuple):
    shelf: str
    name: str  # That of one of the site's games, or of a file.
    title: str


class _Setting(Struct):
    choice: str = ""
    task: Task | None = None
    starter: Raw = Raw(b"null")  # A copy, so that everyone starts alike whatever the file becomes.


def game_as_json(pack: Pack) -> bytes:
    """In the shape that `gameFrom` reads, in page/src/files.ts."""
    return msgspec.json.encode({"script": pack.scene, "files": dict(pack.files), "save": pack.save})


class Today:
    def __init__(self, folder: Path, catalogue: bytes) -> None:
        """`catalogue` is the site's catalogue.json."""
        self._folder, self._setting = folder, _Setting()
        shelves = json.loads(catalogue)
        self._site_games = {
            entry["name"]: Choice(heading, entry["name"], entry["title"])
            for shelf, heading in SHELVES.items()
            for entry in shelves[shelf]
        }
        with suppress(OSError, ValueError, msgspec.DecodeError):  # The teacher can set it again.
            self._setting = msgspec.json.decode((folder / FILE).read_bytes(), type=_Setting)
        if self.task and not self.task.id.startswith(OWN) and self.task.id not in self._site_games:
            self._setting = _Setting()  # The site no longer has that lesson.

    @property
    def task(self) -> Task | None:
        return self._setting.task

    @property
    def chosen(self) -> str:
        return self._setting.choice

    def title_of(self, game: str) -> str | None:
        """None unless the site or the teacher named that game."""
        named = self.task if self.task and self.task.id == game else self._site_games.get(game)
        return named.title if named else None

    def starter(self, game: str) -> bytes | None:
        """As JSON. It is None unless that game is the teacher's own starter for today."""
        if not (self.task and self.task.id == game and game.startswith(OWN)):
            return None
        return msgspec.json.encode({"title": self.task.title, "game": self._setting.starter})

    def choices(self) -> list[Choice]:
        own = [Choice("Your own starters", name, name) for name in self._own_files()]
        return [*own, *self._site_games.values()]

    def set(self, name: str) -> None:
        """`name` is a Choice's, or empty for no lesson. It is on disk before any pupil hears."""
        if not name:
            setting = _Setting()
        elif name in self._site_games:
            setting = _Setting(name, Task(name, self._site_games[name].title))
        else:
            starter = self._read_starter(name)
            game = OWN + hashlib.sha256(starter).hexdigest()[:12]
            setting = _Setting(name, Task(game, _title_of(name)), Raw(starter))
        try:
            write_atomically(self._folder / FILE, msgspec.json.encode(setting))
        except OSError as error:
            raise Mistake(
                f"Today's lesson cannot be saved in {self._folder}: {why_not(error)}.",
                "Put that right, and set it again.",
            ) from error
        self._setting = setting

    def _own_files(self) -> list[str]:
        return sorted(
            path.name
            for path in self._folder.glob("[!.]*")
            if path.suffix.lower() in (".py", ".zip") and path.is_file()
        )

    def _read_starter(self, name: str) -> bytes:
        if name not in self._own_files():
            raise Mistake(
                f"There is no lesson or starter called {name}.",
                f"A starter of your own is a .py file or a pack in {self._folder}.",
            )
        path = self._folder / name
        pack = read_pack(path) if path.suffix.lower() == ".zip" else _read_script(path)
        if sum(map(len, [*pack.files.values(), pack.save or b""])) > LARGEST_STARTER:
            raise Mistake(
                f"{name} is too big for a starter: the limit is {LARGEST_STARTER // 10**6} MB.",
                "Try smaller pictures and sounds.",
            )
        return game_as_json(pack)


def _read_script(path: Path) -> Pack:
    try:
        return Pack(f"{path.stem}.py", {f"{path.stem}.py": path.read_bytes()})
    except OSError as error:
        raise Mistake(f"{path.name} cannot be read: {why_not(error)}.", "") from error


def _title_of(file: str) -> str:
    words = Path(file).stem.replace("_", " ")
    return words[:1].upper() + words[1:]
