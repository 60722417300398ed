"""The teacher's folder, with a folder of packs for each pupil."""

from pathlib import Path

from msgspec import Struct

from blockyard.multiplayer.roster import Roster
from core.mistakes.errors import Mistake


class Mark(Struct, frozen=True):
    """What the pupil's own browser found when it checked one step."""

    title: str
    done: bool
    nudge: str = ""


class KeptGame(Struct, frozen=True):
    id: str  # As in the game's address: "lesson2", or "my-" and some letters.
    title: str
    time: float  # When it last arrived, in seconds since 1970.
    path: Path  # Of its pack.
    lesson: str = ""
    step: int = 0  # The page of the lesson that is showing. The first is 1.
    marks: tuple[Mark, ...] = ()
    handed_in: float | None = None  # When it last was.


class ClassFolder:
    """Methods that wait for the disk are async. They raise a Mistake whose words suit a pupil."""

    def __init__(self, path: Path, roster: Roster) -> None:
        self.path, self._roster = path, roster
        self.trouble = ""  # For the teacher, while work cannot be written.

    def games(self, name: str) -> list[KeptGame]:
        """The newest first, from memory."""
        return []

    async def read(self, name: str, game: str) -> bytes:
        """The pack of the game with that id."""
        raise Mistake(f"{name} has no such game.", "")

    async def hand_in(self, name: str, game: str) -> KeptGame:
        """Keep a copy of the game as it is now, which later work does not change."""
        raise Mistake(f"{name} has no such game.", "")
