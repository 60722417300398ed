"""One guest's WebSocket, which the host can send to without ever waiting."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

STALLED = 20  # Seconds. A guest that takes longer over one packet is dropped.
SYSTEM_BUFFER = 64_000  # Bytes. The system would otherwise hide megabytes of backlog.


class SocketLink:
    def __init__(self, websocket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.backlog = 0
        self.after_delivery: Callable[[], None] = lambda: None
        self._websocket, self._transport = websocket, transport
        self._packets: asyncio.Queue[bytes | None] = asyncio.Queue()
        connection = transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SYSTEM_BUFFER)

    def send(self, packet: bytes) -> None:
        self.backlog += len(packet)
        self._packets.put_nowait(packet)

    def close(self) -> None:
        self._packets.put_nowait(None)

    async def deliver(self) -> None:
        """Runs until the link is closed, stalls or breaks, and then ends the connection."""
        with suppress(OSError):  # A TimeoutError is one of these.
            while (packet := await self._packets.get()) is not None:
                async with asyncio.timeout(STALLED):
                    await self._websocket.send_bytes(packet)
                    while self._transport.get_write_buffer_size():
                        await asyncio.sleep(0.02)
                self.backlog -= len(packet)
                self.after_delivery()
            async with asyncio.timeout(STALLED):
                await self._websocket.close()
        self._transport.abort()
