"""A game's questions and endings: how they are laid out, and how they are answered."""

import pytest

from core.protocol.hud import Card, Hearts
from support.hud_plans import HELP, PLANS, PROBLEM, blockbound
from support.layouts import assert_tidy, every_window, lines_in, named
from ui.events import Event, PauseState

CHOICE = Card(1, "question", "Will you help me?", ("Yes", "No", "Maybe later"))
TYPED = Card(2, "question", "What is your name?", ())
WORDY = Card(3, "question", "Which way now? " * 12, ("Go down the long dark stairs, " * 2,) * 6)
WIN = Card(4, "win", "You found all the coins.", ("Play again",))
LOSE = Card(5, "lose", "The slimes got you. " * 20, ("Play again",))


def wait(ui, seconds):
    for _ in range(round(seconds * 20)):
        ui.update(0.05)


@pytest.fixture
def open_card(open_ui):
    def open_card(card, seconds=1):
        ui = open_ui(blockbound()._replace(card=card))
        wait(ui, seconds)
        return ui

    return open_card


def keys(ui, *names):
    assert all(map(ui.key, names))
    return ui.events()


@every_window
@pytest.mark.parametrize("card", [CHOICE, TYPED, WORDY, WIN, LOSE], ids=lambda card: card.number)
def test_a_card_is_whole_and_covers_nothing(open_ui, card, size, touch):
    ui = open_ui(None, size, touch)
    for make_plan in PLANS:
        ui.show_hud(make_plan()._replace(card=card, hearts=(Hearts(2, 5),)))
        boxes, inside = ui.boxes(), named(ui, "choice", "answer", "ok button", "leave button")
        assert_tidy({name: boxes[name] for name in boxes.keys() - inside - {"dim"}}, size)
        assert_tidy(inside, size)
        assert all(boxes["card"].contains((box.right, box.bottom)) for box in inside.values())
    assert "…" not in "".join(lines_in(ui, "card"))
    assert {card.text, *card.choices} <= set(ui.texts())


@every_window
@pytest.mark.parametrize("card", [CHOICE, TYPED])
def test_a_question_leaves_the_speaker_in_sight(open_ui, card, size, touch):
    boxes = open_ui(blockbound()._replace(card=card), size, touch).boxes()
    assert boxes["card"].y >= size[1] / 2 and "dim" not in boxes


@every_window
@pytest.mark.parametrize("card", [CHOICE, TYPED, WORDY, WIN, LOSE], ids=lambda card: card.number)
def test_a_problem_can_be_read_beside_a_card(open_ui, card, size, touch):
    ui = open_ui(blockbound()._replace(card=card), size, touch)
    ui.show_problem(PROBLEM)
    assert_tidy(named(ui, "problem", "card"), size)


@pytest.mark.parametrize("size", [(0, 0), (40, 900), (900, 40), (320, 240), (3840, 2160)])
def test_any_window_can_show_any_card(open_ui, size):
    ui = open_ui(None, size)
    for card in (TYPED, WORDY, LOSE):
        ui.show_hud(blockbound()._replace(card=card._replace(text="x\n" * 500), status="y " * 500))
        assert "card" in ui.boxes()


def test_a_choice_is_made_by_key_or_by_pointer(open_card):
    ui = open_card(CHOICE)
    assert keys(ui, "right", "tab", "up", "enter") == [Event("choice", "1")]
    assert keys(ui, "4", "space", "3") == [Event("choice", "2")]
    ui.press(ui.boxes()["choice 1"].center)
    assert ui.events() == [Event("choice", "0")]


def test_arrows_follow_the_rows_and_columns(open_card):
    ui = open_card(CHOICE._replace(choices=tuple("abcd")))
    ui.resize((220, 600))
    assert ui.boxes()["choice 4"].x == ui.boxes()["choice 2"].x
    assert keys(ui, "right", "down", "enter") == [Event("choice", "3")]


@pytest.mark.parametrize("card", [CHOICE, WIN])
def test_presses_meant_for_the_game_answer_nothing(open_card, card):
    ui = open_card(card, seconds=0)
    ui.update(3)  # One slow frame.
    for _ in range(5):
        ui.press(ui.boxes()["choice 1"].center)
        assert keys(ui, "space", "1", "enter") == []
        wait(ui, 0.2)
    wait(ui, 0.3)
    assert keys(ui, "enter") == [Event("choice", "0")]


def test_an_answer_is_typed_and_mended(open_card):
    ui = open_card(TYPED)
    for text in [*"oë  Mx", "backspace", "left", "left", "delete", "home", "Z", "\t", "end", "!"]:
        ui.type(text)
    assert keys(ui, "p", "m", "w", "1", "enter") == [Event("typed", "Zoë M!")]
    for letter in "x" * 300:
        ui.type(letter)
    ui.press(ui.boxes()["ok button"].center)
    assert ui.events() == [Event("typed", "Zoë M!".ljust(200, "x"))]


def test_a_click_in_an_answer_moves_the_caret(open_card):
    ui = open_card(TYPED)
    for letter in "bc":
        ui.type(letter)
    box = ui.boxes()["answer"]
    for x, letter in ((box.x + 3, "a"), (box.right - 3, "d")):
        ui.press((x, box.center[1]))
        ui.release()
        ui.type(letter)
    assert keys(ui, "enter") == [Event("typed", "abcd")]


def test_what_was_typed_outlives_a_pause_help_a_problem_and_a_resize(open_card):
    ui = open_card(TYPED)
    ui.type("a")
    assert not any(ui.key(name) for name in ("escape", "f1", "f5"))
    ui.show_pause(PauseState(1, True))
    ui.type("b")
    assert keys(ui, "enter") == [Event("resume")]
    ui.show_pause(None)
    ui.show_help(HELP)
    ui.type("c")
    ui.show_help(None)
    ui.show_problem(PROBLEM)
    ui.resize((640, 480))
    assert_tidy(named(ui, "problem", "card"), (640, 480))
    assert keys(ui, "enter") == [Event("typed", "a")]


def test_only_a_win_has_confetti_and_it_goes_with_the_card(open_card):
    won, lost = open_card(WIN), open_card(LOSE)
    assert "You win!" in won.texts() and "confetti" in won.boxes()
    assert "Game over" in lost.texts() and "confetti" not in lost.boxes()
    won.show_hud(blockbound())
    assert not named(won, "card", "confetti", "dim") and not won.covers((640, 360))
