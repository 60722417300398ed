"""The game so far, the stores that keep it, and when they are next due."""

import time
from collections.abc import Callable

from blockyard.session.going_back import HistoryStore, code_in
from blockyard.session.loaded_scene import LoadedScene
from blockyard.session.loader import Loader
from blockyard.session.safety_net import SafetyNet
from core.saves.format import SaveData
from core.saves.moments import Snapshot
from core.saves.store import SaveStore

AUTOSAVE_SECONDS = 3
MOMENT_SECONDS = 120


class Keeper:
    """With no store, `memory` still carries the game from one load to the next."""

    def __init__(
        self,
        loader: Loader,
        memory: SaveData,
        store: SaveStore | None,
        history: HistoryStore | None,
    ) -> None:
        self.memory = memory
        self.scene: LoadedScene | None = None  # The one that is playing.
        self.net = SafetyNet(history, self._look_at_present)
        self._loader, self._store, self._history = loader, store, history
        self._stores: list[SaveStore | HistoryStore] = [each for each in (store, history) if each]
        self._save_at = 0.0
        self._moment_at: float | None = None

    def keep(self, memory: SaveData) -> None:
        self.memory = memory
        if self._store:
            self._store.write(memory)

    def save(self) -> SaveData:
        if self.scene:
            self.keep(self.scene.remember())
        return self.memory

    def write_now(self, memory: SaveData) -> None:
        """Write the save before returning. Raises a Mistake."""
        if self._store:
            self._store.write_now(memory)

    def before_a_moment(self) -> Snapshot:
        """Save, and return the present. The caller is about to record it."""
        self.net.before_a_moment()
        return self._with_code(self.save())

    def mark(self, reason: str) -> None:
        """Save, and add this moment to the history soon."""
        present = self.before_a_moment()
        if self._history:
            self._history.record(present, reason)

    def mark_opening(self) -> None:
        """The save is left as it was, because nothing has been played yet."""
        if self._history:
            self._history.record(self._with_code(self.memory), "Opened")

    def mark_now(self, reason: str) -> None:
        """Raises a Mistake unless the moment has been written."""
        present = self.before_a_moment()
        if self._history:
            moment = self._history.use(lambda history: history.record(present, reason, time.time()))
            self._history.wants_picture = not moment.picture

    def back_up(self) -> None:
        """Put the save aside, so that the next one starts a new file. Raises a Mistake."""
        if self._store:
            self._store.start_over()

    def tidy(self, now: float) -> None:
        """Save, or record a moment, if it is time."""
        self.net.tidy(now)
        if self._moment_at is None:
            self._moment_at = now + MOMENT_SECONDS
        if now >= self._moment_at:
            self._moment_at = now + MOMENT_SECONDS
            self.mark("While playing")
        elif now >= self._save_at:
            self._save_at = now + AUTOSAVE_SECONDS
            self.save()

    def notices(self) -> list[str]:
        return [notice for each in (self.net, *self._stores) for notice in each.notices()]

    def close(self, last_picture: Callable[[], bytes] | None) -> None:
        try:
            if self.scene:
                self.scene.end_waiting_rules()
            self.mark("Closed")
            if self._history and last_picture:
                self._history.illustrate(last_picture)
        finally:
            for store in self._stores:
                store.close()

    def _look_at_present(self) -> Snapshot:
        return self._with_code(self.scene.remember() if self.scene else self.memory)

    def _with_code(self, memory: SaveData) -> Snapshot:
        """The code is that which is playing, so a moment is a game that worked."""
        files = self.scene.script.files if self.scene else self._loader.files
        return Snapshot(code_in(self._loader.path, files), memory)
