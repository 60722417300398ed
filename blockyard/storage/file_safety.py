"""Writing, moving and locking files so that a crash at any moment loses nothing."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from time import sleep

import filelock

_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP)
_RETRY_WAITS = (0.01, 0.05, 0.2) if sys.platform == "win32" else ()


class FileLock:
    """One program's claim on a file. The operating system ends it when the program ends."""

    def __init__(self, path: Path) -> None:
        # The claim is on a file of its own, because each write replaces the real one. It is
        # never deleted: two programs could then each lock a different file of that name.
        self._path = path.parent / f".{path.name}.lock"
        self._lock = filelock.FileLock(
            self._path, thread_local=False, fallback_to_soft=False, preserve_lock_file=True
        )

    def acquire(self) -> bool:
        """False if someone else has the lock. Raises OSError if the folder cannot be written."""
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            return False
        except OSError as error:  # Some network drives have no locks: save without one.
            if error.errno not in _NO_LOCKS:
                raise
        return True

    def is_taken(self) -> bool:
        """Whether someone else has the lock. Takes it if not, unless that means making a file."""
        try:
            return self._path.exists() and not self.acquire()
        except OSError:
            return False

    def release(self) -> None:
        self._lock.release(force=True)


def write_atomically(path: Path, content: bytes, *, private: bool = False) -> None:
    """Whenever the power fails, `path` holds either all it held before or all of `content`.

    Other accounts on this computer cannot read a `private` file.
    """
    draft = path.with_name(f".{path.name}.draft")  # One name, so crashes leave no pile of them.
    try:
        if private:
            draft.unlink(missing_ok=True)
            draft.touch(0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


@contextmanager
def replaced_on_trial(path: Path, content: bytes) -> Iterator[None]:
    """Write a file, and undo that if the block fails. Undoing needs no room on the disk."""
    spare = path.with_name(f".{path.name}.before")
    require_writable(path)
    try:
        with ExitStack() as undo:
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            if path.exists():
                shutil.copy2(path, spare)
                write_atomically(path, content)
                undo.callback(move, spare, path)
            else:
                write_atomically(path, content)
                undo.callback(path.unlink)
            yield
            undo.pop_all()
    finally:
        with suppress(OSError):
            spare.unlink()


def set_aside(path: Path, label: str) -> Path:
    """Rename a file to a dated name that nothing else has, and return that name."""
    require_writable(path)
    new_path = dated_name(path, label)
    move(path, new_path)
    return new_path


def dated_name(path: Path, label: str) -> Path:
    return free_name(path.with_stem(f"{path.stem}-{label}-{datetime.now():%Y-%m-%d-%H%M%S}"))


def free_name(path: Path) -> Path:
    """If something has this name already, a number is added to it."""
    paths = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(free for free in paths if not os.path.lexists(free))


def require_writable(path: Path) -> None:
    """Renaming takes no notice of a file's read-only mark, so look for the mark first."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def why_not(error: OSError) -> str:
    if is_full(error):
        return "the disk is full"
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "that place is read-only"
    return f'the computer says "{error.strerror or error}"'


def make_folders(path: Path) -> None:
    """Make a folder and its parents, so that they are still there after a power cut."""
    if not path.is_dir():
        make_folders(path.parent)
        path.mkdir(exist_ok=True)
        _flush_folder(path.parent)


def move(source: Path, target: Path) -> None:
    # Windows refuses for as long as a virus scanner or a second window is reading the file.
    for wait in _RETRY_WAITS:
        try:
            os.replace(source, target)
            break
        except PermissionError:
            sleep(wait)
    else:
        os.replace(source, target)
    _flush_folder(target.parent)


def _flush_folder(path: Path) -> None:
    with suppress(OSError):  # Windows and some drives cannot flush a folder.
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
