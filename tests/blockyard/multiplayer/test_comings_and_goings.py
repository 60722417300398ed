"""What becomes of rules, values and names when a player is refused, leaves or is renamed."""

import pytest

from blockyard.multiplayer.hosting.host import SEAT_HELD
from blockyard.storage.history_folder import HistoryFolder
from blockyard.storage.save_options import SaveOptions
from support.scenes import meadow

SCENE = """
kept = game.keep(busy=False, total=0, beats=0, ended=0)
mine = player.keep(coins=0)

@game.on("b")
def borrow():
    kept.busy = True
    yield 8
    kept.busy = False

@game.on("q")
def quiz():
    try:
        yield game.ask("Well?", "Yes", "No")
    finally:
        kept.ended += 1

@game.on_join
def beat():
    while player.name == "Ada":
        kept.beats += 1
        yield 1

def collect():
    mine.coins += 1
    kept.total += 1
    world[3, 1, 3] = Stone

game.on("c")(collect)
game.on("n")(lambda: game.announce(player, "wins"))
"""


def press(room, pupil, key):
    pupil.press(key)
    room.wait(0.2)


def test_a_leavers_rules_finish_but_for_a_question_and_on_join(host, tmp_path):
    room = host(meadow(tmp_path, SCENE))
    (ada, _), kept = room.join("Ada", "Ben"), room["kept"]
    press(room, ada, "b")
    press(room, ada, "q")
    ada.drop()
    room.wait(SEAT_HELD + 0.5)
    assert (kept.busy, kept.ended) == (True, 1)
    beats = kept.beats
    room.wait(4)
    assert (kept.busy, kept.beats) == (False, beats)


@pytest.mark.parametrize(
    "trigger",
    ["pass", "game.on_step(Grass)(collect)", "game.every(0.1, each_player=True)(collect)"],
)
def test_a_refused_rule_gains_nothing(host, tmp_path, trigger):
    room = host(meadow(tmp_path, SCENE + trigger))
    room.teacher.allowed.look_only = True
    ada = room.join("Ada")
    press(room, ada, "c")
    room.wait(0.5)
    assert (room["kept"].total, room["mine"][ada.player].coins) == (0, 0)
    room.teacher.allowed.look_only = False
    press(room, ada, "c")
    assert room["kept"].total > 0


def test_a_level_must_say_whose_values_it_changes(host, play, tmp_path):
    scene = meadow(tmp_path, f"{SCENE}\n@game.level\ndef one():\n    mine.coins = 5\n")
    assert play(scene)["mine"].coins == 5
    assert "whose value or bag" in host(scene).session.problems[0].message


def test_a_player_is_shown_as_their_name(host, tmp_path):
    room = host(meadow(tmp_path, SCENE))
    press(room, ada := room.join("Ada"), "n")
    assert ada.hud.announcement == "Ada wins"


def test_a_new_name_holds_for_one_who_is_away_and_through_going_back(host, tmp_path):
    _, store = SaveOptions(tmp_path / "a.save").open(scene := meadow(tmp_path, SCENE))
    room = host(scene, store=store, history=HistoryFolder(lambda: store.path))
    press(room, ada := room.join("Ada"), "c")
    room.session.mark("Before the new name")
    moment = room.session.history.use(lambda past: past.moments[-1].number)
    ada.drop()
    room.teacher.rename(room.teacher.rename("Ada", "Ava"), "Eve")
    room.teacher.go_back(moment, builds=True, code=False)
    ada.connect()
    room.wait(0.3)
    assert (ada.guest.name, room["mine"][ada.player].coins) == ("Eve", 1)
    assert room.simulation.authors.author_of(3, 1, 3) == "Eve"
    assert room.join("Ada").guest.name == "Ada"
