"""Any game can be played by touch, and its words fit the device and the game."""

import re
from string import ascii_lowercase

import pytest

from core.protocol.inputs import NOT_NOW, Answer
from core.protocol.shown_hud import shown_hud
from support.lessons import SCRIPTS
from support.playing import Playing, title_path, write_scene
from support.scenes import MEADOW

SIDE_VIEW = """
from blockyard.scene import Game, SideView, World
world = World(x=(0, 20), y=(0, 20))
player = SideView(start=(5, 5))
game = Game("Flat", world, player)
"""
CLICKS = """
@game.on("left click")
def dig():
    game.say("dug")

@game.on("right click")
def plant_seed():
    game.say("planted")
"""


@pytest.fixture
def game(play, tmp_path):
    return lambda rules, start=MEADOW: play(write_scene(tmp_path, start + rules))


def labels(playing):
    return [button.label for button in playing.hud.buttons]


def tap(playing, label):
    playing.press(dict(playing.hud.buttons)[label])


def test_each_key_has_one_button_unless_the_scene_says_not(game):
    playing = game(f"""{CLICKS}
game.on("r")(dig)
game.on("r")(plant_seed)
game.on("t")(dig)
game.on("t", button="Throw")(dig)
game.on("x", button="")(dig)
""")
    assert labels(playing) == ["Throw", "Dig", "Plant seed", "R"]
    tap(playing, "R")
    assert playing.status == "planted"


def test_any_number_of_keys_can_be_reached(game):
    playing = game(f"""
for letter in "{ascii_lowercase}":
    game.on(letter)(lambda letter=letter: game.say(letter))
""")
    heard = ""
    for _ in range(7):
        assert len(labels(playing)) <= 6
        for label in labels(playing):
            tap(playing, label)
            heard += playing.status * (label != "More…")
    assert heard == ascii_lowercase + "abcde"


def test_in_2d_a_button_chooses_which_click_a_tap_is(game):
    playing = game(CLICKS, SIDE_VIEW)
    for label, outcome in (("Plant seed", "planted"), ("✓ Plant seed", "dug")):
        assert labels(playing) == [label]
        tap(playing, label)
        playing.press("left click")
        assert playing.status == outcome


def test_both_clicks_can_be_made_with_no_mouse(game):
    playing = game(CLICKS)
    for key, outcome in (("enter", "dug"), ("r", "planted")):
        playing.press(key)
        assert playing.status == outcome


def test_the_help_and_the_buttons_know_of_swimming_and_flying_only_where_there_is_some():
    def help_words(playing):
        return str(playing.session.frame().help).lower()

    assert not re.search("swim|fly", help_words(Playing(title_path("blockbound"))))
    valley = Playing(title_path("block_valley"))
    valley.session.start()
    assert "swim" in help_words(valley) and "Down" not in labels(valley)
    tap(valley, "Fly")
    assert "fly down" in help_words(valley) and valley.hud.buttons[-1] == ("Down", "shift")
    assert not re.search("Shift|Space", shown_hud(valley.session.frame(), touch=True).status)


@pytest.mark.parametrize("script", SCRIPTS)
def test_no_lesson_names_a_keyboard_on_a_touch_screen(script):
    hud = Playing(script).hud
    shown = [hud.touch_hint, *(label.touch or label.text for label in hud.labels)]
    assert not re.search("WASD|A and D|Space|Shift|[Cc]lick", " ".join(shown))


def test_a_message_can_have_words_for_touch(game):
    playing = game('game.on("t")(lambda: game.say("Click", 2, touch="Tap"))')
    playing.press("t")
    frame = playing.session.frame()
    assert [shown_hud(frame, touch).status for touch in (False, True)] == ["Click 2", "Tap"]


def test_the_hint_makes_way_for_a_speech_bubble_in_view(game):
    playing = game("""
from blockyard.scene import Mob
game.hud.hint("Keys", touch="Thumbs")
mayor = game.spawn(Mob, (0, 1, 4))
game.on("t")(lambda: mayor.say("Hello"))
""")

    def hints():
        hud = shown_hud(playing.session.frame(), touch=False)
        return hud.hint, hud.touch_hint

    playing.aim_at(0, 2, 4)
    assert hints() == ("Keys", "Thumbs")
    playing.press("t")
    playing.wait(0.1)
    assert hints() == ("", "")
    playing.aim_at(0, 2, -40)
    assert hints() == ("Keys", "Thumbs")


def test_a_typed_question_has_a_way_out_even_from_a_loop(game):
    playing = game("""
@game.on("t")
def gate():
    while (yield game.ask("Password?")) != "swordfish":
        pass
    game.say("Open")
""")
    for answer, status in ((NOT_NOW, ""), ("swordfish", "Open")):
        playing.press("t")
        playing.session.send(Answer(playing.hud.card.number, answer))
        assert (playing.hud.card, playing.status, playing.session.problems) == (None, status, [])


def test_a_game_that_has_ended_opens_at_its_end_card_and_then_its_start_card(tmp_path):
    path = write_scene(tmp_path, f'{MEADOW}\ngame.hud.start_card()\ngame.on("t")(game.lose)')
    first = Playing(path)
    first.session.start()
    first.press("t")
    again = Playing(path, memory=first.session.scene.remember())
    assert not again.session.waiting and again.hud.card.kind == "lose"
    again.session.send(Answer(again.hud.card.number, 0))
    again.wait(0.1)
    assert again.session.waiting and again.hud.card is None
