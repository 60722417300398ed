"""A game's files, laid out in the worker's memory so that a scene can import and open them."""

import os
from collections.abc import Mapping
from pathlib import Path

from core.mistakes.errors import Mistake


class GameFolder:
    """`files` are the pupil's own. What a scene writes beside them lasts only for this visit."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files: dict[str, bytes] = {}

    def fill(self, files: Mapping[str, bytes]) -> None:
        for name in self.files.keys() - files.keys():
            self.path_of(name).unlink(missing_ok=True)
            del self.files[name]
        for name, content in files.items():
            self.write(name, content)

    def write(self, name: str, content: bytes) -> None:
        path = self.path_of(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except (OSError, ValueError) as error:
            raise _bad_name(name) from error
        self.files[name] = content

    def path_of(self, name: str) -> Path:
        path = Path(os.path.normpath(self.path / name))
        if self.path not in path.parents:
            raise _bad_name(name)
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix() if self.path in path.parents else path.name


def _bad_name(name: str) -> Mistake:
    return Mistake(f"A game cannot have a file called {name}.", "Give it a plain name of its own.")
