"""What the file makes is replaced, and what play made stays: creatures, abilities and gifts."""

import pytest

from core.protocol.inputs import Answer
from core.saves.format import decode, encode
from support.saves import Shelf
from support.scenes import meadow

SCENE = """
kept = game.keep(built=0, seconds=0, log=[])
log = kept.log
bag = game.inventory()

class Tower(Mob):
    health = 10
    reach = 3

    def __init__(self):
        super().__init__()
        kept.built += 1
        player.reach += 1
        self.shots = 0

    def think(self):
        pass

class Pig(Mob):
    speed = 0

game.spawn(Pig, (-5, 1, -5))

@game.level
def field():
    kept.seconds = 60
    kept.log.append("field")
    bag.give(Stone, 10)

@game.level
def moon():
    player.speed = 3

@game.on("b")
def buy():
    tower = game.spawn(Tower, (2, 1, 4))
    tower.face((9, 1, 4))
    tower.hurt(3)
    tower.shots, tower._aim = 7, {"at": (1, 2)}
    tower.owner, tower.ammo = player, Stone
    tower.loot, tower.friend = {Stone: [1, Grass]}, game.mobs(Pig)[0]
    player.speed = 10

@game.on("j")
def boost():
    player.speed *= 2
    yield 5
    player.speed /= 2

game.on("n")(game.next_level)
game.on("h")(lambda: game.go_to(field))
"""


@pytest.fixture
def game(play, tmp_path):
    return play(meadow(tmp_path, SCENE), store=Shelf())


def reopened(play, game):
    game.session.save()
    return play(game.path, memory=decode(encode(Shelf.latest)))


def towers(game):
    return game["game"].mobs(game["Tower"])


def test_a_creature_spawned_in_play_comes_back_as_it_was(play, game):
    game.press("b")
    game.wait(0.5)
    again = reopened(play, game)
    [tower] = towers(again)
    assert (tower.cell, tower.ahead, tower.health) == ((2, 1, 4), (3, 1, 4), 7)
    assert (tower.shots, vars(tower)["_aim"]) == (7, {"at": (1, 2)})
    assert tower.owner is again.player and tower.ammo is again["Stone"]
    assert tower.loot == {again["Stone"]: [1, again["Grass"]]}
    assert again["game"].mobs() == [tower.friend, tower]
    assert (again["kept"].built, again.player.reach) == (1, 8)
    assert again.session.notices() == []


def test_a_plain_creature_saves_nothing_of_the_engines(game):
    game["game"].spawn(game["Pig"], (3, 1, 3))
    game.wait(0.1)
    game.session.frame()
    [saved] = game.simulation.played.saved("", 0)
    assert list(saved.attributes) == ["health"]


def test_it_runs_the_newest_code_and_an_edited_value_wins(game):
    game.press("b")
    game.edit("    health = 10\n    reach = 3", "    health = 50\n    reach = 8")
    game.edit("        pass", "        self.shots += 1")
    game.wait(0.1)
    assert [(each.health, each.reach, each.shots) for each in towers(game)] == [(50, 8, 13)]


def test_one_whose_kind_has_gone_waits_for_it(play, game):
    game.press("b")
    game.edit("Tower", "Turret")
    assert "Each Tower that was spawned in play is waiting" in game.session.notices()[0]
    again = reopened(play, game)
    again.edit("Turret", "Tower")
    assert [each.shots for each in towers(again)] == [7]


def test_creatures_that_know_one_another_still_do(game):
    game.edit("self.shots = 0", "self.guard = game.spawn(Pig, (5, 1, 5))")
    game.press("b")
    towers(game)[0].guard.secret = object()
    game.session.reload()
    game.wait(0.1)
    [tower] = towers(game)
    assert game["game"].mobs(game["Pig"])[1:] == [tower.guard]
    assert tower.guard.secret is None and "in secret could not" in game.session.notices()[0]


