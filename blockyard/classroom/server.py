"""Listen on a port, and answer there."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from threading import Thread
from typing import cast

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Middleware

from core.mistakes.errors import Mistake

THIS_COMPUTER, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
UNKNOWN_ADDRESS = "ADDRESS"
WHERE_TO_FIND_IT = "ADDRESS could not be found. This computer's network settings show it."
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 900, 400  # A browser opens about six at once.
SILENCE = 15  # Seconds. A connection that asks for nothing in this time is closed.
LARGEST_REQUEST = 10_000  # Bytes.

_faults = logging.getLogger(__name__)
# A visitor's nonsense is answered, and is no fault of ours to print.
_faults.addFilter(lambda it: not (it.exc_info and isinstance(it.exc_info[1], HttpProcessingError)))


def listen(port: int, *, lan: bool = False, flag: str = "--web") -> socket.socket:
    """Never on another port than was asked for: a browser keeps games under the address."""
    _allow_enough_files()
    try:
        return socket.create_server((EVERY_NETWORK if lan else THIS_COMPUTER, port))
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        why = "another program has it, perhaps Blockyard itself" if in_use else error.strerror
        raise Mistake(
            f"Port {port} cannot be used: {why}.",
            f"Stop that program, or give another number from 1024 up after {flag}. "
            "A browser keeps separate games for each port.",
        ) from error


def _allow_enough_files() -> None:
    """Each connection counts as an open file, and a Mac allows only 256 until it is asked."""
    if sys.platform == "darwin":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(most, 1024)), most))


def address_in_the_room() -> str:
    """This computer's address on its network, or UNKNOWN_ADDRESS if that has no router."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # It only chooses a route: no packet is sent.
        return str(probe.getsockname()[0])
    return UNKNOWN_ADDRESS


@asynccontextmanager
async def answering(
    listener: socket.socket, routes: Iterable[web.RouteDef], *checks: Middleware
) -> AsyncIterator[None]:
    """Who asked for what is not recorded."""
    app = web.Application(middlewares=checks, client_max_size=LARGEST_REQUEST)
    app.add_routes(routes)
    runner = web.AppRunner(
        app, access_log=None, logger=_faults, keepalive_timeout=SILENCE, shutdown_timeout=0.2
    )
    await runner.setup()
    http = runner.server
    assert http
    loop = asyncio.get_running_loop()
    # The backlog is long because a whole class opens the address at once.
    server = await loop.create_server(lambda: _Turnstile(http), sock=listener, backlog=256)
    try:
        yield
    finally:
        server.close()
        await runner.cleanup()


@contextmanager
def answering_in_a_thread(listener: socket.socket, routes: Iterable[web.RouteDef]) -> Iterator[str]:
    """Gives the address at which this computer finds it."""
    loop, stack = asyncio.new_event_loop(), AsyncExitStack()
    thread = Thread(target=loop.run_forever, name="serving", daemon=True)
    thread.start()
    try:
        start = stack.enter_async_context(answering(listener, routes))
        asyncio.run_coroutine_threadsafe(start, loop).result()
        yield f"http://{THIS_COMPUTER}:{listener.getsockname()[1]}/"
    finally:
        asyncio.run_coroutine_threadsafe(stack.aclose(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


class _Turnstile(asyncio.Protocol):
    """Hands a new connection to aiohttp, which has no limit of its own, if there is room."""

    def __init__(self, http: web.Server) -> None:
        self._http = http

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        others = [_address(each.transport) for each in self._http.connections if each.transport]
        from_there = others.count(_address(transport))
        if len(others) >= MOST_CONNECTIONS or from_there >= MOST_FROM_ONE_ADDRESS:
            cast(asyncio.Transport, transport).abort()
        else:
            transport.set_protocol(handler := self._http())
            handler.connection_made(transport)


def _address(transport: asyncio.BaseTransport) -> str:
    return str((transport.get_extra_info("peername") or [""])[0])
