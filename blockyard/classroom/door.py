"""The join address: a box for the code, and the WebSocket that carries a guest's packets."""

import asyncio
from collections import Counter

from aiohttp import WSMsgType, web

from blockyard.classroom.guards import CodeCheck
from blockyard.classroom.own_pages import own_page
from blockyard.classroom.shared_world import SharedWorld
from blockyard.classroom.socket_link import SocketLink
from blockyard.multiplayer.hosting.visitor import Visitor
from blockyard.multiplayer.messages import LARGEST_FROM_GUEST

MOST_SOCKETS, MOST_FROM_ONE_ADDRESS = 300, 100
PING_GAP = 10  # Seconds. A guest has half as long again to answer.
WRONG_CODE = "That is not this class's code. Check the six letters on the board."


class Door:
    def __init__(self, world: SharedWorld, *, has_site: bool) -> None:
        self._world, self._host, self._has_site = world, world.host, has_site
        self._code = world.host.roster.code
        self._check = CodeCheck(self._code)
        self._sockets: Counter[str | None] = Counter()  # By address.

    def routes(self) -> list[web.RouteDef]:
        return [
            *(web.get(path, self._ask_for_code) for path in ("/", "/join", "/join/")),
            web.get("/join/{code}", self._open_the_game),
            web.get("/join/{code}/", self._open_the_game),
            web.get("/join/{code}/about", self._describe),
            web.get("/join/{code}/socket", self._connect),
        ]

    async def _ask_for_code(self, request: web.Request) -> web.Response:
        if "code" in request.query:
            return await self._open_the_game(request)
        return own_page("code.html", complaint="")

    async def _open_the_game(self, request: web.Request) -> web.Response:
        if not await self._has_the_code(request):
            return own_page("code.html", 404, complaint=WRONG_CODE)
        if not self._has_site:
            return own_page("no_site.html", address=f"http://{request.host}/join/{self._code}")
        raise web.HTTPFound(f"/index.html?join={self._code}")

    async def _describe(self, request: web.Request) -> web.Response:
        if not await self._has_the_code(request):
            raise web.HTTPNotFound(text=WRONG_CODE)
        return web.json_response({"title": self._world.title})

    async def _has_the_code(self, request: web.Request) -> bool:
        typed = request.match_info.get("code") or request.query["code"]
        return await self._check.is_right(typed, request.remote)

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        if not await self._has_the_code(request):
            raise web.HTTPNotFound(text=WRONG_CODE)
        sockets, address = self._sockets, request.remote
        if sockets.total() >= MOST_SOCKETS or sockets[address] >= MOST_FROM_ONE_ADDRESS:
            raise web.HTTPServiceUnavailable(text="Too many are joining at once. Try again soon.")
        if not (transport := request.transport):
            raise web.HTTPRequestTimeout
        websocket = web.WebSocketResponse(
            heartbeat=PING_GAP, autoping=False, compress=False, max_msg_size=2 * LARGEST_FROM_GUEST
        )
        sockets[address] += 1
        try:
            await websocket.prepare(request)
            await self._play(websocket, SocketLink(websocket, transport))
        except* OSError:
            pass  # The guest has gone.
        finally:
            sockets[address] -= 1
        return websocket

    async def _play(self, websocket: web.WebSocketResponse, link: SocketLink) -> None:
        visitor = self._host.connect(link)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(link.deliver())
            try:
                await self._listen(websocket, visitor)
            finally:
                self._host.disconnect(visitor)
                link.close()

    async def _listen(self, websocket: web.WebSocketResponse, visitor: Visitor) -> None:
        async for message in websocket:
            if message.type is WSMsgType.BINARY:
                self._world.receive(visitor, message.data)
            elif message.type in (WSMsgType.PING, WSMsgType.PONG) and visitor.messages.spend():
                if message.type is WSMsgType.PING:
                    await websocket.pong(message.data)
            elif message.type is not WSMsgType.ERROR:
                self._host.turn_away_as_broken(visitor)
            if not self._host.is_connected(visitor):
                return
