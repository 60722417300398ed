"""The command line's choices about the save."""

from pathlib import Path
from typing import NamedTuple

from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.folders import default_save
from blockyard.storage.save_file import SaveFile
from blockyard.terminal import print_message
from core.saves.format import SaveData
from core.saves.store import SaveStore


class SaveOptions(NamedTuple):
    file: Path | None = None
    fresh: bool = False
    off: bool = False

    def open(self, scene: Path) -> tuple[SaveData | None, SaveStore | None]:
        """The game to resume, and its store. Raises a Mistake for a save to leave alone."""
        if self.off:
            return None, None
        saver = BackgroundSaver(self.file or default_save(scene), scene.stem)
        return saver.open(self.fresh), saver

    def peek(self, scene: Path) -> SaveData | None:
        """The game to resume, for something that never writes to it."""
        if self.off or self.fresh:
            return None
        file = SaveFile(self.file or default_save(scene), scene.stem, print_message)
        return file.load(surely_a_save=not self.file)
