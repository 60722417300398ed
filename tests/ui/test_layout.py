"""Nothing overlaps or is clipped, and each title has the parts that it asks for."""

import pytest

from core.protocol.hud import Label
from support.hud_plans import (
    HELP,
    PLANS,
    PROBLEM,
    block_valley,
    blockbound,
    cards,
    paper_blocks,
)
from support.layouts import assert_tidy, every_window, named
from ui.events import PauseState
from ui.toolkit.rect import Rect


@every_window
@pytest.mark.parametrize("make_plan", PLANS)
def test_a_hud_is_whole_and_tidy(open_ui, make_plan, size, touch):
    plan = make_plan()
    ui = open_ui(plan, size, touch)
    assert_tidy(ui.boxes(), size)
    assert len(named(ui, "label")) == len(plan.labels)
    assert len(named(ui, "slot")) == len(plan.slots)
    assert len(named(ui, "button")) == len(plan.buttons) * (ui.touch or plan.buttons_on_desktop)
    assert ("jump" in ui.boxes()) == ui.touch
    assert ui.texts().count("F1 help") == (not ui.touch)
    assert ("open menu" in ui.boxes()) == ui.touch


@every_window
def test_resizing_gives_the_layout_of_a_fresh_start(open_ui, size, touch):
    ui = open_ui(block_valley(), (901, 503), touch)
    ui.resize(size)
    assert ui.boxes() == open_ui(block_valley(), size, touch).boxes()


@pytest.mark.parametrize("size", [(0, 0), (40, 900), (900, 40), (200, 150), (3840, 2160)])
def test_any_window_size_can_show_everything(open_ui, size):
    for make_plan in PLANS:
        ui = open_ui(make_plan(), size)
        ui.show_start_card(True)
        ui.show_problem(PROBLEM)
        ui.notice("Saved.")
        ui.show_pause(PauseState(1, True))
        ui.show_menu(cards(4))
        assert {"problem", "notice 0", "card game_0"} <= set(ui.boxes())
        ui.show_help(HELP)
        assert "help" in ui.boxes()


def test_only_a_window_shaped_like_a_phone_gets_the_touch_layout(open_ui):
    assert all(open_ui(size=size).touch for size in [(390, 844), (480, 800), (844, 390)])
    assert not any(open_ui(size=size).touch for size in [(683, 768), (640, 480), (512, 700)])


def test_a_plain_title_has_its_hint_beneath_until_a_status_replaces_it(open_ui):
    plan = blockbound()
    ui = open_ui(plan)
    boxes = ui.boxes()
    assert {"BLOCKBOUND", plan.hint, "Blocks: 6885", "BREAK", "PLACE"} <= set(ui.texts())
    assert boxes["hint"].x == boxes["title"].x and boxes["hint"].y >= boxes["title"].bottom
    assert boxes["crosshair"].center == (640, 360)
    ui.show_hud(plan._replace(status="Block broken"))
    assert "Block broken" in ui.texts() and plan.hint not in ui.texts()


def test_the_touch_hint_is_centred_near_the_bottom(open_ui):
    plan = blockbound()
    ui = open_ui(plan, (390, 844))
    assert plan.touch_hint in ui.texts() and plan.hint not in ui.texts()
    x, y = ui.boxes()["hint"].center
    assert x == pytest.approx(195, abs=1) and y > 560


def test_a_title_panel_keeps_still_as_messages_come_and_go(open_ui):
    plan = block_valley()
    ui = open_ui(plan)
    before = ui.boxes()
    assert before["title"].right < before["label 0"].x < before["label 1"].x
    for status in ("", "Block mined.", "very long " * 50):
        ui.show_hud(plan._replace(status=status))
        assert before.items() <= ui.boxes().items()


def test_the_help_panel_is_for_the_desktop_only(open_ui):
    assert "hint" in open_ui(block_valley()).boxes()
    assert "hint" not in open_ui(block_valley(), touch=True).boxes()


def test_a_side_view_lifts_the_chosen_slot_and_draws_a_cursor(open_ui):
    plan = paper_blocks()
    ui = open_ui(plan)
    ui.show_hud(plan._replace(selected=2))
    ui.hover((300, 200))
    boxes = ui.boxes()
    assert boxes["slot 3"].y < boxes["slot 1"].y == boxes["slot 2"].y
    assert boxes["cursor"].center == (300, 200) and "crosshair" not in boxes
    ui.hover(None)
    assert "cursor" not in ui.boxes()


def test_labels_are_live_and_vanish_when_empty(open_ui):
    def saying(text):
        return blockbound()._replace(labels=[Label("top left", text, narrow="1")])

    ui = open_ui(saying("Score: 1"))
    ui.show_hud(saying("Score: 1000"))
    assert "Score: 1000" in ui.texts()
    ui.show_hud(saying(""))
    assert "label 0" not in ui.boxes()
    ui.resize((390, 844))
    assert "1" in ui.texts()


@every_window
@pytest.mark.parametrize("make_plan", PLANS[:3])
def test_a_problem_leaves_the_centre_and_the_controls_free(open_ui, make_plan, size, touch):
    ui = open_ui(make_plan(), size, touch)
    ui.show_problem(PROBLEM, more=2)
    assert_tidy(ui.boxes(), size)
    assert not ui.boxes()["problem"].overlaps(Rect(0, 0, *size).middle(60, 60))
    ui.show_problem(None)
    assert ui.boxes() == open_ui(make_plan(), size, touch).boxes()


@every_window
def test_a_problem_never_hides_the_start_button(open_ui, size, touch):
    ui = open_ui(paper_blocks(), size, touch)
    ui.show_start_card(True)
    ui.show_problem(PROBLEM)
    assert_tidy(named(ui, "problem", "start button"), size)


@every_window
def test_help_and_the_pause_menu_fit(open_ui, size, touch):
    ui = open_ui(None, size, touch)
    ui.show_pause(PauseState(1.0, True, True, True))
    rows = named(ui, "button", "sensitivity ", "field of view ")
    assert len(rows) == 16
    assert_tidy(rows, size)
    ui.show_help(HELP)
    assert_tidy(named(ui, "help"), size)
    assert {text for row in HELP.keys for text in row} <= set(ui.texts())


@every_window
@pytest.mark.parametrize("count", [1, 2, 3, 5, 7, 10, 11, 30])
def test_the_wheel_reaches_every_card_of_a_tidy_menu(open_ui, count, size, touch):
    ui, seen = open_ui(blockbound(), size, touch), set()
    ui.show_menu(cards(count))
    for _ in range(count):
        assert_tidy({name: box for name, box in ui.boxes().items() if name != "menu"}, size)
        seen |= set(named(ui, "card"))
        ui.key("wheel down")
    assert len(seen) == count


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1920, 1080)])
def test_the_titles_and_examples_share_one_page_on_a_laptop(open_ui, size):
    ui = open_ui(blockbound(), size, False)
    ui.show_menu(cards(10))
    assert len(named(ui, "card")) == 10
