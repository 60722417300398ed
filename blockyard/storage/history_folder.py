"""A save's history, in a folder beside it. It is written in the background, like the save."""

import os
import re
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

from blockyard.storage.file_safety import replaced_on_trial, why_not, write_atomically
from core.mistakes.errors import Mistake
from core.saves.history import History
from core.saves.moments import Snapshot

Result = TypeVar("Result")

_OURS = re.compile(r"moment-\d+\.json|[0-9a-f]{32}")  # Nothing else in the folder is touched.


class FolderShelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def sizes(self) -> dict[str, int]:
        files = os.scandir(self._folder) if self._folder.is_dir() else ()
        return {file.name: file.stat().st_size for file in files if _OURS.fullmatch(file.name)}

    def read(self, name: str) -> bytes:
        return (self._folder / name).read_bytes()

    def write(self, name: str, content: bytes) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._folder / name, content)

    def delete(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)


class HistoryFolder:
    """A `HistoryStore`. `save` gives the save's place, which can change during play."""

    def __init__(self, save: Callable[[], Path]) -> None:
        self.wants_picture = False
        self._save = save
        self._opened: tuple[Path, History] | None = None
        self._notices: deque[str] = deque()
        self._complaint = ""
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def record(self, snapshot: Snapshot, reason: str) -> None:
        now, self.wants_picture = time.time(), True
        self._later(lambda history: history.record(snapshot, reason, now))

    def illustrate(self, make_jpeg: Callable[[], bytes]) -> None:
        self.wants_picture = False
        self._later(lambda history: history.illustrate(make_jpeg()))

    def use(self, work: Callable[[History], Result]) -> Result:
        self.close()  # Which waits for the moments that are on their way.
        return self._now(work)

    @contextmanager
    def replacing_code(self, files: Mapping[Path, bytes]) -> Iterator[None]:
        try:
            with ExitStack() as trials:
                for path, content in files.items():
                    try:
                        trials.enter_context(
                            replaced_on_trial(Path(os.path.realpath(path)), content)
                        )
                    except OSError as error:
                        raise Mistake(
                            f"Nothing was changed, because {path.name} cannot be written: "
                            f"{why_not(error)}.",
                            "Put that right, and try again.",
                        ) from error
                yield
        except OSError as error:  # The disk has refused even the undoing.
            raise Mistake(
                f"Going back stopped part-way: {why_not(error)}.",
                "Put that right, and try again. The newest moment holds the game as it was.",
            ) from error

    def notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def close(self) -> None:
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def _later(self, work: Callable[[History], object]) -> None:
        def job() -> None:
            try:
                self._now(work)
            except Mistake as mistake:
                if mistake.message != self._complaint:
                    self._complaint = mistake.message
                    self._notices.append(f"{mistake.message} {mistake.hint}")

        self._jobs.put(job)
        if self._thread is None:
            self._thread = Thread(target=self._work, name="history", daemon=True)
            self._thread.start()

    def _work(self) -> None:
        while job := self._jobs.get():
            job()

    def _now(self, work: Callable[[History], Result]) -> Result:
        save = self._save()
        folder = save.with_name(f"{save.name}.history")
        try:
            if self._opened is None or self._opened[0] != folder:
                self._opened = folder, History(FolderShelf(folder))
            return work(self._opened[1])
        except OSError as error:
            self._opened = None  # What is really there is looked at afresh next time.
            raise Mistake(
                f"The game's history cannot be kept in {folder}: {why_not(error)}.",
                "Check that the drive is plugged in and has room.",
            ) from error
