"""Noticing that a scene's files have been saved, and that the editor has finished with them."""

from math import inf
from pathlib import Path

from blockyard.scripting.reading import snapshot

LOOK_EVERY = 0.025
SETTLE = 0.04  # Some editors save in two writes.
SETTLE_WHEN_BLANK = 0.5  # Others empty or remove the file first.
# A memory stick's clock ticks every two seconds, so for a while after one save a second one can
# leave the same stamp. Only then is a file opened without cause: on Windows that can block a save.
STAMP_DOUBTFUL_FOR = 3.0
REREAD_EVERY = 0.1

Stamp = tuple[int, int, int, int]


class _File:
    """What one file holds, found with as little reading as is safe."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.content: bytes | None = None
        self._stamp: Stamp | None = None
        self._known_stamp = _stamp(path)
        self._stamped_at = self._read_at = -inf

    def take_save(self) -> bool:
        """Whether it has been written to since this was last asked."""
        before, self._known_stamp = self._known_stamp, self._stamp or self._known_stamp
        return bool(before and self._stamp and before[0] != self._stamp[0])

    def refresh(self, now: float, settling: bool) -> bool:
        """Catch up with the disk, and say whether the content moved."""
        stamp = _stamp(self.path)
        is_new = stamp != self._stamp
        if is_new:
            self._stamp, self._stamped_at = stamp, now
        doubtful = self.content is None or self._read_at < self._stamped_at + STAMP_DOUBTFUL_FOR
        before = self.content
        if stamp is None:
            self.content = None
        elif is_new or settling or (doubtful and now >= self._read_at + REREAD_EVERY):
            self.content, self._read_at = snapshot(self.path), now
        return self.content != before


class Watcher:
    """Compares files with the bytes that were run. None stands for a file that was missing."""

    def __init__(self, files: dict[Path, bytes | None]) -> None:
        self._ran = files  # Not a copy: an import inside a rule adds to it later.
        self._files = {path: _File(path) for path in files}
        self._next_look = -inf
        self._differs_since: float | None = None
        self._settled = False

    def changed(self, now: float) -> bool:
        """True once the files differ from what was run and have stopped changing."""
        if now >= self._next_look:
            self._next_look = now + LOOK_EVERY
            self._settled = self._look(now)
        return self._settled

    def saved_unchanged(self) -> bool:
        """True once, after `changed` has seen a file saved again with nothing changed."""
        if self._differs_since is not None:
            return False
        return sum(file.take_save() for file in self._files.values()) > 0

    def _look(self, now: float) -> bool:
        for path in self._ran.keys() - self._files.keys():
            self._files[path] = _File(path)
        files = self._files.values()
        moved = [file.refresh(now, settling=self._differs_since is not None) for file in files]
        different = [file.content for file in files if file.content != self._ran[file.path]]
        if not different:
            self._differs_since = None
            return False
        if any(moved) or self._differs_since is None:
            self._differs_since = now
            self._next_look = now + SETTLE
        return now >= self._differs_since + (SETTLE if all(different) else SETTLE_WHEN_BLANK)


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
