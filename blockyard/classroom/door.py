"""The join address: a box for the code, and the WebSocket that carries a guest's packets."""

from aiohttp import web

from blockyard.classroom.guards import WRONG_CODE
from blockyard.classroom.own_pages import own_page
from blockyard.classroom.room import Room
from blockyard.classroom.socket_link import SocketLink
from blockyard.classroom.sockets import Arrivals, Sockets
from blockyard.multiplayer.messages import LARGEST_FROM_GUEST


class Door:
    def __init__(self, room: Room, *, has_site: bool) -> None:
        self._room, self._has_site = room, has_site
        self._code, self._check = room.roster.code, room.sign_in.code
        self._sockets = Sockets(largest=2 * LARGEST_FROM_GUEST)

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
        typed = request.match_info.get("code") or request.query["code"]
        if not await self._check.is_right(typed, request.remote):
            return own_page("code.html", 404, complaint=WRONG_CODE)
        if not self._has_site:
            return own_page("no_site.html", address=f"http://{request.host}/join/{self._code}")
        raise web.HTTPFound(f"/index.html?{'class' if self._room.folder else 'join'}={self._code}")

    async def _describe(self, request: web.Request) -> web.Response:
        await self._require_world(request)
        return web.json_response({"title": self._room.title})

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        await self._require_world(request)
        return await self._sockets.serve(request, self._play)

    async def _require_world(self, request: web.Request) -> None:
        await self._check.require(request)
        if not self._room.world:
            raise web.HTTPNotFound(text="This class has no shared world just now.")

    async def _play(self, link: SocketLink, packets: Arrivals) -> None:
        world = self._room.world
        assert world
        visitor = world.host.connect(link)
        try:
            async for packet in packets:
                if packet is None:
                    world.host.turn_away_as_broken(visitor)
                else:
                    world.receive(visitor, packet)
                if not world.host.is_connected(visitor):
                    return
        finally:
            world.host.disconnect(visitor)
