"""Try a lesson's checks on right and wrong answers. In a test file:

    TestLesson2 = answers_to("lesson2", {
        "A tower": Tries(
            right=[{"range(1, 7)": "range(1, 9)"}, {"for y": "for up", "6, y,": "6, up,"}, ...],
            wrong=[{"range(1, 7)": "range(1)"}, nudged("loop", {LOOP: "world.fill(...)"}), ...],
        ),
    })

An answer is {old: new, ...}: replacements, each everywhere and in turn, on the code as it stands
after that step. {END: "..."} adds lines at the end, and BEFORE is the code before the step, so
{**BEFORE, END: "..."} writes the step afresh. The lesson's own code is tried without being listed.
"""

from functools import cache
from typing import NamedTuple

import pytest

from blockyard.desktop import ursina_app
from blockyard.marking import find_lesson, lesson_named_in
from blockyard.marking.marker import BROKEN_CHECK, mark
from support.lessons import follow

FEWEST = 3
END, _BEFORE, _NUDGE = object(), object(), object()
BEFORE = {_BEFORE: True}


class Tries(NamedTuple):
    right: list
    wrong: list


def nudged(words, changes):
    """A wrong answer whose nudge must have these words in it."""
    return {**changes, _NUDGE: words}


def marks_for(lesson, text, folder, only=None):
    ursina_app.start("none")
    (folder / "pupil.py").write_text(text, encoding="utf-8")
    marks = mark(lesson, folder / "pupil.py", only)
    assert [each.nudge for each in marks if BROKEN_CHECK in each.nudge] == []
    return marks


@cache
def code_by_step(lesson):
    """The code before and after each step, by its title."""
    found, text = {}, lesson.starter.read_text(encoding="utf-8")
    for version in follow(lesson.folder):
        if version.file == lesson.starter.name and version.block.heading != "Challenges":
            title = version.block.heading.partition(". ")[2]
            found[title] = found.get(title, [text])[0], version.text
            text = version.text
    return found


def changed(lesson, title, changes):
    before, after = code_by_step(lesson)[title]
    text = before if _BEFORE in changes else after
    for old, new in changes.items():
        if old is END:
            text += f"\n\n{new}\n"
        elif isinstance(old, str):
            assert old in text, f"{old!r} is not in the code"
            text = text.replace(old, new)
    return text


def answers_to(name, steps):
    """A class of tests. Give it a name that starts with Test."""
    lesson = find_lesson(name)

    def each(which):
        cases = [
            pytest.param(title, changes, id=f"{title} {number}")
            for title, tries in steps.items()
            for number, changes in enumerate(getattr(tries, which), 1)
        ]
        return pytest.mark.parametrize(("title", "changes"), cases)

    class Answers:
        def test_every_step_has_enough_different_answers(self):
            assert list(steps) == lesson.step_titles
            for title, tries in steps.items():
                for answers in tries:
                    texts = {changed(lesson, title, changes) for changes in answers}
                    assert len(texts - {*code_by_step(lesson)[title]}) >= FEWEST, title

        def test_the_starter_has_no_step_done_and_needs_no_nudge(self, tmp_path):
            text = lesson.starter.read_text(encoding="utf-8")
            assert lesson_named_in(text) == name
            assert lesson_named_in(lesson.answer.read_text(encoding="utf-8")) == name
            assert marks_for(lesson, text, tmp_path) == [(title, False, "") for title in steps]

        @pytest.mark.parametrize("title", steps)
        def test_following_the_lesson_ticks_each_step_in_turn(self, title, tmp_path):
            marks = marks_for(lesson, code_by_step(lesson)[title][1], tmp_path)
            done = [each.title for each in marks if each.done]
            assert done == list(steps)[: list(steps).index(title) + 1], marks

        @each("right")
        def test_right(self, title, changes, tmp_path):
            marks = marks_for(lesson, changed(lesson, title, changes), tmp_path, title)
            assert marks == [(title, True, "")]

        @each("wrong")
        def test_wrong(self, title, changes, tmp_path, play):
            [found] = marks_for(lesson, changed(lesson, title, changes), tmp_path, title)
            assert not found.done
            assert changes.get(_NUDGE, "") in found.nudge
            if not found.nudge:  # Code that does not load would fail any check at all.
                assert play(tmp_path / "pupil.py").session.problems == []

    return Answers
