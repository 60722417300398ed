"""All that the page can ask of Python. page/src/runtime/session.ts calls these methods by name.

Those that run the scene answer whether it loaded, so that the page knows which code is good.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from blockyard.scripting.explaining.page_words import for_a_page
from blockyard.session.going_back import code_in, past_moments
from blockyard.session.named_figures import figure_named
from blockyard.session.session import Session
from blockyard.worker.decoded_files import Found, decoded
from blockyard.worker.folder import GameFolder
from blockyard.worker.printed import Printed
from blockyard.worker.rehearsal import rehearse
from blockyard.worker.screen import Screen, moment_in_words
from blockyard.worker.stores import PageHistory, PageSave, Tell
from blockyard.worker.written_files import TOO_MUCH, WrittenFiles
from core.meshing.figures import posed
from core.mistakes.values import show
from core.saves import pack as packs
from core.saves.moments import Snapshot

if TYPE_CHECKING:
    from blockyard.multiplayer.joining.guest_session import Arrival
    from blockyard.worker.with_friends import WithFriends

Files = Mapping[str, bytes]
LOOK_FOR_WRITES = 0.5  # Seconds of play between two looks.


class Host:
    def __init__(self, folder: Path, tell: Tell, warn_of_load: Callable[[], None]) -> None:
        self.printed = Printed()
        self._folder, self._tell, self._warn_of_load = GameFolder(folder), tell, warn_of_load
        self._since_look = 0.0
        self._friends: WithFriends | None = None

    def rehearse(self) -> None:
        rehearse()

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
        path = folder.path_of(game["script"])
        self._history = PageHistory(game["history"], folder, self._tell)
        self._save = PageSave(game["save"], self._tell)
        memory = self._save.open(path.stem, self._history)
        folder.fill(playing or game["files"])
        self._written = WrittenFiles(folder, game.get("written", {}))
        os.chdir(folder.path)
        self._session = Session(
            path, memory, self._save, self._history, seed=seed, load=playing is not None
        )
        self._session.started, self._session.before_asked_load = started, self._warn_of_load
        folder.fill(game["files"])
        self._screen = Screen(self._session, folder)
        return self._session.is_current

    def join(self, name: str, password: str, friend: str | None = None) -> None:
        """In place of `open`, for a shared world. Only that needs msgspec, which loads slowly."""
        from blockyard.worker.joining import Joining

        self.exchange = Joining(self._folder, name, password, friend).exchange

    def share(self, name: str | None) -> None:
        """Let friends into this game, whose owner is called `name`. With None, play alone again."""
        from blockyard.worker.with_friends import WithFriends

        if friends := self._friends:
            self._friends = None
            friends.end()
        if name:
            self._friends = WithFriends(self._session, self._screen, self._folder, name)

    def serve_friends(self, arrivals: "list[Arrival]") -> list[bytes] | None:
        """Gives what to send to the relay, or None if this worker has not been asked to `share`."""
        return self._friends.serve(arrivals) if self._friends else None

    def tick(self, tick: Mapping[str, Any]) -> dict[str, object]:
        frame: dict[str, Any] = self._screen.play(tick)
        for problem in frame.get("problems", ()):
            problem.update({part: for_a_page(problem[part]) for part in ("message", "hint")})
        frame["notices"] = list(map(for_a_page, frame["notices"]))
        self._since_look += tick["seconds"]
        if tick["inputs"] or self._since_look >= LOOK_FOR_WRITES:
            self._keep_written_files()
        if wants_picture := self._history.wants_picture and self._screen.is_settled:
            self._history.wants_picture = False
        return frame | {"printed": self.printed.take(), "wantsPicture": wants_picture}

    def run(self, files: Files) -> bool:
        self._folder.fill(files)
        self._session.reload()
        if self._session.is_current:  # A tab can close at any time, with other code in it.
            self._session.mark("After an edit")
        self._keep_written_files()
        return self._session.is_current

    def record(self, files: Files) -> None:
        """Make a moment of these files, which need not have been run."""
        self._session.save()
        paths = {self._folder.path_of(name): content for name, content in files.items()}
        present = Snapshot(code_in(self._session.path, paths), self._save.saved)
        self._history.record(present, "Before replacing a file")

    def save(self) -> None:
        self._session.save()
        self._keep_written_files()

    def start_over(self) -> bool:
        self._session.start_over()
        return self._session.is_current

    def moments(self, typed: Files) -> list[dict[str, object]]:
        with self._folder.filled_with(typed):
            return list(map(moment_in_words, past_moments(self._history, self._session.path)))

    def go_back(self, number: int, what: str, typed: Files) -> bool:
        self._folder.fill(typed)
        self._session.go_back(number, builds=what != "code", code=what != "builds")
        return self._session.is_current

    def illustrate(self, jpeg: bytes) -> None:
        self._history.illustrate(lambda: jpeg)

    def saved_values(self) -> dict[str, str]:
        self._session.save()
        return {name: show(value) for name, value in self._session.saved_values().items()}

    def figure(self, file: str, name: str) -> dict[str, object] | None:
        """The faces of a figure in the game that is playing, for the editor's preview."""
        scene = self._session.scene
        parts = figure_named(scene.script, self._folder.path_of(file), name) if scene else ()
        if not parts:
            return None
        faces = posed(parts)
        return {
            "corners": np.nan_to_num(faces["position"]).reshape(-1, 3).tolist(),
            "colors": faces["color"][:, 0].tolist(),
            "isFlat": not any(part.shaded for part in parts),
        }

    def reset_value(self, name: str) -> bool:
        self._session.reset_value(name)
        return self._session.is_current

    def mark(self, game: Mapping[str, Any], lesson: Mapping[str, Any]) -> object:
        """For a worker that has no game open. No other needs to load the marking."""
        from blockyard.worker.marks import marks_for

        return marks_for(game, lesson)

    def pack(
        self, game: Mapping[str, Any], screenshot: bytes | None, label: Mapping[str, Any]
    ) -> bytes:
        """The game need not be open, so one that hangs can still be taken away."""
        files = {**game["files"], **game.get("written", {})}
        pack = packs.Pack(game["script"], files, game["save"], screenshot, packs.Label(**label))
        return packs.encode(pack, f"{Path(pack.scene).stem}.zip")

    def unpack(self, raw: bytes, name: str) -> dict[str, object]:
        pack = packs.decode(raw, name)
        game = {"script": pack.scene, "files": pack.files, "save": pack.save, "history": {}}
        return {"game": game, "label": pack.label._asdict()}

    def close(self) -> None:
        self._session.close()
        self._keep_written_files()

    def _keep_written_files(self) -> None:
        self._since_look, was_too_much = 0, self._written.is_too_much
        if changes := self._written.changes():
            self._tell({"written": changes})
        if self._written.is_too_much and not was_too_much:
            self._session.notify(TOO_MUCH)
