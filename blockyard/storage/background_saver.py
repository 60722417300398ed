"""Saving in the background, so that play never waits for the disk."""

import os
from collections import deque
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from threading import RLock, Thread

from blockyard.storage.file_safety import is_full, why_not
from blockyard.storage.folders import example_saves_folder, saves_folder
from blockyard.storage.save_file import SaveFile
from blockyard.storage.script_record import look_at, read_record, write_record
from core.mistakes.errors import Mistake
from core.saves.format import SaveData, encode
from core.saves.progress import detached, summary, with_earlier_values


class BackgroundSaver:
    """One window's save. Call `open` first and `close` last.

    With `script`, the save is that file's own, and a record of the file is kept beside it.
    """

    def __init__(self, path: Path, scene: str, *, script: Path | None = None) -> None:
        self.is_a_stand_in = False  # Whether another window has the save that was asked for.
        self._script = script
        self._recorded_edit: int | None = None
        self._scene = scene
        self._notices: deque[str] = deque()
        self._complaints: set[str] = set()  # Said already, and not put right since.
        # The real path, so that two routes to one file meet at one lock.
        self._file = SaveFile(
            Path(os.path.realpath(path)), scene, self._notices.append, any_scene=bool(script)
        )
        self._waiting: deque[SaveData] = deque(maxlen=1)  # A newer game pushes an older one out.
        self._unsaved: SaveData | None = None
        self._must_retire = False  # A fresh start is owed its dated backup.
        self._saved = SaveData(scene)
        self._saved_summary: object = None
        self._disk = RLock()  # Held by whichever thread is at work on the files.
        self._carry_on: SimpleQueue[bool] = SimpleQueue()
        self._thread: Thread | None = None

    @property
    def path(self) -> Path:
        """The file that is written. In a second window it is not the one asked for."""
        return self._file.path

    def open(self, fresh: bool = False) -> SaveData:
        """The game to resume. Raises a Mistake for a file that must be left alone."""
        ours = map(os.path.realpath, (saves_folder(), example_saves_folder()))
        in_saves_folder = str(self.path.parent) in ours
        # Lock before reading, or a window that is just closing could save in between.
        second_window = self._file.lock.is_taken()
        try:
            data = self._file.load(surely_a_save=in_saves_folder)
        except Mistake:
            self._file.lock.release()
            raise
        if data is None or fresh:
            data = SaveData(self._scene)
        self._saved = data
        self._must_retire = fresh
        try:
            if second_window:
                self._move_to_sibling()
            self._prepare()
            self._record_script()
            if fresh:
                self._file.write(encode(data))
        except OSError as error:
            self._complain_of(error)
        self._thread = Thread(target=self._work, name="saving", daemon=True)
        self._thread.start()
        return data

    def write(self, data: SaveData) -> None:
        """Save soon. Kept values and state must be snapshots, which the game will not change."""
        if self._thread is None:
            raise RuntimeError("the save is not open")
        self._waiting.append(detached(data))
        self._carry_on.put(True)

    def write_now(self, data: SaveData) -> None:
        """Save before returning, or raise a Mistake and leave the save as it was."""
        with self._disk:
            try:
                self._save(detached(data))
            except OSError as error:
                raise Mistake(
                    f"Nothing was changed, because the game cannot be saved to {self.path}: "
                    f"{why_not(error)}.",
                    _advice(error),
                ) from error
            self._waiting.clear()  # An older game must not be written over this one.
            self._unsaved = None
            self._record_script()

    def start_over(self) -> None:
        """Keep the game so far under a dated name, and empty the save."""
        with self._disk:
            try:
                self._save_latest()
                self._prepare()
                self._file.retire()
            except OSError as error:
                raise Mistake(
                    f"The game was not started over, because a backup of {self.path} "
                    f"could not be made: {why_not(error)}.",
                    _advice(error),
                ) from error
            except Mistake as mistake:
                raise Mistake(
                    f"The game was not started over, because it has no backup. {mistake.message}",
                    mistake.hint,
                ) from mistake
            self._saved_summary = None
            self._unsaved = SaveData(self._scene)
            self._try_to_save()

    def flush(self) -> str | None:
        """Save now, and wait for it. Returns what went wrong, if the game is still not saved."""
        with self._disk:
            return self._try_to_save()

    def unsaved_bytes(self) -> bytes:
        """The game that `flush` could not save. Raises a Mistake if it is too big for any disk."""
        assert self._unsaved
        try:
            return encode(self._unsaved)
        except Mistake:
            return with_earlier_values(encode, self._unsaved, self._saved)

    def close(self) -> None:
        """Finish saving and let go of the file. Closing twice is harmless."""
        if self._thread is None:
            return
        self._carry_on.put(False)
        with self._disk:
            self._try_to_save()
            self._unsaved = None
            self._file.lock.release()
        self._thread.join()
        self._thread = None

    def notices(self) -> list[str]:
        """What the player has not been told yet."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def notify(self, text: str) -> None:
        """Add to the `notices`."""
        self._notices.append(text)

    def _work(self) -> None:
        while self._carry_on.get():
            with self._disk:
                if self._waiting:
                    self._try_to_save()

    def _try_to_save(self) -> str | None:
        try:
            self._save_latest()
        except OSError as error:
            self._complain_of(error)
            return f"The game cannot be saved to {self.path}: {why_not(error)}."
        except Mistake as mistake:
            self._complain(f"The game is not being saved. {mistake.message} {mistake.hint}")
            return mistake.message
        self._record_script()
        return None

    def _record_script(self) -> None:
        """Keep up with the script's edits. Failing to is no reason to alarm the player."""
        with suppress(OSError):
            if self._script and self._script.stat().st_mtime_ns != self._recorded_edit:
                now = look_at(self._script)
                if now.file_id:
                    write_record(self.path, now, read_record(self.path))
                    self._recorded_edit = now.edited

    def _save_latest(self) -> None:
        with suppress(IndexError):
            self._unsaved = self._waiting.pop()
        if self._unsaved is None:
            return
        try:
            self._save(self._unsaved)
        except Mistake as mistake:
            with_earlier_values(self._save, self._unsaved, self._saved)
            self._complain(f"{mistake.message} Your builds are still saved. {mistake.hint}")
        else:
            if self._complaints:
                self._complaints.clear()
                self._notices.append("Saving works again.")
        self._unsaved = None

    def _save(self, data: SaveData) -> None:
        now = summary(data)
        if now != self._saved_summary:
            raw = encode(data)
            self._saved_summary = None  # A write that fails part-way may leave either game.
            self._prepare()
            self._file.write(raw)
            self._saved_summary, self._saved = now, data

    def _prepare(self) -> None:
        """Make the file ready to write. What the disk refused at the start is tried again."""
        if not self._file.lock.acquire():
            self._move_to_sibling()
        self._file.repair()
        if self._must_retire:
            self._file.retire()
            self._must_retire = False

    def _move_to_sibling(self) -> None:
        self._file, self._script = self._free_sibling(), None
        self.is_a_stand_in = True
        self._notices.append(
            "This save is open in another window, so this window saves to a file of its own. "
            f'To open that one later, add: --save "{self.path}"'
        )

    def _free_sibling(self) -> SaveFile:
        def is_unused(file: SaveFile) -> bool:
            return not (os.path.lexists(file.path) or os.path.lexists(file.backup))

        numbers = count(2)
        while True:
            name = f"{self.path.stem}-window-{next(numbers)}{self.path.suffix}"
            sibling = SaveFile(self.path.with_name(name), self._scene, self._notices.append)
            # Look again once it is locked: another window may have just saved there and closed.
            if is_unused(sibling) and sibling.lock.acquire() and is_unused(sibling):
                return sibling
            sibling.lock.release()

    def _complain_of(self, error: OSError) -> None:
        self._complain(
            f"The game cannot be saved to {self.path}: {why_not(error)}. "
            f"You can keep playing. {_advice(error)}"
        )

    def _complain(self, sentence: str) -> None:
        if sentence not in self._complaints:
            self._complaints.add(sentence)
            self._notices.append(sentence)


def _advice(error: OSError) -> str:
    if is_full(error):
        return "Delete some files you do not need, to make room."
    return "Check that the drive is plugged in and unlocked, or pick another place with --save."
