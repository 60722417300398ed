"""Carry packets between one pupil's game and the friends in it, without reading them."""

import asyncio
from contextlib import suppress
from itertools import count

from msgspec import DecodeError

from blockyard.classroom.guards import Pace
from blockyard.classroom.socket_link import SocketLink
from blockyard.classroom.sockets import Arrivals
from blockyard.multiplayer import relayed
from blockyard.multiplayer.messages import Refusal, encode
from blockyard.multiplayer.relayed import Arrived, Carried, Delivered, Gone, Pause

SILENCE = 6  # Seconds. A game that says nothing for this long is asleep, and its friends are told.
TURN = 0.02  # Seconds that a sender who is going too fast waits between tries.
# The rest are in bytes.
WORTH_TELLING = 16_000  # Of deliveries. It is well under what makes a host hold back.
MOST_FOR_A_FRIEND = relayed.LARGEST_FROM_HOST + 1_000_000
MOST_FOR_THE_HOST = 250_000
PIECE = 16_000  # A big packet counts as one message for each of these.


class Line:
    """One friend's connection."""

    def __init__(self, number: int, name: str, link: SocketLink, to_host: SocketLink) -> None:
        self.number, self.name, self.link, self._to_host = number, name, link, to_host
        self._untold = 0  # Bytes that the host takes to be still on their way.
        link.after_delivery = self._tell_delivered

    def send(self, packet: bytes) -> None:
        self._untold += len(packet)
        self.link.send(packet)

    def _tell_delivered(self) -> None:
        if (delivered := self._untold - self.link.backlog) >= WORTH_TELLING:
            self._untold -= delivered
            self._to_host.send(encode(Delivered(self.number, delivered)))


class Carrier:
    """It lasts as long as the host's socket. A sender who is too quick is made to wait."""

    def __init__(self, host: SocketLink) -> None:
        self._host, self._numbers = host, count()
        self._lines: dict[int, Line] = {}
        self._is_paused = False

    @property
    def friends(self) -> list[str]:
        return [line.name for line in self._lines.values()]

    async def hear_host(self, arrivals: Arrivals) -> None:
        """Returns when the host has gone, gone quiet, or sent nonsense."""
        pace = Pace(a_second=400, brim=2_000)
        with suppress(TimeoutError, DecodeError, UnicodeError, RecursionError):
            while self._host.backlog < 2 * MOST_FOR_THE_HOST:
                async with asyncio.timeout(SILENCE):
                    packet = await anext(arrivals, None)
                if packet is None:
                    return
                match relayed.to_relay.decode(packet):
                    case Carried(number, content) if line := self._lines.get(number):
                        if line.link.backlog + len(content) > MOST_FOR_A_FRIEND:
                            self._drop(line)
                        elif content:
                            line.send(content)
                    case Gone(number) if line := self._lines.get(number):
                        self._drop(line)
                for _ in range(1 + len(packet) // PIECE):
                    while not pace.spend():
                        await asyncio.sleep(TURN)

    async def hear_friend(self, name: str, link: SocketLink, arrivals: Arrivals) -> None:
        line, pace = Line(next(self._numbers), name, link, self._host), Pace(100, brim=500)
        self._lines[line.number] = line
        self._host.send(encode(Arrived(line.number, name)))
        try:
            async for packet in arrivals:
                while line.number in self._lines and not (self._has_room and pace.spend()):
                    await asyncio.sleep(TURN)
                if packet is None or line.number not in self._lines:
                    return
                self._host.send(encode(Carried(line.number, packet)))
        finally:
            self._drop(line)

    def set_paused(self, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            self._host.send(encode(Pause(is_paused)))

    def send_away(self, name: str, why: str) -> None:
        for line in [each for each in self._lines.values() if each.name == name]:
            line.link.send(farewell(why))
            self._drop(line)

    def close(self) -> None:
        """Friends who have not been sent away will knock again."""
        for line in list(self._lines.values()):
            self._drop(line)
        self._host.close()

    @property
    def _has_room(self) -> bool:
        return self._host.backlog < MOST_FOR_THE_HOST

    def _drop(self, line: Line) -> None:
        if self._lines.pop(line.number, None):
            line.link.close()
            self._host.send(encode(Gone(line.number)))


def farewell(why: str) -> bytes:
    """The packet that makes a guest stop knocking, and show why."""
    return encode([Refusal("removed", why)])
