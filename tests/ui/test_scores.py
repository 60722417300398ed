"""The table of scores, and announcements."""

import pytest

from core.protocol.hud import Score
from support.hud_plans import PLANS, blockbound
from support.layouts import assert_tidy, every_window, lines_in, widget

RED = (1, 0, 0, 1)
SCORES = (Score(1, "Wilhelmina-Maximilia", RED, "1,000,000"), Score(2, "<red>Bo", RED, "3", True))


@every_window
@pytest.mark.parametrize("make_plan", PLANS[:3])
def test_scores_and_an_announcement_are_tidy(open_ui, make_plan, size, touch):
    ui = open_ui(make_plan()._replace(scores=SCORES), size, touch)
    assert_tidy(ui.boxes(), size)
    assert {"1,000,000", "3"} <= set(lines_in(ui, "scores"))
    ui.show_hud(make_plan()._replace(scores=SCORES, announcement="Bo is It!"))
    assert_tidy(ui.boxes(), size)
    assert lines_in(ui, "announcement") == ["Bo is It!"]
    ui.show_hud(make_plan())
    assert not {"scores", "announcement"} & set(ui.boxes())


def test_new_points_keep_the_widgets_and_a_name_is_only_text(open_ui):
    ui = open_ui(blockbound()._replace(scores=SCORES))
    before = widget(ui, "scores").parts()
    ui.show_hud(blockbound()._replace(scores=(SCORES[0], SCORES[1]._replace(points="4"))))
    assert widget(ui, "scores").parts() == before
    assert lines_in(ui, "scores")[-3:] == ["2", "<red>Bo", "4"]
