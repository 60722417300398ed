import socket
import struct
from contextlib import suppress

import pytest
from mcpi import block
from mcpi.connection import RequestError

from blockyard import cli
from blockyard.mcpi import Server, block_ids, dispatcher, server

BAD_QUERIES = [
    b"world.getBlock(1,2)",
    b"world.getBlock(a,b,c)",
    b"world.getBlock(1,2,3",
    b"world.getBlock(\xff,0,0)",
    b"world.getHeight(nan,0)",
    b"world.getBlocks(-128,-64,-128,127,111,128)",
    b"world.spawnEntity(0,0,0,90)",
    b"entity.getPos()",
    b"events.projectile.hits()",
    b"world.getBlock(" + b"0" * 200_000 + b",0,0)",
]
BAD_COMMANDS = [
    b"world.setBlock(1,2,3)",
    b"world.setBlock(1,2,3,-1)",
    b"player.setPos(inf,0,0)",
    b"player.setDirection(0,0,0)",
    b"entity.setPos(7,0,0,0)",
    b"camera.mode.setWobbly()",
    b"world.setting(world_imutable,1)",
    b"world.setBlock(" + b"0" * 200_000 + b",0,0,1)",
    b"not a command at all)",
    b"\x00\xff",
]


def is_closed(connection):
    with suppress(ConnectionError):
        while connection.recv(2**20):
            pass
    return True


@pytest.mark.parametrize(("lines", "answers"), [(BAD_QUERIES, ["Fail"] * 3), (BAD_COMMANDS, [])])
def test_only_queries_fail_and_each_mistake_is_told_once(game, lines, answers):
    for line in lines:
        assert game.ask((line + b"\n") * 3 + b"world.getBlock(0,-1,0)\r\n") == [*answers, "2"]
        (notice,) = game.session.notices()
        assert len(notice) < 200
    assert game.playing.simulation.blocks.edits.snapshot() == {}


def test_a_notice_names_the_command_and_the_cause(game):
    game.do(game.mc.player.setPos, 1, "up", 3)
    assert game.session.notices()[0].startswith('player.setPos: "up" is not a number.')


def test_a_line_may_come_in_pieces(game):
    connection = game.raw()
    for byte in "chat.post(é)\n".encode():
        connection.sendall(bytes([byte]))
        game.serve()
    game.until(lambda: "é" in game.playing.labels())


def test_the_whole_world_can_be_read_at_once(game):
    (answer,) = game.ask(b"world.getBlocks(-128,-16,-128,127,111,127)\n")
    assert (answer.count(",") + 1, answer.count("2")) == (256 * 128 * 256, 256 * 256)


def test_too_many_varieties_are_refused_and_the_rest_is_built(game, monkeypatch):
    monkeypatch.setattr(
        block_ids, "MOST_VARIETIES", len(game.playing.simulation.grid.palette.names) + 2
    )
    lines = [f"world.setBlock({x},5,0,{id})\n" for x, id in enumerate([900, 901, 902, 900, 1])]
    assert game.ask("".join([*lines, "world.getBlocks(0,5,0,4,5,0)\n"]).encode()) == [
        "900,901,0,900,1"
    ]
    assert "different ids" in game.session.notices()[0]


def test_a_read_sees_what_an_earlier_script_sent_before_it_left(game, monkeypatch):
    monkeypatch.setattr(server, "HEAD_START", 1000)
    with game.raw() as first:
        first.sendall(b"world.setBlocks(0,5,0,9,9,9,1)\n" * 1000 + b"world.setBlock(0,5,0,41)\n")
    assert game.ask(b"world.getBlock(0,5,0)\n") == ["41"]


def test_several_scripts_work_at_once(game):
    def script(mc, x):
        return [(mc.setBlock(x, 5, 0, id), mc.getBlock(x, 5, 0))[1] for id in range(100)]

    futures = [game.start(script, game.connect(), x) for x in range(5)]
    game.until(lambda: all(future.done() for future in futures))
    assert [future.result() for future in futures] == [list(range(100))] * 5


