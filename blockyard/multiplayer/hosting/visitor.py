"""One guest's connection, and what that guest has yet to be told."""

from collections.abc import Iterable
from math import dist
from typing import Protocol

from msgspec import Raw
from msgspec.structs import replace

from blockyard.multiplayer.hosting.assets import AssetStore
from blockyard.multiplayer.hosting.blocks import Difference, SharedBlocks
from blockyard.multiplayer.hosting.moves import Tether
from blockyard.multiplayer.messages import Message, Parts, Ready, encode
from core.blocks.regions import CHUNK, ChunkKey
from core.mistakes.values import Point

MOST_BACKLOG = 64_000  # Bytes. Past this a guest is sent nothing until it has caught up.
CHUNK_BYTES = 48_000  # For one guest in one round.
NEAR = 64  # Blocks. A guest waits for the chunks within this distance before it plays.


class Link(Protocol):
    """The way to one guest. No method may wait."""

    @property
    def backlog(self) -> int:
        """The bytes that have been sent, and have not gone out yet."""

    def send(self, packet: bytes) -> None: ...

    def close(self) -> None:
        """After what has been sent."""


class Allowance:
    """How many more times something may happen: it fills at a steady rate, up to a brim."""

    def __init__(self, a_second: float, brim: float) -> None:
        self._a_second, self._brim, self._left = a_second, brim, brim

    @property
    def is_spent(self) -> bool:
        return self._left < 1

    def let_time_pass(self, seconds: float) -> None:
        self._left = min(self._left + seconds * self._a_second, self._brim)

    def spend(self) -> bool:
        self._left -= (can_spend := self._left >= 1)
        return can_spend


class Visitor:
    def __init__(self, link: Link, name: str = "") -> None:
        self.link = link
        self.name = name  # It is empty until it has been proved.
        self.age = 0.0  # Seconds.
        self.tether = Tether()
        self.messages, self.presses = Allowance(120, 1_000), Allowance(40, 200)
        self.has_missed_figures = True
        self._outbox: list[Message | Raw] = []
        self.forget_all()

    @property
    def is_behind(self) -> bool:
        return self.link.backlog > MOST_BACKLOG

    def forget_all(self) -> None:
        """It will be sent a fresh picture."""
        self._assets: set[int] = set()
        self._parts: dict[str, object] = {}
        self._owed: set[ChunkKey] = set()
        self._world: object = None
        self._kinds: Raw | None = None
        self._is_ready = False
        self.has_missed_figures = True

    def tell(self, *messages: Message | Raw) -> None:
        self._outbox += messages

    def flush(self) -> None:
        if self._outbox:
            self.link.send(encode(self._outbox))
            self._outbox = []

    def tell_assets(self, numbers: Iterable[int], assets: AssetStore) -> None:
        for number in set(numbers) - self._assets:
            self._assets.add(number)
            self.tell(assets.messages[number])

    def tell_parts(self, parts: dict[str, object]) -> None:
        told = self._parts
        if changed := {k: part for k, part in parts.items() if k not in told or told[k] != part}:
            self._parts = parts
            self.tell(Parts(changed))

    def start_from_nothing(self) -> None:
        self._world = None

    def miss(self, difference: Difference) -> None:
        self._owed |= difference.chunks | difference.chunks_of_cells
        self.has_missed_figures = True

    def tell_blocks(
        self, blocks: SharedBlocks, difference: Difference, assets: AssetStore, feet: Point
    ) -> bool:
        """Returns whether the guest now has what it was waiting for, and can be told `ready`."""
        if self._world is not blocks.world:
            is_from_nothing = self._world is None
            self._world, self._is_ready = blocks.world, False
            self.tell(replace(blocks.world, is_from_nothing=is_from_nothing))
            if is_from_nothing:
                self._owed = blocks.filled_chunks()
        if self._kinds != blocks.kinds:
            self._kinds = blocks.kinds
            self.tell_assets(blocks.paints, assets)
            self.tell(blocks.kinds)
        if difference.cells:
            self.tell(difference.cells)
        self._owed |= difference.chunks
        room = CHUNK_BYTES
        for key in sorted(self._owed, key=lambda key: _distance(key, feet)):
            if room <= 0:
                return not self._is_ready and _distance(key, feet) > NEAR
            self._owed.remove(key)
            self.tell(chunk := blocks.chunk(key))
            room -= len(chunk)
        return not self._is_ready

    def tell_ready(self) -> None:
        self._is_ready = True
        self.tell(Ready())


def _distance(key: ChunkKey, feet: Point) -> float:
    return dist([(part + 0.5) * CHUNK for part in key], feet)
