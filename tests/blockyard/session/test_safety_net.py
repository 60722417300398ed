"""Builds can always be had back."""

import pytest

from blockyard.session.going_back import past_moments
from blockyard.storage.history_folder import FolderShelf, HistoryFolder
from core.protocol.inputs import Answer
from support.scenes import meadow

SCENE = """
class Water(Voxel):
    solid = False

kept = game.keep(built=0)

@game.on("b")
def build():
    kept.built += 1
    world.fill(Stone, (kept.built % 20, 3, -15), (kept.built % 20, 3, 14))

def clear():
    world.fill(None, (-20, 1, -20), (20, 9, 20))

@game.on("x")
def light_a_fuse():
    game.later(0.1, clear)

@game.on("q")
def crumble():
    for cell in world.find(Stone):
        world.remove(cell)
"""


@pytest.fixture
def game(play, tmp_path):
    return play(meadow(tmp_path, SCENE), history=HistoryFolder(lambda: tmp_path / "game.save"))


def moments(game):
    return past_moments(game.session.history, game.path)


def stones(game):
    return game.world.count(game["Stone"])


@pytest.mark.parametrize("key", ["x", "q"])
def test_blocks_that_a_rule_takes_are_in_a_moment_and_the_player_is_told(game, key):
    game.press("b")
    game.press(key)
    game.wait(0.2)
    assert stones(game) == 0
    assert game.session.notices() == [
        "30 blocks that you built have just gone. "
        'To get them back, open the pause menu and choose "Go back…".'
    ]
    game.session.go_back(moments(game)[0].number)
    assert stones(game) == 30


def test_such_moments_come_at_a_bounded_rate_and_the_fullest_is_not_missed(game):
    for second in range(60):
        game.session.tidy(second / 6)
        for _ in range(5 if second == 40 else 1):
            game.press("b")
        game.press("q")
    game.session.tidy(60)
    counts = [moment.blocks for moment in moments(game)]
    assert len(counts) <= 6 and max(counts) == 150


def test_what_rules_build_and_clear_by_themselves_is_no_loss(game):
    game.edit("def clear", "game.every(0.3)(build)\ngame.every(0.5)(lambda: clear())\ndef clear")
    for _ in range(2):
        game.wait(2)
        game.session.reload()
    assert game.session.notices() == []
    assert "Before blocks were lost" not in [moment.reason for moment in moments(game)]


@pytest.mark.parametrize("setting", ["falls = True", "flows = 2"])
def test_an_edit_that_sets_builds_moving_says_so_and_one_step_brings_them_back(game, setting):
    game.world[3, 3, 3] = game["Stone"]
    game.edit('flat("gray")', f'flat("gray")\n    {setting}')
    game.wait(2)
    assert "That edit made some of your builds fall or flow. To get" in game.session.notices()[0]
    game.session.go_back(moments(game)[0].number)
    game.wait(1)
    assert game.world.find(game["Stone"]) == [(3, 3, 3)]


def test_a_restart_is_refused_if_its_moment_cannot_be_written(game, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    game.press("b")
    moments(game)
    monkeypatch.setattr(FolderShelf, "write", full_disk)
    game["game"].restart()
    game.wait(0.1)
    assert stones(game) == 30
    assert "the disk is full. So playing again would lose" in game.session.notices()[0]


def test_going_back_to_before_playing_again_plays_on(game):
    game.press("b")
    game["game"].lose()
    game.session.send(Answer(game.hud.card.number, 0))
    assert stones(game) == 0
    game.session.go_back(moments(game)[0].number)
    assert (stones(game), game.hud.card) == (30, None)
