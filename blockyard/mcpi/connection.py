"""One script's connection. Nothing here waits, and nothing here grows without limit."""

import socket
import struct
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from time import perf_counter

from blockyard.mcpi.overlay import Hit
from blockyard.mcpi.protocol import (
    LONGEST_LINE,
    Request,
    is_from_the_web,
    is_query,
    parse,
    parse_after_chat,
    parse_run,
)

MOST_HITS = 1_000
_QUICK_ACK: int | None = getattr(socket, "TCP_QUICKACK", None)


class Connection:
    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self.hits: deque[Hit] = deque(maxlen=MOST_HITS)
        self.told: set[object] = set()  # Mistakes that have had their one notice.
        self.next: Request | None = None  # The request whose turn it is.
        self.behind_since = 0.0  # Since when it has always had a request waiting.
        self.answered_at = 0.0  # When it last took some of an answer.
        self.ended = False  # It will send no more. What it has sent still counts.
        self.from_the_web = False
        self.unsent = b""
        self._inbox = bytearray()
        self._skipping = False  # Through the rest of a line that is too long.
        self._has_chatted = False  # In its latest line.
        self._pieces: Iterator[str] = iter(())
        connection.setblocking(False)
        self._reset_on_close(True)

    def close(self) -> None:
        if self.ended:  # It may still be reading its last answers, which a reset would throw away.
            self._reset_on_close(False)
        self.socket.close()

    @property
    def has_room(self) -> bool:
        """While it has not, the script's own sending waits."""
        return not self.ended and len(self._inbox) <= LONGEST_LINE

    @property
    def asks(self) -> bool:
        return self.next is not None and is_query(self.next.name)

    def receive(self) -> None:
        try:
            data = self.socket.recv(LONGEST_LINE)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        self.ended = not data
        if self._skipping:
            _, newline, data = data.partition(b"\n")
            self._skipping = not newline
        self._inbox += data
        if self.next is None:
            self.behind_since = perf_counter()
            self.advance()
        if _QUICK_ACK and not self.asks:
            with suppress(OSError):  # Without this, a query waits 40 ms behind a setBlock.
                self.socket.setsockopt(socket.IPPROTO_TCP, _QUICK_ACK, 1)

    def advance(self) -> None:
        """Move on to the next request, if the whole of one has come."""
        inbox = self._inbox
        self.next = parse_run(inbox)
        if self.next:
            self._has_chatted = False
            del inbox[: len(self.next.text)]
            return
        end = inbox.find(b"\n")
        if end < 0:
            if len(inbox) <= LONGEST_LINE:
                return
            end, self._skipping = len(inbox), True
        line = bytes(inbox[:end])
        del inbox[: end + 1]
        request = parse_after_chat(line) if self._has_chatted else parse(line)
        self._has_chatted = request.name == "chat.post"
        if not request.name and is_from_the_web(line):
            self.from_the_web = True
        else:
            self.next = request

    def answer(self, answer: str | Iterator[str]) -> None:
        if isinstance(answer, str):
            self.unsent = f"{answer}\n".encode()
        else:
            self._pieces = chain(answer, "\n")
            self.unsent = next(self._pieces).encode()
        self.answered_at = perf_counter()
        self.send()

    def send(self) -> None:
        try:
            sent = self.socket.send(self.unsent)
        except BlockingIOError:
            return
        except OSError:  # The script has gone.
            self.unsent, self._pieces = b"", iter(())
            return
        self.answered_at = perf_counter()
        self.unsent = self.unsent[sent:] or next(self._pieces, "").encode()

    def _reset_on_close(self, resets: bool) -> None:
        """After a polite close, the `mcpi` client reads nothing for ever. A reset is one error.

        It is set from the start, so that it also holds if the game is killed.
        """
        linger = struct.pack("HH" if sys.platform == "win32" else "ii", resets, 0)
        with suppress(OSError):
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
