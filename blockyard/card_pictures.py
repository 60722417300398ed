"""The title menu's pictures: drawn one at a time in the background, and kept for next time."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PIL.Image import Image

from blockyard import __version__
from blockyard.child import Child, read_picture
from blockyard.folders import data_folder
from blockyard.screenshots import write_picture
from blockyard.scripting.source import snapshot
from core.errors import Mistake

SECONDS_EACH = 30
MOST_KEPT = 60  # Every edit of a script makes a new picture, so the oldest have to go.


class CardPictures:
    def __init__(self, software: bool) -> None:
        self._software = software
        self._folder = data_folder() / "pictures"
        self._waiting: list[Path] = []
        self._drawing: tuple[Path, Path, Child] | None = None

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

    def arrived(self) -> dict[Path, Image]:
        """Call this every frame. It never waits."""
        if not self._drawing:
            self._start_next()
            return {}
        scene, file, child = self._drawing
        if not child.done():
            return {}
        with child:
            self._drawing, picture = None, child.picture()
        if picture is None:
            return {}
        self._keep(picture, file)
        return {scene: picture}

    def close(self) -> None:
        self._waiting.clear()
        if self._drawing:
            self._drawing[2].close()
            self._drawing = None

    def _start_next(self) -> None:
        if self._waiting:
            scene = self._waiting.pop(0)
            with suppress(Mistake):  # The card does without.
                file = self._file(scene)
                child = Child("draw_card", SECONDS_EACH, scene=str(scene), software=self._software)
                self._drawing = scene, file, child

    def _file(self, scene: Path) -> Path:
        content = f"{__version__} {self._software}\n".encode() + (snapshot(scene) or b"")
        return self._folder / f"card-{hashlib.sha256(content).hexdigest()[:20]}.png"

    def _keep(self, picture: Image, file: Path) -> None:
        with suppress(Mistake, OSError):  # Then it is drawn again next time.
            write_picture(picture, file)
            kept = sorted(self._folder.glob("card-*.png"), key=lambda path: path.stat().st_mtime)
            for old in kept[:-MOST_KEPT]:
                old.unlink()
