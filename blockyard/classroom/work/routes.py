"""How a signed-in pupil's browser lists, sends and fetches their games.

No address here names a pupil's folder, so there is no way to ask for somebody else's.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from blockyard.classroom.class_file import ClassFile
from blockyard.classroom.guards import Pace
from blockyard.classroom.own_pages import PRIVATE
from blockyard.classroom.sign_in import CLASS, SignIn
from blockyard.classroom.work import quotas
from blockyard.classroom.work.class_folder import ClassFolder, DiskTrouble
from blockyard.classroom.work.parcel import Parcel, pack_of, read_parcel
from blockyard.classroom.work.pupil_folder import OtherWork
from core.mistakes.errors import Mistake

LARGEST_PARCEL = quotas.GAME_BYTES * 4 // 3 + quotas.MB  # Base64 is a third bigger.
SENDING_SECONDS, SILENT_SECONDS = 300, 20
PACKED_AT_ONCE = 2  # More threads would only take Python's time from the shared world.

Respond = Callable[[web.Request, str], Awaitable[object]]


class WorkRoutes:
    def __init__(self, folder: ClassFolder, sign_in: SignIn, file: ClassFile) -> None:
        self._folder, self._sign_in, self._file = folder, sign_in, file
        self._paces: defaultdict[str, Pace] = defaultdict(
            lambda: Pace(quotas.COPIES_A_SECOND, quotas.COPIES_AT_ONCE)
        )
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._packing = asyncio.Semaphore(PACKED_AT_ONCE)

    def routes(self) -> list[web.RouteDef]:
        game = f"{CLASS}/games/{{game:[^/]{{1,200}}}}"
        return [
            web.get(f"{CLASS}/games", self._for_a_pupil(self._list)),
            web.get(game, self._for_a_pupil(self._send)),
            web.put(game, self._for_a_pupil(self._receive)),
            web.delete(game, self._for_a_pupil(self._erase)),
        ]

    def _for_a_pupil(self, respond: Respond) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            name = await self._sign_in.who(request)
            if not self._paces[name].spend():
                raise web.HTTPTooManyRequests(text="Too much at once. Your work will go soon.")
            try:
                async with self._turns[name]:  # So that each pupil has one game in memory at most.
                    body = msgspec.json.encode(await respond(request, name))
            except Mistake as mistake:
                status = {OtherWork: 409, DiskTrouble: 507}.get(type(mistake), 400)
                return web.Response(status=status, text=_in_words(mistake), headers=PRIVATE)
            for _ in range(max(len(body), request.content.total_bytes) // quotas.BYTES_IN_A_COPY):
                self._paces[name].spend()
            return web.Response(body=body, content_type="application/json", headers=PRIVATE)

        return handle

    async def _list(self, request: web.Request, name: str) -> object:
        await self._keep_id(name)
        listing = await self._folder.listing(name)
        games = [
            {
                "id": game,
                "time": entry.time,
                "revision": entry.notes.revision,
                "version": entry.notes.version,
                "deleted": entry.notes.deleted,
            }
            for game, entry in listing.games.items()
        ]
        limit = {"letters": LARGEST_PARCEL, "refusal": _in_words(quotas.too_big())}
        return {"games": games, "gone": listing.gone, "limit": limit}

    async def _send(self, request: web.Request, name: str) -> object:
        parcel, time = await self._folder.send(name, request.match_info["game"])
        return {"parcel": parcel, "time": time}

    async def _receive(self, request: web.Request, name: str) -> object:
        body = await _body_of(request)
        async with self._packing:
            parcel, pack = await asyncio.to_thread(_packed, body, name)
        await self._keep_id(name)
        entry = await self._folder.keep(name, request.match_info["game"], parcel, pack)
        return {"time": entry.time}

    async def _erase(self, request: web.Request, name: str) -> object:
        revisions = request.query.getall("revision", [])
        await self._folder.erase(name, request.match_info["game"], revisions)
        return {}

    async def _keep_id(self, name: str) -> None:
        """After a crash, a folder whose pupil's id was not on the disk would be nobody's."""
        if name in self._file.details.roster.passes:
            self._file.details.roster.id_of(name)
        await self._file.keep_in_a_thread()


def _packed(body: bytes, name: str) -> tuple[Parcel, bytes]:
    parcel = read_parcel(body)
    return parcel, pack_of(parcel, name)


def _in_words(mistake: Mistake) -> str:
    return f"{mistake.message} {mistake.hint}".strip()


async def _body_of(request: web.Request) -> bytes:
    """One that is too big is refused before any of it is read."""
    if request.content_length is None or "Content-Encoding" in request.headers:
        raise web.HTTPLengthRequired
    if request.content_length > LARGEST_PARCEL:
        raise quotas.too_big()
    pieces = []
    try:
        async with asyncio.timeout(SENDING_SECONDS):
            while piece := await asyncio.wait_for(request.content.readany(), SILENT_SECONDS):
                pieces.append(piece)
    except (OSError, web.RequestPayloadError):  # A TimeoutError is an OSError.
        raise web.HTTPRequestTimeout from None
    return b"".join(pieces)
