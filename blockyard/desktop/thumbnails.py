"""The title menu's pictures: drawn one at a time in the background, and kept for next time."""

import hashlib
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from PIL.Image import Image

from blockyard import __version__
from blockyard.isolated_job import IsolatedJob, read_picture
from blockyard.scripting.reading import snapshot
from blockyard.storage.folders import data_folder
from blockyard.storage.pictures import write_picture
from core.mistakes.errors import Mistake

JOB = "blockyard.desktop.thumbnails:draw_gently"
NICENESS = 5  # The menu, and the pupil's editor, get the processor first.
SECONDS_EACH = 30
MOST_KEPT = 60  # Every edit of a script makes a new picture, so the oldest have to go.


class Thumbnails:
    def __init__(self, software: bool) -> None:
        self._software = software
        self._folder = data_folder() / "pictures"
        self._waiting: list[Path] = []
        self._drawing: tuple[Path, Path, IsolatedJob] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._drawing)

    def ask_for(self, scenes: Iterable[Path]) -> dict[Path, Image]:
        """The pictures that are ready now. The others come from `arrived`."""
        self.close()
        ready = {}
        for scene in scenes:
            if picture := read_picture(self._file(scene)):
                ready[scene] = picture
            else:
                self._waiting.append(scene)
        return ready

    def arrived(self, is_shown: Callable[[Path], bool] = lambda _: True) -> dict[Path, Image]:
        """Call this every frame. It never waits. A card is not drawn until it is shown."""
        if not self._drawing:
            self._start_next(is_shown)
            return {}
        scene, file, job = self._drawing
        if not job.done():
            return {}
        with job:
            self._drawing, picture = None, job.picture()
        if picture is None:
            return {}
        self._keep(picture, file)
        return {scene: picture}

    def close(self) -> None:
        self._waiting.clear()
        if self._drawing:
            self._drawing[2].close()
            self._drawing = None

    def _start_next(self, is_shown: Callable[[Path], bool]) -> None:
        if scene := next(filter(is_shown, self._waiting), None):
            self._waiting.remove(scene)
            with suppress(Mistake):  # The card does without.
                file = self._file(scene)
                job = IsolatedJob(JOB, SECONDS_EACH, scene=str(scene), software=self._software)
                self._drawing = scene, file, job

    def _file(self, scene: Path) -> Path:
        content = f"{__version__} {self._software}\n".encode() + (snapshot(scene) or b"")
        return self._folder / f"card-{hashlib.sha256(content).hexdigest()[:20]}.png"

    def _keep(self, picture: Image, file: Path) -> None:
        with suppress(Mistake, OSError):  # Then it is drawn again next time.
            write_picture(picture, file)
            kept = sorted(self._folder.glob("card-*.png"), key=lambda path: path.stat().st_mtime)
            for old in kept[:-MOST_KEPT]:
                old.unlink()


def draw_gently(picture: Path, scene: str, software: bool) -> dict[str, object]:
    """The job. It gives way before loading the engine, which is much of its work."""
    if sys.platform != "win32":
        os.nice(NICENESS)
    from blockyard.desktop.jobs import draw_card

    return draw_card(picture, scene, software)
