"""Presses and keys become events, and those meant for the world pass through."""

import math

import pytest

from core.protocol.hud import Help
from core.protocol.views import DRIVING
from support.hud_plans import PROBLEM, block_valley, blockbound, cards, paper_blocks
from ui.events import Event, PauseState


def click(ui, name):
    assert ui.press(ui.boxes()[name].center)
    ui.release()
    return ui.events()


def keys(ui, *names):
    for name in names:
        assert ui.key(name)
    return ui.events()


def test_slots_and_buttons_send_their_events_once(open_ui):
    ui = open_ui(blockbound())
    assert click(ui, "slot 3") == [Event("slot", "2")]
    assert click(ui, "button PLACE") == [Event("key", "right click")]
    assert click(ui, "label 0") == []


def test_the_world_gets_what_the_interface_does_not_cover(open_ui):
    ui = open_ui(blockbound())
    ui.effects.tint((0, 0, 1, 0.3))
    assert not ui.press((640, 360)) and not ui.covers((640, 360))
    assert not any(ui.key(name) for name in ("space", "enter", "escape", "1"))
    assert ui.events() == []


def test_the_joystick_follows_the_pointer_until_released(open_ui):
    ui = open_ui(blockbound(), touch=True)
    x, y = ui.boxes()["joystick"].center
    ui.press((x + 1, y))
    assert ui.move == (0, 0)
    ui.hover((x, y - 20))
    assert ui.move == (0, 0.5)
    ui.hover((x + 300, y - 300))
    assert ui.move == pytest.approx((math.sqrt(0.5), math.sqrt(0.5)))
    ui.release()
    assert ui.move == (0, 0)


def test_a_pointer_can_slide_across_the_pad(open_ui):
    ui = open_ui(block_valley(), touch=True)
    ui.press(ui.boxes()["pad up"].center)
    for name, move in {"up": (0, 1), "left": (-1, 0), "down": (0, -1), "right": (1, 0)}.items():
        ui.hover(ui.boxes()[f"pad {name}"].center)
        assert ui.move == move


def test_a_menu_lets_go_of_held_controls(open_ui):
    ui = open_ui(paper_blocks(), touch=True)
    for name, held in (("jump", ((0, 0), True)), ("pad left", ((-1, 0), False))):
        ui.press(ui.boxes()[name].center)
        assert (ui.move, ui.jumping) == held
        ui.show_pause(PauseState(1, True))
        assert (ui.move, ui.jumping) == ((0, 0), False)
        ui.show_pause(None)


@pytest.mark.parametrize("make_plan", [block_valley, paper_blocks])
def test_a_start_card_takes_every_press_and_outlives_a_reload(open_ui, make_plan):
    ui = open_ui(make_plan())
    ui.show_start_card(True)
    ui.show_hud(make_plan())
    assert click(ui, "slot 2") == []
    assert click(ui, "start button") == keys(ui, "enter") == keys(ui, "space") == [Event("start")]
    ui.show_start_card(False)
    assert not ui.covers((640, 360))


def test_the_pause_menu_by_mouse(open_ui):
    ui = open_ui(blockbound())
    ui.show_pause(PauseState(1.0, True))
    for kind in ("resume", "to the start", "help", "inverted look", "sound", "full screen", "quit"):
        assert click(ui, f"{kind} button") == [Event(kind)]
    assert click(ui, "sensitivity +") == [Event("sensitivity", "+")]
    ui.show_pause(PauseState(1.1 + 0.1, False))
    assert {"Mouse sensitivity: 1.2", "Field of view: 66°"} <= set(ui.texts())


def test_the_pause_menu_by_keyboard_keeps_its_place_as_values_change(open_ui):
    ui = open_ui(blockbound())
    ui.show_pause(PauseState(1.0, True))
    assert keys(ui, "down", "tab", "right", "down", "left") == [Event("sensitivity", "-")]
    ui.show_pause(PauseState(0.9, True))
    assert keys(ui, "down", "right", "9", "space") == [
        Event("field of view", "+"),
        Event("screen shake"),
    ]
    assert keys(ui, "escape") == [Event("resume")]


