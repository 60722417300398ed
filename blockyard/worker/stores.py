"""The save and the history. The page keeps them, and is told of each change as it is made."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from blockyard.worker.folder import GameFolder
from core.mistakes.errors import Mistake
from core.saves.format import DamagedSave, SaveData, decode, encode
from core.saves.history import History
from core.saves.moments import Snapshot
from core.saves.progress import achieved, detached, summary, with_earlier_values

Result = TypeVar("Result")
Tell = Callable[[Mapping[str, object]], None]  # Takes a `GameChanges` of page/src/protocol.ts.


class PageSave:
    """A `SaveStore`. `raw` is the save as the page has it."""

    def __init__(self, raw: bytes | None, tell: Tell) -> None:
        self.raw = raw
        self._tell = tell
        self.saved = SaveData("")
        self._saved_summary: object = None
        self._notices: list[str] = []
        self._complaint = ""

    def open(self, scene: str, history: "PageHistory") -> SaveData:
        """The game to resume. Raises a Mistake for a save that must be left alone."""
        try:
            self.saved = decode(self.raw) if self.raw else self.saved
        except DamagedSave:
            found = history.use(_newest_whole)
            outcome = "its last moment was opened" if found else "this is a new game"
            self._notices.append(f"The save is damaged, so {outcome}.")
            self.write(found or SaveData(scene))
        return replace(self.saved, scene=scene)

    def write(self, data: SaveData) -> None:
        try:
            self.write_now(data)
            self._complaint = ""
        except Mistake as mistake:
            outcome = "The game is not being saved."
            with suppress(Mistake):
                with_earlier_values(self.write_now, data, self.saved)
                outcome = "Your builds are still saved."
            if mistake.message != self._complaint:
                self._complaint = mistake.message
                self._notices.append(f"{mistake.message} {outcome} {mistake.hint}")

    def write_now(self, data: SaveData) -> None:
        """Raises a Mistake for a game that is too big, and then the save is as it was."""
        data = detached(data)
        if (now := summary(data)) == self._saved_summary:
            return
        before = self.saved
        raw, self.saved, self._saved_summary = encode(data), data, now
        if raw != self.raw:
            self.raw = raw
            self._tell(
                {"save": raw, "progress": summary(achieved(data)) != summary(achieved(before))}
            )

    def start_over(self) -> None:
        """The game so far is in the history."""
        self.write(SaveData(self.saved.scene))

    def notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        """Nothing is ever waiting."""


class MemoryShelf:
    """A `Shelf` that notes its `changes`. None is something that was deleted."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self.changes: dict[str, bytes | None] = {}
        self._contents = dict(contents)

    def sizes(self) -> dict[str, int]:
        return {name: len(content) for name, content in self._contents.items()}

    def read(self, name: str) -> bytes:
        return self._contents[name]

    def write(self, name: str, content: bytes) -> None:
        self._contents[name] = self.changes[name] = content

    def delete(self, name: str) -> None:
        self._contents.pop(name, None)
        self.changes[name] = None


class PageHistory:
    """A `HistoryStore`."""

    def __init__(self, contents: Mapping[str, bytes], folder: GameFolder, tell: Tell) -> None:
        self.wants_picture = False
        self._shelf = MemoryShelf(contents)
        self._history = History(self._shelf)
        self._folder, self._tell = folder, tell

    def record(self, snapshot: Snapshot, reason: str) -> None:
        with suppress(Mistake):  # It is too big, which the save has said already.
            moment = self.use(lambda history: history.record(snapshot, reason, time.time()))
            self.wants_picture = not moment.picture

    def illustrate(self, make_jpeg: Callable[[], bytes]) -> None:
        self.use(lambda history: history.illustrate(make_jpeg()))

    def use(self, work: Callable[[History], Result]) -> Result:
        try:
            return work(self._history)
        finally:
            changes, self._shelf.changes = self._shelf.changes, {}
            if changes:
                self._tell({"history": changes})

    @contextmanager
    def replacing_code(self, files: Mapping[Path, bytes]) -> Iterator[None]:
        named = {self._folder.name_of(path): content for path, content in files.items()}
        before = dict(self._folder.files)
        try:
            self._folder.fill(before | named)
            yield
        except BaseException:
            self._folder.fill(before)
            raise
        if named:
            self._tell({"files": named})

    def notices(self) -> list[str]:
        return []

    def close(self) -> None:
        """Nothing is ever waiting."""


def _newest_whole(history: History) -> SaveData | None:
    for moment in reversed(history.moments):
        with suppress(Mistake):
            return history.open(moment).data
    return None
