"""Let another Python carry on in place of this one, from a terminal or from inside an editor.

This runs before anything is installed, so it uses the standard library alone.
"""

import contextlib
import io
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import NoReturn

RUN_BUTTON = "BLOCKYARD_RUN_BUTTON"  # Set if the scene itself was run, rather than named in --game.
EDITOR_LOG = "BLOCKYARD_EDITOR_LOG"  # The file whose new lines an editor is showing.
RELAY_EVERY = 0.05  # Seconds.

Variables = dict[str, str]


def in_an_editor() -> bool:
    """IDLE and Thonny run a program inside a process of their own, with streams of their own."""
    return sys.stderr is not None and not isinstance(sys.stderr, io.TextIOWrapper)


def variables_for(python: str | Path) -> Variables:
    return dict(os.environ) if str(python) == sys.executable else own_packages_only()


def own_packages_only() -> Variables:
    """Our variables without PYTHONPATH, whose packages would hide an environment's own."""
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def hand_over(command: list[str], variables: Variables) -> NoReturn:
    """Become `command`, so that it gets our signals and our caller gets its exit code."""
    if sys.platform != "win32" and not in_an_editor():
        os.execve(command[0], command, variables)
    sys.exit(wait_for(command, variables))  # On Windows, exec would give the prompt back at once.


def wait_for(command: list[str], variables: Variables) -> int:
    """Stand in for `command` while it runs, and return its exit code."""
    if in_an_editor():
        return _relay(command, variables)
    signal.signal(signal.SIGINT, lambda *_: None)  # The console sends Ctrl-C to the child too.
    with subprocess.Popen(command, env=variables) as child:
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        return child.wait()


def run_step(command: list[str | Path], *, quiet: bool = False) -> int:
    """Run a step of set-up, with its output on standard error. Returns its exit code."""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,  # An editor's stream has no descriptor to hand on.
        stderr=subprocess.STDOUT,
        env={**own_packages_only(), "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        errors="replace",
        creationflags=_no_console(),
    ) as step:
        try:
            for line in step.stdout or ():
                if not quiet:
                    with contextlib.suppress(OSError):  # A closed pipe must not stop the set-up.
                        print(line, end="", file=sys.stderr, flush=True)
        except BaseException:
            step.kill()
            raise
    return step.returncode


def _relay(command: list[str], variables: Variables) -> int:
    """Show the output of `command` in the editor.

    The editor kills this process when Run is pressed again, and the game must play on. So it has
    a session of its own, and prints to a file: a pipe would break.
    """
    import tempfile  # Kept out of an ordinary start.

    descriptor, log = tempfile.mkstemp(prefix="blockyard-", suffix=".log")
    child = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,  # Its closing tells the child that this process has gone.
        stdout=descriptor,
        stderr=descriptor,
        env={**variables, EDITOR_LOG: log, "PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"},
        start_new_session=True,
        creationflags=_no_console(),
    )
    os.close(descriptor)
    try:
        with open(log, encoding="utf-8", errors="replace") as output:
            while True:
                code = child.poll()
                if text := output.read():
                    print(text, end="", flush=True)
                if code is not None:
                    return code
                time.sleep(RELAY_EVERY)
    except KeyboardInterrupt:
        if RUN_BUTTON not in variables:  # A scene's window is kept for the next press of Run.
            child.terminate()
        return 130
    finally:
        with contextlib.suppress(OSError):  # Windows will not delete a file that is in use.
            os.unlink(log)


def _no_console() -> int:
    """An editor on Windows has no console, so each child would open an empty one."""
    if sys.platform == "win32" and in_an_editor():
        return subprocess.CREATE_NO_WINDOW
    return 0