def test_a_side_view_has_no_settings_for_looking(open_ui):
    ui = open_ui(blockbound())
    ui.show_pause(PauseState(1.0, True, looks_around=False))
    assert {"sensitivity", "field of view", "inverted look button"}.isdisjoint(ui.boxes())
    assert {"sound button", "full screen button"} <= set(ui.boxes())


def test_a_finger_alone_reaches_the_menu_and_its_own_help(open_ui):
    ui = open_ui(blockbound(), touch=True)
    assert click(ui, "open menu") == [Event("pause")]
    ui.show_pause(PauseState(1.0, True))
    ui.show_help(Help((("W", "Walk"),), (("Joystick", "Walk"),)))
    assert "Joystick" in ui.texts() and "W" not in ui.texts()
    assert click(ui, "help") == [Event("help")]


def test_starting_over_needs_a_yes(open_ui):
    ui = open_ui(blockbound())
    ui.show_pause(PauseState(1.0, True))
    assert keys(ui, "4", "enter", "enter", "enter", "escape") == []
    assert click(ui, "start over button") == []
    assert click(ui, "confirm button") == [Event("start over")]


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390), (640, 480)])
@pytest.mark.parametrize("looks_around", [False, True])
@pytest.mark.parametrize("extras", [(False, False), (True, False), (True, True)])
def test_a_double_click_cannot_start_over(open_ui, size, looks_around, extras):
    ui = open_ui(blockbound(), size)
    ui.show_pause(PauseState(1.0, True, *extras, looks_around=looks_around))
    button = ui.boxes()["start over button"]
    click(ui, "start over button")
    assert not ui.boxes()["confirm button"].overlaps(button)


def test_the_title_menu_by_mouse_and_keyboard(open_ui):
    ui = open_ui()
    ui.show_menu(cards(30))
    assert keys(ui, "right", "down", "enter") == [Event("play", "game_5")]
    assert click(ui, "card game_2") == keys(ui, "3") == [Event("play", "game_2")]
    assert click(ui, "next page") == []
    assert keys(ui, "1", "0") == [Event("play", "game_8")]
    assert click(ui, "quit button") == [Event("quit")]
    ui.show_menu(None)
    assert ui.boxes() == {}


def test_resume_can_be_pressed_where_a_problem_shares_a_small_window(open_ui):
    ui = open_ui(blockbound(), (844, 390), touch=True)
    ui.show_problem(PROBLEM)
    ui.show_pause(PauseState(1.0, True))
    assert click(ui, "resume button") == [Event("resume")]


def test_a_problem_needs_no_plan(open_ui):
    ui = open_ui()
    ui.show_problem(PROBLEM, more=2)
    wanted = ["my_game.py, line 42", PROBLEM.line_text.strip(), PROBLEM.message, PROBLEM.hint]
    assert ui.texts() == [*wanted, "and 2 more"]


def test_the_newest_three_notices_show_for_a_while(open_ui):
    ui = open_ui()
    for text in ("one", "two", "three", "four", "four"):
        ui.notice(text)
    ui.update(2)
    assert ui.texts() == ["two", "three", "four"]
    ui.update(2)
    assert ui.texts() == []


def test_a_notice_with_no_room_waits_its_turn(open_ui):
    ui = open_ui(size=(400, 70))
    ui.notice("first")
    ui.notice("second")
    assert ui.texts() == ["second"]
    ui.update(4)
    assert ui.texts() == ["first"]


def test_a_flash_fades_and_is_gone(open_ui):
    ui = open_ui()
    ui.effects.flash((1, 0, 0, 1))
    ui.update(0.3)
    assert "flash" in ui.boxes()
    ui.update(0.15)
    assert ui.boxes() == {}


def test_go_stays_down_while_the_one_pointer_steers(open_ui):
    ui = open_ui(blockbound()._replace(view=DRIVING), touch=True)
    click(ui, "pedal Go")
    ui.press(ui.boxes()["pad left"].center)
    assert ui.move == (-1, 1)
    ui.release()
    assert ui.move == (0, 1)
    ui.press(ui.boxes()["pedal Brake"].center)
    assert ui.move == (0, -1)
    ui.release()
    assert ui.move == (0, 0)
