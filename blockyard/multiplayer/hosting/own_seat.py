"""A pupil who hosts plays as their friends do, as a guest, but with no socket in between."""

from collections.abc import Callable

from blockyard.multiplayer.hosting.host import Host
from blockyard.multiplayer.joining.guest import Guest
from blockyard.multiplayer.joining.guest_session import GuestSession
from core.mistakes.errors import Problem
from core.protocol.frame import Frame
from core.protocol.inputs import Input


class OwnLink:
    backlog = 0

    def __init__(self, guest: Guest) -> None:
        self._guest = guest

    def send(self, packet: bytes) -> None:
        self._guest.receive(packet)

    def close(self) -> None:
        """The seat notices that for itself."""


class OwnSeat(GuestSession):
    """Its frames are a guest's, and its problems and notices are those of the game itself."""

    def __init__(self, host: Host, name: str, clock: Callable[[], float]) -> None:
        super().__init__(Guest(name, host="your game"), clock)
        self._host = host
        self.guest.started = host.session.started
        self._connect()

    @property
    def problems(self) -> list[Problem]:
        return self._host.session.problems

    def notices(self) -> list[str]:
        return self._host.session.notices() + super().notices()

    def send(self, message: Input, name: str | None = None) -> None:
        super().send(message)
        self._pass_on()

    def frame(self) -> Frame | None:
        frame = super().frame()
        if not self._host.is_connected(self._visitor):  # A flood of keys can do that.
            self._connect()
        self._pass_on()
        return frame

    def _connect(self) -> None:
        self._visitor = self._host.connect(OwnLink(self.guest), known_as=self.guest.name)
        self.guest.connected()
        self._pass_on()

    def _pass_on(self) -> None:
        for packet in self.guest.take_packets():
            self._host.receive(self._visitor, packet)
