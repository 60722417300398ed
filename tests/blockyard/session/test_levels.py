"""Levels and endings, through reloads and saves."""

import pytest

from blockyard.checking.check import check
from core.protocol.inputs import Answer
from core.saves.format import decode, encode
from support.saves import Shelf
from support.scenes import meadow

LEVELS = """
class Pig(Mob):
    speed = 0

class Ice(Voxel):
    paint = "cyan"

kept = game.keep(score=0)
pet = game.spawn(Pig, (-5, 1, -5))

@game.level
def field():
    world[3, 1, 3] = Stone
    game.spawn(Pig, (5, 1, 5))
    game.sign((0, 2, 4), "Field")

@game.level
def moon():
    world[4, 1, 4] = Stone
    player.start = (8, 1, 8)
    player.gravity = 5
    game.hud.label("top", "Moon")

@game.on("n")
def onwards():
    game.next_level()

@game.on("h")
def home():
    game.go_to(field)

@game.on("b")
def build():
    world[player.cell.x + 1, 1, 0] = Ice
    kept.score += 1
"""


@pytest.fixture
def game(play, tmp_path):
    return play(meadow(tmp_path, LEVELS), store=Shelf())


def reopened(play, game):
    game.session.save()
    return play(game.path, memory=decode(encode(Shelf.latest)))


def test_a_level_brings_its_own_and_takes_them_away(game):
    assert (game.world[3, 1, 3], len(game.simulation.mobs)) == (game["Stone"], 2)
    assert [sign.text for sign in game.session.frame().signs] == ["Field"]
    game.press("n")
    frame = game.session.frame()
    assert frame.blocks and frame.kinds and not frame.signs
    assert (game.world[3, 1, 3], game.world[4, 1, 4]) == (None, game["Stone"])
    assert game.world[0, 0, 0] is game["Grass"]
    assert game["game"].mobs() == [game["pet"]]
    assert (game.player.cell, game.player.gravity, game.labels()) == ((8, 1, 8), 5, ["Moon"])
    game.press("h")
    assert (game.player.cell, game.player.gravity, game.labels()) == ((0, 1, 0), 28, [])


def test_each_level_has_its_own_saved_edits(play, game):
    game.press("b")
    game.press("n")
    game.press("b")
    again = reopened(play, game)
    assert (again.world[1, 1, 0], again.world[9, 1, 0]) == (None, again["Ice"])
    again.press("h")
    assert (again.world[1, 1, 0], again.world[9, 1, 0]) == (again["Ice"], None)


def test_editing_the_level_you_are_in_shows_at_once(game):
    game.press("n")
    game.wait(0.5, forward=1)
    stood = game.player.position
    game.edit("world[4, 1, 4]", "world[4, 2, 4]")
    assert (game.world[4, 1, 4], game.world[4, 2, 4]) == (None, game["Stone"])
    assert game.player.position == stood


def test_a_renamed_level_keeps_its_builds_and_its_player(game):
    game.press("n")
    game.press("b")
    game.edit("def moon", "def mars")
    assert (game.world[9, 1, 0], game.player.cell) == (game["Ice"], (8, 1, 8))


def test_a_level_can_build_on_another(game):
    game.edit("    world[4, 1, 4] = Stone", "    field()")
    game.press("n")
    assert (game.world[3, 1, 3], game.session.problems) == (game["Stone"], [])


def test_builds_move_into_a_games_first_level_and_out_again(play, tmp_path):
    game = play(meadow(tmp_path, '@game.on("b")\ndef build():\n    world[2, 1, 2] = Stone\n#'))
    game.press("b")
    level = "@game.level\ndef one():\n    pass"
    for old, new in (("#", level), (level, "#")):
        game.edit(old, new)
        assert game.world[2, 1, 2] is game["Stone"]


def test_going_to_a_level_at_load_only_counts_when_it_is_edited(game):
    game.edit('@game.on("n")', 'game.go_to(2)\n@game.on("n")')
    assert game.labels() == ["Moon"]
    game.press("h")
    game.session.reload()
    assert game.labels() == []


def test_a_broken_level_costs_nothing(game):
    game.edit("player.gravity = 5", "player.gravity = oops")
    game.press("b")
    game.wait(0.5, forward=1)
    stood = game.player.position
    game.press("n")
    [problem] = game.session.problems
    assert "oops" in problem.line_text
    assert (game.player.position, game.world[1, 1, 0]) == (stood, game["Ice"])
    assert (game.world[3, 1, 3], game.world[4, 1, 4]) == (game["Stone"], None)


def test_check_looks_into_every_level(tmp_path):
    report = check(meadow(tmp_path, "for n in (1, 1, 0):\n    game.level(lambda n=n: 1 / n)"))
    assert ["zero" in problem.message for problem in report.problems] == [True]


def test_the_last_level_wins_and_the_card_holds_the_game(play, game):
    game.press("n")
    game.press("n")
    card = game.hud.card
    assert (card.kind, card.choices) == ("win", ("Play again",))
    game["game"].lose("Too late")
    game.press("b")
    game.wait(1, forward=1)
    assert (game.hud.card, game.player.cell, game["kept"].score) == (card, (8, 1, 8), 0)
    assert reopened(play, game).hud.card.kind == "win"
    game.edit("score=0", "score=0, more=1")
    assert game.hud.card is None


def test_playing_again_starts_afresh_but_for_what_is_kept_forever(game):
    game.edit("pet =", "best = game.keep_forever(time=0)\nbag = game.inventory({Ice: 2})\npet =")
    game["best"].time = 9
    game["bag"].take(game["Ice"])
    for key in "bnn":
        game.press(key)
    game.session.send(Answer(game.hud.card.number, 0))
    assert (game.hud.card, game.labels(), game.world[1, 1, 0]) == (None, [], None)
    assert (game["kept"].score, game["bag"][game["Ice"]], game["best"].time) == (0, 2, 9)


def test_the_checkpoint_and_the_hour_are_saved_until_they_are_edited(play, game):
    game.edit("pet =", "game.daylight(day=24)\ngame.hour = 18\npet =")
    game.player.start = (6, 1, 6)
    game.wait(2)
    again = reopened(play, game)
    again.player.respawn()
    assert again.player.cell == (6, 1, 6)
    assert again["game"].hour == pytest.approx(20) and again["game"].is_night
    again.edit("hour = 18", "hour = 7")
    again.edit("start=(0, 1, 0)", "start=(1, 1, 0)")
    assert (again.session.frame().hour, again.player.start.cell) == (7, (1, 1, 0))


def test_an_hour_that_only_play_has_set_is_saved(play, game):
    game["game"].hour = 22
    assert reopened(play, game)["game"].is_night


def test_an_edit_plays_on_even_while_standing_on_the_goal(play, tmp_path):
    game = play(meadow(tmp_path, 'game.on_step(Grass)(lambda: game.win("Home"))'))
    game.wait(0.1)
    assert game.hud.card.text == "Home"
    game.edit("Home", "Safe")
    game.wait(0.5)
    assert game.hud.card is None


def test_a_creature_stays_where_the_scene_moved_it(game):
    game.edit("(-5, 1, -5))", "(-5, 1, -5))\npet.position = (7, 1, -7)")
    assert game["pet"].cell == (7, 1, -7)
