"""Open a scene for play, with its save and its history."""

from pathlib import Path

from blockyard.session.session import Session
from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.history_folder import HistoryFolder
from core.saves.format import SaveData
from core.saves.store import SaveStore


def open_session(scene: Path, data: SaveData | None, store: SaveStore | None) -> Session:
    history = HistoryFolder(lambda: store.path) if isinstance(store, BackgroundSaver) else None
    return Session(scene, data, store, history)
