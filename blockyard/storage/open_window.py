"""How a second press of Run finds the window that is playing its scene, and has it reload.

The window holds a lock. The second run leaves a note beside it, and the window takes the note.
"""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Thread

from platformdirs import user_cache_path

from blockyard.hand_over import EDITOR_LOG
from blockyard.storage.file_safety import FileLock, write_atomically
from blockyard.storage.folders import default_save
from blockyard.terminal import print_message

LOOK_EVERY = 0.1  # Seconds.
PATIENCE = 20  # Seconds. The window may be still opening, or waiting for an answer.


def notes_folder() -> Path:
    """Not with the saves, which may be shared with a window on another computer."""
    return user_cache_path("Blockyard", appauthor=False) / "windows"


class OpenWindow:
    def __init__(self, scene: Path) -> None:
        self._name = scene.name
        name = hashlib.sha256(os.fsencode(default_save(scene))).hexdigest()[:16]
        self._note = notes_folder() / name
        self._lock = FileLock(self._note)
        self._is_ours = False
        self._next_look = 0.0

    def claim(self) -> bool:
        """Become the scene's window. False if another program is."""
        try:
            if not self._is_ours:
                self._note.parent.mkdir(parents=True, exist_ok=True)
                if not self._lock.acquire():
                    return False
                self._is_ours = True
                self._note.unlink(missing_ok=True)
        except OSError:
            pass  # With nowhere to write, the game still plays.
        return True

    def release(self) -> None:
        self._is_ours = False
        self._lock.release()

    def reload_another(self, advice: str = "") -> bool:
        """True if another program has the scene open. If none has, this one claims it."""
        if self.claim():
            return False
        log = os.environ.get(EDITOR_LOG, "")
        # Said first, because the window is about to print to the same file.
        print_message(f"{self._name} is already open, so its window will reload. {advice}".strip())
        with suppress(OSError):
            write_atomically(self._note, os.fsencode(log))
        deadline = time.monotonic() + PATIENCE
        while self._note.exists():
            if self.claim():  # It was closing, as when an editor stops one run to start the next.
                return False
            if time.monotonic() > deadline:
                with suppress(OSError):
                    self._note.unlink()
                print_message("The game is busy. Look at its window.")
                return True
            time.sleep(LOOK_EVERY)
        if log:
            self._wait_with_the_editor()
        return True

    def answer(self, reload: Callable[[], None], tell: Callable[[str], None]) -> None:
        """For the window to call each frame."""
        if not self._is_ours or time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + LOOK_EVERY
        try:
            log = os.fsdecode(self._note.read_bytes())
            self._note.unlink()
        except OSError:
            return
        # A terminal that started the game keeps its output.
        if log and EDITOR_LOG in os.environ:
            _print_to(log)
        tell("Reloaded. Saving the file does that too.")
        reload()

    def _wait_with_the_editor(self) -> None:
        """The editor shows what the window prints for as long as this program runs."""
        editor = Thread(target=os.read, args=(0, 1), daemon=True)  # Ends when its pipe closes.
        editor.start()
        while editor.is_alive() and self._lock.is_taken():
            editor.join(LOOK_EVERY)
        self.release()


@cache
def window_of(scene: Path) -> OpenWindow:
    return OpenWindow(scene)


def _print_to(log: str) -> None:
    """From now on, print to the editor's newest run, and clear up after the one before."""
    with suppress(OSError):
        with open(log, "ab") as file:
            for descriptor in (1, 2):
                os.dup2(file.fileno(), descriptor)
        old, os.environ[EDITOR_LOG] = os.environ[EDITOR_LOG], log
        os.unlink(old)