def test_namesakes_are_told_apart_by_their_look(play, tmp_path):
    kinds = """
        def pet(legs):
            return type("Pet", (Mob,), {"legs": legs, "parts": [Box("red", size=(8, 8, 8))]})
        kinds = {legs: pet(legs) for legs in (2, 4)}
    """
    game = play(meadow(tmp_path, kinds))
    game["game"].spawn(game["kinds"][4], (3, 1, 3))
    game.edit("(2, 4)", "(8, 4, 2)")
    assert [mob.legs for mob in game["game"].mobs()] == [4]


def test_one_that_is_about_to_respawn_does(game):
    game.press("b")
    towers(game)[0].respawn(after=2)
    game.session.reload()
    assert towers(game) == []
    game.wait(2.1)
    assert [each.health for each in towers(game)] == [10]


def test_each_level_keeps_its_own_until_a_restart(play, game):
    game.press("b")
    game.press("n")
    again = reopened(play, game)
    assert towers(again) == []
    again.press("h")
    assert len(towers(again)) == 1
    again["game"].restart()
    again.wait(0.1)
    assert (towers(again), again.player.speed) == ([], 5)


def test_boots_stay_until_that_value_is_edited(play, game):
    game.press("b")
    game.edit("start=(0, 1, 0)", "start=(0, 1, 0), gravity=9")
    assert (reopened(play, game).player.speed, game.player.gravity) == (10, 9)
    game.edit("gravity=9", "speed=7")
    assert (game.player.speed, game.player.gravity) == (7, 28)


def test_boots_wait_outside_a_level_that_sets_the_speed(play, game):
    game.press("b")
    game.press("n")
    again = reopened(play, game)
    assert again.player.speed == 3
    again.press("h")
    assert again.player.speed == 10


@pytest.mark.parametrize("boosts", [1, 2])
@pytest.mark.parametrize("ended_by", ["reload", "crash", "level", "time"])
def test_what_a_waiting_rule_set_goes_with_it(play, game, boosts, ended_by):
    game.press("b")
    for _ in range(boosts):
        game.press("j")
        game.wait(1)
    if ended_by == "crash":
        game = reopened(play, game)
    elif ended_by == "level":
        game.press("h")
    else:
        game.wait(6 if ended_by == "time" else 0)
        game.session.reload()
    assert game.player.speed == 10


def test_a_level_gives_its_gifts_on_entering_and_not_at_each_save(play, game):
    game["kept"].seconds = 3
    for _ in range(3):
        game.session.reload()
    game = reopened(play, game)
    assert (game["bag"][game["Stone"]], game["kept"].seconds) == (10, 3)
    assert game["log"] == ["field"] and game["log"] is game["kept"].log
    game.press("h")
    assert (game["bag"][game["Stone"]], game["kept"].seconds) == (20, 60)


def test_a_save_is_no_new_step_on_the_block_underfoot(game):
    game.edit('game.on("n")', 'game.on_step(Grass)(lambda: bag.give(Grass))\ngame.on("n")')
    game.wait(0.3, forward=1)
    game.wait(0.5)
    steps = game["bag"][game["Grass"]]
    game.session.reload()
    game.wait(0.5)
    assert game["bag"][game["Grass"]] == steps > 0


def test_a_level_that_fails_gives_nothing(game):
    game.edit("player.speed = 3", "bag.give(Stone, 5); 1 / 0")
    game.press("n")
    assert (len(game.session.problems), game["bag"][game["Stone"]]) == (1, 10)


def test_playing_again_shows_the_start_card(play, tmp_path):
    game = play(meadow(tmp_path, 'game.hud.start_card("Ready?")\ngame.every(0.1)(game.lose)'))
    game.session.start()
    game.wait(0.5)
    game.session.send(Answer(game.hud.card.number, 0))
    game.wait(0.5)
    assert game.session.waiting and game.hud.card is None
