"""What keeps out other web sites, and anyone who is guessing the code."""

import asyncio
import secrets
import socket
import time
from collections import Counter
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from blockyard.multiplayer.hosting.visitor import Allowance

WRONG_CODE_WAIT = 0.5  # Seconds. At this rate, guessing takes about seven weeks.
MOST_WAITING = 8  # Tries from one address.
WRONG_CODE = "That is not this class's code. Check the six letters on the board."


@web.middleware
async def only_our_own_pages(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A site on the internet could otherwise use a browser in the room to reach this server."""
    host = request.headers.get("Host", "")
    if not _names_this_computer(host.partition(":")[0].lower()):
        raise web.HTTPForbidden(text="Use the address that the teacher's page shows.")
    if request.headers.get("Origin") not in (None, f"http://{host}"):  # A window sends none.
        raise web.HTTPForbidden(text="Only Blockyard's own pages can use this address.")
    return await handler(request)


def is_from_this_computer(request: web.Request) -> bool:
    ours = request.get_extra_info("sockname")
    return bool(ours) and request.remote == ours[0]


def are_the_same(typed: str, wanted: str) -> bool:
    """The time that this takes does not show how much was right."""
    return secrets.compare_digest(typed.encode(errors="replace"), wanted.encode())


class Pace:
    """An Allowance that fills by the clock."""

    def __init__(self, a_second: float, brim: float) -> None:
        self._allowance, self._filled_at = Allowance(a_second, brim), time.monotonic()

    @property
    def is_spent(self) -> bool:
        before, self._filled_at = self._filled_at, time.monotonic()
        self._allowance.let_time_pass(self._filled_at - before)
        return self._allowance.is_spent

    def spend(self) -> bool:
        return not self.is_spent and self._allowance.spend()


class CodeCheck:
    """Each address has its own queue, which a wrong code holds up.

    A right code waits in that queue too, or a quick answer would give it away. But it need not wait
    at an address that has given it before, because a whole class may share one address.
    """

    def __init__(self, code: str) -> None:
        self._code = code
        self._knowing: set[str | None] = set()
        self._queues: dict[str | None, asyncio.Lock] = {}
        self._waiting: Counter[str | None] = Counter()

    async def require(self, request: web.Request) -> None:
        """Raises the HTTP refusal unless the request's path has the right `{code}`."""
        if not await self.is_right(request.match_info["code"], request.remote):
            raise web.HTTPNotFound(text=WRONG_CODE)

    async def is_right(self, typed: str, address: str | None) -> bool:
        is_right = are_the_same(typed.strip().upper(), self._code)
        if is_right and address in self._knowing:
            return True
        if self._waiting[address] >= MOST_WAITING:
            raise web.HTTPTooManyRequests(text="Too many wrong codes. Wait a few seconds.")
        self._waiting[address] += 1
        try:
            async with self._queues.setdefault(address, asyncio.Lock()):
                if is_right:
                    self._knowing.add(address)
                else:
                    await asyncio.sleep(WRONG_CODE_WAIT)
        finally:
            self._waiting[address] -= 1
        return is_right


def _names_this_computer(name: str) -> bool:
    """Any site can point a name of its own at this computer, but no site owns these."""
    try:
        ip_address(name)
    except ValueError:
        own = socket.gethostname().lower()
        return name in ("localhost", own, f"{own}.local")
    return True
