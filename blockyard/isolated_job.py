"""Run a "module:function" in a process of its own, where a hang or a crash harms nothing."""

import faulthandler
import json
import os
import pkgutil
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from PIL import Image

from blockyard.terminal import make_printing_safe
from core.mistakes.errors import Mistake

GRACE_SECONDS = 3  # A job ends itself on time. This much later, it is ended from outside.
PICTURE = "picture.png"

_START = """
import sys
if sys.argv[1] not in sys.path:
    sys.path.insert(0, sys.argv[1])
from blockyard.isolated_job import work
work(sys.argv[2])
"""


class IsolatedJob:
    """Starts at once. Ask `done()` now and then, read what it left, and `close()` it."""

    def __init__(self, job: str, seconds: float, cwd: Path | None = None, **arguments: Any) -> None:
        self.seconds = seconds
        home = Path(__file__).resolve().parents[1]
        try:
            self._temporary = TemporaryDirectory(prefix="blockyard-", ignore_cleanup_errors=True)
            self._folder = Path(self._temporary.name)
            order = {"job": job, "seconds": seconds, "arguments": arguments}
            (self._folder / "order.json").write_text(json.dumps(order), encoding="utf-8")
            self._process = subprocess.Popen(
                # With -P, a pupil's random.py in the same folder cannot hide Python's own.
                [sys.executable, "-P", "-c", _START, home, self._folder],
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError as error:
            raise Mistake(
                f"Blockyard could not start a second Python: {error.strerror or error}.",
                "Close some other programs, check that the disk has room, and try again.",
            ) from error
        self._deadline = time.monotonic() + seconds + GRACE_SECONDS
        self._overdue = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def done(self) -> bool:
        if self._process.poll() is None and time.monotonic() > self._deadline:
            self._overdue = True
            self._kill()
        return self._process.returncode is not None

    def wait(self) -> None:
        while not self.done():
            time.sleep(0.02)

    def result(self) -> dict[str, Any] | None:
        """What the job returned, or None if it never did."""
        try:
            return dict(json.loads((self._folder / "result.json").read_bytes()))
        except (OSError, ValueError):
            return None

    def picture(self) -> Image.Image | None:
        return read_picture(self._folder / PICTURE)

    def timed_out(self) -> bool:
        return self._overdue or self._last_words().startswith("Timeout")

    def last_line_in(self, script: Path) -> int | None:
        """Where in `script` it was when it crashed or ran out of time."""
        name = re.escape(script.name.encode("ascii", "backslashreplace").decode())
        found = re.search(rf'[/\\]{name}", line (\d+)', self._last_words())
        return int(found[1]) if found else None

    def close(self) -> None:
        self._kill()
        self._temporary.cleanup()

    def _last_words(self) -> str:
        try:
            return (self._folder / "last-words.txt").read_text("ascii", "replace")
        except OSError:
            return ""

    def _kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):  # With any programs that the scene started.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()


def read_picture(path: Path) -> Image.Image | None:
    try:
        with Image.open(path) as image:
            return image.convert("RGB")
    except (OSError, ValueError, SyntaxError):  # Pillow has three ways to say "damaged".
        return None


def work(place: str) -> None:
    """The job's side. It ends on time even if it is stuck inside C, or its parent has gone."""
    folder = Path(place)
    order = json.loads((folder / "order.json").read_bytes())
    with (  # Both are opened now, because the job may confine this process.
        (folder / "last-words.txt").open("w", encoding="ascii") as last_words,
        (folder / "result.json").open("w", encoding="utf-8") as results,
    ):
        faulthandler.enable(last_words)
        faulthandler.dump_traceback_later(order["seconds"], file=last_words, exit=True)
        make_printing_safe()
        result = pkgutil.resolve_name(order["job"])(folder / PICTURE, **order["arguments"])
        print(json.dumps(result), file=results, flush=True)
        os._exit(0)  # Without waiting for threads that a scene left running.
