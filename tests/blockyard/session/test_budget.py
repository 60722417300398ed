"""Functions whose many calls add up, in time or in memory. Both are pretended, so none is timed."""

import gc
import weakref
from types import SimpleNamespace

import pytest

from blockyard.scripting import budget, guard, importer, memory
from blockyard.session import loaded_scene
from blockyard.simulation.rules import scheduler
from core.physics.clock import STEP
from entities.mob import Mob
from support.scenes import meadow


@pytest.fixture
def computer(monkeypatch):
    """Scenes reach it as `computer`, and add to its `now` and `held`."""
    pretend = SimpleNamespace(now=0.0, held=0)
    for module in (budget, guard, importer, scheduler, loaded_scene):
        monkeypatch.setattr(module, "perf_counter", lambda: pretend.now)
    monkeypatch.setattr(memory, "memory_in_use", lambda: pretend.held)
    monkeypatch.setattr("builtins.computer", pretend, raising=False)
    return pretend


def frames(game, computer, count, seconds=STEP):
    """Play as the window does. Returns how long each frame took."""
    took = []
    for _ in range(count):
        began = computer.now
        game.session.advance(max([seconds, *took[-1:]]))
        game.session.frame()
        took.append(computer.now - began)
        computer.now += 0.001
    return took


def herd(count, body):
    return (
        f"class Pig(Mob):\n    def think(self):\n        {body}\n"
        f"for n in range({count}): game.spawn(Pig, (n % 38 - 19, 1, n // 38 - 19))\n"
    )


INNOCENT = """
beats = []
@game.every(0.01)
def beat(): beats.append(1)
game.hud.label("top", lambda: "fine")
"""
SLOW = [
    (herd(20, "computer.now += 0.08"), "Pig.think"),
    (herd(20, "computer.now += 0.85"), "Pig.think"),
    (herd(20, "while True: computer.now += 0.08; yield"), "Pig.think"),
    (herd(200, "computer.now += 0.004"), "Pig.think"),
    ("def update(): computer.now += 0.7", "update"),
    ("for n in range(30):\n    @game.every(0.01)\n    def tick(): computer.now += 0.1", "tick"),
    ("def text(): computer.now += 0.6\ngame.hud.label('top left', text)", "text"),
    (
        herd(3, "computer.now += 0.1")
        + "def update(): computer.now += 0.15\n"
        + "def text(): computer.now += 0.15\ngame.hud.label('top left', text)",
        "Pig.think",
    ),
]


@pytest.mark.parametrize(("code", "name"), SLOW, ids=range(len(SLOW)))
def test_the_slow_function_is_named_and_the_rest_play_on(computer, play, tmp_path, code, name):
    game = play(meadow(tmp_path, code + INNOCENT))
    while not game.session.problems and computer.now < 9:
        frames(game, computer, 1)
    assert computer.now < 2
    assert max(frames(game, computer, 10)) < 0.6
    [problem] = game.session.problems
    assert problem.message == f"{name} is too slow, so it was stopped."
    assert f"def {name.removeprefix('Pig.')}" in problem.line_text
    assert len(game["beats"]) >= 9
    assert "fine" in game.labels()


def test_a_slow_label_is_found_while_the_game_is_paused(computer, play, tmp_path):
    game = play(meadow(tmp_path, "def text(): computer.now += 0.6\ngame.hud.label('top', text)"))
    for _ in range(4):
        game.session.frame()
    assert "text is too slow" in game.session.problems[0].message


def test_many_endless_loops_do_not_share_one_frame(computer, play, tmp_path):
    loop = "@game.every(0.01)\ndef spin():\n    while True: computer.now += 0.01\n"
    game = play(meadow(tmp_path, loop * 5))
    assert max(frames(game, computer, 6)) < 1
    assert len(game.session.problems) == 5


def test_a_sluggish_game_gets_one_notice_and_keeps_going(computer, play, tmp_path):
    game = play(meadow(tmp_path, herd(3, "computer.now += 0.08") + INNOCENT))
    assert max(frames(game, computer, 30)) < 0.3
    assert game.session.problems == []
    [notice] = game.session.notices()
    assert "line 14: Pig.think is slowing the game down." in notice


@pytest.mark.parametrize(
    "code",
    [
        herd(300, "computer.now += 0.0003"),
        "@game.every(0.5)\ndef big_fill(): computer.now += 3",
        "@game.on('e')\ndef big_fill(): computer.now += 0.8",
    ],
    ids=["a crowd on a slow laptop", "a big fill now and then", "big fills on a key"],
)
def test_a_heavy_game_is_left_alone(computer, play, tmp_path, code):
    game = play(meadow(tmp_path, code))
    for _ in range(4):
        for _ in range(3):
            game.press("e")
        frames(game, computer, 6, seconds=0.1)
    assert (game.session.problems, game.session.notices()) == ([], [])


def test_blockyards_own_think_is_never_blamed(computer, play, tmp_path, monkeypatch):
    monkeypatch.setattr(Mob, "wander", lambda _: setattr(computer, "now", computer.now + 0.1))
    game = play(meadow(tmp_path, "for n in range(9): game.spawn(Mob, (n, 1, 5))" + INNOCENT))
    frames(game, computer, 8)
    assert (game.session.problems, len(game["beats"])) == ([], 8)


HOARD = """
class Hoard: pass
hoard = Hoard()
def update():
    computer.now += 0.01
    computer.held += 5_000_000
"""


def test_memory_that_creeps_up_is_stopped_and_let_go(computer, play, tmp_path):
    game = play(meadow(tmp_path, herd(2, "self.trail = hoard") + HOARD + INNOCENT))
    frames(game, computer, 200)
    [problem] = game.session.problems
    assert problem.message == "update keeps using more and more memory, so it was stopped."
    assert 750_000_000 < computer.held < 800_000_000

    hoard = weakref.ref(game["hoard"])
    game.session.reload()
    gc.collect()
    assert hoard() is None


def test_memory_that_grows_between_frames_is_not_the_scenes(computer, play, tmp_path):
    game = play(meadow(tmp_path, INNOCENT))
    for _ in range(30):
        computer.now += 0.1
        computer.held += 50_000_000
        frames(game, computer, 1)
    assert game.session.problems == []
