"""Limits that take too long to reach in a real `--host`: the same server, with smaller ones."""

import asyncio
import socket
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import aiohttp
import pytest

from blockyard.classroom import door, server, socket_link, sockets
from blockyard.classroom.class_file import ClassFile
from blockyard.classroom.room import Room
from blockyard.classroom.shared_world import SharedWorld
from blockyard.desktop import ursina_app
from blockyard.multiplayer import messages
from blockyard.multiplayer.hosting.visitor import MOST_BACKLOG
from blockyard.session.session import Session
from core.mistakes.errors import Mistake
from support.hosted import playing, until
from support.scenes import meadow


@asynccontextmanager
async def hosting(folder):
    ursina_app.start("none")
    scene = meadow(folder, 'game.on("b")(lambda: world.fill(Stone, (3, 1, 3), (3, 1, 3)))')
    with closing(Session(scene, shared=True)) as session, server.listen(0) as listener:
        file = ClassFile(None, 1)
        world, port = SharedWorld(session, file), listener.getsockname()[1]
        async with server.answering(listener, door.Door(Room(file, world), has_site=True).routes()):
            running = asyncio.create_task(world.run(lambda: False))
            address = f"http://127.0.0.1:{port}/join/{world.host.roster.code}"
            yield SimpleNamespace(host=world.host, address=address, port=port)
            running.cancel()


async def stop_reading(hosted, session):
    """A guest that says hello and then takes nothing more, and the host's side of it."""
    websocket = await session.ws_connect(f"{hosted.address}/socket", autoping=False)
    await websocket.send_bytes(messages.encode(messages.Hello(messages.VERSION, "Sam", "")))
    await until(lambda: hosted.host.visitors)
    return websocket, hosted.host.visitors[0]


def test_a_stalled_guest_delays_nobody_and_is_dropped_in_the_end(tmp_path, monkeypatch):
    async def play():
        async with hosting(tmp_path) as hosted, aiohttp.ClientSession() as session:
            _websocket, sam = await stop_reading(hosted, session)
            for _ in range(300):
                sam.link.send(bytes(50_000))
            (ada,) = await playing(hosted, "Ada")
            ada.press("b")
            await until(lambda: ada.block_at(3, 1, 3) == "Stone")
            assert sam.link.backlog > MOST_BACKLOG
            await until(lambda: not hosted.host.is_connected(sam))
            assert [visitor.link.backlog < 1000 for visitor in hosted.host.visitors] == [True]

    monkeypatch.setattr(socket_link, "STALLED", 1.5)
    monkeypatch.setattr(sockets, "PING_GAP", 999)
    asyncio.run(play())


def test_a_guest_that_answers_no_ping_is_dropped_and_an_idle_one_is_not(tmp_path, monkeypatch):
    async def play():
        async with hosting(tmp_path) as hosted, aiohttp.ClientSession() as session:
            _websocket, sam = await stop_reading(hosted, session)
            (ada,) = await playing(hosted, "Ada")
            await until(lambda: not hosted.host.is_connected(sam))
            await asyncio.sleep(0.5)
            assert ada.is_playing and ada.connections == 1

    monkeypatch.setattr(sockets, "PING_GAP", 1)
    asyncio.run(play())


def test_one_address_cannot_take_every_connection(tmp_path, monkeypatch):
    async def status_from(address, port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(address, 0))
        with closing(writer):
            writer.write(b"GET /join HTTP/1.0\r\n\r\n")
            return (await asyncio.gather(reader.readline(), return_exceptions=True))[0]

    async def crowd():
        async with hosting(tmp_path) as hosted:
            with socket.create_connection(("127.0.0.1", hosted.port)):
                assert "200" in str(await status_from("127.0.0.2", hosted.port))
                assert "200" not in str(await status_from("127.0.0.1", hosted.port))

    monkeypatch.setattr(server, "MOST_FROM_ONE_ADDRESS", 1)
    asyncio.run(crowd())


def test_the_join_address_leads_to_the_site(tmp_path):
    async def follow():
        async with hosting(tmp_path) as hosted, aiohttp.ClientSession() as session:
            response = await session.get(hosted.address.lower(), allow_redirects=False)
            assert response.headers["Location"] == f"/index.html?join={hosted.address[-6:]}"

    asyncio.run(follow())


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"port": 0}'])
def test_a_damaged_class_file_is_named_and_left_alone(content, tmp_path):
    (file := tmp_path / "a.save.class").write_bytes(content)
    with pytest.raises(Mistake, match=r"a\.save\.class: it is damaged"):
        ClassFile(tmp_path / "a.save.class", 1)
    assert file.read_bytes() == content
