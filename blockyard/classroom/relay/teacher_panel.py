"""What pages/friends.js, on the teacher's page, asks of the relay."""

import msgspec
from aiohttp import web
from msgspec import Struct

from blockyard.classroom.guards import are_the_same, is_from_this_computer
from blockyard.classroom.own_pages import PRIVATE
from blockyard.classroom.relay.relay import Relay
from blockyard.multiplayer.roster import Roster


class Order(Struct, forbid_unknown_fields=True):
    stop: str = ""  # The name of a host.
    allow: bool | None = None


class TeacherPanel:
    def __init__(self, relay: Relay | None, roster: Roster) -> None:
        """Without a `relay` the panel is told null, and does not show."""
        self._relay, self._roster = relay, roster

    def routes(self) -> list[web.RouteDef]:
        return [web.route("*", "/teacher/{secret}/friends", self._answer)]

    async def _answer(self, request: web.Request) -> web.Response:
        secret, relay = request.match_info["secret"], self._relay
        if not (is_from_this_computer(request) and are_the_same(secret, self._roster.secret)):
            raise web.HTTPForbidden(text="Only the teacher's page can use this address.")
        if not relay:
            return web.json_response(None)
        if request.method == "POST":
            try:
                order = msgspec.json.decode(await request.read(), type=Order)
            except (msgspec.DecodeError, UnicodeError) as error:
                raise web.HTTPBadRequest(text=f"That order cannot be read: {error}.") from None
            relay.stop(order.stop)
            if order.allow is not None:
                relay.is_allowed = order.allow
        games = [game._asdict() for game in relay.games()]
        return web.json_response({"is_allowed": relay.is_allowed, "games": games}, headers=PRIVATE)
