"""A zoomed interface fits its window, and is clicked where it is drawn."""

import pytest

from blockyard.cli.arguments import parse
from blockyard.desktop.app import usual_size
from support.hud_plans import PLANS, blockbound
from support.layouts import assert_tidy
from ui.events import Event, PauseState


@pytest.mark.parametrize("zoom", [1.25, 1.5, 2, 3])
def test_clicks_land_on_what_is_drawn(open_ui, zoom):
    ui = open_ui(blockbound(), (1920, 1080))
    usual = ui.boxes()["slot 2"]
    ui.resize((1920, 1080), zoom)
    slot = ui.boxes()["slot 2"]
    assert slot.width == pytest.approx(usual.width * zoom, abs=1) and not ui.touch
    assert ui.press((slot.x + 1, slot.y + 1)) and not ui.covers((slot.x + 1, slot.y - 2))
    ui.show_pause(PauseState(1, True))
    ui.press(ui.boxes()["zoom +"].center)
    assert ui.events() == [Event("slot", "1"), Event("zoom", "+")]


@pytest.mark.parametrize(("size", "most"), [((1280, 720), 2), ((1024, 768), 2), ((683, 768), 1.25)])
@pytest.mark.parametrize("make_plan", PLANS[:3])
def test_a_zoom_is_limited_so_that_everything_fits(open_ui, make_plan, size, most):
    ui = open_ui(make_plan(), size)
    usual = set(ui.boxes())
    ui.resize(size, 4)
    assert ui.zoom == most and not ui.touch and set(ui.boxes()) == usual
    assert_tidy(ui.boxes(), size)
    ui.show_pause(PauseState(1, True, has_history=True, has_saved_values=True))
    assert_tidy({"menu": ui.boxes()["pause menu"]}, size)


def test_the_first_window_follows_the_displays_scaling():
    assert usual_size((1366, 768), 1) == (1280, 720)
    assert usual_size((3840, 2160), 2) == (2560, 1440)
    assert usual_size((1920, 1080), 1.5) == (1860, 930)


@pytest.mark.parametrize("text", ["1.5", "1,5", "150%", "1.5x"])
def test_a_zoom_is_read_as_people_write_it(text):
    assert parse(["--zoom", text]).zoom == 1.5


@pytest.mark.parametrize("text", ["0", "-1", "5", "150", "nan", "big", ""])
def test_a_bad_zoom_is_explained(text, capsys):
    with pytest.raises(SystemExit):
        parse(["--zoom", text])
    assert "Give a number from 1 to 4" in capsys.readouterr().err
