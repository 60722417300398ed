"""`--host` as it is typed, with guests that come through the real socket."""

import asyncio
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

import aiohttp
import pytest

from blockyard.classroom import guards, sockets
from blockyard.cli import main
from blockyard.multiplayer import MOST_PLAYERS, messages
from blockyard.multiplayer.messages import Begin, Hello, encode
from support.command import run
from support.hosted import Client, Hosted, playing, refusal_of, until, without_node
from support.scenes import meadow

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals")

BUILDING = """
kept = game.keep(built=0)

@game.on("b")
def build():
    world[kept.built % 20, 1 + kept.built // 20, 5] = Stone
    kept.built += 1
"""


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    with Hosted(meadow(tmp_path_factory.mktemp("class"), BUILDING)) as started:
        yield started


def stones(client):
    return sum(client.block_at(x, y, 5) == "Stone" for x in range(20) for y in range(1, 20))


async def last_words(hosted, *packets):
    """What a client that sends these is told last, by the time that it has been dropped."""
    async with aiohttp.ClientSession() as session, asyncio.timeout(60):
        websocket, last = await session.ws_connect(f"{hosted.address}/socket"), None
        for packet in packets:
            await (websocket.send_str if isinstance(packet, str) else websocket.send_bytes)(packet)
        async for message in websocket:
            if message.type is aiohttp.WSMsgType.BINARY:
                last = messages.from_host.decode(message.data)[-1]
        return last


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--host", "--host needs a game"),
        ("--game blockbound --host --mute", "for the window"),
        ("--game blockbound --host --web", "not allowed with"),
        ("--game a.zip --host", "Unzip it first"),
        ("--game blockbound --players 2", "--players goes with --check"),
        ("--check . --players 2", "not with a folder"),
        ("--check blockbound --players 61", "from 1 to 60"),
        ("--join here", "add --name NAME"),
        ("--pass words", "--pass goes with --join"),
        ("--join here --name Ada --game blockbound", "on the teacher's computer"),
    ],
)
def test_wrong_usage_is_explained(arguments, words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments.split())
    assert words in capsys.readouterr().err


def test_a_scene_that_fails_only_with_two_players_is_not_hosted(tmp_path, blockyard_home):
    scene = meadow(tmp_path, "game.every(0.1)(lambda: 1 / (2 - len(game.players)))")
    checked = run("--check", scene, "--players", "2", cwd=tmp_path)
    refused = run("--game", scene, "--host", cwd=tmp_path)
    assert (checked.returncode, refused.returncode) == (1, 1)
    assert "line 13" in checked.stdout and refused.stdout == checked.stdout
    assert list(blockyard_home.iterdir()) == []


def test_a_save_that_is_being_hosted_is_not_hosted_again(hosted, tmp_path):
    variables = {**without_node(tmp_path), "BLOCKYARD_HOME": hosted.home}
    again = run("--game", hosted.scene, "--host", cwd=tmp_path, env=variables)
    assert again.returncode == 1 and "open already" in again.stderr


def test_the_code_is_checked_whatever_its_capitals(hosted):
    assert hosted.ask(f"/join/{hosted.code.lower()}/about")[::2] == (200, '{"title": "Meadow"}')
    for path in ("/join/QQQQQQ/about", "/join/%C3%A9/socket"):
        status, headers, text = hosted.ask(path)
        assert (status, headers.get_content_type(), text) == (404, "text/plain", guards.WRONG_CODE)
    assert all('name="code"' in hosted.ask(path)[2] for path in ("/", "/join"))
    assert "Check the six letters" in hosted.ask("/join?code=QQQQQQ")[2]


def test_without_node_the_teacher_and_a_browser_are_told_what_to_do(hosted):
    assert "Install Node.js" in hosted.printed
    for path in (hosted.address, f"/join?code=+{hosted.code}"):
        assert f"--join {hosted.address} --name" in hosted.ask(path)[2]


def test_guessing_is_held_up_while_the_class_gets_in(hosted):
    about = f"{hosted.address}/about"
    assert hosted.ask(about, source="127.0.0.2")[0] == 200
    with ThreadPoolExecutor(20) as guesser:
        guesses = [
            guesser.submit(hosted.ask, "/join/QQQQQQ/about", source="127.0.0.2") for _ in range(20)
        ]
        for source in ("127.0.0.2", "127.0.0.3") * 5:
            assert hosted.ask(about, source=source)[0] == 200
    assert {guess.result()[0] for guess in guesses} == {404, 429}


def test_other_sites_and_other_computers_are_kept_out(hosted):
    for path in (f"{hosted.address}/socket", f"{hosted.address}/about", hosted.teacher):
        assert hosted.ask(path, Host=f"site.example:{hosted.port}")[0] == 403
        for origin in ("http://site.example", "null", "http://127.0.0.1:1"):
            assert hosted.ask(path, Origin=origin)[0] == 403
    assert hosted.ask(hosted.teacher, Origin=f"http://127.0.0.1:{hosted.port}")[0] == 200
    for end, body in (("", None), ("/state", None), ("/map", None), ("/do", "{}")):
        assert hosted.ask(f"{hosted.teacher}x{end}", body)[0] == 403
        assert hosted.ask(hosted.teacher + end, body, source="127.0.0.2")[0] == 403


