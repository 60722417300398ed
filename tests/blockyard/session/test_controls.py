"""Holding, dragging, the spare key, going back to the start, and the help that describes them."""

import random
from itertools import pairwise

import pytest

from core.mistakes.values import Point
from core.protocol.inputs import BackToStart, KeyPress, PlayerInput
from support.playing import write_scene
from support.scenes import meadow

PAINTING = """
from blockyard.scene import Game, SideView, Voxel, World

class Stone(Voxel):
    pass

world = World(x=(-20, 20), y=(0, 30))
world.fill(Stone, (-20, 0), (20, 0))
player = SideView(start=(0, 1), reach=50)
game = Game("Painting", world, player)
game.allow_undo()
log = []

@game.on("right click", repeat=0.22)
def paint():
    log.append(player.target.cell[:2])
    world[player.target.cell] = Stone
"""
RULES = '''
@game.on("left click", button="BREAK", repeat=0.22)
def break_block():
    """Dig a block out.

    More than a player needs to know."""

@game.on("right click", button="PLACE")
def put_it():
    pass

@game.on("r")
def wave_hello():
    pass

game.on("t", button="Again")(game.restart)
game.on("u")(lambda: None)
'''


@pytest.fixture
def game(play, tmp_path):
    return play(write_scene(tmp_path, PAINTING))


def point(game, x, y, scrolled=0):
    game.session.send(PlayerInput(pointer=Point(x, y, 0.5), corner=Point(scrolled, 0, 0)))


def hold(game, x, y, key="right click"):
    point(game, x, y)
    game.session.send(KeyPress(key))


@pytest.mark.parametrize("key", ["right click", "r"])
@pytest.mark.parametrize(("seconds", "edits"), [(0.35, 1), (0.45, 2), (1.1, 5)])
def test_a_slow_click_is_one_edit_and_a_hold_goes_on(game, key, seconds, edits):
    hold(game, 5.5, 5.5, key)
    game.wait(seconds)
    game.session.send(KeyPress(key, down=False))
    game.wait(1)
    point(game, 9.5, 9.5)
    assert len(game["log"]) == edits


def test_neither_a_shaky_hand_nor_a_scrolling_view_makes_a_click_a_drag(game):
    hold(game, 5.95, 5.5)
    point(game, 6.1, 5.5)
    point(game, 7.95, 5.5, scrolled=2)
    assert game["log"] == [(5, 5)]


def test_a_fast_drag_leaves_no_gaps(game):
    dice, log = random.Random(1), game["log"]
    for _ in range(30):
        start, end = (Point(dice.uniform(-19, 19), dice.uniform(5, 29), 0.5) for _ in range(2))
        log.clear()
        hold(game, *start[:2])
        point(game, *end[:2])
        game.session.send(KeyPress("right click", down=False))
        assert (log[0], log[-1]) == (start.cell[:2], end.cell[:2])
        assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(log))


def test_a_view_that_jumps_paints_no_line(game):
    hold(game, 1.5, 5.5)
    point(game, 2.5, 5.5)
    point(game, 15.5, 5.5, scrolled=13)
    assert game["log"] == [(1, 5), (2, 5), (15, 5)]


def test_one_undo_takes_back_one_whole_stroke(game):
    for y in (5, 7):
        hold(game, 1.5, y + 0.5)
        game.wait(0.5)
        point(game, 6.5, y + 0.5)
        game.session.send(KeyPress("right click", down=False))
    game.press("ctrl+z")
    assert all(game.world[x, 5] and not game.world[x, 7] for x in range(1, 7))


@pytest.mark.parametrize(
    ("more", "places"), [("", ["r"]), ('game.on("r")(print)', []), ("# held_keys", ["r"])]
)
def test_r_is_a_right_click_unless_it_has_a_rule(play, tmp_path, more, places):
    game = play(write_scene(tmp_path, PAINTING + more))
    for key in "rfg":
        game["log"].clear()
        hold(game, 5.5, 5.5, key)
        assert bool(game["log"]) == (key in places)


def test_falling_off_says_so_and_so_does_a_click_with_no_rule(play, tmp_path):
    game = play(meadow(tmp_path))
    game.player.position = 30, -20, 0
    game.wait(1)
    game.press("left click")  # It does not talk over what is being said.
    assert game.status == "You fell off the world!"
    game.wait(3)
    game.press("left click")
    assert game.status == "That does nothing here."


def test_back_to_the_start_goes_to_the_checkpoint_and_keeps_the_rest(game):
    hold(game, 5.5, 5.5)
    game.player.start, game.player.position = (9, 1), (-9, 1)
    game.avatar.motion.settings.grip = 0.1
    game.wait(0.2, right=1)
    game.session.send(BackToStart())
    game.wait(0.1)
    assert game.player.position == game.player.start and game.world[5, 5]


def test_help_takes_a_docstring_then_a_label_then_plain_words(play, tmp_path):
    keys, touch = map(dict, play(meadow(tmp_path, RULES)).session.frame().help[:2])
    described = [keys[key] for key in ("Left click", "Right click", "R", "T", "U")]
    assert described == ["Dig a block out", "Place", "Wave hello", "Again", "Try it and see"]
    assert "F" not in keys
    assert (touch["Joystick"], touch["BREAK"]) == ("Walk", "Dig a block out")
    assert touch.keys().isdisjoint(keys)
