"""`game.held`, `@game.on_start`, `game.time`, and games that have only one key."""

import pytest

from core.protocol.inputs import Answer, KeyPress
from support.playing import write_scene
from support.scenes import meadow

HOLDING = """
seen = {}
@game.every(0, each_player=True)
def look():
    seen[player.name] = game.held("P")
"""
STARTING = """
kept = game.keep(starts=0, is_going=False)
game.hud.start_card("Ready?")
@game.on_start
def count_down():
    kept.starts += 1
    yield 1
    kept.is_going = True
"""
ONE_KEY = """
from blockyard.scene import Game, SideView, Voxel, World
class Stone(Voxel): pass
world = World(x=(0, 9), y=(0, 9))
world.fill(Stone, (0, 0), (9, 0))
player = SideView(start=(4, 1), speed=0)
game = Game("One key", world, player)
flaps = []
@game.on("space")
def flap():
    flaps.append(1)
"""


def test_a_key_is_held_through_a_reload_and_is_offered_by_touch_and_in_the_help(play, tmp_path):
    game = play(meadow(tmp_path, HOLDING))
    game.wait(0.1)
    frame = game.session.frame()
    assert game["seen"] == {"Player": False} and "p" in frame.keys
    assert frame.hud.buttons == (("P", "p"),) and ("P", "Hold it down") in frame.help.keys
    game.session.send(KeyPress("p"))
    game.session.reload()
    game.wait(0.1)
    assert game["seen"] == {"Player": True}
    game.session.send(KeyPress("p", down=False))
    game.wait(0.1)
    assert game["seen"] == {"Player": False}


def test_each_player_holds_their_own_keys(host, tmp_path):
    room = host(meadow(tmp_path, HOLDING))
    ada, _ = room.join("Ada", "Ben")
    ada.guest.send(KeyPress("p"))
    room.wait(0.3)
    assert room["seen"] == {"Ada": True, "Ben": False}


@pytest.mark.parametrize(
    ("key", "words"),
    [('"spcae"', '"space"'), ("None", 'game.held("e")'), ('"wheel up"', "game.on")],
)
def test_a_key_that_cannot_be_held_is_explained(play, tmp_path, key, words):
    [problem] = play(meadow(tmp_path, f"game.held({key})")).session.problems
    assert words in problem.hint


def test_on_start_runs_once_for_each_game_and_time_counts_only_play(play, tmp_path):
    game = play(meadow(tmp_path, STARTING))
    game.wait(0.5)
    game.session.reload()
    assert (game["kept"].starts, game["game"].time) == (0, 0)
    game.session.start()
    game.wait(1.5)
    game.session.reload()
    game.wait(0.5)
    game["game"].win()
    game.wait(0.5)
    assert (game["kept"].starts, game["kept"].is_going, game["game"].time) == (1, True, 2)
    game.session.send(Answer(game.hud.card.number, 0))
    game.session.start()
    game.wait(0.5)
    assert (game["kept"].starts, game["kept"].is_going, game["game"].time) == (1, False, 0.5)


def test_a_shared_game_starts_when_the_first_player_does(host, tmp_path):
    room = host(meadow(tmp_path, STARTING))
    kept = room["kept"]
    room.join("Ada")  # This ends as she presses Start.
    assert kept.starts == 0
    room.join("Ben")
    room.wait(0.3)
    assert kept.starts == 1


def test_with_no_walking_space_belongs_to_its_rule_and_a_tap_is_space(play, tmp_path):
    game = play(write_scene(tmp_path, ONE_KEY))
    game.wait(0.1)
    game.press("left click")
    game.wait(0.1, jump=True)
    assert (game["flaps"], game.player.position.y) == ([1], 1)
    assert not (game.hud.walks or game.hud.view.jumps)
    assert ("Tap", "Flap") in game.session.frame().help.touch


def test_a_player_who_is_only_held_still_keeps_their_controls(play, tmp_path):
    game = play(write_scene(tmp_path, ONE_KEY.replace("speed=0", "speed=5")))
    game.player.speed = 0
    assert game.hud.walks and game.hud.view.jumps
