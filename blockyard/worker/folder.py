"""A game's files, laid out in the worker's memory so that a scene can import and open them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from core.mistakes.errors import Mistake


class GameFolder:
    """`files` are the pupil's own. A scene may write others, and change those that hold data."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files: dict[str, bytes] = {}

    def fill(self, files: Mapping[str, bytes]) -> None:
        for name in self.files.keys() - files.keys():
            self.path_of(name).unlink(missing_ok=True)
            del self.files[name]
        for name, content in files.items():
            is_as_given = self.files.get(name) == content and self.path_of(name).exists()
            if name.endswith(".py") or not is_as_given:
                self.write(name, content)
            self.files[name] = content

    @contextmanager
    def filled_with(self, files: Mapping[str, bytes]) -> Iterator[None]:
        before = dict(self.files)
        try:
            self.fill(files)
            yield
        finally:
            self.fill(before)

    def write(self, name: str, content: bytes) -> None:
        path = self.path_of(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except (OSError, ValueError) as error:
            raise _bad_name(name) from error

    def path_of(self, name: str) -> Path:
        path = Path(os.path.normpath(self.path / name))
        if self.path not in path.parents:
            raise _bad_name(name)
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix() if self.path in path.parents else path.name


def _bad_name(name: str) -> Mistake:
    return Mistake(f"A game cannot have a file called {name}.", "Give it a plain name of its own.")
