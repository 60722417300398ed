"""A window's socket to the teacher's computer. It opens itself again for as long as it is wanted.

It has a thread of its own, so that a slow frame does not leave the host's pings unanswered.
"""

import asyncio
import random
import re
from contextlib import suppress
from http import HTTPStatus
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

import aiohttp

from blockyard.multiplayer.joining.guest_session import Arrival
from core.mistakes.errors import Mistake

RETRY_SECONDS = 0.7  # Each wait is up to twice this, so that a class does not all knock at once.
PATIENCE = 10  # Seconds, for an answer or a ping.
ADDRESS = re.compile(r"(?:http://)?([\w.-]+:\d{1,5})/(?:join/|index\.html\?join=)(\w+)/?", re.I)

Outbox = asyncio.Queue[bytes]


class JoinAddress(NamedTuple):
    computer: str  # With its port.
    code: str

    @classmethod
    def read(cls, typed: str) -> "JoinAddress":
        if not (found := ADDRESS.fullmatch(typed.strip())):
            raise Mistake(
                f"{typed} is not a join address.",
                "Put /join/ between the address and the code, like this: 10.0.0.2:8411/join/ACDEFH",
            )
        return cls(found[1], found[2].upper())

    def of(self, part: str) -> str:
        return f"http://{self.computer}/join/{self.code}/{part}"


def knock(address: JoinAddress) -> None:
    """Raises a Mistake unless a class is there, and has that code."""

    async def ask() -> tuple[bool, str]:
        async with _client() as client, client.get(address.of("about")) as answer:
            is_plain = answer.content_type == "text/plain"
            return answer.ok, await answer.text(errors="replace") if is_plain else ""

    try:
        is_there, complaint = asyncio.run(asyncio.wait_for(ask(), PATIENCE))
    except (aiohttp.ClientError, OSError) as error:
        raise Mistake(
            f"The teacher's computer does not answer at {address.computer}.",
            "Check the address, and that you are on the class's network.",
        ) from error
    if not is_there:
        said = "".join(filter(str.isprintable, complaint[:200]))
        raise Mistake(said or f"No class is playing at {address.computer}.")


class Connection:
    def __init__(self, address: JoinAddress) -> None:
        self._arrivals: SimpleQueue[Arrival | Outbox] = SimpleQueue()
        self._outbox = Outbox()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected(address.of("socket")))
        self._thread = Thread(target=self._run, name="connection", daemon=True)
        self._thread.start()

    def take(self) -> list[Arrival]:
        """Each socket has its own outbox, so a packet made for one never goes down the next."""
        arrivals: list[Arrival] = []
        for _ in range(self._arrivals.qsize()):
            arrival = self._arrivals.get()
            if isinstance(arrival, asyncio.Queue):
                self._outbox, arrival = arrival, "opened"
            arrivals.append(arrival)
        return arrivals

    def send(self, packets: list[bytes]) -> None:
        for packet in packets:
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, packet)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(timeout=1)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.close()

    async def _stay_connected(self, address: str) -> None:
        async with _client() as client:
            while True:
                try:
                    async with client.ws_connect(
                        address, heartbeat=PATIENCE, max_msg_size=0
                    ) as socket:
                        await self._carry(socket)
                except* aiohttp.WSServerHandshakeError as refused:
                    if getattr(refused.exceptions[0], "status", None) == HTTPStatus.NOT_FOUND:
                        self._arrivals.put("gone")
                except* (aiohttp.ClientError, OSError):
                    pass  # The host is away, and the player can see that.
                self._arrivals.put("closed")
                await asyncio.sleep(RETRY_SECONDS * (1 + random.random()))

    async def _carry(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._arrivals.put(outbox := Outbox())
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(_send(outbox, socket))
            async for message in socket:
                if message.type is aiohttp.WSMsgType.BINARY:
                    self._arrivals.put(message.data)
            sending.cancel()


async def _send(outbox: Outbox, socket: aiohttp.ClientWebSocketResponse) -> None:
    """A failure is left for the reading to find, or the host's last words could be missed."""
    with suppress(aiohttp.ClientError, OSError):
        while True:
            await socket.send_bytes(await outbox.get())


def _client() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=PATIENCE))
