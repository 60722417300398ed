"""The board through its real routes and sockets, on loopback, with no site."""

import asyncio
import base64
import json
from contextlib import closing

import aiohttp
import pytest

from blockyard.classroom import server
from blockyard.classroom.board.board import Board
from blockyard.classroom.board.pupil_routes import PupilRoutes
from blockyard.classroom.shared_world import SharedWorld
from blockyard.classroom.teacher_actions import Actions, Switch
from blockyard.classroom.teacher_page import TeacherPage
from blockyard.session.session import Session
from support.class_work import Sender, room_in, routes_of
from support.hosted import until
from support.scenes import meadow

CATALOGUE = b'{"lessons": [{"name": "lesson1", "title": "Moon"}], "titles": [], "examples": []}'
REPORT = b'{"type": "Report", "game": {"id": "lesson1", "title": "Moon"}}'


class Class:
    def __init__(self, room, port):
        self.room, self.port, self.code = room, port, room.roster.code

    def sign_in(self, name):
        return Sender(self.port, self.code, name).sign_in()

    def desk(self, session, pupil):
        address = f"http://127.0.0.1:{self.port}/join/{self.code}/class/desk"
        return session.ws_connect(address, params={"name": pupil.name, "pass": pupil.password})

    async def ask(self, what, action=None, secret=None):
        address = f"http://127.0.0.1:{self.port}/teacher/{secret or self.room.roster.secret}/{what}"
        async with aiohttp.request("POST" if action else "GET", address, json=action) as answer:
            return answer.status, await answer.text()

    def do(self, action, **details):
        return asyncio.run(self.ask("do", {"action": action, **details}))


@pytest.fixture
def served(tmp_path):
    room, listener = room_in(tmp_path), server.listen(0)
    room.board = Board(room.roster, room.folder, CATALOGUE)
    routes = [
        *routes_of(room),
        *PupilRoutes(room.board, room.sign_in).routes(),
        *TeacherPage(
            room, "http://127.0.0.1/join/A", lan=False, has_site=True, lessons=[]
        ).routes(),
    ]
    with server.answering_in_a_thread(listener, routes):
        yield Class(room, listener.getsockname()[1])


def test_the_board_is_for_the_teacher_and_a_desk_is_for_its_pupil(served):
    ada = served.sign_in("Ada")
    ada.send("lesson1", "one")

    async def main():
        for what in ("tiles", "choices", "marks.csv", "picture", "game?name=Ada&game=lesson1"):
            assert (await served.ask(what, secret="guess"))[0] == 403
        _, game = await served.ask("game?name=Ada&game=lesson1")
        assert base64.b64decode(json.loads(game)["files"]["a.py"]) == b"# one"
        assert (await served.ask("game?name=Nobody&game=lesson1"))[0] == 404
        assert (await served.ask("game?name=Ada&game=../.class"))[0] == 400
        async with aiohttp.ClientSession() as session:
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await served.desk(session, Sender(served.port, served.code, "Ada", "wrong pass"))

    asyncio.run(main())


@pytest.mark.parametrize("packets", [[b"\xff"], [b" " * 200_000], [REPORT] * 500], ids=range(3))
def test_a_desk_that_sends_nonsense_or_floods_is_closed(served, packets):
    ada = served.sign_in("Ada")

    async def main():
        async with aiohttp.ClientSession() as session, served.desk(session, ada) as desk:
            await desk.receive_bytes()
            for packet in packets:
                await desk.send_bytes(packet)
            await until(lambda: not served.room.board.is_here("Ada"))

    asyncio.run(main())


def test_pupils_hear_at_once_what_the_teacher_asks(served):
    ada = served.sign_in("Ada")

    async def main():
        async with aiohttp.ClientSession() as session, served.desk(session, ada) as desk:
            await desk.receive_bytes()
            await served.ask("do", {"action": "SetToday", "choice": "lesson1"})
            assert json.loads(await desk.receive_bytes())["today"]["title"] == "Moon"
            await served.ask("do", {"action": "Switch", "which": "eyes", "on": True})
            assert json.loads(await desk.receive_bytes())["eyes_on_the_board"]

    asyncio.run(main())


def test_only_work_that_has_arrived_can_be_handed_in(served):
    ada = served.sign_in("Ada")
    status, why = ada.ask("POST", "hand-in/lesson1")
    assert status == 409 and "not in the teacher's folder" in why
    ada.send("lesson1", "one")
    assert ada.ask("POST", "hand-in/lesson1")[0] == 204
    assert served.room.folder.games("Ada")[0].handed_in


def test_the_register_works_with_no_shared_world(served):
    ada, roster = served.sign_in("Ada"), served.room.roster
    served.sign_in("Ben")
    assert "already" in served.do("Rename", name="Ada", to="ben")[1]
    assert served.do("Rename", name="Ada", to="Ada L")[0] == 200
    served.do("Remove", name="Ada L")
    assert ada.ask("GET", "games")[0] == 403
    served.do("LetBack", name="Ada L")
    assert ada.ask("GET", "games")[0] == 200
    served.do("ResetPass", name="Ada L")
    assert ada.ask("GET", "games")[0] == 403
    served.do("Switch", which="closed", on=True)
    assert not roster.is_open
    assert "no shared world" in served.do("Gather")[1]
    assert "Nobody is called" in served.do("LowerHand", name="Cy")[1]


@pytest.mark.parametrize("was_paused", [False, True])
def test_eyes_on_the_board_pause_a_shared_world_and_leave_it_as_it_was(tmp_path, was_paused):
    room = room_in(tmp_path)
    room.board = Board(room.roster, room.folder, CATALOGUE)
    with closing(Session(meadow(tmp_path, ""), None, None, None, shared=True)) as session:
        room.world = SharedWorld(session, room.file)
        room.world.host.is_paused, actions = was_paused, Actions(room)
        for on in (True, True, False):
            asyncio.run(actions.carry_out(Switch("eyes", on)))
            assert room.world.host.is_paused == (on or was_paused)
