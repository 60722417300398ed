"""Any text can be shown, as text, inside the room it is given."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.mistakes.errors import Problem
from core.protocol.hud import Help, Label
from core.protocol.inside import Inside, Line, PrintedLine, Value
from support.hud_plans import block_valley
from ui.toolkit.fonts import Font, text_width, wrap

BODY = Font(15)
FONTS = [BODY, Font(13, mono=True), Font(26, bold=True, spacing=4)]
AWKWARD = [
    "a < b",
    "<module>",
    "<scale:big>",
    "é ⬆ 山田 😀",
    "\ud800",
    "\x01x\x01\x02\0",
    "x" * 10**5,
]


@given(st.text(st.characters()), st.sampled_from(FONTS), st.integers(70, 400), st.integers(1, 5))
def test_wrapped_text_stays_in_its_room(text, font, width, most_lines):
    lines = wrap(text, font, width, most_lines)
    assert 1 <= len(lines) <= most_lines
    assert all(text_width(line, font) <= width for line in lines)


@given(st.text("abW /", max_size=90), st.integers(40, 300))
def test_wrapping_loses_nothing_but_spaces(text, width):
    assert "".join(wrap(text, BODY, width, 100)).replace(" ", "") == text.replace(" ", "")


def test_text_that_is_too_long_ends_in_an_ellipsis():
    assert wrap("word " * 40, BODY, 100, 1)[0].endswith("…")
    assert wrap("word " * 40, BODY, 100, 2)[1].endswith("…")


def test_lists_and_paths_break_at_their_joints():
    assert wrap("Space jump · E mode", BODY, 110, 3) == ("Space jump", "E mode")
    assert wrap("/home/pupil/pictures", BODY, 110, 3) == ("/home/pupil/", "pictures")


def test_what_is_no_letter_becomes_a_question_mark():
    assert wrap("<b> e\u0301 ⬆ \ud800\x01", BODY, 500, 1) == ("<b> é ⬆ ??",)


@pytest.mark.parametrize("text", AWKWARD, ids=range(len(AWKWARD)))
def test_awkward_text_is_shown_in_silence(open_ui, capfd, text):
    plan = block_valley()._replace(title=text, status=text, hint=text, labels=[Label("top", text)])
    ui = open_ui(plan)
    assert ui.texts().count(text) == 4
    ui.notice(text)
    printed = (PrintedLine(text, Line(text, 1), 2),)
    ui.show_inside(Inside(text, text, True, kept=(Value(text, text),), printed=printed))
    ui.show_problem(Problem(text, 1, text, text, text))
    ui.show_help(Help(((text, text),), ((text, text),)))
    assert all(box.right <= 1280 and box.bottom <= 720 for box in ui.boxes().values())
    assert capfd.readouterr() == ("", "")
