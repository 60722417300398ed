"""One pupil's packs on disk, and the hidden list that says which game each one is.

Every method waits for the disk, and may raise OSError. One thread at a time may call them, while
any reads `listing`. A pack is written before the list that names it, and removed after, so a crash
at any moment leaves every listed game whole.
"""

import os
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from blockyard.classroom.work import quotas
from blockyard.classroom.work.file_names import file_name
from blockyard.classroom.work.parcel import Notes, Parcel, parcel_of
from blockyard.storage.file_safety import make_folders, move, write_atomically
from core.mistakes.errors import Mistake
from core.saves import pack as packs

LISTING, LISTING_VERSION = ".games.json", 1
DELETED, HANDED_IN, EARLIER = "Deleted", "Handed in", "Earlier"
NOT_FOR_PUPILS = (HANDED_IN, "lessons")  # These are the teacher's folders.
MOST_GONE = 500

_T = TypeVar("_T")
PackPath = Annotated[str, Meta(pattern=rf"^({DELETED}/)?[^/\\:]+\.zip$")]


class Entry(Struct, frozen=True):
    file: PackPath  # From the pupil's folder.
    time: float
    notes: Notes


class HandIn(Struct, frozen=True):
    file: PackPath  # From the pupil's folder of hand-ins.
    time: float


class Listing(Struct, frozen=True):
    version: Annotated[int, Meta(le=LISTING_VERSION)]
    pupil: str  # Their id in the roster.
    name: str
    games: dict[str, Entry] = {}
    handed_in: dict[str, HandIn] = {}  # The latest of each game.
    gone: dict[str, float] = {}  # When games were deleted, so that no device sends them back.


class OtherWork(Mistake):
    """The folder has a version of this game that the sender has not seen."""

    def __init__(self) -> None:
        super().__init__("This game has been changed on another device.", "Try again in a moment.")


