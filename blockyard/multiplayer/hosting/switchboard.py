"""Join a host to its guests through the one socket that it has to the class's relay."""

from collections.abc import Callable

from blockyard.multiplayer import relayed
from blockyard.multiplayer.hosting.host import Host
from blockyard.multiplayer.hosting.visitor import Visitor
from blockyard.multiplayer.messages import encode
from blockyard.multiplayer.relayed import Arrived, Carried, Delivered, Gone, StillHere, ToRelay
from core.mistakes.errors import Mistake

QUIET = 1  # Seconds without a packet, after which the relay is told that the game is still here.


class RelayedLink:
    def __init__(self, number: int, say: Callable[[ToRelay], None]) -> None:
        self.backlog = 0
        self._number, self._say = number, say

    def send(self, packet: bytes) -> None:
        self.backlog += len(packet)
        self._say(Carried(self._number, packet))

    def close(self) -> None:
        self._say(Gone(self._number))


class Switchboard:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._lines: dict[int, tuple[RelayedLink, Visitor]] = {}
        self._outbox: list[ToRelay] = []
        self._quiet_for = 0.0

    def receive(self, packet: bytes) -> None:
        message = relayed.to_host.decode(packet)
        if isinstance(message, relayed.Pause):
            self._host.is_paused = message.is_on
        elif isinstance(message, Arrived):
            link = RelayedLink(message.number, self._outbox.append)
            self._lines[message.number] = link, self._host.connect(link, known_as=message.name)
        elif line := self._lines.get(message.number):
            link, visitor = line
            match message:
                case Carried():
                    self._host.receive(visitor, message.packet)
                case Delivered():
                    link.backlog -= message.size
                case Gone():
                    self._host.disconnect(visitor)
                    del self._lines[message.number]

    def hang_up(self) -> None:
        """The socket has closed, and every friend's connection with it."""
        for _, visitor in self._lines.values():
            self._host.disconnect(visitor)
        self._host.is_paused = False
        self._lines.clear()
        self._outbox.clear()

    def take_packets(self, seconds: float) -> list[bytes]:
        """`seconds` have passed since the last call. Raises a Mistake if the game is too big."""
        self._quiet_for += seconds
        if self._outbox or self._quiet_for >= QUIET:
            self._quiet_for = 0.0
            packets = list(map(encode, self._outbox or [StillHere()]))
            self._outbox.clear()
            if max(map(len, packets)) > relayed.LARGEST_FROM_HOST:
                raise Mistake(
                    "This game's sounds are too long to send to friends.",
                    "Together they can last about three minutes.",
                )
            return packets
        return []
