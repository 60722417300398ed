"""One save on disk, with its backup.

The rule here: only bytes that were read whole, or written by this object, are ever replaced.
Anything else found in the save's place is renamed and kept.
"""

import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from blockyard.storage.file_safety import FileLock, require_writable, set_aside, write_atomically
from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_SAVE_BYTES
from core.saves.accents import composed
from core.saves.format import SIGNATURE, DamagedSave, SaveData, decode

_CHECKSUM_LINE = re.compile(rb"sha256 [0-9a-f]{64}")


class SaveFile:
    """`tell` is given a sentence for the player whenever something unusual happens.

    Hold `lock` before calling anything but `load`. The other methods raise OSError when the
    disk says no, and can be called again later. With `any_scene`, the save is known to be this
    scene's, whatever the scene was called when it was written.
    """

    def __init__(
        self, path: Path, scene: str, tell: Callable[[str], None], *, any_scene: bool = False
    ) -> None:
        self.path = path
        self.backup = path.parent / f"{path.name}.backup"
        self.lock = FileLock(path)
        self._scene = scene
        self._tell = tell
        # A script and its save that share a name were renamed together.
        self._any_scene = any_scene or _plain(path.stem) == _plain(scene)
        self._whole: bytes | None = None  # The latest save known to be whole.
        self._damaged: list[Path] = []

    def load(self, *, surely_a_save: bool = False) -> SaveData | None:
        """The saved game, or else its backup, or else None. Changes nothing on disk.

        Raises a Mistake for a file that is not ours to replace. `surely_a_save` says that a
        file damaged past recognition cannot be somebody's homework.
        """
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            raise self._not_a_save()
        trouble = ""
        for path in (self.path, self.backup):
            try:
                raw = _read(path)
            except OSError:
                if path == self.backup:  # `write` takes a second look at the save, but not at this.
                    self._damaged.append(path)
                trouble = trouble or "cannot be read"
                continue
            if raw is None:
                continue
            try:
                data = self._decode(path, raw)
            except DamagedSave:
                if path == self.path and not (surely_a_save or self._was_a_save(raw)):
                    raise self._not_a_save() from None
                self._damaged.append(path)
                trouble = trouble or "is damaged"
                continue
            self._whole = raw
            if path == self.backup:
                trouble = trouble or "is missing"
                self._tell(f"The save {self.path.name} {trouble}, so its backup was opened.")
            return data
        if trouble:
            self._tell(
                f"The save {self.path.name} {trouble} and has no backup that opens, "
                "so this is a new game."
            )
        return None

    def repair(self) -> None:
        """Set aside what `load` found damaged, and put the backup in the save's place."""
        while self._damaged:
            with suppress(FileNotFoundError):
                kept = set_aside(self._damaged[0], "damaged")
                self._tell(f"The damaged file is kept as {kept}.")
            del self._damaged[0]
        if self._whole is not None and not self.path.exists():
            write_atomically(self.path, self._whole)

    def write(self, raw: bytes) -> None:
        """Make `raw` the save, and the save before it the backup."""
        require_writable(self.path)
        self.repair()
        found = _read(self.path)
        if found == raw:
            self._whole = raw
            return
        if found is not None and found != self._whole:
            kept = set_aside(self.path, "other")
            self._tell(f"The save on the disk was not the one being played. It is kept as {kept}.")
        # The first save is its own backup, so that there is always a second copy.
        write_atomically(self.backup, self._whole or raw)
        write_atomically(self.path, raw)
        self._whole = raw

    def retire(self) -> None:
        """Move the save to a dated name, where no later write will touch it."""
        self.repair()
        if self.path.exists():
            kept = set_aside(self.path, "until")
            self._tell(f"This is a fresh start. The old game is kept as {kept}.")
        self._whole = None

    def _decode(self, path: Path, raw: bytes) -> SaveData:
        try:
            data = decode(raw)
        except DamagedSave:
            raise
        except Mistake as refusal:
            raise Mistake(
                f"{path} was left as it is. {refusal.message}",
                f"{refusal.hint} To play without it, use --save with a new file name.",
            ) from refusal
        if not self._any_scene and _plain(data.scene) != _plain(self._scene):
            raise Mistake(
                f'{path} is a save of "{data.scene}", not of "{self._scene}", '
                "so it was left as it is.",
                f"If {data.scene}.py is now called {self._scene}.py, rename the save to "
                f"{self._scene}.save. If not, use --save with a new file name.",
            )
        return replace(data, scene=self._scene)

    def _was_a_save(self, raw: bytes) -> bool:
        """Whether bytes that do not open show any sign of having been a save."""
        if self.path.suffix.lower() == ".py":
            return raw.startswith(SIGNATURE)
        # A power cut can leave a file cut short or full of zeros.
        if raw.startswith(SIGNATURE) or SIGNATURE.startswith(raw.rstrip(b"\0")):
            return True
        if _CHECKSUM_LINE.search(raw[:100], len(SIGNATURE)):
            return True
        try:
            return (_read(self.backup) or b"").startswith(SIGNATURE)
        except OSError:
            return False

    def _not_a_save(self) -> Mistake:
        return Mistake(
            f"{self.path} is not a Blockyard save, so it was left as it is.",
            "Give --save a new file name, such as my_build.save. A script goes after --game.",
        )


def copy_save(source: Path, target: Path) -> None:
    """With its backup and its history. Raises OSError."""
    history = Path(f"{source}.history")
    if history.is_dir():
        shutil.copytree(history, f"{target}.history", dirs_exist_ok=True)
    for ending in ("", ".backup"):
        if Path(f"{source}{ending}").is_file():
            write_atomically(Path(f"{target}{ending}"), Path(f"{source}{ending}").read_bytes())


def _read(path: Path) -> bytes | None:
    """A file's bytes, up to just past the limit, or None if there is no such file."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return file.read(min(os.fstat(file.fileno()).st_size, MAX_SAVE_BYTES) + 1)


def _plain(scene: str) -> str:
    """Computers differ over capitals in file names, and over how an accent is stored."""
    return composed(scene.casefold())
