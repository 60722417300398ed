"""What the class's relay and a pupil who is hosting say to each other, as MessagePack.

All of the friends' packets share one socket, so each goes with the number of its connection.
"""

import msgspec

from blockyard.multiplayer.messages import Message

LARGEST_FROM_HOST = 16_000_000  # Bytes. That is room for three minutes of music.


class Arrived(Message):
    number: int
    name: str  # As the server knows it.


class Carried(Message):
    """A packet from a friend, or for one."""

    number: int
    packet: bytes


class Delivered(Message):
    """This many more bytes have reached a friend, so that the host can tell who is behind."""

    number: int
    size: int


class Gone(Message):
    """A friend's connection has ended, or the host is ending it."""

    number: int


class Pause(Message):
    is_on: bool


class StillHere(Message):
    """A browser answers pings even for a tab that it has put to sleep, so the game must speak."""


ToHost = Arrived | Carried | Delivered | Gone | Pause
ToRelay = Carried | Gone | StillHere

to_host = msgspec.msgpack.Decoder(ToHost)
to_relay = msgspec.msgpack.Decoder(ToRelay)
