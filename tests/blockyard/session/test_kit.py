"""Touching, using, asking, bags and maps, as a scene sees them."""

import pytest

from core.protocol.inputs import Answer, KeyPress
from support.playing import write_scene
from support.scenes import meadow

LOG = "log = []\n"


def test_a_touch_counts_once_as_it_begins(play, tmp_path):
    code = "world[0, 1, 2] = Stone\ngame.on_touch(Stone)(lambda cell: log.append(cell))"
    game = play(meadow(tmp_path, LOG + code))
    for forward, touches in ((0, 0), (1, 1), (1, 1), (-1, 1), (1, 2)):
        game.wait(0.7 if forward > 0 else 0.2, forward=forward)
        assert game["log"] == [(0, 1, 2)] * touches
    game.session.reload()
    game.wait(0.2)
    assert game["log"] == []


def test_landing_across_two_blocks_is_one_touch(play, tmp_path):
    code = """
world.fill(Stone, (-1, 0, -1), (1, 0, 1))
player.position = (1.0, 3, 1.0)
game.on_touch(Stone)(lambda: log.append("ouch"))
"""
    game = play(meadow(tmp_path, LOG + code))
    game.wait(1)
    assert game["log"] == ["ouch"]


TALK = """
class Elder(Mob):
    speed = 0
    size = (0.6, 1.8)

game.spawn(Elder, (0, 1, 3))

@game.on_use(Elder)
def talk_to_her(elder):
    log.append((yield game.ask("How many?", 1, 2)))
    log.append((yield game.ask("Name?")))
"""


def test_using_needs_a_clear_aim_and_a_question_holds_the_game(play, tmp_path):
    game = play(meadow(tmp_path, LOG + TALK))
    assert game.session.frame().hud.prompt == ("Talk to her", "e")
    game.world[0, 2, 1] = game["Stone"]
    game.press("e")
    assert game.session.frame().hud.prompt is game.hud.card is None
    game.world[0, 2, 1] = None
    game.press("e")
    first = game.hud.card
    game.wait(1, forward=-1)
    assert (first.choices, game.player.cell) == (("1", "2"), (0, 1, 0))
    for answer in (Answer(first.number, 5), Answer(first.number, 1), Answer(first.number, 0)):
        game.session.send(answer)
    game.session.send(Answer(game.hud.card.number, " Zoë "))
    assert (game["log"], game.hud.card) == ([2, "Zoë"], None)


@pytest.mark.parametrize(
    ("choices", "test", "notice"),
    [
        ((), "== 2 + 2", "never equal to a number"),
        ((), "!= 4", "never equal to a number"),
        ((), "in [3, 4]", "never equal to a number"),
        (("4", "5"), "== 4", "never equal to a number"),
        (("Yes", "No"), '== "no"', "just as it is: 'No'"),
        ((), '== "4"', None),
        (("Pass", 4), "== 4", None),
        (("Yes", "No"), '== "Maybe"', None),
    ],
)
def test_a_test_that_no_answer_could_pass_gets_a_notice(play, tmp_path, choices, test, notice):
    asking = f'@game.on("q")\ndef ask():\n    right = (yield game.ask("?", *{choices})) {test}\n'
    game = play(meadow(tmp_path, asking))
    game.press("q")
    game.session.send(Answer(game.hud.card.number, 0 if choices else "4"))
    assert [notice in text for text in game.session.notices()] == [True] * bool(notice)


def test_a_typed_answer_is_kept_and_explained_as_the_text_that_it_is(play, tmp_path):
    asking = """
kept = game.keep(age=0)
@game.on("q")
def ask():
    kept.age = yield game.ask("Age?")
@game.on("c")
def compare():
    print(kept.age > 3)
"""
    game = play(meadow(tmp_path, asking))
    game.press("q")
    game.session.send(Answer(game.hud.card.number, "12"))
    game.press("c")
    [problem] = game.session.problems
    assert "text" in problem.message and "Typed" not in problem.message + problem.hint
    game.session.reload()
    assert (game["kept"].age, game.session.notices()) == ("12", [])


def test_a_reload_takes_a_question_away(play, tmp_path):
    game = play(meadow(tmp_path, LOG + TALK))
    game.press("e")
    game.session.reload()
    game.wait(0.5, forward=-1)
    assert game.hud.card is None and game.player.cell.z < 0


def test_a_held_key_repeats_until_it_is_let_go(play, tmp_path):
    game = play(meadow(tmp_path, LOG + 'game.on("q", repeat=0.25)(lambda: log.append(1))'))
    game.session.send(KeyPress("q"))
    game.wait(1)
    game.session.send(KeyPress("q", down=False))
    game.wait(1)
    assert len(game["log"]) == 5


