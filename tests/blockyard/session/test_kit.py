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
    ("code", "name"),
    [
        ('class Lamp(Voxel):\n    light = "green"', "light"),
        ("class Lamp(Voxel):\n    parts = ['bulb']\nprint(Lamp.parts)", "parts"),
        ("class Lamp(Voxel):\n    def falls(self): pass", "falls"),
        ("class Red:\n    light = 'red'\nclass Lamp(Red, Voxel): pass", "light"),
        ("Stone.ladder = 3", "ladder"),
        ("class Frog(Mob):\n    jump = 3", "jump"),
        ("class Frog(Mob):\n    def ahead(self): pass", "ahead"),
        ("game.spawn(Mob, (2, 1, 2)).ahead = 2", "ahead"),
        ("game.spawn(Mob, (2, 1, 2)).turn = 2", "turn"),
        ("game.spawn(Mob, (2, 1, 2)).flying = 'high'", "flying"),
        ("game.level = 1", "level"),
        ("game.win = True", "win"),
        ("game.is_night = False", "is_night"),
        ("game.hour = 'noon'", "hour"),
        ("game.hud.hearts = 3", "hearts"),
        ("player.start = 12.5", "start"),
        ("player.aim = (1, 0, 0)", "aim"),
    ],
)
def test_one_of_our_names_used_for_something_else_must_be_renamed(play, tmp_path, code, name):
    game = play(meadow(tmp_path, code))
    [problem] = game.session.problems
    assert f"another name, such as my_{name}." in problem.hint
    game = play(meadow(tmp_path, code.replace(name, f"my_{name}")))
    assert (game.session.problems, game.session.notices()) == ([], [])


def test_a_method_can_be_overridden_and_hasattr_tells_the_truth(play, tmp_path):
    code = """
    import builtins
    class Water(Voxel):
        solid = False
    class Frog(Mob):
        def jump(self, height=2):
            return super().jump(height)
    robot = game.spawn(Mob, (2, 1, 2))
    assert hasattr(robot, "jump") and getattr(robot, "solid", None) is False
    assert (hasattr, getattr) == (builtins.hasattr, builtins.getattr)
    """
    game = play(meadow(tmp_path, code))
    assert (game.session.problems, game.session.notices()) == ([], [])


@pytest.mark.parametrize("more", ["", "print(game.hour)"])
def test_setting_the_hour_works_whatever_else_the_scene_says(play, tmp_path, more):
    game = play(meadow(tmp_path, f"game.hour = 22\n{more}"))
    assert (game.session.frame().hour, game["game"].is_night) == (22, True)
