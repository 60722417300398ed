"""Open WebSockets, with the limits and the pings that aiohttp does not have by default."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable

from aiohttp import WSMsgType, web

from blockyard.classroom.guards import Pace
from blockyard.classroom.socket_link import SocketLink

MOST_SOCKETS, MOST_FROM_ONE_ADDRESS = 300, 100
PING_GAP = 10  # Seconds. The other end has half as long again to answer.

Arrivals = AsyncIterator[bytes | None]
Talk = Callable[[SocketLink, Arrivals], Awaitable[None]]


class Sockets:
    """The sockets of one route. Each may be sent messages of up to `largest` bytes."""

    def __init__(self, largest: int) -> None:
        self._largest = largest
        self._open: Counter[str | None] = Counter()  # By address.

    async def serve(self, request: web.Request, talk: Talk) -> web.StreamResponse:
        """`talk` is given the way to send, and what arrives. The socket closes when it returns.

        What arrives is bytes, or None if the other end has sent text, or a flood of pings.
        """
        sockets, address = self._open, request.remote
        if sockets.total() >= MOST_SOCKETS or sockets[address] >= MOST_FROM_ONE_ADDRESS:
            raise web.HTTPServiceUnavailable(text="Too many are joining at once. Try again soon.")
        if not (transport := request.transport):
            raise web.HTTPRequestTimeout
        websocket = web.WebSocketResponse(
            heartbeat=PING_GAP, autoping=False, compress=False, max_msg_size=self._largest
        )
        sockets[address] += 1
        try:
            await websocket.prepare(request)
            link = SocketLink(websocket, transport)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(link.deliver())
                try:
                    await talk(link, _arrivals(websocket))
                finally:
                    link.close()
        except* OSError:
            pass  # The other end has gone.
        finally:
            sockets[address] -= 1
        return websocket


async def _arrivals(websocket: web.WebSocketResponse) -> Arrivals:
    pings = Pace(a_second=10, brim=100)
    async for message in websocket:
        if message.type is WSMsgType.BINARY:
            yield message.data
        elif message.type in (WSMsgType.PING, WSMsgType.PONG) and pings.spend():
            if message.type is WSMsgType.PING:
                await websocket.pong(message.data)
        elif message.type is not WSMsgType.ERROR:
            yield None
