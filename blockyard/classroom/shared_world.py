"""Keep a hosted game running, and tell the teacher's terminal what goes wrong in it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from blockyard.classroom.class_file import ClassFile
from blockyard.multiplayer.hosting.host import TICKS_A_SECOND, Host
from blockyard.multiplayer.hosting.teacher import Teacher
from blockyard.multiplayer.hosting.visitor import Visitor
from blockyard.session.session import Session
from blockyard.terminal import ProblemPrinter, print_message

LATEST_NOTICES = 5


class SharedWorld:
    def __init__(self, session: Session, file: ClassFile) -> None:
        self.session, self.host = session, Host(session, file.details.roster)
        self.teacher = Teacher(self.host)
        self.teacher.allowed.look_only = file.details.look_only
        self.teacher.allowed.may_break = file.details.may_break
        self.notices: deque[tuple[float, str]] = deque(maxlen=LATEST_NOTICES)  # With their times.
        self._file = file
        self._printer = ProblemPrinter()
        self._trouble = ""
        self.keep_class()

    @property
    def title(self) -> str:
        simulation = self.session.simulation
        return simulation.hud.title if simulation else self.session.path.stem

    def receive(self, visitor: Visitor, packet: bytes) -> None:
        """A link sends nothing until this returns, so a new pass is on disk before it is given."""
        is_stranger = not visitor.name
        self.host.receive(visitor, packet)
        if is_stranger:
            self.keep_class()

    def keep_class(self) -> None:
        details, allowed = self._file.details, self.teacher.allowed
        details.look_only, details.may_break = allowed.look_only, allowed.may_break
        self._file.keep()

    async def run(self, should_stop: Callable[[], bool]) -> None:
        last = due = time.monotonic()
        while not should_stop():
            now = time.monotonic()
            self.session.look_after(now)
            self.host.tick(now - last)
            self._report()
            last, due = now, max(due + 1 / TICKS_A_SECOND, now)
            # Even a late tick leaves the sockets a moment, or nobody could join a slow game.
            await asyncio.sleep(max(due - time.monotonic(), 0.002))

    def _report(self) -> None:
        self._printer.follow(self.session.problems, self.session.path)
        if self.host.trouble not in ("", self._trouble):
            print_message(self.host.trouble)
        self._trouble = self.host.trouble
        for notice in self.session.notices():
            print_message(notice)
            self.notices.append((time.monotonic(), notice))
