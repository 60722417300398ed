"""What a save's script looked like and where it was, kept in a small file beside the save."""

import json
import os
import re
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from itertools import islice
from pathlib import Path

from blockyard.scripting.reading import decode, read_bytes
from blockyard.storage.file_safety import write_atomically
from blockyard.storage.folders import data_folder, default_save, saves_folder, stock_scripts
from core.mistakes.errors import Mistake

MOST_LINES = 2000  # Enough to know a script by.
MOST_EARLIER_PATHS = 20
MOST_NEIGHBOURS = 300  # Of one folder, so that a huge one does not hold up the start.
_MAX_RECORD_BYTES = 1_000_000
_SCRIPT_SAVE = re.compile(r"(?P<stem>.+)-[0-9a-f]{12}(-[0-9]+)?\.save", re.DOTALL)


@dataclass(frozen=True)
class ScriptRecord:
    path: str = ""
    home: str = ""  # The data folder at the time.
    file_id: str = ""  # The disk's own names for the file and its folder, which a move keeps.
    folder_id: str = ""
    on_home_drive: bool = True
    edited: int = 0
    played: float = 0.0
    lines: list[int] = field(default_factory=list)  # A checksum of each.
    earlier_paths: list[str] = field(default_factory=list)

    @property
    def place(self) -> Path:
        """Where the script should be now. On a stick, it travels with the data folder."""
        if self.home and self.home != _home():
            with suppress(ValueError):  # On Windows there is no way from one drive to another.
                carried = Path(_home(), os.path.relpath(self.path, self.home))
                if os.path.isfile(carried):
                    return carried.resolve()
        return Path(self.path)


def look_at(script: Path) -> ScriptRecord:
    """The script as it is now. One that cannot be read has no lines."""
    script = Path(os.path.realpath(script))
    try:
        edited = script.stat().st_mtime_ns
    except OSError:
        return ScriptRecord(str(script))
    drive = disk_id(script).partition(":")[0]
    return ScriptRecord(
        path=str(script),
        home=_home(),
        file_id=disk_id(script),
        folder_id=disk_id(script.parent),
        on_home_drive=disk_id(data_folder()).partition(":")[0] == drive,
        edited=edited,
        played=time.time(),
        lines=_lines(script),
    )


def disk_id(path: Path) -> str:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_dev}:{status.st_ino}"


@cache
def stock_lines() -> frozenset[int]:
    """The lines that come with Blockyard. They say nothing about whose script this is."""
    return frozenset(line for script in stock_scripts() for line in _lines(script))


def read_record(save: Path) -> ScriptRecord | None:
    """None if there is none, or if it makes no sense."""
    try:
        with _record_file(save).open("rb") as file:
            stored = json.loads(file.read(_MAX_RECORD_BYTES))
        blank = asdict(ScriptRecord())
        record = ScriptRecord(**{name: stored[name] for name in blank})
        time.localtime(record.played)
    except (OSError, ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None
    sound = (
        all(type(stored[name]) is type(value) for name, value in blank.items())
        and all(isinstance(line, int) for line in record.lines)
        and all(isinstance(path, str) for path in record.earlier_paths)
        and Path(record.path).name
        and "\0" not in record.path + record.home
    )
    return record if sound else None


def write_record(save: Path, now: ScriptRecord, before: ScriptRecord | None) -> None:
    """Make `now` the save's script. Raises OSError."""
    earlier = before.earlier_paths if before else []
    if before and before.path not in (now.path, *earlier):
        earlier = [*earlier, before.path][-MOST_EARLIER_PATHS:]
    stored = asdict(now) | {"earlier_paths": earlier}
    write_atomically(_record_file(save), json.dumps(stored).encode())


def script_saves() -> Iterator[Path]:
    """The saves of the player's own scripts: no title's, and nothing that was set aside."""
    with suppress(OSError):
        names = {name.removesuffix(".backup") for name in os.listdir(saves_folder())}
        yield from (saves_folder() / name for name in sorted(names) if _SCRIPT_SAVE.fullmatch(name))


def name_in(save: Path) -> str:
    """The file name of the script that this save was first made for."""
    match = _SCRIPT_SAVE.fullmatch(save.name)
    return f"{match['stem'] if match else save.stem}.py"


def traced_script(save: Path, folders: list[Path]) -> Path | None:
    """A save with no record still has a hash of its script's path, so a guess can be checked."""
    guesses = (folder / name_in(save) for folder in folders)
    return next((guess for guess in guesses if default_save(guess).name == save.name), None)


def folders_near(script: Path) -> list[Path]:
    """Where a script is likely to have come from."""
    above = dict.fromkeys([*script.parents, Path(os.path.expanduser("~"))])
    beside = [each for folder in above for each in entries_of(folder) if os.path.isdir(each)]
    return [*above, *beside]


def entries_of(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            return [Path(entry) for entry in islice(entries, MOST_NEIGHBOURS)]
    except OSError:
        return []


def _lines(script: Path) -> list[int]:
    try:
        text = decode(script, read_bytes(script))
    except Mistake:
        return []
    # `--new` writes the copy's own name on the line that says how to play it.
    lines = (line.strip() for line in text.split("\n") if not line.startswith("Play it with: "))
    sums = {zlib.crc32(line.encode("utf-8", "replace")) for line in lines if line}
    return sorted(sums)[:MOST_LINES]


def _record_file(save: Path) -> Path:
    return save.with_name(f"{save.name}.script")


def _home() -> str:
    return os.path.realpath(data_folder())
