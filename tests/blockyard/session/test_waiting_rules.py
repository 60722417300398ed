"""No line runs unseen: a waiting rule that is ended only runs its `finally`. `game.later` lasts."""

import pytest

from core.saves.format import decode, encode
from support.saves import Shelf
from support.scenes import meadow

SCENE = """
from pathlib import Path

class Ice(Voxel):
    paint = "cyan"

world[0, 1, 5] = Ice  # The terrain's.
kept = game.keep(coins=10, busy=False)
bag = game.inventory()

@game.level
def one():
    pass

@game.level
def two():
    world[9, 1, 9] = Stone

@game.on("n")
def onwards():
    game.next_level()

@game.on("h")
def home():
    game.go_to(one)

@game.on("b")
def play_a_round():
    world[2, 1, 2] = Stone
    kept.busy = True
    try:
        yield 30
        kept.coins += 100
        bag.give(Stone)
        world[2, 1, 2] = None
        Path(__file__).with_name("scores.txt").write_text("Too late")
    finally:
        kept.busy = False

@game.on("m")
def melt():
    world[0, 1, 5] = None
    game.later(2, freeze, (0, 1, 5))

def freeze(cell):
    kept.coins += 1
    world[cell] = Ice
"""


@pytest.fixture
def game(play, tmp_path):
    return play(meadow(tmp_path, SCENE), store=Shelf())


def after_a_crash(play, game):
    game.session.save()
    return play(game.path, memory=decode(encode(Shelf.latest)))


@pytest.mark.parametrize("ended_by", ["reload", "close", "level"])
def test_only_the_finally_of_a_waiting_rule_runs(play, game, ended_by):
    game.press("b")
    game.wait(1)
    if ended_by == "reload":
        game.session.reload()
    elif ended_by == "close":
        game.session.close()
        game = play(game.path, memory=Shelf.latest)
    else:
        game.press("n")
        game.press("h")
    game.wait(31)
    assert (game["kept"].coins, game["kept"].busy, repr(game["bag"])) == (10, False, "nothing")
    assert game.world[2, 1, 2] is game["Stone"]
    assert not game.path.with_name("scores.txt").exists()


def test_a_save_with_a_mistake_leaves_a_waiting_rule_to_finish(game):
    game.press("b")
    game.edit("bag = game", "bag = gaem")
    game.wait(31)
    assert game["kept"].coins == 110


def test_a_file_that_fails_is_run_only_once(play, tmp_path):
    lines = 'open(__file__ + ".runs", "a").write("x")\nkept = game.keep(n=0)\n[1][kept.n]'
    game = play(meadow(tmp_path, lines))
    game["kept"].n = 5
    game.session.reload()
    assert "The saved value n is 5" in game.session.problems[0].message
    assert game.path.with_name("my_game.py.runs").read_text() == "xx"


def test_a_mistake_in_a_finally_is_shown(game):
    game.edit("        kept.busy = False", "        yield 1")
    game.press("b")
    game.press("n")
    assert [problem.line_text for problem in game.session.problems] == ["yield 1"]


def test_a_later_call_outlasts_a_crash_with_the_time_that_it_had_left(play, game):
    game.press("m")
    game.wait(1.5)
    again = after_a_crash(play, game)
    again.wait(0.4)
    assert again.world[0, 1, 5] is None
    again.wait(0.2)
    assert again.world[0, 1, 5] is again["Ice"]
    again.wait(5)
    assert after_a_crash(play, game)["kept"].coins == 10 and again["kept"].coins == 11


def test_a_later_call_runs_the_newest_code(game):
    game.press("m")
    game.edit("Ice", "Frost")
    game.wait(2.1)
    assert game.world[0, 1, 5] is game["Frost"]


def test_a_later_call_can_be_given_a_kind(play, game):
    game.edit("def freeze(cell):", "def freeze(cell, Ice):")
    game.edit("freeze, (0, 1, 5)", "freeze, (0, 1, 5), Stone")
    game.press("m")
    again = after_a_crash(play, game)
    again.wait(2.1)
    assert again.world[0, 1, 5] is again["Stone"]


def test_a_later_call_waits_in_its_own_level(game):
    game.press("m")
    game.press("n")
    game.wait(5)
    assert game["kept"].coins == 10
    game.press("h")
    game.wait(2.1)
    assert (game["kept"].coins, game.world[0, 1, 5]) == (11, game["Ice"])


@pytest.mark.parametrize(
    ("old", "new"), [("def freeze", "def chill"), ("[cell] = Ice", "[cell] = Oops")]
)
def test_a_later_call_waits_for_its_function_to_be_mended(game, old, new):
    game.press("m")
    game.edit(old, new)
    game.wait(5)
    assert game.session.problems or "freeze" in game.session.notices()[0]
    game.edit(new, old)
    game.wait(0.1)
    assert (game["kept"].coins, game.world[0, 1, 5]) == (11, game["Ice"])


@pytest.mark.parametrize(
    "line", ["{}\n@game.level\ndef one():\n    pass", "@game.level\ndef one():\n    {}"]
)
def test_a_later_call_that_the_file_makes_happens_once_until_it_is_edited(play, tmp_path, line):
    pay = "kept = game.keep(coins=0)\ndef pay():\n    kept.coins += 1\n"
    game = play(meadow(tmp_path, pay + line.format("game.later(2, pay)")))
    for _ in range(5):
        game.wait(0.7)
        game.session.reload()
    assert game["kept"].coins == 1
    game.edit("later(2", "later(1")
    game.wait(1.1)
    assert game["kept"].coins == 2


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("1, grow(1)", "has been called already"),
        ("grow, 1", "seconds first"),
        ("1, lambda: 0", "left edge"),
        ("1, game.win", "left edge"),
        ("1, grow", "with the 0 values"),
        ("1, grow, [player]", "cannot save what it is to give grow, because it holds a value of"),
        ("-1, grow, 1", "seconds"),
    ],
)
def test_a_later_call_that_could_not_be_saved_is_refused(play, tmp_path, call, words):
    game = play(meadow(tmp_path, f"def grow(size):\n    pass\ngame.later({call})"))
    [problem] = game.session.problems
    assert words in problem.message and problem.line_text.startswith("game.later")


def test_find_lists_the_cells_of_a_kind_as_they_are_now(game):
    ice = game["Ice"]
    game.world[-3, 2, 1] = ice
    game.world.set_data((-3, 2, 1), 4)
    game.world.find(ice).clear()
    assert game.world.find(ice) == [(-3, 2, 1), (0, 1, 5)] and game.world.find(ice)[0].y == 2
    game.press("m")
    assert (game.world.find(ice), game.world.find(game["Stone"])) == ([(-3, 2, 1)], [])