BAG = """
from blockyard.scene import Item

class Key(Item):
    paint = "gold"

bag = game.inventory({Stone: 3, Grass: 1})
hotbar = game.hud.hotbar(Stone, Grass, Key, counts=bag)
game.hud.hearts(lambda: bag[Stone] - 0.7, most=2)
"""


def test_a_bag_counts_and_only_an_edited_count_starts_afresh(play, tmp_path):
    game = play(meadow(tmp_path, BAG))
    bag = game["bag"]
    assert game.hud.hearts == ((2, 2),)
    assert [bag.take(game["Stone"], n) for n in (4, 1)] == [False, True]
    bag.give(game["Key"])
    game.press("3")
    game.edit("Grass: 1", "Grass: 7")
    assert [slot.amount for slot in game.hud.slots] == [2, 7, 1]
    assert (game["hotbar"].selected, game.hud.hearts) == (game["Key"], ((1.5, 2),))


def test_a_map_is_a_floor_plan_in_3d(play, tmp_path):
    game = play(meadow(tmp_path, 'world.draw(["#.", " p"], {"#": Stone, "p": Mob}, at=(2, 1, 5))'))
    assert game.world[2, 1, 6] is game["Stone"]
    assert [mob.cell for mob in game.simulation.mobs] == [(3, 1, 5)]


def test_a_map_is_upright_in_2d_where_what_is_beside_you_can_be_used(play, tmp_path):
    scene = '''
    from blockyard.scene import *
    class Rock(Voxel): pass
    class Door(Voxel): pass
    world = World(x=(0, 9), y=(0, 9))
    game = Game("Flat", world, SideView(start=(0, 1)))
    world.draw("""
           D
        ####
        """, {"#": Rock, "D": Door})
    game.on_use(Door)(world.remove)
    '''
    game = play(write_scene(tmp_path, scene))
    game.press("e")
    assert game.world[3, 1] is game["Door"]
    game.wait(0.3, right=1)
    game.press("e")
    assert game.world[3, 1] is None


@pytest.mark.parametrize(
    "code",
    [
        'class Lamp(Voxel):\n    light = "green"\n    flows = "slowly"\n    parts = "many"',
        "class Lamp(Voxel):\n    light = 100\n    parts = ['bulb']\nLamp.light, Lamp.parts",
        "class Lamp(Voxel):\n    night = 1\n    def falls(self): pass",
        "class Lamp(Voxel): pass\ngame.level = 1\ngame.level += 1\ngame.win = game.is_night = 0",
        "class Lamp(Voxel): pass\ngame.hour = 23\ngame.hour += 9\nassert game.hour == 32",
        'class Lamp(Voxel): pass\ngame.hour = "noon"\ngame.hud.hearts = world.draw = 3',
    ],
)
def test_a_scene_may_have_its_own_use_for_one_of_the_kits_words(play, tmp_path, code):
    game = play(meadow(tmp_path, f"{code}\nworld[2, 1, 2] = Lamp"))
    game.wait(0.1)
    frame = game.session.frame()
    assert (game.session.problems, game.session.notices(), frame.hour) == ([], [], None)
    assert {kind.traits for kind in frame.kinds[1:]} == {frame.kinds[1].traits}


@pytest.mark.parametrize(
    "code",
    [
        'if not hasattr(game, "level"):\n    game.level = 1\nassert getattr(game, "level", 0) == 1',
        'player.aim = getattr(player, "aim", 0) + 1\nassert player.aim == 1',
        "class Lamp(Voxel):\n    light = 'red'\n"
        "assert [getattr(kind, 'light', None) for kind in (Lamp, Stone)] == ['red', None]",
        "class Parrot(Mob):\n    def say(self): pass\n"
        "assert hasattr(Parrot, 'say') and not hasattr(game.spawn(Mob, (2, 1, 2)), 'say')",
        "def walk(): pass\nassert getattr(game.spawn(Mob, (2, 1, 2)), 'walk', None)",
        "class Red:\n    light = 'red'\nclass Lamp(Voxel, Red): pass\nassert Lamp.light == 'red'",
        "class Talker:\n    def say(self): return 'hi'\nclass Parrot(Mob, Talker): pass\n"
        "assert game.spawn(Parrot, (2, 1, 2)).say() == 'hi'",
        "game.hour = 'noon'\ndel game.hour",
    ],
)
def test_a_scenes_own_word_is_found_where_it_put_it_and_nowhere_else(play, tmp_path, code):
    game = play(meadow(tmp_path, code))
    assert (game.session.problems, game.session.notices()) == ([], [])
