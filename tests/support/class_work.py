"""The real routes for pupils' work, with no site, and a pupil who sends games to them.

Run as a program, this forks a new server whenever the last has died, and prints each one's id.
"""

import asyncio
import base64
import json
import os
import socket
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote, urlencode

from blockyard.classroom import server
from blockyard.classroom.class_file import ENDING, ClassFile
from blockyard.classroom.room import Room
from blockyard.classroom.work.class_folder import ClassFolder
from blockyard.classroom.work.routes import WorkRoutes


def room_in(folder):
    file = ClassFile(folder / ENDING, 1)
    return Room(file, folder=ClassFolder(folder, file.details.roster))


def routes_of(room):
    return [*room.sign_in.routes(), *WorkRoutes(room.folder, room.sign_in, room.file).routes()]


@contextmanager
def serving_work(folder):
    """Yields the room, and its port."""
    room, listener = room_in(folder), server.listen(0)
    with server.answering_in_a_thread(listener, routes_of(room)):
        yield room, listener.getsockname()[1]


def as_text(content):
    return base64.b64encode(content).decode()


class Sender:
    def __init__(self, port, code, name, password=""):
        self.port, self.code, self.name, self.password = port, code, name, password

    def ask(self, method, path, body=None, query=(), **headers):
        """The status, and the text or what its JSON holds."""
        who = urlencode([("name", self.name), ("pass", self.password), *query])
        connection = HTTPConnection("127.0.0.1", self.port, 30)
        try:
            connection.request(method, f"/join/{self.code}/class/{path}?{who}", body, headers)
            response = connection.getresponse()
            text = response.read().decode()
        finally:
            connection.close()
        return response.status, json.loads(text) if response.status == 200 else text

    def sign_in(self):
        self.password = self.ask("POST", "sign-in")[1]["password"]
        return self

    def send(self, game, revision, follows=(), *, title="Moon", notes=(), files=(), **parts):
        """The game's script is a comment that holds its revision."""
        files = {"a.py": f"# {revision}".encode(), **dict(files)}
        parcel = {
            "notes": {"title": title, "revision": revision, "version": revision, **dict(notes)},
            "script": "a.py",
            "files": {name: as_text(content) for name, content in files.items()},
            "follows": follows,
            **parts,
        }
        return self.ask("PUT", f"games/{quote(game, safe='')}", json.dumps(parcel))

    def revisions(self):
        return {game["id"]: game["revision"] for game in self.ask("GET", "games")[1]["games"]}

    def script_of(self, game):
        parcel = self.ask("GET", f"games/{game}")[1]["parcel"]
        return base64.b64decode(parcel["files"]["a.py"]).decode()


async def _serve(folder, listener):
    async with server.answering(listener, routes_of(room_in(folder))):
        print(os.getpid(), flush=True)
        await asyncio.sleep(60)


if __name__ == "__main__":
    inherited = socket.socket(fileno=int(sys.argv[2]))
    while sys.stdin.readline():
        if not os.fork():
            try:
                asyncio.run(_serve(Path(sys.argv[1]), inherited))
            finally:
                os._exit(1)
        os.wait()
