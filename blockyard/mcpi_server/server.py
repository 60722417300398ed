"""Listen for scripts on this computer, and serve them in the time that frames leave over."""

import errno
import socket
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from time import perf_counter
from typing import Self

from blockyard.mcpi_server.client import Client
from blockyard.mcpi_server.link import Link
from blockyard.mcpi_server.overlay import Hit
from blockyard.mcpi_server.protocol import is_query
from blockyard.session import Session
from core.errors import Mistake

ADDRESS = "127.0.0.1"
MOST_CLIENTS = 128
# When frames leave no time over, busy scripts get this much for each second that the game takes.
BUSY_SHARE = 0.5
LONGEST_SHARE = 0.05  # Seconds.
LINGER = 0.001  # A script that has been quiet this long is not busy.
TURN = 0.001  # For one script, before the next has its go.
HEAD_START = 2.0  # How long one script's flood of commands can keep another's query waiting.
PATIENCE = 10.0  # For a script that does not read its answer.


class Server:
    def __init__(self, port: int) -> None:
        """Port 0 takes any that is free. Raises a Mistake if the port cannot be had."""
        self._listener = _listen(port)
        self.port: int = self._listener.getsockname()[1]
        self._selector = DefaultSelector()
        self._selector.register(self._listener, EVENT_READ)
        self._clients: dict[Client, int] = {}  # Each with the events that the selector watches.
        self._link = Link(self._report_hit)
        self._told: set[str] = set()
        self._left_at = perf_counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for client in list(self._clients):
            self._drop(client)
        self._selector.close()
        self._listener.close()

    def serve(self, session: Session | None, seconds: float) -> None:
        """Once a frame: answer scripts for `seconds`, and for a little longer if they are busy."""
        now = perf_counter()
        due = now + seconds
        latest = max(due, now + min(BUSY_SHARE * (now - self._left_at), LONGEST_SHARE))
        self._link.follow(session)
        until, busy = due, True
        while True:
            busy = self._exchange(0 if busy else until - now) | self._work()
            now = perf_counter()
            if busy:
                until = min(max(due, now + LINGER), latest)
            if now >= until:
                break
        self._left_at = now

    def _exchange(self, timeout: float) -> bool:
        """Wait for a socket, then move what can be moved. True if anything was."""
        ready = self._selector.select(timeout)
        for key, events in ready:
            if key.data is None:
                self._accept()
                continue
            if events & EVENT_READ:
                key.data.receive()
            if events & EVENT_WRITE:
                key.data.send()
        return bool(ready)

    def _work(self) -> bool:
        """Give each script a turn. True if any had something to do."""
        waiting = [client for client in self._clients if client.next and not client.unsent]
        catching_up = self._link.catching_up
        if catching_up:
            with self._link.turn():
                end = perf_counter() + TURN
                while self._link.catching_up and perf_counter() < end:
                    self._link.catch_up()
        elif waiting:
            with self._link.turn():
                self._take_turns(waiting)
        for client in list(self._clients):
            self._look_after(client)
        return catching_up or bool(waiting)

    def _take_turns(self, waiting: list[Client]) -> None:
        """Queries wait for other scripts' commands, so that a read sees every earlier write."""
        now = perf_counter()
        writers = [each for each in waiting if each.next and not is_query(each.next.name)]
        if any(now - each.behind_since < HEAD_START for each in writers):
            waiting = writers
        client = waiting[0]
        self._clients[client] = self._clients.pop(client)  # To the back of the queue.
        while client.next and not client.unsent and perf_counter() < now + TURN:
            answer = self._link.obey(client, client.next)
            client.advance()
            if answer is not None:
                client.answer(answer)

    def _look_after(self, client: Client) -> None:
        if client.from_the_web:
            self._drop(client, "A web page tried to reach the game, and was turned away.")
        elif client.unsent and perf_counter() - client.heard_at > PATIENCE:
            self._drop(client, "A script was cut off, because it does not read its answers.")
        elif client.ended and not (client.next or client.unsent):
            self._drop(client)
        else:
            self._watch(client, EVENT_READ * client.has_room | EVENT_WRITE * bool(client.unsent))

    def _watch(self, client: Client, events: int) -> None:
        if events != self._clients[client]:
            if self._clients[client]:
                self._selector.unregister(client.socket)
            if events:
                self._selector.register(client.socket, events, client)
            self._clients[client] = events

    def _accept(self) -> None:
        try:
            connection, _ = self._listener.accept()
        except OSError:  # It gave up before we got to it.
            return
        client = Client(connection)
        self._clients[client] = 0
        if len(self._clients) > MOST_CLIENTS:
            self._drop(
                client,
                f"{MOST_CLIENTS} scripts are connected, and there is no room for more. "
                "Is Minecraft.create() inside a loop?",
            )

    def _drop(self, client: Client, reason: str = "") -> None:
        self._watch(client, 0)
        del self._clients[client]
        client.socket.close()
        if reason and reason not in self._told:
            self._told.add(reason)
            self._link.notify(reason)

    def _report_hit(self, hit: Hit) -> None:
        for client in self._clients:
            client.hits.append(hit)


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        other = 4712 if port != 4712 else 4713
        instead = f"start with --mcpi {other} and connect with Minecraft.create(port={other})."
        if error.errno == errno.EADDRINUSE:
            raise Mistake(
                f"Port {port} is already in use, perhaps by Minecraft or another Blockyard.",
                f"Close that program, or {instead}",
            ) from error
        raise Mistake(
            f"Port {port} cannot be opened: {error.strerror}.", f"Instead, {instead}"
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit this.
    listener.setblocking(False)
    return listener
