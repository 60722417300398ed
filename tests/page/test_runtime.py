"""Python in its worker: the same game as on the desktop, shut in, and replaced when it is lost."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random

import pytest

from blockyard.desktop import ursina_app
from blockyard.session.session import REPEATABLE, Session
from blockyard.worker.recorder import Recorder
from core.physics.player_motion import Intent
from core.protocol.inputs import KeyPress, PlayerInput
from core.saves.format import decode, encode
from support.desktop import CHECKOUT
from support.replay import FRAMES, KEYS
from support.runtime_page import SIZE, STILL, serving_runtime, tick
from support.scenes import MEADOW

TITLES = "blockbound", "block_valley", "paper_blocks"
HANG = "sum(__import__('itertools').repeat(0))"  # It never comes back to a line of Python.
BUILDER = f"""{MEADOW}
@game.on("b")
def build():
    world[3, 5, 3] = Stone
"""
CENSUS = """
@game.on("f9")
def census():
    from blockyard.api.current_load import active
    for each in active.get().simulation.creatures.spawned:
        print(*each.creature.body.position)
"""


@pytest.fixture(scope="module")
def runtime_url(site_files):
    with serving_runtime(site_files) as url:
        yield url


@pytest.fixture(scope="module")
def shared_page(chromium, runtime_url):
    """One Python for the tests that leave it alive."""
    page = chromium.new_page()
    page.goto(runtime_url)
    page.evaluate("files => begin(files)", {"game.py": MEADOW})
    yield page
    page.close()


def play(page, *ticks):
    return page.evaluate("ticks => play(ticks)", list(ticks))


def run(page, code, *keys):
    page.evaluate("files => run(files)", {"game.py": code})
    return play(page, tick(*keys), tick())


def messages(seen):
    return [problem["message"] for problem in seen["problems"]]


def recorded_ticks():
    dice, ticks = Random(5), [tick(inputs=[{"kind": "start"}]), tick(turn=(0, -40))]
    for _ in range(FRAMES // 8):
        intent = {**STILL, "right": dice.choice([-1, 0, 1]), "forward": dice.choice([0, 1])}
        intent["jump"] = dice.random() < 0.3
        pointer = SIZE[0] / 2 + dice.uniform(-90, 90), SIZE[1] / 2 + dice.uniform(0, 90)
        held, turn = {"intent": intent, "pointer": pointer}, (dice.uniform(-40, 40), 0)
        ticks += [tick(dice.choice(KEYS), turn=turn, **held), *[tick(**held)] * 7]
    return [*ticks, tick("f9")]


def play_on_the_desktop(session, ticks):
    """The recorder is only there to say what the mouse is over."""
    view = Recorder()
    for each in ticks:
        pointer = each["pointer"] and view.point_under(each["pointer"])
        session.send(PlayerInput(Intent(**each["intent"]), each["turn"], pointer))
        for given in each["inputs"]:
            if given["kind"] == "start":
                session.start()
            else:
                session.send(KeyPress(given["key"], given["down"]))
        session.advance(each["seconds"])
        view.draw(frame := session.frame(), each["seconds"], SIZE)
    return frame


def test_the_same_inputs_give_the_same_blocks_and_positions(page, runtime_url, tmp_path, capsys):
    page.goto(runtime_url)
    page.evaluate("([files, seed]) => begin(files, seed)", [{"game.py": MEADOW}, REPEATABLE])
    scene, ticks, creatures = tmp_path / "game.py", recorded_ticks(), 0
    scene.write_text(MEADOW)
    ursina_app.start("none")
    session = Session(scene, seed=REPEATABLE)
    for title in TITLES:
        scene.write_bytes((CHECKOUT / f"worlds/{title}.py").read_bytes() + CENSUS.encode())
        session.reload()
        session.start_over()
        frame = play_on_the_desktop(session, ticks)
        desktop = decode(encode(session.scene.remember()))

        page.evaluate("files => run(files)", {"game.py": scene.read_text(encoding="utf-8")})
        page.evaluate("session.startOver()")
        seen = play(page, *ticks)
        browser = decode(bytes(page.evaluate("session.save().then(() => seen.save)")))

        assert (seen["title"], seen["problems"], seen["restarts"]) == (frame.hud.title, [], 0)
        assert desktop.patches
        assert desktop.player.position != desktop.player.start
        assert (browser.patches, browser.kept) == (desktop.patches, desktop.kept), title
        assert browser.player.position == pytest.approx(desktop.player.position, abs=1e-9), title
        here, there = (
            [*map(float, text.split())] for text in (capsys.readouterr().out, seen["printed"])
        )
        assert there == pytest.approx(here, abs=1e-9), title
        creatures += len(here)
    session.close()
    assert creatures


@pytest.fixture
def listener():
    """A server of our own, which would let any page in. It notes each connection."""

    class Welcoming(BaseHTTPRequestHandler):
        def handle(self):
            self.server.visits.append(self.rfile.readline())
            self.wfile.write(b"HTTP/1.0 200 OK\r\nAccess-Control-Allow-Origin: *\r\n\r\n")

    with HTTPServer(("127.0.0.1", 0), Welcoming) as server:
        server.visits = []
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


NOSY = """
import js
from pyodide.ffi import create_proxy, to_js

