"""Listen for scripts on this computer, and serve them in the time that frames leave over."""

import errno
import socket
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from time import perf_counter
from typing import Self

from blockyard.mcpi.connection import Connection
from blockyard.mcpi.dispatcher import Dispatcher
from blockyard.mcpi.overlay import Hit
from blockyard.session.session import Session
from core.mistakes.errors import Mistake

ADDRESS = "127.0.0.1"
MOST_CLIENTS = 128
# When frames leave no time over, busy scripts get this much for each second that the game takes.
# Building gets less, because showing what is built slows the game too.
ASKING_SHARE, BUILDING_SHARE = 0.8, 0.3
LONGEST_FRAME = 0.15  # Seconds. A slower one, such as a reload, earns scripts no more.
LINGER = 0.004  # After an answer, the next query is worth waiting for.
REACTION = 0.01  # For busy scripts to see the tile that the player has stepped onto, and build.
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
        self._clients: dict[Connection, int] = {}  # Each with the events that the selector watches.
        self._dispatcher = Dispatcher(self._report_hit)
        self._told: set[str] = set()
        self._left_at = perf_counter()
        self._tile: tuple[int, int] | None = None  # The player's x and z, as last seen.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for client in list(self._clients):
            self._drop(client)
        self._selector.close()
        self._listener.close()

    def serve(self, session: Session | None, seconds: float) -> None:
        """Between steps: answer scripts for `seconds`, and for a little longer if they are busy."""
        start = perf_counter()
        frame = min(start - self._left_at, LONGEST_FRAME)
        self._dispatcher.follow(session)
        most_asking = max(ASKING_SHARE * frame, REACTION if self._has_stepped(session) else 0)
        timeout = 0.0
        while True:
            self._exchange(timeout)
            self._work()
            behind = self._dispatcher.catching_up or bool(self._waiting())
            answered_at = max((client.answered_at for client in self._clients), default=0)
            asking = min(answered_at + LINGER - start, most_asking)
            until = start + max(seconds, asking, BUILDING_SHARE * frame if behind else 0)
            now = perf_counter()
            if now >= until:
                break
            timeout = 0 if behind else until - now
        self._left_at = now

    def _has_stepped(self, session: Session | None) -> bool:
        before = self._tile
        if session and session.simulation:
            x, _, z = session.simulation.seat.avatar.body.cell
            self._tile = x, z
        return self._tile != before

    def _exchange(self, timeout: float) -> None:
        """Wait for a socket, then move what can be moved."""
        for key, events in self._selector.select(timeout):
            if key.data is None:
                self._accept()
                continue
            if events & EVENT_READ:
                key.data.receive()
            if events & EVENT_WRITE:
                key.data.send()

    def _waiting(self) -> list[Connection]:
        return [client for client in self._clients if client.next and not client.unsent]

    def _work(self) -> None:
        if self._dispatcher.catching_up:
            with self._dispatcher.turn():
                end = perf_counter() + TURN
                while self._dispatcher.catching_up and perf_counter() < end:
                    self._dispatcher.catch_up()
        elif waiting := self._waiting():
            with self._dispatcher.turn():
                self._take_turn(waiting)
        for client in list(self._clients):
            self._look_after(client)

    def _take_turn(self, waiting: list[Connection]) -> None:
        """Queries wait for other scripts' commands, so that a read sees every earlier write."""
        now = perf_counter()
        writers = [each for each in waiting if not each.asks]
        if any(now - each.behind_since < HEAD_START for each in writers):
            waiting = writers
        client = waiting[0]
        self._clients[client] = self._clients.pop(client)  # To the back of the queue.
        while client.next and not client.unsent:
            answer = self._dispatcher.obey(client, client.next)
            client.advance()
            if answer is not None:
                client.answer(answer)
            if perf_counter() > now + TURN or client.asks:
                break

    def _look_after(self, client: Connection) -> None:
        if client.from_the_web:
            self._drop(client, "A web page tried to reach the game, and was turned away.")
        elif client.unsent and perf_counter() - client.answered_at > PATIENCE:
            self._drop(client, "A script was cut off, because it does not read its answers.")
        elif client.ended and not (client.next or client.unsent):
            self._drop(client)
        else:
            self._watch(client, EVENT_READ * client.has_room | EVENT_WRITE * bool(client.unsent))

    def _watch(self, client: Connection, events: int) -> None:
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
        client = Connection(connection)
        self._clients[client] = 0
        if len(self._clients) > MOST_CLIENTS:
            self._drop(
                client,
                f"{MOST_CLIENTS} scripts are connected, and there is no room for more. "
                "Is Minecraft.create() inside a loop?",
            )

    def _drop(self, client: Connection, reason: str = "") -> None:
        self._watch(client, 0)
        del self._clients[client]
        client.close()
        if reason and reason not in self._told:
            self._told.add(reason)
            self._dispatcher.notify(reason)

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
