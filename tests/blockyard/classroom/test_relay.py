"""The relay, through real sockets. The test stands in for the pupils' pages and their games."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp
import pytest

from blockyard.classroom.class_file import ClassFile
from blockyard.classroom.relay import carrier, relay
from blockyard.classroom.room import Room
from blockyard.classroom.server import answering, listen
from blockyard.classroom.teacher_page import TeacherPage
from blockyard.classroom.work.class_folder import ClassFolder
from blockyard.multiplayer import messages, relayed
from blockyard.multiplayer.messages import encode
from blockyard.multiplayer.relayed import Arrived, Carried, Delivered, Gone
from support.hosted import PATIENCE, until

FRIENDS = ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]


class Class:
    def __init__(self, session, address, roster):
        self.session, self.address, self.roster, self.pages = session, address, roster, {}

    def socket(self, name, path="", **more):
        query = {"name": name, "pass": self.roster.passes[name], **more}
        url = f"{self.address}/join/{self.roster.code}/class/friends{path}"
        return self.session.ws_connect(url, params=query, max_msg_size=0)

    async def arrive(self, *names):
        for name in names:
            self.pages[name] = await self.socket(name)
            await self.hears(name, "view")

    async def ask(self, name, kind, **details):
        await self.pages[name].send_bytes(json.dumps({"kind": kind, **details}).encode())

    async def hears(self, name, part, is_wanted=bool):
        while True:
            said = json.loads(await self.pages[name].receive_bytes())
            if part in said and is_wanted(said[part]):
                return said[part]

    async def invite(self, *friends):
        for friend in friends:
            await self.ask("Ada", "invite", friend=friend, tab="one", title="<b>Maze</b>")
            await self.hears(friend, "view", lambda view: view["invitedBy"] == ["Ada"])

    async def play(self, *friends):
        """Gives Ada's game's socket, and then each friend's."""
        await self.arrive("Ada", *friends)
        await self.invite(*friends)
        sockets = [await self.socket("Ada", "/host")]
        for number, friend in enumerate(friends):
            sockets.append(await self.socket(friend, "/visit", host="Ada"))
            assert await heard_by(sockets[0]) == Arrived(number, friend)
        return sockets

    async def teacher(self, secret=None, **order):
        url = f"{self.address}/teacher/{secret or self.roster.secret}/friends"
        async with self.session.post(url, json=order) as answer:
            return await answer.json() if answer.ok else answer.status


@asynccontextmanager
async def serving(folder):
    file, listener = ClassFile(folder / ".class", 8411), listen(0)
    roster, address = file.details.roster, f"http://127.0.0.1:{listener.getsockname()[1]}"
    roster.passes |= {name: f"{name} fox" for name in ["Ada", *FRIENDS]}
    room = Room(file, folder=ClassFolder(folder, roster))
    teachers = TeacherPage(room, address, lan=False, has_site=False, lessons=[])
    routes = [*room.relay.routes(), *teachers.routes()]
    async with (
        asyncio.timeout(PATIENCE),
        answering(listener, routes),
        aiohttp.ClientSession() as session,
    ):
        yield Class(session, address, roster)


def story(test):
    """Runs an async test that takes a Class."""

    async def run(folder):
        async with serving(folder) as room:
            await test(room)

    return lambda tmp_path: asyncio.run(run(tmp_path))


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(relay, "LOOK_GAP", 0.02)


async def heard_by(game):
    return relayed.to_host.decode(await game.receive_bytes())


async def last_words(visit):
    packets = [message.data async for message in visit]
    return messages.from_host.decode(packets[-1])[0].text if packets else None


