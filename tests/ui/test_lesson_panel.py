"""The panel of a lesson's ticks."""

from core.mistakes.errors import Problem
from core.protocol.marks import Mark
from support.hud_plans import blockbound
from support.layouts import assert_tidy, every_window, lines_in

MARKS = [Mark("Dig", True), Mark("Build", False, "<red>Try a loop."), Mark("Fly", False, "Later.")]


@every_window
def test_it_shows_the_next_nudge_and_covers_nothing(open_ui, size, touch):
    ui = open_ui(blockbound(), size, touch)
    before = ui.boxes()
    ui.show_marks(MARKS)
    assert {"1 of 3", "Build", "<red>Try a loop."} <= set(lines_in(ui, "lesson"))
    assert "Later." not in ui.texts()
    assert ("Fly" in ui.texts()) == (size == (1280, 720))
    assert before.items() <= ui.boxes().items()
    assert_tidy(ui.boxes(), size)
    assert not ui.covers(ui.boxes()["lesson"].center)
    ui.show_problem(Problem("game.py", 3, "Oh dear.", "Try again.", "x ="))
    boxes = ui.boxes()
    assert not ("lesson" in boxes and boxes["lesson"].overlaps(boxes["problem"]))


def test_a_cheer_passes_and_a_finished_lesson_takes_one_line(open_ui):
    ui = open_ui(blockbound())
    ui.show_marks(MARKS, newly_done=MARKS[:1])
    assert "Well done!" in ui.texts() and "confetti" not in ui.boxes()
    finished = [Mark(mark.title, True) for mark in MARKS]
    ui.show_marks(finished, newly_done=finished[1:])
    assert "confetti" in ui.boxes()
    ui.update(6)
    assert lines_in(ui, "lesson") == ["Every step done!", "3 of 3"]
    ui.show_marks(())
    assert "lesson" not in ui.boxes()