def test_a_flood_stops_neither_the_frames_nor_other_scripts(game, monkeypatch):
    monkeypatch.setattr(server, "HEAD_START", 0.05)
    connection = game.raw()
    flood = game.start(connection.sendall, b"world.setBlocks(0,5,0,99,50,99,1)\n" * 10**6)
    game.until(lambda: game.block(0, 5, 0) == (1, 0))
    assert not flood.done()
    connection.shutdown(socket.SHUT_RDWR)


def test_a_connection_survives_a_broken_edit(game):
    game.playing.edit("SPEED = 6", "SPEED = = 6")
    assert game.session.problems
    game.do(game.mc.setBlock, 3, 3, 3, block.TNT)
    game.playing.edit("= = 6", "= 7")
    assert game.block(3, 3, 3) == (46, 0)


def test_commands_wait_for_a_scene_that_is_broken_from_the_start(host, playground, monkeypatch):
    monkeypatch.setattr(dispatcher, "MOST_HELD_BYTES", 1)
    playground.write_text(playground.read_text("utf-8") + "oops", "utf-8")
    game = host(playground)
    for x in (3, 4):
        game.mc.setBlock(x, 3, 3, block.TNT)
    with pytest.raises(RequestError):
        game.block(3, 3, 3)
    waiting, too_many, asked = game.session.notices()
    assert "waiting for a game" in waiting and "Too many" in too_many and "no game" in asked
    game.playing.edit("oops", "")
    assert [game.block(x, 3, 3) for x in (3, 4)] == [(46, 0), (0, 0)]


def test_a_connection_survives_the_title_menu(game, capsys):
    session, game.session = game.session, None
    with pytest.raises(RequestError):
        game.block(0, -1, 0)
    assert "Choose a game" in capsys.readouterr().err
    game.session = session
    assert game.block(0, -1, 0) == (2, 0)


@pytest.mark.parametrize("path", [b"/", b"/" + b"a" * 100_000], ids=["short", "long"])
def test_a_web_request_is_dropped_before_its_body(game, path):
    connection = game.raw()

    def post():
        with suppress(ConnectionError):
            connection.sendall(b"POST " + path + b" HTTP/1.1\r\n\r\nworld.setBlock(0,5,0,46)\n")
        return is_closed(connection)

    assert game.run(post)
    assert game.block(0, 5, 0) == (0, 0)
    (notice,) = game.session.notices()
    assert "web page" in notice


def test_a_client_that_never_reads_is_dropped(game, monkeypatch):
    connection = game.raw()
    connection.sendall(b"world.getBlocks(-128,-16,-128,127,111,127)\n" * 20)
    assert game.block(0, -1, 0) == (2, 0)
    monkeypatch.setattr(server, "PATIENCE", 0.05)
    game.until(lambda: any("does not read" in notice for notice in game.session.notices()))
    assert game.run(is_closed, connection)


def test_a_client_may_vanish_in_the_middle_of_an_answer(game):
    with game.raw() as connection:
        connection.sendall(b"world.getBlocks(-128,-16,-128,127,111,127)\n")
        game.run(connection.recv, 1)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    game.until(lambda: len(game.server._clients) == 1)  # noqa: SLF001
    assert game.block(0, -1, 0) == (2, 0)


def test_one_client_too_many_is_turned_away(game, monkeypatch):
    monkeypatch.setattr(server, "MOST_CLIENTS", 1)
    assert game.run(is_closed, game.raw())
    assert "no room" in game.session.notices()[0]
    assert game.block(0, -1, 0) == (2, 0)


def test_it_listens_on_loopback_only_and_a_taken_port_is_explained(capsys):
    with Server(0) as first:
        assert first._listener.getsockname() == ("127.0.0.1", first.port)  # noqa: SLF001
        assert cli.main(["--mcpi", str(first.port)]) == 1
    assert f"Port {first.port} is already in use" in capsys.readouterr().err
