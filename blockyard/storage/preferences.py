"""The player's settings, shared by every game. Trouble with their file never stops play."""

import json
import math
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from blockyard.storage.file_safety import write_atomically
from blockyard.storage.folders import data_folder

MIN_SENSITIVITY = 0.2
MAX_SENSITIVITY = 3.0
_MAX_FILE_BYTES = 4096


@dataclass
class Preferences:
    sensitivity: float = 1.0
    sound: bool = True

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, _usable_sensitivity(value) if name == "sensitivity" else value)

    @classmethod
    def load(cls) -> "Preferences":
        """The stored settings, with the default for any that is missing or makes no sense."""
        try:
            with _file().open("rb") as file:
                stored = json.loads(file.read(_MAX_FILE_BYTES))
        except (OSError, ValueError, RecursionError):
            return cls()
        if not isinstance(stored, dict):
            return cls()
        return cls(stored.get("sensitivity", cls.sensitivity), stored.get("sound") is not False)

    def store(self) -> None:
        with suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
            write_atomically(_file(), json.dumps(asdict(self), indent=2).encode() + b"\n")


def _file() -> Path:
    return data_folder() / "preferences.json"


def _usable_sensitivity(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return Preferences.sensitivity
    if isinstance(value, float) and math.isnan(value):
        return Preferences.sensitivity
    return float(min(max(value, MIN_SENSITIVITY), MAX_SENSITIVITY))