class PupilFolder:
    def __init__(self, path: Path, listing: Listing) -> None:
        self.path, self.listing = path, listing

    @classmethod
    def find(cls, path: Path) -> "PupilFolder | None":
        try:
            return cls(path, msgspec.json.decode((path / LISTING).read_bytes(), type=Listing))
        except (FileNotFoundError, NotADirectoryError):
            return None

    @classmethod
    def make(cls, top: Path, pupil: str, name: str) -> "PupilFolder":
        made = cls(top / _free_folder(top, name), Listing(LISTING_VERSION, pupil, name))
        try:
            made._note()
        except OSError:
            with suppress(OSError):
                made.path.rmdir()
            raise
        return made

    @property
    def hand_ins(self) -> Path:
        return self.path.parent / HANDED_IN / self.path.name

    def look(self) -> Listing:
        """A pack that the teacher has taken away is forgotten, so a browser will send it again."""
        games = self.listing.games.items()
        there = {game: entry for game, entry in games if (self.path / entry.file).is_file()}
        self.listing = structs.replace(self.listing, games=there)
        return self.listing

    def read(self, game: str) -> bytes:
        return (self.path / self._entry(game).file).read_bytes()

    def send(self, game: str) -> tuple[Parcel, float]:
        """A pack that has been damaged stays where it is, but gives up its id."""
        entry, raw = self._entry(game), self.read(game)
        try:
            return parcel_of(raw, entry.notes), entry.time
        except Mistake:
            self._note(games=_without(self.listing.games, game))
            raise

    def keep(self, game: str, parcel: Parcel, pack: bytes) -> Entry:
        games, moved_from = self.look().games, parcel.moved_from
        if game in games and not parcel.may_replace(games[game].notes):
            raise OtherWork
        replaced = {
            each: games[each]
            for each in (moved_from, game)
            if each in games and parcel.may_replace(games[each].notes)
        }
        old_files = [self.path / entry.file for entry in replaced.values()]
        growth = len(pack) - sum(file.stat().st_size for file in old_files)
        if not replaced or growth > 0:
            count = len(games) + 1 - len(replaced)
            quotas.check_pupil(games=count, hand_ins=0, size=self._size() + growth)
        latest = max((entry.time for entry in replaced.values()), default=0)
        when = max(time.time(), latest + 0.001)  # Even if the clock has been put back.
        entry = Entry(self._file_for(parcel.notes, games.get(game)), when, parcel.notes)
        file = self.path / entry.file
        make_folders(file.parent)
        write_atomically(file, pack)
        try:
            self._note(
                games=_without(games, *replaced) | {game: entry},
                gone=_without(self._gone_with(*replaced), game),
            )
        except OSError:
            _remove({file} - {*old_files})
            raise
        _remove({*old_files} - {file})
        return entry

    def erase(self, game: str, revisions: list[str]) -> None:
        """Work that the pupil has not seen on this device is left alone."""
        entry = self.listing.games.get(game)
        if entry and entry.notes.revision in revisions:
            self._note(games=_without(self.listing.games, game), gone=self._gone_with(game))
            _remove({self.path / entry.file})

    def hand_in(self, game: str) -> None:
        """The last hand-in of the same game is moved out of the way, and kept."""
        title, pack = self._entry(game).notes.title, self.read(game)
        before = self.listing.handed_in.get(game)
        file = self.hand_ins / (before.file if before else _free_pack(self.hand_ins, title))
        earlier = file.read_bytes() if file.is_file() else None
        if pack != earlier:
            count = len([*self.hand_ins.rglob("*.zip")]) + 1
            quotas.check_pupil(games=0, hand_ins=count, size=self._size() + len(pack))
            if before and earlier:
                dated = f"{datetime.fromtimestamp(before.time):%Y-%m-%d %H-%M} {title}"
                make_folders(folder := self.hand_ins / EARLIER)
                write_atomically(folder / _free_pack(folder, dated), earlier)
            make_folders(self.hand_ins)
            write_atomically(file, pack)
        self._note(handed_in=self.listing.handed_in | {game: HandIn(file.name, time.time())})

    def rename(self, name: str) -> None:
        """Each pack says whose it is too. If this is cut short, it is safe to do again."""
        for file in self._packs():
            with suppress(Mistake):
                pack = packs.decode(file.read_bytes(), file.name)
                relabelled = replace(pack, label=pack.label._replace(pupil=name))
                if pack.label.pupil != name:
                    write_atomically(file, packs.encode(relabelled, file.name))
        new = _free_folder(self.path.parent, name, own=self.path.name)
        with ExitStack() as undo:
            if self.hand_ins.is_dir():
                move(self.hand_ins, self.hand_ins.with_name(new))
                undo.callback(move, self.hand_ins.with_name(new), self.hand_ins)
            move(self.path, self.path.with_name(new))
            undo.pop_all()
        self.path = self.path.with_name(new)
        self._note(name=name)

    def _entry(self, game: str) -> Entry:
        if game not in self.look().games:
            raise Mistake("That game is not in the teacher's folder.", "")
        return self.listing.games[game]

    def _file_for(self, notes: Notes, old: Entry | None) -> str:
        if old and (old.notes.title, old.notes.deleted) == (notes.title, notes.deleted):
            return old.file
        inner = f"{DELETED}/" if notes.deleted else ""
        return inner + _free_pack(self.path / inner, notes.title)

    def _gone_with(self, *games: str) -> dict[str, float]:
        gone = _without(self.listing.gone, *games) | dict.fromkeys(games, time.time())
        return dict([*gone.items()][-MOST_GONE:])

    def _packs(self) -> list[Path]:
        return [*self.path.rglob("*.zip"), *self.hand_ins.rglob("*.zip")]

    def _size(self) -> int:
        return sum(file.stat().st_size for file in self._packs())

    def _note(self, **changes: object) -> None:
        listing = structs.replace(self.listing, **changes)
        make_folders(self.path)
        write_atomically(self.path / LISTING, msgspec.json.encode(listing))
        self.listing = listing


def _free_folder(top: Path, name: str, own: str = "") -> str:
    return file_name(name, {*os.listdir(top), *NOT_FOR_PUPILS} - {own})


def _free_pack(folder: Path, title: str) -> str:
    return file_name(title, (path.stem for path in folder.glob("*"))) + ".zip"


def _without(games: dict[str, _T], *ids: str) -> dict[str, _T]:
    return {game: entry for game, entry in games.items() if game not in ids}


def _remove(files: set[Path]) -> None:
    """One that another program has open is left behind, which loses nothing."""
    for file in files:
        with suppress(OSError):
            file.unlink()
