"""The player's settings, shared by every game. Trouble with their file never stops play."""

import json
import math
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from blockyard.storage.file_safety import write_atomically
from blockyard.storage.folders import data_folder
from core.protocol.settings import SCALES

_MAX_FILE_BYTES = 4096


@dataclass
class Preferences:
    sensitivity: float = SCALES["sensitivity"].usual
    sound: bool = True
    field_of_view: float = SCALES["field_of_view"].usual
    inverted_look: bool = False
    full_screen: bool = False
    zoom: float = SCALES["zoom"].usual  # The interface grows by this and by the display's scaling.
    screen_shake: bool = True

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, _usable(name, value))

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
        return cls(*(stored.get(each.name, each.default) for each in fields(cls)))

    def step(self, name: str, steps: int) -> None:
        """Move one of `SCALES` up or down."""
        setattr(self, name, round(getattr(self, name) + steps * SCALES[name].step, 2))

    def store(self) -> None:
        with suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
            write_atomically(_file(), json.dumps(asdict(self), indent=2).encode() + b"\n")


def _file() -> Path:
    return data_folder() / "preferences.json"


def _usable(name: str, value: object) -> object:
    default = getattr(Preferences, name)
    if name not in SCALES:
        return value if isinstance(value, bool) else default
    if isinstance(value, bool) or not isinstance(value, int | float):
        return default
    if isinstance(value, float) and math.isnan(value):
        return default
    return float(min(max(value, SCALES[name].least), SCALES[name].most))
