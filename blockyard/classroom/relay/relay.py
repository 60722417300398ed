"""Let pupils into each other's games when they are invited, and let the teacher stop that."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from aiohttp import web
from msgspec import DecodeError

from blockyard.classroom.guards import Pace
from blockyard.classroom.relay import lobby
from blockyard.classroom.relay.carrier import Carrier, farewell
from blockyard.classroom.relay.invitations import TURNED_OFF, Invitations
from blockyard.classroom.relay.lobby import Decline, Dismiss, Invite, Page, Stop, View
from blockyard.classroom.sign_in import CLASS, SignIn
from blockyard.classroom.socket_link import SocketLink
from blockyard.classroom.sockets import Arrivals, Sockets
from blockyard.multiplayer.messages import LARGEST_FROM_GUEST
from blockyard.multiplayer.relayed import LARGEST_FROM_HOST
from blockyard.multiplayer.roster import Roster
from core.mistakes.errors import Mistake

FILE = ".friends"
LOOK_GAP, HOST_AWAITED = 1, 90  # Seconds.
MOST_SOCKETS_EACH = 10  # One pupil's, of every kind.
NOT_INVITED = "That game has ended, or you are not invited to it now."

Talk = Callable[[web.Request, str, SocketLink, Arrivals], Awaitable[None]]


class FriendsGame(NamedTuple):
    host: str
    title: str
    playing: list[str]
    invited: list[str]  # Those who have not come.


class Relay:
    def __init__(
        self, folder: Path, roster: Roster, sign_in: SignIn, is_paused: Callable[[], bool]
    ) -> None:
        self._roster, self._sign_in, self._is_paused = roster, sign_in, is_paused
        self._invitations = Invitations(folder / FILE)
        self._parties = self._invitations.parties
        self._pages: list[Page] = []
        self._carriers: dict[str, Carrier] = {}  # By the host's name, while their game answers.
        self._missed_since: dict[str, float] = {}  # Likewise, while it does not.
        self._opened_with: dict[SocketLink, tuple[str, str]] = {}  # A name, and its pass.
        self._paces: defaultdict[str, Pace] = defaultdict(lambda: Pace(a_second=2, brim=30))

    def routes(self) -> list[web.RouteDef]:
        """From now on it looks after itself, for as long as the event loop runs."""
        self._look_round()
        return [
            self._socket("friends", lobby.LARGEST_REQUEST, self._hear_page),
            self._socket("friends/host", LARGEST_FROM_HOST + 1, self._hear_host),
            self._socket("friends/visit", 2 * LARGEST_FROM_GUEST, self._hear_friend),
        ]

    def games(self) -> list[FriendsGame]:
        games = []
        for host, party in self._parties.items():
            playing = self._playing_with(host)
            invited = [friend for friend in party.friends if friend not in playing]
            games.append(FriendsGame(host, party.title, playing, invited))
        return games

    def stop(self, host_name: str) -> None:
        """As the teacher. The host plays on alone."""
        if host_name in self._parties:
            self._end(host_name, f"Your teacher has stopped {host_name}'s game.")
            self._tell(host_name, "Your teacher has stopped your game with friends.")
            self._settle()

    @property
    def is_allowed(self) -> bool:
        return self._invitations.is_allowed

    @is_allowed.setter
    def is_allowed(self, is_allowed: bool) -> None:
        self._invitations.is_allowed = is_allowed
        for host in [] if is_allowed else list(self._parties):
            self._end(host, TURNED_OFF)
            self._tell(host, TURNED_OFF)
        self._settle()

    def _socket(self, path: str, largest: int, talk: Talk) -> web.RouteDef:
        sockets = Sockets(largest)

        async def connect(request: web.Request) -> web.StreamResponse:
            name = await self._sign_in.who(request)
            if not (password := self._roster.passes.get(name)):
                raise web.HTTPForbidden(text="Games with friends are for pupils.")

            async def talk_as_them(link: SocketLink, arrivals: Arrivals) -> None:
                theirs = [*self._opened_with.values()].count((name, password))
                if theirs < MOST_SOCKETS_EACH:
                    self._opened_with[link] = name, password
                    try:
                        await talk(request, name, link, arrivals)
                    finally:
                        del self._opened_with[link]

            return await sockets.serve(request, talk_as_them)

        return web.get(f"{CLASS}/{path}", connect)

    async def _hear_page(
        self, request: web.Request, name: str, link: SocketLink, arrivals: Arrivals
    ) -> None:
        self._pages.append(page := Page(name, link))
        try:
            page.show(self._view_for(name))
            async for packet in arrivals:
                if packet is None or not self._paces[name].spend():
                    return
                try:
                    self._obey(name, lobby.requests.decode(packet))
                except Mistake as mistake:
                    page.tell(f"{mistake.message} {mistake.hint}".strip())
                except (DecodeError, UnicodeError, RecursionError):
                    return
                self._settle()
        finally:
            self._pages.remove(page)

    async def _hear_host(
        self, request: web.Request, name: str, link: SocketLink, arrivals: Arrivals
    ) -> None:
        if name not in self._parties or name in self._carriers:
            return
        carrier = self._carriers[name] = Carrier(link)
        try:
            await carrier.hear_host(arrivals)
        finally:
            carrier.close()
            if self._carriers.get(name) is carrier:
                del self._carriers[name]

    async def _hear_friend(
        self, request: web.Request, name: str, link: SocketLink, arrivals: Arrivals
    ) -> None:
        """While the host is away the socket just closes, and so the friend's page tries again."""
        host = request.query.get("host", "")
        if not self._invitations.is_invited(host, name):
            link.send(farewell(NOT_INVITED if self.is_allowed else TURNED_OFF))
        elif (carrier := self._carriers.get(host)) and self._paces[name].spend():
            for each in self._carriers.values():
                each.send_away(name, "You have joined a game on another tab or device.")
            await carrier.hear_friend(name, link, arrivals)

    def _obey(self, name: str, request: lobby.AnyRequest) -> None:
        match request:
            case Invite(friend, tab, title):
                if friend not in self._here_besides(name):
                    raise Mistake(f"{friend} is not here just now.", "")
                self._invitations.invite(name, friend, tab, title)
            case Dismiss(friend):
                self._send_away(name, friend, f"{name} has ended your visit.")
                self._invitations.withdraw(name, friend)
            case Stop():
                self._end(name, f"{name} has stopped playing with friends.")
            case Decline(host) if self._invitations.is_invited(host, name):
                has_come = name in self._playing_with(host)
                self._tell(host, f"{name} has left." if has_come else f"{name} cannot come now.")
                self._send_away(host, name, f"You have left {host}'s game.")
                if has_come:
                    self._invitations.withdraw(host, name)
                else:
                    self._invitations.refuse(host, name)

    def _look_round(self) -> None:
        """Notice hosts who have not come back, passes that no longer work, and a pause."""
        asyncio.get_running_loop().call_later(LOOK_GAP, self._look_round)
        roster, now = self._roster, monotonic()
        members = {name: roster.passes[name] for name in roster.passes.keys() - roster.removed}
        for link, (name, password) in self._opened_with.items():
            if members.get(name) != password:
                link.close()
        for carrier in self._carriers.values():
            carrier.set_paused(self._is_paused())
        away = self._parties.keys() - self._carriers.keys()
        self._missed_since = {host: self._missed_since.get(host, now) for host in away}
        for host, party in list(self._parties.items()):
            for friend in [each for each in party.friends if each not in members]:
                self._invitations.withdraw(host, friend)
            if host not in members or now > self._missed_since.get(host, now) + HOST_AWAITED:
                self._end(host, f"{host} has left the game.")
        self._settle()

    def _settle(self) -> None:
        """After any change."""
        for host in self._carriers.keys() - self._parties.keys():
            self._carriers.pop(host).close()
        self._invitations.keep()
        for page in self._pages:
            page.show(self._view_for(page.name))

    def _view_for(self, name: str) -> View:
        own = self._parties.get(name)
        return View(
            is_allowed=self.is_allowed,
            here=self._here_besides(name),
            invited_by=[host for host, party in self._parties.items() if name in party.friends],
            tab=own.tab if own else None,
            invited=own.friends[:] if own else [],
            playing=self._playing_with(name),
        )

    def _here_besides(self, name: str) -> list[str]:
        return sorted({page.name for page in self._pages} - {name}, key=str.casefold)

    def _playing_with(self, host: str) -> list[str]:
        return self._carriers[host].friends if host in self._carriers else []

    def _end(self, host: str, why: str) -> None:
        for friend in self._playing_with(host):
            self._send_away(host, friend, why)
        self._parties.pop(host, None)

    def _send_away(self, host: str, friend: str, why: str) -> None:
        if carrier := self._carriers.get(host):
            carrier.send_away(friend, why)

    def _tell(self, name: str, news: str) -> None:
        for page in self._pages:
            if page.name == name:
                page.tell(news)
