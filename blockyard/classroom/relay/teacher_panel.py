"""What pages/friends.js asks of the relay. teacher_page.py guards it."""

import msgspec
from aiohttp import web
from msgspec import Struct

from blockyard.classroom.relay.relay import Relay
from core.mistakes.errors import Mistake


class Order(Struct, forbid_unknown_fields=True):
    stop: str = ""  # The name of a host.
    allow: bool | None = None


async def answer_panel(relay: Relay | None, request: web.Request) -> web.Response:
    """Without a `relay` the panel is told null, and does not show."""
    if not relay:
        return web.json_response(None)
    if request.method == "POST":
        try:
            order = msgspec.json.decode(await request.read(), type=Order)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Mistake(f"That order cannot be read: {error}.", "Reload this page.") from None
        relay.stop(order.stop)
        if order.allow is not None:
            relay.is_allowed = order.allow
    games = [game._asdict() for game in relay.games()]
    return web.json_response({"is_allowed": relay.is_allowed, "games": games})
