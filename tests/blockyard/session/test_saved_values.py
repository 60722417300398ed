"""A saved value that spoils a correct script is named, and can be reset alone."""

import pytest

from support.scenes import meadow

SCENE = """
    kept = game.keep(coins=0, level=1)
    {at_load}

    @game.on("e")
    def level_up():
        kept.coins += 5
        world[3, 1, 3] = Stone
        kept.level = "2"
"""
TOWER = "world.fill(Stone, (5, 1, 5), (5, kept.level + 1, 5))"


@pytest.fixture
def spoilt(play, tmp_path):
    def spoil(at_load):
        game = play(meadow(tmp_path, SCENE.format(at_load=at_load)))
        game.press("e")
        game.edit('kept.level = "2"', "kept.level += 1")
        return game

    return spoil


@pytest.mark.parametrize(
    "at_load", [TOWER, f"height = kept.level\n    {TOWER.replace('kept.level', 'height')}", ""]
)
def test_it_is_named_and_resetting_it_keeps_the_rest(spoilt, at_load):
    game = spoilt(at_load)
    if not at_load:
        game.press("e")
    [problem] = game.session.problems
    assert "The saved value level is '2'." in problem.message and "coins" not in problem.message
    coins = game["kept"].coins
    game.session.reset_value("level")
    assert game.session.problems == []
    assert (game["kept"].level, game["kept"].coins) == (1, coins)
    assert game.world[3, 1, 3] is game["Stone"]


def test_starting_over_is_not_refused_because_of_it(spoilt):
    game = spoilt(TOWER)
    game.session.start_over()
    assert (game.session.problems, game["kept"].level) == ([], 1)


def test_a_real_mistake_is_not_blamed_on_it(spoilt):
    game = spoilt("")
    game.edit("level=1)", "level=1)\nwrld.fill()")
    [problem] = game.session.problems
    assert "saved value" not in problem.message + problem.hint
