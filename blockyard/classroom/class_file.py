"""A private file beside a save or in a class's folder, so that the code and the passes last."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Annotated

import msgspec

from blockyard.multiplayer.roster import Roster
from blockyard.storage.file_safety import why_not, write_atomically
from blockyard.terminal import print_message
from core.mistakes.errors import Mistake

ENDING = ".class"


@dataclass
class ClassDetails:
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]
    roster: Roster = field(default_factory=Roster)
    look_only: bool = False
    may_break: bool = False


class ClassFile:
    def __init__(self, path: Path | None, usual_port: int) -> None:
        """With no `path`, nothing is kept. Raises a Mistake for a file that cannot be read."""
        self._path, self._writing = path, Lock()
        self.details = (self._path and _read(self._path)) or ClassDetails(usual_port)
        self._written, self._has_complained = b"", False

    async def keep_in_a_thread(self) -> None:
        """The same as `keep`, while the server gets on with other things."""
        if msgspec.json.encode(self.details) != self._written:
            await asyncio.to_thread(self.keep)

    def keep(self) -> None:
        """Write the `details`, if they have changed."""
        with self._writing:
            self._write()

    def _write(self) -> None:
        content = msgspec.json.encode(self.details)
        if not self._path or content == self._written:
            return
        try:
            write_atomically(self._path, content, private=True)
        except OSError as error:
            if not self._has_complained:
                print_message(
                    f"The class's code and passes cannot be saved to {self._path}: "
                    f"{why_not(error)}. The class can still play."
                )
            self._has_complained = True
        else:
            self._written, self._has_complained = content, False


def _read(path: Path) -> ClassDetails | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=ClassDetails)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        why = why_not(error) if isinstance(error, OSError) else "it is damaged"
        raise Mistake(
            f"The class's code and passes cannot be read from {path}: {why}.",
            "Delete that file to get a new code and new passes. The builds are kept.",
        ) from error