def test_bad_requests_from_the_teachers_page_are_explained(hosted):
    assert hosted.do("Remove", name="Nobody")[0] == hosted.do("Fly")[0] == 400
    assert "outside the world" in hosted.do("WhoBuilt", column=10**30, row=0)[1]
    assert hosted.do("GoBack", moment=999, part="both")[0] == 400
    with socket.create_connection(("127.0.0.1", hosted.port)) as nonsense:
        nonsense.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert b" 400 " in nonsense.recv(100)
    assert "Traceback" not in hosted.printed


@in_a_loop
async def test_each_refusal_reaches_the_guest(hosted):
    ada, ben = await playing(hosted, "Ada", "Ben")
    assert (await refusal_of(Client(hosted, "ada"))).reason == "taken"
    assert (await refusal_of(Client(hosted, "<b>"))).reason == "name"
    assert "version 0.1" in (await last_words(hosted, encode(Hello("0.1", "Cy", "")))).text
    Client(hosted, "Ada", ada.guest.password)
    assert (await refusal_of(ada)).reason == "elsewhere"
    hosted.do("Remove", name="Ben")
    assert (await refusal_of(ben)).reason == "removed"
    hosted.do("Switch", which="closed", on=True)
    assert (await refusal_of(Client(hosted, "Cy"))).reason == "closed"
    hosted.do("Switch", which="closed", on=False)


@in_a_loop
async def test_malformed_oversized_and_flooding_clients_are_dropped(hosted):
    (dee,) = await playing(hosted, "Dee")
    hello = encode(Hello(messages.VERSION, "Flo", ""))
    for packets in ([b"\xc1"], ["text"], [bytes(3_000)], [hello, *[encode(Begin())] * 400]):
        assert (await last_words(hosted, *packets)).reason == "broken"
    assert await last_words(hosted, bytes(10_000)) is None
    dee.press("b")
    await until(lambda: stones(dee))
    assert dee.connections == 1


@in_a_loop
async def test_a_mistake_goes_to_the_terminal_and_the_game_plays_on(hosted):
    (eve,) = await playing(hosted, "Eve")
    good, before = hosted.scene.read_text(), stones(eve)
    hosted.scene.write_text(f"{good}\ngame.sya(1)\n")
    await until(lambda: "Did you mean" in hosted.printed)
    eve.press("b")
    await until(lambda: stones(eve) > before)
    hosted.scene.write_text(good.replace('"Meadow"', '"Field"'))
    await until(lambda: eve.frame.hud.title == "Field")
    assert "works again" in hosted.printed and eve.guest.notices() == []


@in_a_loop
async def test_a_full_world_and_a_crowded_door_say_so(hosted):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        websockets, told = [], []
        for number in range(MOST_PLAYERS + 1):
            websockets.append(websocket := await session.ws_connect(f"{hosted.address}/socket"))
            await websocket.send_bytes(encode(Hello(messages.VERSION, f"Bot {number}", "")))
            told.append(messages.from_host.decode(await websocket.receive_bytes())[0])
        assert told[-1].reason == "full"
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            for _ in range(sockets.MOST_FROM_ONE_ADDRESS):
                websockets.append(await session.ws_connect(f"{hosted.address}/socket"))


@in_a_loop
async def test_after_a_kill_the_class_resumes_unaided(tmp_path, blockyard_home):
    with Hosted(meadow(tmp_path, BUILDING)) as hosted:
        (ada,) = await playing(hosted, "Ada")
        hosted.do("Switch", which="may_break", on=True)
        counts = []
        for _ in range(15):  # So the third count is from just over three seconds before the end.
            ada.press("b")
            await until(lambda: stones(ada) > len(counts))
            counts.append(stones(ada))
            await asyncio.sleep(0.25)
        (ben,) = await playing(hosted, "Ben")
        address, teacher, passes = hosted.address, hosted.teacher, ben.guest.password
        hosted.kill()
        await asyncio.to_thread(hosted.start)
        await until(lambda: all(each.connections == 2 and each.is_playing for each in (ada, ben)))
        assert (hosted.address, hosted.teacher, ben.guest.password) == (address, teacher, passes)
        assert stones(ben) == stones(ada) >= counts[2]
        assert hosted.state()["switches"]["may_break"]
        (file,) = blockyard_home.glob("saves/*.class")
        assert file.stat().st_mode & 0o077 == 0

        built = stones(ada) + 1
        ada.press("b")
        await until(lambda: stones(ben) == built)
        hosted.process.send_signal(signal.SIGTERM)
        assert await asyncio.to_thread(hosted.process.wait) == 0
        await asyncio.to_thread(hosted.start)
        await until(lambda: ben.connections == 3 and ben.is_playing)
        assert stones(ben) == built
