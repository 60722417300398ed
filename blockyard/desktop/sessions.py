"""Open a scene for play, with its save and its history."""

from pathlib import Path

from blockyard.session.session import Session
from core.saves.format import SaveData
from core.saves.store import SaveStore


def open_session(scene: Path, data: SaveData | None, store: SaveStore | None) -> Session:
    return Session(scene, data, store)
