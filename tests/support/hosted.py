"""A real `--host` or `--class` on loopback, and guests that reach it through its real socket."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import aiohttp

from blockyard.multiplayer.joining.guest import Guest
from core.protocol.inputs import KeyPress
from core.protocol.mirror import Mirror
from support.desktop import CHECKOUT

PATIENCE = 90  # Seconds.


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def without_node(folder):
    """Variables under which the site cannot be built, which also makes a host start sooner."""
    (programs := folder / "programs").mkdir(exist_ok=True)
    (programs / "which").write_text("#!/bin/sh\n")  # Ursina cannot be imported without one.
    (programs / "which").chmod(0o755)
    return {"PATH": str(programs), "XDG_CACHE_HOME": str(folder / "cache")}


class Hosted:
    """`address` is the join address, and `teacher` that of the teacher's page.

    With a `folder` it is a --class, which always has the site, and `scene` may be None.
    """

    def __init__(self, scene, *, with_site=False, folder=None):
        self.scene, self.folder, self.port = scene, folder, free_port()
        self._output, with_site = (scene or folder).with_suffix(".output"), with_site or folder
        self._variables = {**os.environ, **({} if with_site else without_node(scene.parent))}
        self._variables.pop("DISPLAY", None)
        self.home = os.environ["BLOCKYARD_HOME"]
        self.start(str(self.port))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.printed, self.printed

    def start(self, *after_the_flag):
        game = ["--game", self.scene] if self.scene else []
        folder = ["--class", self.folder] if self.folder else []
        command = [sys.executable, CHECKOUT / "main.py", *game, *folder, "--host"]
        with self._output.open("wb") as file:
            self.process = subprocess.Popen(
                [*command, *after_the_flag], stdout=file, stderr=file, env=self._variables
            )
        deadline = time.monotonic() + 5 * PATIENCE  # It may have to build the site.
        while "Leave this running" not in self.printed:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise AssertionError(self.printed)
            time.sleep(0.05)
        self.address, self.teacher = re.findall(r"http://127\S+", self.printed)
        self.code = self.address[-6:]

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def printed(self):
        return self._output.read_text(encoding="utf-8")

    def ask(self, path, body=None, source="127.0.0.1", **headers):
        """The status, the headers and the text. `path` may be a whole address."""
        path = path.removeprefix(f"http://{urlsplit(self.address).netloc}")
        connection = HTTPConnection("127.0.0.1", self.port, PATIENCE, (source, 0))
        connection.request("POST" if body else "GET", path, body, headers)
        with connection.getresponse() as response:
            answer = response.status, response.headers, response.read().decode(errors="replace")
        connection.close()
        return answer

    def state(self):
        """What the teacher's page is told."""
        return json.loads(self.ask(f"{self.teacher}/state")[2])

    def do(self, action, **details):
        """As the teacher. Gives the status and the text."""
        return self.ask(f"{self.teacher}/do", json.dumps({"action": action, **details}))[::2]


class Client:
    """A guest that connects again until it is refused, as a front end does. It needs `until`."""

    def __init__(self, hosted, name, password=""):
        self.guest, self.mirror, self.frame = Guest(name, password), None, None
        self.connections, self._address = 0, f"{hosted.address}/socket"
        self.task = asyncio.create_task(self._stay_connected())

    @property
    def is_playing(self):
        return bool(self.guest.readout())

    def block_at(self, *cell):
        return self.mirror.grid.palette.names[self.mirror.grid.at(*cell)]

    def press(self, key):
        self.guest.send(KeyPress(key))
        self.guest.send(KeyPress(key, down=False))

    async def _stay_connected(self):
        async with aiohttp.ClientSession() as session:
            while not self.guest.refusal:
                with suppress(aiohttp.ClientError, OSError):
                    async with session.ws_connect(self._address) as websocket:
                        await self._play(websocket)
                self.guest.disconnected()
                await asyncio.sleep(0.05)

    async def _play(self, websocket):
        self.connections += 1
        self.guest.connected()
        while True:
            for packet in self.guest.take_packets():
                await websocket.send_bytes(packet)
            with suppress(TimeoutError):
                message = await websocket.receive(0.05)
                if message.type is not aiohttp.WSMsgType.BINARY:
                    return
                self.guest.receive(message.data)
            if frame := self.guest.frame():
                self.mirror = Mirror(frame.blocks) if frame.blocks else self.mirror
                self.mirror.follow(frame)
                self.frame = frame


async def until(is_so):
    async with asyncio.timeout(PATIENCE):
        while not is_so():
            await asyncio.sleep(0.02)


async def playing(hosted, *names):
    clients = [Client(hosted, name) for name in names]
    await until(lambda: all(client.is_playing for client in clients))
    return clients


async def refusal_of(client):
    await until(client.task.done)
    return client.guest.refusal
