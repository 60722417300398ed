"""One class on one server: who is in it, and a shared world, a folder of work, or both."""

import asyncio
from collections.abc import Callable

from blockyard.classroom.board.board import Board
from blockyard.classroom.class_file import ClassFile
from blockyard.classroom.relay.relay import Relay
from blockyard.classroom.shared_world import SharedWorld
from blockyard.classroom.sign_in import SignIn
from blockyard.classroom.work.class_folder import ClassFolder

LOOK_GAP = 0.5  # Seconds.


class Room:
    def __init__(
        self,
        file: ClassFile,
        world: SharedWorld | None = None,
        folder: ClassFolder | None = None,
        board: Board | None = None,
    ) -> None:
        self.file, self.world, self.folder, self.board = file, world, folder, board
        self.roster, self.sign_in = file.details.roster, SignIn(file)
        self.relay: Relay | None = None
        if folder:
            self.relay = Relay(folder.path, self.roster, self.sign_in, self._holds_games)
        self.keep_class()

    @property
    def title(self) -> str:
        return self.world.title if self.world else "Your class"

    def keep_class(self) -> None:
        """Write the roster and the teacher's choices, if they have changed."""
        if self.world:
            self.world.keep_class()
        else:
            self.file.keep()

    async def run(self, should_stop: Callable[[], bool]) -> None:
        world = [self.world.run(should_stop)] if self.world else []
        await asyncio.gather(*world, self._tend_the_folder(should_stop))

    async def _tend_the_folder(self, should_stop: Callable[[], bool]) -> None:
        while self.folder and not should_stop():
            await self.folder.follow_names()
            await asyncio.sleep(LOOK_GAP)

    def _holds_games(self) -> bool:
        """A game with friends must not go on while its players' screens are covered."""
        return bool(self.board and self.board.eyes_on_the_board)
