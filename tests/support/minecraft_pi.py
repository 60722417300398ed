"""A game with a Minecraft Pi server on a port of its own, and scripts to run against it."""

import socket
from concurrent.futures import Future
from threading import Thread
from time import monotonic

from mcpi.minecraft import Minecraft

from blockyard.mcpi import Server

PATIENCE = 60  # Seconds. Only a failing test waits this long.


class Hosting:
    """The game stays on the test's thread, as it does in play. Scripts get threads of their own."""

    def __init__(self, playing):
        self.playing, self.session = playing, playing.session
        self.server = Server(0)
        self._sockets = []
        self.mc = self.connect()

    def close(self):
        for connection in self._sockets:
            connection.close()
        self.server.__exit__()

    def connect(self):
        mc = Minecraft.create("127.0.0.1", self.server.port)
        self._sockets.append(mc.conn.socket)
        self.serve()
        return mc

    def raw(self):
        self._sockets.append(socket.create_connection(("127.0.0.1", self.server.port), PATIENCE))
        return self._sockets[-1]

    def serve(self):
        self.server.serve(self.session, 0.002)

    def start(self, script, *args):
        future = Future()

        def run():
            try:
                future.set_result(script(*args))
            except BaseException as error:
                future.set_exception(error)

        Thread(target=run, daemon=True).start()
        return future

    def until(self, predicate):
        deadline = monotonic() + PATIENCE
        while not predicate():
            assert monotonic() < deadline
            self.serve()

    def run(self, script, *args):
        """Serve until the script ends, and return what it returned."""
        future = self.start(script, *args)
        self.until(future.done)
        return future.result()

    def do(self, script, *args):
        """Run commands that have no reply, and wait until they have been obeyed."""
        self.run(script, *args)
        assert self.run(self.mc.getPlayerEntityIds) == [1]

    def block(self, *cell):
        return tuple(self.run(self.mc.getBlockWithData, *cell))

    def ask(self, data):
        """Send bytes on a new connection. Returns every line that comes back before it closes."""
        connection = self.raw()

        def talk():
            connection.sendall(data)
            connection.shutdown(socket.SHUT_WR)
            with connection.makefile("r") as lines:
                return lines.read().splitlines()

        return self.run(talk)
