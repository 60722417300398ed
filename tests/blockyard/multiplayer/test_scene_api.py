"""One script serves many players, with no word about networks."""

import pytest

from blockyard.checking.check import check
from core.physics.player_motion import Intent
from core.protocol.events import Burst, Flashed, Shaken, SoundPlayed, ToolSwung
from core.protocol.inputs import Answer, ChooseSlot
from support.scenes import meadow

SCENE = """
from blockyard.scene import Player, Shot, sounds

kept = game.keep(log=[])
mine = player.keep(coins=0)
bag = player.inventory({Stone: 3})
hotbar = game.hud.hotbar(Stone, Grass, counts=bag)
axe = player.hold(Box("red", size=(1, 9, 1)))
game.hud.label("top", lambda: f"{player.name} has {mine.coins}")
game.hud.scores(lambda: mine.coins)

@game.on_join
def arrive():
    kept.log.append(f"+{player.name}")

@game.on_leave
def depart():
    kept.log.append(f"-{player.name} leaves {len(game.players)}")

@game.on("c")
def earn():
    axe.swing()
    game.flash("gold")
    game.play(sounds.chime)
    yield 0.5
    mine.coins += 1
    bag.give(hotbar.selected)
    game.say("Paid")

game.on("h")(player.respawn)
"""


@pytest.fixture
def room(host, tmp_path):
    return host(meadow(tmp_path, SCENE))


def add(room, lines):
    room.edit('game.on("h")', lines + '\ngame.on("h")')
    assert room.session.problems == []


def test_a_rule_is_for_whoever_set_it_off_across_its_yields(room):
    ada, ben = room.join("Ada", "Ben")
    ben.guest.send(ChooseSlot(1))
    for pupil in (ada, ben, ben):
        pupil.press("c")
        room.wait(0.2)
    room.wait(0.6)
    assert (ada.labels(), ben.labels()) == (["Ada has 1"], ["Ben has 2"])
    assert [[slot.amount for slot in each.hud.slots] for each in (ada, ben)] == [[4, 0], [3, 2]]
    assert [type(event) for event in ada.events] == [SoundPlayed, Flashed, ToolSwung]
    assert [(row.rank, row.name, row.points, row.is_you) for row in ada.hud.scores] == [
        (1, "Ben", "2", False),
        (2, "Ada", "1", True),
    ]


def test_a_method_of_the_player_reaches_whoever_pressed_the_key(room):
    ada, ben = room.join("Ada", "Ben")
    ada.intent = ben.intent = Intent(forward=1)
    room.wait(1)
    ada.intent = ben.intent = Intent()
    room.wait(0.5)
    ben.press("h")
    room.wait(0.3)
    assert (ada.feet.cell.z, ben.feet.cell.z) == (5, 0)


def test_joining_and_leaving_but_not_a_reload_or_a_short_drop(room):
    ada, ben = room.join("Ada", "Ben")
    room.session.reload()
    ada.drop()
    room.wait(1)
    ada.connect()
    ben.drop()
    room.wait(6)
    assert room["kept"].log == ["+Ada", "+Ben", "-Ben leaves 1"]
    assert [each.name for each in room["game"].players] == ["Ada"]


def test_alone_the_same_script_plays_and_a_value_can_move_from_the_game_to_the_player(
    play, tmp_path
):
    game = play(meadow(tmp_path, SCENE.replace("player.keep", "game.keep")))
    game.press("c")
    game.wait(1)
    game.edit("mine = game.keep", "mine = player.keep")
    game.wait(0.1)
    assert (game.labels(), game["kept"].log) == (["Player has 1"], ["+Player"])


def test_a_plain_timer_speaks_to_all_and_may_not_use_the_player(room):
    ada, ben = room.join("Ada", "Ben")
    add(room, 'game.every(0.1)(lambda: game.say("Tick"))')
    room.wait(0.3)
    assert ada.hud.status == ben.hud.status == "Tick"
    add(room, "@game.every(0.1)\ndef leap():\n    player.jump()")
    room.wait(0.3)
    [problem] = room.session.problems
    assert "each_player=True" in problem.hint and problem.line_text == "player.jump()"
    assert ada.guest.notices() == []


def test_a_timer_for_each_player_and_the_values_of_another(room):
    ada, ben = room.join("Ada", "Ben")
    add(
        room,
        "@game.every(1, each_player=True)\ndef pay():\n    mine.coins += len(player.name)\n"
        "    mine[game.players[0]].coins += 100\n    bag[game.players[1]].give(Stone)",
    )
    room.wait(1.2)
    assert (ada.labels(), ben.labels()) == (["Ada has 203"], ["Ben has 3"])
    assert ben.hud.slots[0].amount == 5


def test_a_question_holds_only_the_one_who_was_asked(room):
    ada, ben = room.join("Ada", "Ben")
    add(room, '@game.on("q")\ndef ask():\n    game.announce(player.name, (yield game.ask("Hi?")))')
    ada.press("q")
    room.wait(0.2)
    ada.intent = ben.intent = Intent(forward=1)
    room.wait(1)
    assert (ada.feet.cell.z, ben.feet.cell.z > 3, ben.hud.card) == (0, True, None)
    ben.guest.send(Answer(ada.hud.card.number, "not hers"))
    ada.guest.send(Answer(ada.hud.card.number, "<b>hi</b>"))
    room.wait(0.2)
    assert ada.hud.announcement == ben.hud.announcement == "Ada <b>hi</b>"
    room.wait(3)
    assert ben.hud.announcement == ""