@story
async def test_only_the_invited_get_in_and_packets_go_both_ways(room):
    game, bo = await room.play("Bo")
    assert "not invited" in await last_words(await room.socket("Cy", "/visit", host="Ada"))
    assert await last_words(await room.socket("Cy", "/host")) is None
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await room.socket("Bo", "/visit", host="Ada", **{"pass": "a guess"})

    await bo.send_bytes(b"hello")
    assert await heard_by(game) == Carried(0, b"hello")
    await game.send_bytes(encode(Carried(0, b"x" * 20_000)))
    assert len(await bo.receive_bytes()) == 20_000
    assert await heard_by(game) == Delivered(0, 20_000)

    await room.ask("Ada", "dismiss", friend="Bo")
    assert await last_words(bo) == "Ada has ended your visit."
    assert "not invited" in await last_words(await room.socket("Bo", "/visit", host="Ada"))


@story
async def test_an_eighth_waits_for_a_place_and_a_no_is_respected(room):
    await room.arrive("Ada", *FRIENDS)
    await room.invite(*FRIENDS[:7])
    await room.ask("Ada", "invite", friend="Ivy", tab="one", title="")
    assert "Ivy can come when someone leaves" in await room.hears("Ada", "news")
    await room.ask("Bo", "decline", host="Ada")
    assert await room.hears("Ada", "news") == "Bo cannot come now."
    await room.ask("Ada", "invite", friend="Bo", tab="one", title="")
    assert "only just said no" in await room.hears("Ada", "news")
    await room.invite("Ivy")


@story
async def test_a_friend_who_reads_nothing_is_dropped_and_the_others_play_on(room):
    game, _bo, cy = await room.play("Bo", "Cy")
    for _ in range(3):
        await game.send_bytes(encode(Carried(0, bytes(9_000_000))))
    await game.send_bytes(encode(Carried(1, b"for Cy")))
    assert await cy.receive_bytes() == b"for Cy"
    while await heard_by(game) != Gone(0):
        pass
    await cy.send_bytes(bytes(5_000))
    assert await heard_by(game) == Gone(1)


@story
async def test_the_teacher_sees_a_game_and_stops_it(room):
    _, bo = await room.play("Bo")
    game = {"host": "Ada", "title": "<b>Maze</b>", "playing": ["Bo"], "invited": []}
    assert (await room.teacher())["games"] == [game]
    assert await room.teacher("a guess", stop="Ada") == 403
    assert await room.teacher(stop=7) == 400
    assert (await room.teacher(stop="Ada"))["games"] == []
    assert await last_words(bo) == "Your teacher has stopped Ada's game."
    assert "teacher has stopped" in await room.hears("Ada", "news")


@story
async def test_a_new_pass_ends_what_the_old_one_opened(room):
    game, _ = await room.play("Bo")
    room.roster.passes["Bo"] = "new owl"
    assert await heard_by(game) == Gone(0)


def test_a_sleeping_host_loses_its_friends_and_in_the_end_its_game(tmp_path, monkeypatch):
    async def run():
        async with serving(tmp_path) as room:
            game, bo = await room.play("Bo")
            monkeypatch.setattr(carrier, "SILENCE", 0.01)
            await game.send_bytes(encode(relayed.StillHere()))
            assert await last_words(bo) is None  # So Bo's page knocks again.
            monkeypatch.setattr(relay, "HOST_AWAITED", 0)
            await until(lambda: b"Ada" not in (tmp_path / relay.FILE).read_bytes())

    asyncio.run(run())


def test_invitations_and_the_teachers_no_outlast_a_restart(tmp_path):
    async def run():
        async with serving(tmp_path) as room:
            await room.play("Bo")
        async with serving(tmp_path) as room:
            game = await room.socket("Ada", "/host")
            bo = await room.socket("Bo", "/visit", host="Ada")
            assert await heard_by(game) == Arrived(0, "Bo")
            await room.teacher(allow=False)
            assert "turned off" in await last_words(bo)
        async with serving(tmp_path) as room:
            assert await room.teacher() == {"is_allowed": False, "games": []}
            await room.arrive("Ada", "Bo")
            await room.ask("Ada", "invite", friend="Bo", tab="one", title="")
            assert "turned off" in await room.hears("Ada", "news")

    asyncio.run(run())
