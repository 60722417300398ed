"""The few ways out of the standard library that raise no audit event."""

import pkgutil
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from blockyard.confinement.refusal import COMPUTER, PROGRAMS, refusing

REFUSED = {
    PROGRAMS: (
        *("_posixsubprocess.fork_exec", "subprocess._fork_exec"),  # multiprocessing uses the first.
        *("os.setpriority", "os.pidfd_open", "signal.pidfd_send_signal"),
        *(f"psutil.Process.{deed}" for deed in ("kill", "terminate", "suspend", "send_signal")),
        "_tkinter.create",  # Tk brings a whole language, with files and programs of its own.
    ),
    COMPUTER: ("os.mkfifo", "os.mknod", "os.chroot", "_posixshmem.shm_open", "PIL.ImageGrab.grab"),
}
# These open files from C. The standard library does without them, as it must on Windows.
LEFT_OUT = ("readline", "_dbm", "_gdbm")


def close_unannounced_ways() -> None:
    for deed, names in REFUSED.items():
        for name in names:
            owner, _, function = name.rpartition(".")
            with suppress(ImportError):  # No system has them all.
                if hasattr(holder := pkgutil.resolve_name(owner), function):
                    setattr(holder, function, refusing(deed))
    for name in LEFT_OUT:
        sys.modules[name] = None  # type: ignore[assignment]
    with suppress(ImportError):
        _keep_sql_to_one_file()


def _keep_sql_to_one_file() -> None:
    """Connecting is announced, but ATTACH and VACUUM INTO name more files inside the SQL."""
    import sqlite3

    def allow(action: int, file: str | None, *_: object) -> int:
        is_attaching = action == sqlite3.SQLITE_ATTACH and file not in ("", ":memory:")
        return sqlite3.SQLITE_DENY if is_attaching else sqlite3.SQLITE_OK

    class Connection(sqlite3.Connection):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options)
            self.set_authorizer(allow)

    connect = partial(sqlite3.connect, factory=Connection)
    for module in (sqlite3, sqlite3.dbapi2):
        vars(module).update(Connection=Connection, connect=connect)