def test_a_creature_thinks_of_the_nearest_player_and_a_shot_of_its_thrower(room):
    ada, ben = room.join("Ada", "Ben")
    add(
        room,
        "class Dog(Mob):\n    def think(self):\n        while True:\n"
        "            self.say(player.name)\n            yield 0.1\n"
        "class Ball(Shot):\n    gravity = 0\n    def on_hit(self, hit):\n"
        "        kept.log.append(f'{player.name} hit {hit.player.name}')\n"
        "game.spawn(Dog, (3, 1, 9))\ngame.on('t')(lambda: player.shoot(Ball))",
    )
    for near in (ada, ben):
        near.player.position = (0, 1, 4 if near is ada else 8)
        room.wait(0.6)
        assert [pose.speech for pose in ada.frame.poses if not pose.tag] == [near.guest.name]
    ada.press("t")
    room.wait(0.6)
    assert room["kept"].log[-1] == "Ada hit Ben"


def test_touching_another_player_is_one_touch_for_each(room):
    ada, ben = room.join("Ada", "Ben")
    ben.player.position = (0, 1, 3)
    add(room, "game.on_touch(Player)(lambda other: kept.log.append(player.name + other.name))")
    ada.intent = Intent(forward=1)
    room.wait(1.5)
    assert room["kept"].log[2:] == ["AdaBen", "BenAda"] and ada.feet.z > 6


def test_a_later_call_is_for_its_player_even_when_they_have_left(room):
    ada, ben = room.join("Ada", "Ben")
    add(room, "def pay():\n    mine.coins += 9\ngame.on('l')(lambda: game.later(7, pay))")
    ben.press("l")
    room.wait(0.1)
    ben.drop()
    room.wait(3)
    room.kill_and_restart()
    ben.drop()
    room.wait(6)
    ben.connect()
    room.wait(0.3)
    assert (ada.labels(), ben.labels()) == (["Ada has 0"], ["Ben has 9"])


def test_levels_and_endings_are_everyones(room):
    ada, ben = room.join("Ada", "Ben")
    add(
        room,
        "@game.level\ndef one():\n    pass\n@game.level\ndef two():\n    player.start = (9, 1, 9)\n"
        "    player.gravity = 4\n    world[1, 1, 1] = Stone\ngame.on('n')(game.next_level)",
    )
    ada.press("n")
    room.wait(0.3)
    assert (ben.feet.cell, ben.player.gravity, ben.block_at(1, 1, 1)) == ((9, 1, 9), 4, "Stone")
    ada.press("n")
    room.wait(0.3)
    for is_too_soon in (True, False):
        ben.guest.send(Answer(ben.hud.card.number, 0))
        room.wait(4)
        assert bool(ada.hud.card) == is_too_soon
    assert (ada.feet.cell, ada.player.gravity) == ((0, 1, 0), 28)
    assert room["kept"].log == ["+Ada", "+Ben"]


def test_the_games_time_stops_for_a_pause_and_is_saved(room):
    room.join("Ada")
    began = room["game"].time
    room.wait(2)
    room.host.is_paused = True
    room.wait(3)
    room.kill_and_restart()
    assert room["game"].time - began == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("game.every(1)(lambda: player.jump())", "Several people are playing"),
        ("game.on_leave(lambda: 1 / 0)", "zero"),
        ("game.on_touch(Player)(lambda other: other.nmae)", "nmae"),
        ("mine.coins = 5", "before anyone has joined"),
    ],
)
def test_a_check_with_two_players_finds_what_one_alone_does_not(tmp_path, line, words):
    path = meadow(tmp_path, SCENE + line)
    alone, together = check(path), check(path, players=2)
    assert (alone.problems, alone.notices) == ([], [])
    assert words in " ".join([*(each.message for each in together.problems), *together.notices])


def test_one_name_cannot_be_kept_both_ways(play, tmp_path):
    [problem] = play(meadow(tmp_path, SCENE + "game.keep(coins=1)")).session.problems
    assert "both game.keep and player.keep" in problem.message


def test_everyone_sees_sparks_and_bars_but_only_their_cause_is_shaken(room):
    add(
        room,
        """game.hud.bar(lambda: mine.coins, 4)
ogre = game.spawn(Mob, (0, 1, 5))
@game.on("b")
def bang():
    mine.coins, ogre.bar, ogre.health = 1, True, 5
    game.burst(ogre, "gold")
    game.shake()""",
    )
    ada, ben = room.join("Ada", "Ben")
    ada.press("b")
    room.wait(0.3)
    assert [[type(event) for event in each.events] for each in (ada, ben)] == [
        [Burst, Shaken],
        [Burst],
    ]
    assert [each.hud.bars[0].full for each in (ada, ben)] == [0.25, 0]
    assert [pose.bar for pose in ben.guest.frame().poses if not pose.tag] == [0.5]
