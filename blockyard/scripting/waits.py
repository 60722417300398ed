"""Giving Python's own ways of waiting a time limit, for as long as a scene's call is running.

A library has none of the guard's checks in it, but every wait ends in a few places in the
standard library. Each of those is told to wait no longer than the call has left. That needs no
signal and no thread, and nothing is imported for it: a module is fitted once something else has
loaded it. On other threads, and between calls, each waits just as it always did.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial, wraps
from time import perf_counter
from typing import Any, Protocol

Function = Callable[..., Any]

SLACK = 0.05  # Seconds. On Windows a timeout may end a little early.


class Deadline(Protocol):
    running: bool

    def time_to_wait(self) -> float: ...

    def note_wait(self, seconds: float) -> None: ...

    def stop_waiting(self) -> BaseException: ...


# A new thread starts without one, which is how the thread that runs scenes is known.
deadline: ContextVar[Deadline | None] = ContextVar("deadline", default=None)


def _running() -> Deadline | None:
    call = deadline.get()
    return call if call and call.running else None


@contextmanager
def _timeout(call: Deadline, asked: object) -> Iterator[float | None]:
    """The timeout to use instead of the one asked for, or None if that one is short enough."""
    left, began = call.time_to_wait(), perf_counter()
    is_cut = asked is None or (isinstance(asked, int | float) and (asked == -1 or asked > left))
    try:
        yield left + SLACK if is_cut else None
    finally:
        waited = perf_counter() - began
        call.note_wait(waited)
        if is_cut and waited >= left:
            raise call.stop_waiting()


def _timeout_at(position: int, real: Function, after_block: bool = False) -> Function:
    """For a function that takes a timeout, perhaps after a flag that says whether to wait."""

    @wraps(real)
    def wait(*args: Any, **named: Any) -> Any:
        if not (call := _running()):
            return real(*args, **named)
        flags = (*args[position - 1 : position], named.get("block", named.get("blocking", True)))
        if after_block and not flags[0]:
            return real(*args, **named)
        is_given = len(args) > position
        with _timeout(call, args[position] if is_given else named.get("timeout")) as seconds:
            if seconds is None:
                return real(*args, **named)
            if is_given or (len(args) == position and not named):  # Some take nothing by name.
                return real(*args[:position], seconds, *args[position + 1 :], **named)
            return real(*args, **{**named, "timeout": seconds})

    return wait


def _on_socket(real: Function) -> Function:
    @wraps(real)
    def wait(socket: Any, *args: Any, **named: Any) -> Any:
        if not (call := _running()):
            return real(socket, *args, **named)
        usual = socket.gettimeout()
        with _timeout(call, usual) as seconds:
            socket.settimeout(seconds or usual)
            try:
                return real(socket, *args, **named)
            finally:
                with suppress(OSError):  # It has been closed.
                    socket.settimeout(usual)

    return wait


class _Lock:
    """Python's own locks cannot be changed, so a scene is given this round each one."""

    def __init__(self, lock: Any) -> None:
        self._lock = lock
        self.acquire = _timeout_at(1, lock.acquire, after_block=True)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._lock, name)

    def __enter__(self) -> Any:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()


def _lock_maker(real: Function) -> type:
    """A class, because libraries use the name as a type too."""
    kinds = type(real()), _Lock

    class Maker(type):
        def __call__(cls) -> Any:
            return _Lock(real()) if _running() else real()

        def __instancecheck__(cls, value: object) -> bool:
            return isinstance(value, kinds)

    return Maker(real.__name__, (), {})


def _simple_queue(real: Any) -> type:
    return type(real.__name__, (real,), {"get": _timeout_at(2, real.get, after_block=True)})


def _thread_start(real: Function) -> Function:
    @wraps(real)
    def start(thread: Any) -> None:
        if _running() and thread.ident is None:
            thread.daemon = True  # Or one that waits for ever would keep Blockyard from closing.
        real(thread)

    return start


def _shell_command(real: Function) -> Function:
    @wraps(real)
    def system(command: str) -> Any:
        if not _running() or sys.platform == "emscripten":
            return real(command)
        import subprocess

        limit_waits()
        code = subprocess.call(command, shell=True)
        return code if sys.platform == "win32" else max(code << 8, -code)  # As os.system puts it.

    return system


def _each(owner: str, names: str, fit: Function) -> dict[str, Function]:
    return {owner.format(name): fit for name in names.split()}


_first_is_timeout = partial(_timeout_at, 1)
_SOCKET_WAITS = "accept connect connect_ex recv recv_into recvfrom recvfrom_into send sendall"

_unfitted: dict[str, dict[str, Function]] = {
    "time": {"sleep": partial(_timeout_at, 0)},
    "os": {"system": _shell_command},
    "threading": {
        "Condition.wait": _first_is_timeout,  # Behind queues, events, semaphores and futures.
        "Thread.join": _first_is_timeout,
        "Thread.start": _thread_start,
        "Lock": _lock_maker,
        "RLock": _lock_maker,
    },
    "queue": {"SimpleQueue": _simple_queue},
    "select": {"select": partial(_timeout_at, 3)},
    "selectors": _each("{}Selector.select", "Select Poll Epoll Kqueue", _first_is_timeout),
    "asyncio.windows_events": {"IocpProactor.select": _first_is_timeout},
    "subprocess": {"Popen.wait": _first_is_timeout, "Popen.communicate": partial(_timeout_at, 2)},
    "multiprocessing.process": {"BaseProcess.join": _first_is_timeout},
    "socket": _each("socket.{}", _SOCKET_WAITS, _on_socket),
    "ssl": _each("SSLSocket.{}", "do_handshake read send", _on_socket),
}


def limit_waits() -> None:
    """Fit the modules that have been loaded since this was last called."""
    for module in [name for name in _unfitted if sys.modules.get(name)]:
        for path, fit in _unfitted.pop(module).items():
            kind, _, name = path.rpartition(".")
            owner = getattr(sys.modules[module], kind, None) if kind else sys.modules[module]
            if real := getattr(owner, name, None):  # Not every system has them all.
                fitted = fit(real)
                # Like the built-in function it replaces, it must not become a method in a class.
                is_plain = not kind and not isinstance(fitted, type)
                setattr(owner, name, staticmethod(fitted) if is_plain else fitted)
