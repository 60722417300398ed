"""Judge what Python announces it is about to do.

The events and their arguments are listed at docs.python.org/3/library/audit_events.html. Within
the families that reach outside the program, whatever is not known to be safe is refused.
"""

import os
from collections.abc import Callable, Iterator
from functools import cache
from inspect import currentframe
from itertools import takewhile
from pathlib import Path
from traceback import walk_stack
from typing import NamedTuple

from blockyard.confinement.places import AnyPath, Places, keep_the_packs_list
from blockyard.confinement.refusal import COMPUTER, NETWORK, PROGRAMS, Refusal, refusing
from core.mistakes.notices import SCENE

Rule = Callable[..., None]

# An event is refused if its name starts with one of these, unless it is harmless or has a rule.
FAMILIES = {
    PROGRAMS: (
        *("subprocess.", "_posixsubprocess.", "webbrowser.", "pty.", "_winapi.CreateProcess"),
        *("os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.startfile"),
        *("os.killpg", "resource.prlimit", "sys.remote_exec"),
    ),
    NETWORK: ("socket.", "urllib."),
    "make links to files": ("os.link", "os.symlink", "_winapi.CreateJunction"),
    COMPUTER: (
        *("os.", "_winapi.", "winreg.", "_wmi.", "syslog.", "sqlite3.", "fcntl.ioctl"),
        "cpython.PyInterpreterState_New",  # A second interpreter would have no hook.
    ),
}
HARMLESS = {
    *("os.chdir", "os.walk", "os.fwalk"),  # Each file that is then used is judged.
    *("os.putenv", "os.unsetenv", "os.lockf", "os.getxattr", "os.listxattr"),
    *("os.add_dll_directory", "socket.gethostname", "sqlite3.connect/handle"),
}
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
WRITING |= getattr(os, "O_TEMPORARY", 0)  # Windows deletes such a file when it is closed.


class Rules:
    """Each rule takes its event's arguments, and returns or raises a Refusal."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._rules: dict[str, Rule] = {
            "open": self._open,
            "import": self._import,
            "os.kill": self._signal,
            "os.rename": self._rename,
            "os.mkdir": lambda path, mode, folder: _in(folder, path, places.make_folder),
            "os.truncate": lambda path, size: self._open(path, "r+", os.O_RDWR),
            "_winapi.CopyFile2": self._copy,
            "sqlite3.connect": self._database,
        }
        for events, rule in (
            ("os.listdir os.scandir", self._list),
            ("os.remove os.rmdir shutil.rmtree", self._remove),
            ("os.chmod os.chown os.utime os.chflags os.setxattr os.removexattr", self._touch),
            ("socket.__new__ socket.bind socket.connect", self._socket),
            ("ctypes.dlopen ctypes.dlsym ctypes.dlsym/handle ctypes.call_function", self._c_code),
        ):
            self._rules |= dict.fromkeys(events.split(), rule)

    def for_event(self, event: str) -> Rule | None:
        return self._rules.get(event) or _refusal_of(event)

    def _open(self, path: AnyPath | int, mode: str | None, flags: int) -> None:
        if isinstance(path, int) or os.fsdecode(path) == os.devnull:
            return
        if mode is None:  # This is os.open, which does not say if it was given a `dir_fd`.
            _refuse_to_climb(path)
        # An open folder could be such a `dir_fd`, so it counts as changed.
        if flags & WRITING or (mode is None and os.path.isdir(path)):
            self._places.change(path)
        else:
            self._places.read(path)

    def _list(self, path: AnyPath | int | None) -> None:
        if not isinstance(path, int):
            self._places.list_names(path or os.curdir)

    def _remove(self, path: AnyPath, folder: int | None = None) -> None:
        keep_the_packs_list(path)
        _in(folder, path, self._places.change_name)

    def _rename(self, old: AnyPath, new: AnyPath, old_folder: int, new_folder: int) -> None:
        self._remove(old, old_folder)
        self._remove(new, new_folder)

    def _touch(self, path: AnyPath | int, *_: object) -> None:
        """For a file's permissions, owner and dates. An open file does not say where it is."""
        if isinstance(path, int):
            raise Refusal(COMPUTER)
        self._places.change(path)

    def _copy(self, old: AnyPath, new: AnyPath, *_: object) -> None:
        self._places.read(old)
        self._places.change(new)

    def _database(self, path: AnyPath) -> None:
        if os.fsdecode(path).startswith("file:"):  # SQLite has its own way of reading these.
            raise Refusal(f"open {os.fsdecode(path)}")
        if os.fsdecode(path) not in ("", ":memory:"):
            self._places.change(path)

    def _import(self, name: str, compiled_file: str | None, *_: object) -> None:
        if compiled_file and not self._places.is_library(compiled_file):
            raise Refusal("load machine code of its own")

    def _signal(self, process: int, signal: int) -> None:
        if process != os.getpid():
            raise Refusal(PROGRAMS)

    def _socket(self, *_: object) -> None:
        """asyncio talks to itself through a pair, and --mcpi accepts on a socket from before."""
        inside = takewhile(lambda caller: caller.module == "socket", _callers())
        if not any(caller.function.endswith(("socketpair", "accept")) for caller in inside):
            raise Refusal(NETWORK)

    def _c_code(self, *_: object) -> None:
        """Blockyard's window calls C, and so may a library as it is imported. A scene may not."""
        callers = [each for each in _callers() if each.module != "ctypes"]
        is_window = bool(callers) and callers[0].module.startswith("blockyard.desktop.")
        if not is_window and not any(each.function == "_find_and_load" for each in callers):
            raise Refusal(COMPUTER)


@cache
def _refusal_of(event: str) -> Rule | None:
    deeds = (deed for deed, starts in FAMILIES.items() if event.startswith(starts))
    return None if event in HARMLESS else next(map(refusing, deeds), None)


def _in(folder: int | None, path: AnyPath, judge: Callable[[AnyPath], None]) -> None:
    """Only the game's own folders can be opened, so a name that stays inside one is safe."""
    if folder is None or folder < 0 or os.path.isabs(path):
        judge(path)
    else:
        _refuse_to_climb(path)


def _refuse_to_climb(path: AnyPath) -> None:
    if not os.path.isabs(path) and os.pardir in Path(os.fsdecode(path)).parts:
        raise Refusal(f"use {os.fsdecode(path)}")


class _Caller(NamedTuple):
    module: str
    function: str


def _callers() -> Iterator[_Caller]:
    """The nearest first, as far back as the scene's own line, and without the hook itself."""
    for frame, _ in walk_stack(currentframe()):
        if SCENE in frame.f_builtins:
            return
        module = str(frame.f_globals.get("__name__"))
        if not module.startswith(("blockyard.confinement.", "blockyard.scripting.waits")):
            yield _Caller(module, frame.f_code.co_name)
