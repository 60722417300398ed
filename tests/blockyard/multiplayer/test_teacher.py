"""Whose builds are whose, and all that the teacher can do."""

from math import dist

import pytest

from blockyard.multiplayer.roster import TEACHER
from core.mistakes.errors import Mistake
from core.physics.player_motion import Intent
from support.scenes import meadow

SCENE = """
class Water(Voxel):
    solid = False
    flows = 3

bag = player.inventory({Stone: 5})
game.hud.hotbar(Stone, counts=bag)
game.allow_undo()

@game.on("b")
def build():
    if bag.take(Stone):
        world[3, 1, 3] = Stone

@game.on("x")
def mine():
    world.remove((3, 1, 3))
    bag.give(Stone)

game.on("f")(lambda: world.fill(Grass, (2, 1, 3), (4, 1, 3)))
game.on("w")(lambda: world.fill(Water, (-9, 1, -9), (-9, 1, -9)))
game.on("g")(lambda: world.remove((0, 0, 5)))
"""


@pytest.fixture
def room(host, tmp_path):
    room = host(meadow(tmp_path, SCENE))
    room.ada, room.ben = room.join("Ada", "Ben")
    press(room, room.ada, "b")
    return room


def press(room, pupil, key):
    pupil.press(key)
    room.wait(0.2)


def stones(pupil):
    return pupil.hud.slots[0].amount


def test_a_build_is_its_builders_through_an_edit_and_a_restart_of_the_host(room):
    room.edit("flows = 3", "flows = 4")
    room.wait(2)
    room.kill_and_restart()
    room.wait(0.3)
    press(room, room.ben, "x")
    assert (room.ben.block_at(3, 1, 3), room.ben.hud.status) == ("Stone", "Ada built that.")
    assert (stones(room.ben), room.session.problems) == (5, [])
    press(room, room.ada, "x")
    assert (room.ben.block_at(3, 1, 3), stones(room.ada)) == ("", 5)


def test_a_fill_goes_round_anothers_build(room):
    press(room, room.ben, "f")
    assert [room.ada.block_at(x, 1, 3) for x in (2, 3, 4)] == ["Grass", "Stone", "Grass"]


@pytest.mark.parametrize("allowed_by", ["teacher", "scene", "being the teacher"])
def test_breaking_can_be_allowed(room, allowed_by):
    breaker = room.ben
    if allowed_by == "teacher":
        room.teacher.allowed.may_break = True
    elif allowed_by == "scene":
        room.edit("game.allow_undo()", "game.share_builds()")
    else:
        breaker = room.join(TEACHER, password=room.host.roster.secret)
    press(room, breaker, "x")
    assert room.ada.block_at(3, 1, 3) == ""


def test_undo_is_each_players_own(room):
    press(room, room.ben, "g")
    press(room, room.ada, "ctrl+z")
    assert (room.ben.block_at(3, 1, 3), room.ben.block_at(0, 0, 5)) == ("", "")


def test_look_only_changes_nothing_and_costs_nothing(room):
    press(room, room.ada, "x")
    room.teacher.allowed.look_only = True
    before = room.blocks()
    for key in ("b", "f", "g", "ctrl+z"):
        press(room, room.ada, key)
        assert "look-only" in room.ada.hud.status
    assert (room.blocks() == before).all() and stones(room.ada) == 5


def test_taking_back_one_pupils_minutes_takes_their_flood_too(room):
    before = room.blocks()
    room.teacher.allowed.may_break = True
    for key in "xwg":
        press(room, room.ben, key)
    room.wait(2)
    assert room.teacher.builder_at(20 - 7, 20 + 9) == ((-7, 1, -9), "Water", "Ben")
    assert room.teacher.take_back("Ben", minutes=5) == 27
    room.wait(2)
    assert (room.ada.blocks() == before).all()
    assert room.teacher.builder_at(23, 17) == ((3, 1, 3), "Stone", "Ada")


def test_the_map_shows_the_land_from_above(room):
    picture = room.teacher.map()
    assert picture.shape == (41, 41, 4)
    (red, green, *_), (grey, *others, _) = picture[30, 30], picture[17, 23]
    assert green > red + 100 and others == [grey, grey]
    with pytest.raises(Mistake, match="outside"):
        room.teacher.builder_at(41, 0)


def test_pausing_holds_everyone_and_gathering_brings_them(room):
    teacher = room.join(TEACHER, password=room.host.roster.secret)
    teacher.player.position = (9, 1, 9)
    room.host.is_paused = True
    room.wait(0.2)
    room.ada.intent = Intent(forward=1)
    press(room, room.ada, "x")
    assert (room.ada.feet.cell, room.ada.block_at(3, 1, 3)) == ((0, 1, 0), "Stone")
    assert "paused" in room.ada.hud.announcement
    room.teacher.gather()
    room.wait(0.2)
    assert dist(room.ben.feet, teacher.feet) < 0.01


def test_a_removed_pupil_stays_out_until_let_back(room):
    room.teacher.remove("Ben")
    for _ in range(2):
        room.wait(0.2)
        assert room.ben.guest.refusal.reason == "removed" and room.ada.frame.poses == []
        room.ben.connect()
    room.teacher.let_back("Ben")
    room.wait(0.2)
    assert [each.name for each in room.teacher.pupils() if each.position] == ["Ada", "Ben"]


def test_a_renamed_pupil_plays_on_with_all_that_is_theirs(room):
    with pytest.raises(Mistake, match="called Ben already"):
        room.teacher.rename("Ada", "Ben")
    room.teacher.rename("Ada", "Ada L")
    press(room, room.ben, "x")
    assert (room.ada.guest.name, stones(room.ada)) == ("Ada L", 4)
    assert room.ben.hud.status == "Ada L built that."


def test_a_mistake_is_only_the_teachers_and_the_game_plays_on(room):
    room.edit("game.allow_undo()", "game.allow_undo(")
    press(room, room.ada, "x")
    assert len(room.session.problems) == 1
    assert (room.ben.block_at(3, 1, 3), room.ada.guest.notices()) == ("", [])


def test_a_doubt_about_a_name_is_put_to_the_teacher_and_holds_nobody(room):
    room.edit("game.allow_undo()", "shop = game.inventory()")
    room["shop"].give(room["Stone"], 7)
    room.edit("shop =", "store =")
    press(room, room.ada, "x")
    assert (room.ada.hud.card, room.ben.block_at(3, 1, 3)) == (None, "")
    room.teacher.answer(room.teacher.question.number, 0)
    assert (room.teacher.question, repr(room["store"])) == (None, "7 Stone")
