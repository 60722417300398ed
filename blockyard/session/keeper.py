"""The game so far, the stores that keep it, and when they are next due."""

from typing import Literal

from blockyard.session.going_back import HistoryStore
from core.saves.format import SaveData
from core.saves.store import SaveStore

AUTOSAVE_SECONDS = 3
MOMENT_SECONDS = 120


class Keeper:
    """With no store, `memory` still carries the game from one load to the next."""

    def __init__(
        self, memory: SaveData, store: SaveStore | None, history: HistoryStore | None
    ) -> None:
        self.memory, self._store = memory, store
        self._stores: list[SaveStore | HistoryStore] = [each for each in (store, history) if each]
        self._save_at = 0.0
        self._moment_at: float | None = None

    def keep(self, memory: SaveData) -> None:
        self.memory = memory
        if self._store:
            self._store.write(memory)

    def back_up(self) -> None:
        """Put the save aside, so that the next one starts a new file. Raises a Mistake."""
        if self._store:
            self._store.start_over()

    def take_due(self, now: float) -> Literal["moment", "save"] | None:
        """Each is given once, and then not until its time comes round again."""
        if self._moment_at is None:
            self._moment_at = now + MOMENT_SECONDS
        if now >= self._moment_at:
            self._moment_at = now + MOMENT_SECONDS
            return "moment"
        if now >= self._save_at:
            self._save_at = now + AUTOSAVE_SECONDS
            return "save"
        return None

    def notices(self) -> list[str]:
        return [notice for store in self._stores for notice in store.notices()]

    def close(self) -> None:
        for store in self._stores:
            store.close()
