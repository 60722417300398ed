"""All that the page can ask of Python. page/src/runtime/session.ts calls these methods by name.

Those that run the scene answer whether it loaded, so that the page knows which code is good.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from blockyard.session.going_back import past_moments
from blockyard.session.session import Session
from blockyard.worker.decoded_files import Found, decoded
from blockyard.worker.folder import GameFolder
from blockyard.worker.printed import Printed
from blockyard.worker.screen import Screen, moment_in_words
from blockyard.worker.stores import PageHistory, PageSave, Tell
from core.mistakes.values import show
from core.saves import pack as packs

Files = Mapping[str, bytes]


class Host:
    def __init__(self, folder: Path, tell: Tell, warn_of_load: Callable[[], None]) -> None:
        self.printed = Printed()
        self._folder, self._tell, self._warn_of_load = GameFolder(folder), tell, warn_of_load

    def to_decode(self, versions: Sequence[Files], moment: int | None) -> dict[str, object]:
        """What has yet to be decoded, before these files or a moment's can be loaded."""
        if moment is not None:
            past = self._history.use(lambda history: history.code_of(history.find(moment)))
            versions = [*versions, past]
        files = [file for version in versions for file in version.items()]
        return decoded.wanted([data for name, data in files if not name.endswith(".py")])

    def keep_decoded(self, content: bytes, found: Found) -> None:
        decoded.keep(content, found)

    def open(
        self, game: Mapping[str, Any], playing: Files | None, started: bool, seed: int | None
    ) -> bool:
        """`playing` is the code to run: the game's own, or older code if that hangs, or none."""
        folder = self._folder
        self._script, path = game["script"], folder.path_of(game["script"])
        self._history = PageHistory(game["history"], folder, self._tell)
        self._save = PageSave(game["save"], self._tell)
        memory = self._save.open(path.stem, self._history)
        folder.fill(playing or game["files"])
        os.chdir(folder.path)
        self._session = Session(
            path, memory, self._save, self._history, seed=seed, load=playing is not None
        )
        self._session.started, self._session.before_asked_load = started, self._warn_of_load
        folder.fill(game["files"])
        self._screen = Screen(self._session, folder)
        return self._session.is_current

    def join(self, name: str, password: str) -> None:
        """In place of `open`, for a shared world. Only that needs msgspec, which loads slowly."""
        from blockyard.worker.joining import Joining

        self.exchange = Joining(self._folder, name, password).exchange

    def tick(self, tick: Mapping[str, Any]) -> dict[str, object]:
        frame = self._screen.play(tick)
        if wants_picture := self._history.wants_picture and self._screen.is_settled:
            self._history.wants_picture = False
        return frame | {"printed": self.printed.take(), "wantsPicture": wants_picture}

    def run(self, files: Files) -> bool:
        self._folder.fill(files)
        self._session.reload()
        return self._session.is_current

    def save(self) -> None:
        self._session.save()

    def start_over(self) -> bool:
        self._session.start_over()
        return self._session.is_current

    def moments(self) -> list[dict[str, object]]:
        return list(map(moment_in_words, past_moments(self._history, self._session.path)))

    def go_back(self, number: int, what: str) -> bool:
        self._session.go_back(number, builds=what != "code", code=what != "builds")
        return self._session.is_current

    def illustrate(self, jpeg: bytes) -> None:
        self._history.illustrate(lambda: jpeg)

    def saved_values(self) -> dict[str, str]:
        self._session.save()
        return {name: show(value) for name, value in self._session.saved_values().items()}

    def reset_value(self, name: str) -> bool:
        self._session.reset_value(name)
        return self._session.is_current

    def pack(self, screenshot: bytes | None) -> bytes:
        self._session.save()
        pack = packs.Pack(self._script, self._folder.files, self._save.raw, screenshot)
        return packs.encode(pack, f"{self._session.path.stem}.zip")

    def unpack(self, raw: bytes, name: str) -> dict[str, object]:
        pack = packs.decode(raw, name)
        return {"script": pack.scene, "files": pack.files, "save": pack.save, "history": {}}

    def close(self) -> None:
        self._session.close()