outcomes = {}

def attempt(name, action):
    def note(outcome):
        return create_proxy(lambda *_: outcomes.update({name: outcome}))
    try:
        result = action()
    except Exception:
        outcomes[name] = "refused"
        return
    if hasattr(result, "then"):
        result.then(note("allowed"), note("refused"))
    elif hasattr(result, "onerror"):
        result.onerror = note("refused")
    else:
        outcomes[name] = "allowed"

def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", URL, False)
    asking.send()

def inner_worker(code):
    return js.Worker.new("data:text/javascript," + js.encodeURIComponent(code), type="module")

attempt("fetch", lambda: js.fetch(URL, mode="no-cors"))
attempt("request", request)
attempt("socket", lambda: js.WebSocket.new(URL.replace("http", "ws")))
attempt("events", lambda: js.EventSource.new(URL))
attempt("font", lambda: js.FontFace.new("f", f"url({URL})").load())
attempt("import", lambda: inner_worker(f"import '{URL}'"))
attempt("database", lambda: js.indexedDB.open("games"))
attempt("cache", lambda: js.caches.keys())
attempt("files", lambda: js.navigator.storage.getDirectory())
attempt("storage", lambda: js.localStorage.length)
attempt("page", lambda: js.document.title)
attempt("parent", lambda: js.parent.location)

@game.on("e")
def tell():
    print(js.origin, len(outcomes), *sorted(set(outcomes.values())))
"""


def test_a_scene_cannot_reach_the_network_storage_or_the_page(shared_page, listener):
    page, url = shared_page, f"http://127.0.0.1:{listener.server_port}/"
    assert run(page, f"{MEADOW}URL = {url!r}{NOSY}")["problems"] == []
    for _ in range(100):
        said = play(page, tick("e"))["printed"].split()
        if int(said[1]) == NOSY.count('\nattempt("'):
            break
        page.wait_for_timeout(100)
    assert said == ["null", "12", "refused"]
    assert listener.visits == []
    page.evaluate("url => fetch(url).then(() => {})", url)  # The page itself could.
    assert len(listener.visits) == 1


RECURSIONS = [
    "class A:\n    def __str__(self): return str(self)\nstr(A())",
    "class A:\n    def __getattr__(self, name): return self.other\nA().x",
    "class A:\n    x = property(None, lambda self, v: setattr(self, 'x', v))\nA().x = 1",
    "import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)",
    "def f(n): return sorted([1, 2], key=f)\nf(0)",
]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        *((code, "itself") for code in RECURSIONS),
        ("while True: pass", "never ends"),
        ("hoard = []\nwhile True: hoard.append(bytearray(10**6))", "more and more memory"),
        ("import ursina", "only on the desktop"),
        ("from PIL import Image", "only on the desktop"),
    ],
)
def test_a_mistake_is_explained_and_python_lives(shared_page, code, words):
    seen = run(shared_page, MEADOW + code)
    [problem] = seen["problems"]
    assert words in problem["message"]
    assert (problem["file"], seen["restarts"], seen["playing"]) == ("game.py", 0, True)
    assert problem["line"] > MEADOW.count("\n")


def test_a_lost_worker_is_replaced_with_nothing_lost(page, runtime_url):
    page.goto(runtime_url)
    page.clock.install()
    page.evaluate("files => void (window.begun = begin(files))", {"game.py": f"{BUILDER}{HANG}"})
    page.wait_for_function("seen.stage === 'Building the world'")
    page.clock.run_for(12_000)  # The watchdog's patience.
    page.evaluate("begun")
    seen = play(page, tick())
    assert (seen["playing"], seen["restarts"]) == (False, 1)
    assert messages(seen) == ["The game froze, so it was stopped. Your code and builds are safe."]

    asking = f'{BUILDER}\n@game.on("e")\ndef ask(): print(world[3, 5, 3])\n'
    assert run(page, asking)["problems"] == []
    crashing = asking.replace("Meadow", "Newer") + '@game.on("x")\ndef end(): import os; os.abort()'
    assert run(page, crashing)["title"] == "Newer"
    seen = play(page, tick("b"), tick("x"), tick("e"))
    assert "Stone" in seen["printed"]
    assert (seen["title"], seen["restarts"], seen["files"]) == ("Meadow", 2, [])
    assert "crashed, so it was started again with the last code that worked" in messages(seen)[0]
    assert run(page, asking)["problems"] == []


def test_time_spent_suspended_is_not_counted_against_the_code(shared_page):
    """As in a suspended page, the date moves on while no line of Python runs."""
    away = "next(filter((time.time() + 5).__lt__, iter(time.time, None)))"
    seen = run(shared_page, f"import time\n{away}\n{MEADOW}\nfor _ in 'ab': game.say(_)")
    assert seen["problems"] == []
