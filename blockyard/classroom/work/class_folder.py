"""The teacher's folder, with a folder of packs for each pupil.

The disk is left to threads, so that a shared world never waits for it.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TypeVar

import msgspec
from msgspec import Struct

from blockyard.classroom.work.parcel import Mark, Parcel
from blockyard.classroom.work.pupil_folder import LISTING, Entry, Listing, PupilFolder
from blockyard.multiplayer.roster import Roster
from blockyard.storage.file_safety import why_not
from blockyard.terminal import print_message
from core.mistakes.errors import Mistake

_T = TypeVar("_T")


class KeptGame(Struct, frozen=True):
    id: str  # As in the game's address: "lesson2", or "my-" and some letters.
    title: str
    time: float  # When it last arrived, in seconds since 1970.
    path: Path  # Of its pack.
    lesson: str = ""
    step: int = 0  # The page of the lesson that is showing. The first is 1.
    marks: tuple[Mark, ...] = ()
    handed_in: float | None = None  # When it last was.


class DiskTrouble(Mistake):
    """The teacher's computer could not read or write."""


class ClassFolder:
    """Methods that wait for the disk are async. They raise a Mistake whose words suit a pupil."""

    def __init__(self, path: Path, roster: Roster) -> None:
        self.path, self._roster = path, roster
        self._pupils = {each.listing.pupil: each for each in _pupil_folders(path)}  # By id.
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._naming = Lock()  # Two pupils' names may want the same folder.
        self._troubles: dict[str, str] = {}

    @property
    def trouble(self) -> str:
        """For the teacher, while someone's work cannot be written."""
        return next(iter(self._troubles.values()), "")

    def games(self, name: str) -> list[KeptGame]:
        """The newest first, from memory, and without those that the pupil has deleted."""
        if not (folder := self._pupils.get(self._roster.ids.get(name, ""))):
            return []
        listing, games = folder.listing, []
        for game, entry in listing.games.items():
            notes, handed_in = entry.notes, listing.handed_in.get(game)
            if not notes.deleted:
                path, progress = folder.path / entry.file, (notes.lesson, notes.step, notes.marks)
                when = handed_in.time if handed_in else None
                games.append(KeptGame(game, notes.title, entry.time, path, *progress, when))
        return sorted(games, key=lambda game: game.time, reverse=True)

    async def read(self, name: str, game: str) -> bytes:
        """The pack of the game with that id."""
        return await self._in_turn(name, lambda folder: folder.read(game))

    async def hand_in(self, name: str, game: str) -> None:
        """Keep a copy of the game as it is now, which later work does not change."""
        await self._write(name, lambda folder: folder.hand_in(game))

    async def listing(self, name: str) -> Listing:
        return await self._in_turn(name, PupilFolder.look)

    async def send(self, name: str, game: str) -> tuple[Parcel, float]:
        """The game, and when it arrived."""
        return await self._in_turn(name, lambda folder: folder.send(game))

    async def keep(self, name: str, game: str, parcel: Parcel, pack: bytes) -> Entry:
        """The work is safe on the disk by the time that this returns."""
        return await self._write(name, lambda folder: folder.keep(game, parcel, pack))

    async def erase(self, name: str, game: str, revisions: list[str]) -> None:
        await self._in_turn(name, lambda folder: folder.erase(game, revisions))

    async def follow_names(self) -> None:
        """Rename the folder of anyone who has been renamed."""
        for name, pupil in list(self._roster.ids.items()):
            if pupil in self._pupils and self._pupils[pupil].listing.name != name:
                with suppress(Mistake):
                    await self.listing(name)

    async def _write(self, name: str, work: Callable[[PupilFolder], _T]) -> _T:
        result = await self._in_turn(name, work)
        if self._troubles.pop(self._roster.ids.get(name, ""), None) and not self._troubles:
            print_message("The pupils' work is being kept again.")
        return result

    async def _in_turn(self, name: str, work: Callable[[PupilFolder], _T]) -> _T:
        """Do some `work` in a pupil's folder, when whatever they asked for before is done."""
        if name not in self._roster.passes:
            raise Mistake(f"No pupil is called {name}.", "")
        pupil = self._roster.id_of(name)
        async with self._turns[pupil]:
            try:
                return await asyncio.to_thread(lambda: work(self._folder_of(pupil, name)))
            except OSError as error:
                raise self._trouble_with(pupil, why_not(error)) from error

    def _folder_of(self, pupil: str, name: str) -> PupilFolder:
        if pupil not in self._pupils:
            with self._naming:
                self._pupils[pupil] = PupilFolder.make(self.path, pupil, name)
        folder = self._pupils[pupil]
        if folder.listing.name != name:
            with self._naming, suppress(OSError):  # Windows refuses while a pack is open.
                folder.rename(name)
        return folder

    def _trouble_with(self, pupil: str, why: str) -> DiskTrouble:
        trouble = (
            f"Work cannot be kept in {self.path}: {why}. "
            "It stays in the pupils' browsers, and is copied once that is put right."
        )
        if trouble not in self._troubles.values():
            print_message(trouble)
        self._troubles[pupil] = trouble
        return DiskTrouble(
            f"Your teacher's computer cannot keep your work: {why}.", "Tell your teacher."
        )


def _pupil_folders(top: Path) -> list[PupilFolder]:
    """A teacher may have copied a folder. The original then comes last, and so is the one used."""
    found = []
    for path in top.iterdir():
        try:
            found.append(PupilFolder.find(path))
        except (OSError, UnicodeError, msgspec.DecodeError) as error:
            why = why_not(error) if isinstance(error, OSError) else "it is damaged, or is too new"
            raise Mistake(
                f"{path / LISTING} cannot be read: {why}.",
                "Update Blockyard, or delete that file. The packs beside it are kept, "
                "and that pupil gets a new folder.",
            ) from error
    return sorted(filter(None, found), key=lambda folder: -len(folder.path.name))
