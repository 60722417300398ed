"""What a pupil's page asks of the board: its socket, today's starter, and handing in."""

from aiohttp import web

from blockyard.classroom.board.board import Board
from blockyard.classroom.board.messages import LARGEST_MESSAGE, read_message
from blockyard.classroom.guards import Pace
from blockyard.classroom.own_pages import PRIVATE
from blockyard.classroom.sign_in import CLASS, SignIn
from blockyard.classroom.socket_link import SocketLink
from blockyard.classroom.sockets import Arrivals, Sockets
from core.mistakes.errors import Mistake

MESSAGES_A_SECOND, LONGEST_BURST = 8, 60
NOT_TODAYS = "That starter is not today's any more. Ask your teacher."


class PupilRoutes:
    def __init__(self, board: Board, sign_in: SignIn) -> None:
        self._board, self._sign_in = board, sign_in
        self._sockets = Sockets(largest=LARGEST_MESSAGE)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get(f"{CLASS}/desk", self._connect),
            web.get(f"{CLASS}/starter/{{game}}", self._starter),
            web.post(f"{CLASS}/hand-in/{{game}}", self._hand_in),
        ]

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        name = await self._sign_in.who(request)

        async def talk(link: SocketLink, packets: Arrivals) -> None:
            tab, pace = self._board.arrive(name, link), Pace(MESSAGES_A_SECOND, LONGEST_BURST)
            try:
                async for packet in packets:
                    if not (packet and pace.spend() and (message := read_message(packet))):
                        return
                    self._board.hear(tab, message)
            finally:
                self._board.leave(tab)

        return await self._sockets.serve(request, talk)

    async def _starter(self, request: web.Request) -> web.Response:
        await self._sign_in.who(request)
        if not (starter := self._board.today.starter(request.match_info["game"])):
            raise web.HTTPNotFound(text=NOT_TODAYS)
        return web.Response(body=starter, content_type="application/json", headers=PRIVATE)

    async def _hand_in(self, request: web.Request) -> web.Response:
        """It answers only once the hand-in is on the disk."""
        name = await self._sign_in.who(request)
        try:
            await self._board.folder.hand_in(name, request.match_info["game"])
        except Mistake as mistake:
            raise web.HTTPConflict(text=f"{mistake.message} {mistake.hint}") from None
        return web.Response(status=204, headers=PRIVATE)
