"""One contender's process, with its frames as Mesa reports them and its memory as Linux does."""

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
PATIENCE = 180  # Seconds that a process may live.
MEGABYTE = 1_000_000


class Failure(Exception):
    """A scenario did not do what it is meant to measure."""


class Process:
    def __init__(self, command: Sequence[object], display: str, folder: Path) -> None:
        self._dump, self._log = folder / "mesa", folder / "output.txt"
        self._dump.mkdir()
        environment = {
            **os.environ,
            "PYTHONDONTWRITEBYTECODE": "",  # Compiled modules are kept, as Python does by default.
            "DISPLAY": display,
            "BLOCKYARD_HOME": str(folder),
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "vblank_mode": "0",
            "GALLIUM_HUD": "frametime",
            "GALLIUM_HUD_PERIOD": "0",
            "GALLIUM_HUD_VISIBLE": "false",
            "GALLIUM_HUD_DUMP_DIR": str(self._dump),
        }
        with self._log.open("wb") as log:
            self.started = time.perf_counter()
            self._child = subprocess.Popen(
                [str(word) for word in command],
                cwd=CHECKOUT,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def frames(self) -> list[float]:
        """Milliseconds from each buffer swap to the next, since the launch."""
        return frames_in(self._dump)

    def megabytes(self) -> float:
        """Resident memory at its peak."""
        return megabytes(self._child.pid, "VmHWM")

    def cpu_seconds(self) -> float:
        """Of all its threads, which include Mesa's."""
        fields = Path(f"/proc/{self._child.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def wait_for(self, mark: str) -> str:
        """The rest of the first line of output that holds `mark`."""
        while True:
            rest, newline, _ = self._output().partition(mark)[2].partition("\n")
            if newline:
                return rest
            self.check()
            time.sleep(0.02)

    def check(self) -> None:
        if self._child.poll() is not None:
            raise Failure(f"It ended early:\n{self._output()[-2000:]}")
        if time.perf_counter() > self.started + PATIENCE:
            raise Failure(f"It took over {PATIENCE} seconds:\n{self._output()[-2000:]}")

    def stop(self) -> None:
        self._child.terminate()
        try:
            self._child.wait(10)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()

    def _output(self) -> str:
        return self._log.read_text(errors="replace")


@contextmanager
def running(command: Sequence[object], display: str, folder: Path) -> Iterator[Process]:
    process = Process(command, display, folder)
    try:
        yield process
        process.check()
    finally:
        process.stop()


def frames_in(dump: Path) -> list[float]:
    text = "".join(file.read_text() for file in dump.iterdir())
    return [float(line) for line in text.split("\n")[:-1]]


def megabytes(pid: int, field: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / MEGABYTE
