"""What a pupil's page and the relay say about invitations, as JSON. See together/lobby.ts."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from blockyard.classroom.socket_link import SocketLink

LARGEST_REQUEST = 2_000  # Bytes.
MOST_BACKLOG = 100_000

Words = Annotated[str, Meta(max_length=200)]


class Request(Struct, tag_field="kind", tag=str.lower):
    pass


class Invite(Request):
    friend: Words
    tab: Words
    title: Words


class Dismiss(Request):
    friend: Words


class Stop(Request):
    pass


class Decline(Request):
    """It is also how a friend leaves."""

    host: Words


AnyRequest = Invite | Dismiss | Stop | Decline
requests = msgspec.json.Decoder(AnyRequest)


class View(Struct, rename="camel"):
    """All that one pupil is shown. A game's title is left out, or it could be used to chat."""

    is_allowed: bool
    here: list[str]
    invited_by: list[str]
    tab: str | None  # The rest is about their own game, if they have invited anyone.
    invited: list[str]
    playing: list[str]


class Page:
    """One open page of a pupil's."""

    def __init__(self, name: str, link: SocketLink) -> None:
        self.name, self._link = name, link
        self._shown: View | None = None

    def show(self, view: View) -> None:
        if view != self._shown:
            self._shown = view
            self._send({"view": view})

    def tell(self, news: str) -> None:
        self._send({"news": news})

    def _send(self, message: object) -> None:
        if self._link.backlog > MOST_BACKLOG:
            self._link.close()
        else:
            self._link.send(msgspec.json.encode(message))
