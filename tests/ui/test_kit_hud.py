"""Hearts, counts, the prompt and long speeches."""

import numpy as np
import pytest

from core.protocol.hud import ActionButton, Bar, Hearts, Label
from support.hud_plans import PLANS, blockbound
from support.layouts import assert_tidy, every_window, lines_in, widget
from ui.events import Event
from ui.toolkit.emblems import heart_row

TALK = ActionButton("Talk", "e")
SPEECH = ("The key lies under the old oak, past the mill and over the river. " * 16)[:1000]


def words_of(ui, name):
    return " ".join(lines_in(ui, name)).split()


@every_window
@pytest.mark.parametrize("make_plan", PLANS)
def test_three_long_rows_of_hearts_counts_and_a_prompt_are_tidy(open_ui, make_plan, size, touch):
    plan = make_plan()
    slots = [slot._replace(amount=10**n - 1) for n, slot in enumerate(plan.slots)]
    plan = plan._replace(hearts=(Hearts(7.5, 20),) * 3, prompt=TALK, slots=slots)
    ui = open_ui(plan, size, touch)
    assert_tidy(ui.boxes(), size)
    assert {"hearts", "prompt"} <= set(ui.boxes())
    assert {"Talk", "0", "9", "99"} <= set(ui.texts())


def test_hearts_fill_by_halves_from_the_left():
    pixels = np.asarray(heart_row(1.5, 3, 28))
    assert [pixels[14, x, 0] > 200 for x in (10, 18, 38, 46, 66, 74)] == [1, 1, 1, 0, 0, 0]


def test_an_empty_slot_is_dimmed(open_ui):
    def opacity(amount):
        plan = blockbound()
        ui = open_ui(plan._replace(slots=[plan.slots[1]._replace(amount=amount)]))
        return widget(ui, "slot 1").parts()[0].alpha

    assert opacity(0) < 0.4 and opacity(1) == opacity(None) == 1


def test_a_prompt_names_its_key_or_is_a_button(open_ui):
    plan = blockbound()._replace(prompt=TALK)
    assert words_of(open_ui(plan), "prompt") == ["E", "Talk"]
    ui = open_ui(plan, touch=True)
    assert ui.press(ui.boxes()["prompt"].center)
    assert ui.events() == [Event("key", "e")]


@every_window
@pytest.mark.parametrize("make_plan", PLANS[:3])
@pytest.mark.parametrize("letters", [200, 1000])
def test_a_long_speech_is_shown_whole(open_ui, make_plan, letters, size, touch):
    ui = open_ui(make_plan(), size, touch)
    before = ui.boxes()
    ui.show_hud(make_plan()._replace(status=SPEECH[:letters]))
    assert words_of(ui, "status") == SPEECH[:letters].split()
    assert_tidy(ui.boxes(), size)
    ui.show_hud(make_plan())
    assert ui.boxes() == before


@every_window
def test_bars_are_tidy_and_filled_from_the_left(open_ui, size, touch):
    bars = tuple(Bar(full, "Fuel", (1, 0.5, 0, 1)) for full in (0.5, 0))
    ui = open_ui(blockbound()._replace(bars=bars), size, touch)
    boxes = ui.boxes()
    well, strip = boxes["bar 0"], boxes.pop("bar 0 strip")
    assert_tidy(boxes, size)
    assert strip.right == pytest.approx(well.center[0], abs=2) and "bar 1 strip" not in boxes


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (640, 360)])
@pytest.mark.parametrize("style", ["plain", "panel", "none"])
def test_a_wide_top_label_stays_at_the_top(open_ui, style, size):
    labels = Label("top", SPEECH[:70]), Label("top right", "Lap 1"), Label("top left", "Coins: 3")
    plan = blockbound()._replace(title_style=style, hint=SPEECH[:110], labels=labels)
    boxes = open_ui(plan, size).boxes()
    assert_tidy(boxes, size)
    assert boxes["label 0"].y == boxes["label 1"].y
