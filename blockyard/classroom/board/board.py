"""Every pupil's desk and open tabs, and what the teacher has asked of the class."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import msgspec

from blockyard.classroom.board.desk import Desk
from blockyard.classroom.board.messages import FromPupil, Hand, News, Picture, Report
from blockyard.classroom.board.today import Today
from blockyard.classroom.work.class_folder import ClassFolder
from blockyard.multiplayer.hosting.visitor import Link
from blockyard.multiplayer.roster import TEACHER, Roster
from blockyard.storage.file_safety import write_atomically

FILE = ".board"
KEEP_GAP = 2  # Seconds. Pupils are told the news as often, and so know that the server is there.


@dataclass(eq=False)
class Tab:
    """One open page of one pupil."""

    pupil: str  # Their id, which outlasts a new name.
    password: str | None
    link: Link


class Board:
    def __init__(
        self,
        roster: Roster,
        folder: ClassFolder,
        catalogue: bytes,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.roster, self.folder, self.clock = roster, folder, clock
        self.today = Today(folder.path, catalogue)
        self.eyes_on_the_board = False
        self._desks: dict[str, Desk] = {}  # By the pupil's id, as the next two are.
        self._pictures: dict[str, tuple[str, bytes]] = {}  # With the id of the game in each.
        self._in_use: dict[str, Tab] = {}
        self._tabs: set[Tab] = set()
        self._has_changed = False
        # Without this file the board still has the folder of work, and hears the rest again.
        with suppress(OSError, ValueError, msgspec.DecodeError):
            kept = (folder.path / FILE).read_bytes()
            self._desks = msgspec.json.decode(kept, type=dict[str, Desk])

    def desk(self, name: str) -> Desk:
        return self._desks.setdefault(self.roster.id_of(name), Desk())

    def is_here(self, name: str) -> bool:
        pupil = self.roster.id_of(name)
        return any(tab.pupil == pupil for tab in self._tabs)

    def picture(self, name: str, game: str) -> bytes | None:
        shown, jpeg = self._pictures.get(self.roster.id_of(name), (None, None))
        return jpeg if shown == game else None

    def arrive(self, name: str, link: Link) -> Tab:
        tab = Tab(self.roster.id_of(name), self.roster.passes.get(name), link)
        self._tabs.add(tab)
        self.desk(name).see(self.clock())
        self._tell(tab)
        return tab

    def leave(self, tab: Tab) -> None:
        if tab in self._tabs:
            self._tabs.remove(tab)
            self._desks[tab.pupil].seen_at, self._has_changed = self.clock(), True

    def hear(self, tab: Tab, message: FromPupil) -> None:
        if tab not in self._tabs:
            return
        desk, now = self._desks[tab.pupil], self.clock()
        is_in_use = self._in_use.get(tab.pupil) is tab
        match message:
            case Report() if is_in_use or not desk.is_stale(message, now):
                self._in_use[tab.pupil], self._has_changed = tab, True
                desk.take(message, now)
            case Picture(jpeg) if is_in_use and desk.open_game:
                self._pictures[tab.pupil] = desk.open_game.summary.id, jpeg
            case Hand(is_up):
                self._set_hand(tab.pupil, is_up)

    def lower_hand(self, name: str) -> None:
        if self.desk(name).hand_raised_at:
            self._set_hand(self.roster.id_of(name), is_up=False)

    def tell_everyone(self) -> None:
        """A tab whose pupil has been removed, or given a new pass, is closed instead."""
        roster, now = self.roster, self.clock()
        allowed = {
            roster.id_of(name): roster.passes.get(name)
            for name in (TEACHER, *roster.passes)
            if name not in roster.removed
        }
        for tab in list(self._tabs):
            if (tab.pupil, tab.password) in allowed.items():
                self._desks[tab.pupil].see(now)
                self._has_changed = True
                self._tell(tab)
            else:
                self.leave(tab)
                tab.link.close()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep the pupils told and the desks written, up to the very end."""
        is_over = asyncio.Event()

        async def go_round() -> None:
            while not is_over.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(is_over.wait(), KEEP_GAP)
                self.tell_everyone()
                await self.keep()

        rounds = asyncio.create_task(go_round())
        try:
            yield
        finally:
            is_over.set()
            await rounds

    async def keep(self) -> None:
        """Write the desks. The folder of work tells the teacher if the disk is failing."""
        if self._has_changed:
            content, self._has_changed = msgspec.json.encode(self._desks), False
            try:
                await asyncio.to_thread(write_atomically, self.folder.path / FILE, content)
            except OSError:
                self._has_changed = True

    def _set_hand(self, pupil: str, is_up: bool) -> None:
        self._desks[pupil].set_hand(is_up, self.clock())
        self._has_changed = True
        for tab in self._tabs:
            if tab.pupil == pupil:
                self._tell(tab)

    def _tell(self, tab: Tab) -> None:
        is_covered = self.eyes_on_the_board and tab.pupil != self.roster.id_of(TEACHER)
        news = News(self.today.task, is_covered, bool(self._desks[tab.pupil].hand_raised_at))
        tab.link.send(msgspec.json.encode(news))
