"""Each lesson is whole, and its steps lead from the starter to the answer."""

import re
import shutil
from itertools import chain

import pytest

from blockyard.checking.check import check
from blockyard.desktop import ursina_app
from blockyard.marking import all_lessons
from blockyard.publishing.lesson_pages import read_lesson
from blockyard.publishing.markdown_tree import find_all, text_of
from support.lessons import CHECKOUT, LESSONS, SCRIPTS, blocks_in, follow

TEACHERS_HEADINGS = ["Aims", "Timings", "Usual misconceptions", "Exit questions", "Answers"]
STARTERS = [script for script in SCRIPTS if script.name.startswith("starter")]


def short(path):
    return path.relative_to(CHECKOUT / "lessons").as_posix()


def code_lines(text):
    """Without the docstring, which names the file, and without blank lines."""
    return [line for line in text.split('"""', 2)[2].splitlines() if line]


def steps_for(starter):
    versions = follow(starter.parent)
    return [v.text for v in versions if v.file == starter.name and v.block.heading != "Challenges"]


def test_there_are_seven_lessons_and_the_list_names_each():
    listing = (CHECKOUT / "lessons/README.md").read_text(encoding="utf-8")
    assert [lesson.name[0] for lesson in LESSONS] == list("1234567")
    assert all(f"({lesson.name}/README.md)" in listing for lesson in LESSONS)


@pytest.mark.parametrize("lesson", LESSONS, ids=short)
def test_a_lesson_has_a_goal_a_picture_things_to_see_and_two_challenges(lesson):
    opening, *steps, challenges = (lesson / "README.md").read_text(encoding="utf-8").split("\n## ")
    assert "**Goal:**" in opening
    assert "](picture" in opening
    assert f"--from lesson{lesson.name[0]}\n" in steps[0] and "**Run**" in steps[0]
    for number, step in enumerate([step for step in steps if step[0].isdigit()], start=1):
        assert step.startswith(f"{number}. ")
        assert "**You should see**" in step
    assert re.findall(r"^(\d)\. \*\*", challenges, re.MULTILINE) == ["1", "2"]


@pytest.mark.parametrize("script", SCRIPTS, ids=short)
def test_a_script_passes_the_check_when_copied_on_its_own(script, tmp_path):
    ursina_app.start("none")
    report = check(tmp_path / shutil.copy(script, tmp_path))
    assert (report.problems, report.notices) == ([], [])


@pytest.mark.parametrize("starter", STARTERS, ids=short)
def test_the_steps_end_at_the_answer(starter):
    answer = starter.with_name(starter.name.replace("starter", "answer"))
    assert code_lines(steps_for(starter)[-1]) == code_lines(answer.read_text(encoding="utf-8"))


@pytest.mark.parametrize("starter", STARTERS, ids=short)
def test_each_step_lands_in_the_running_game(starter, tmp_path, play):
    game = play(tmp_path / shutil.copy(starter, tmp_path))
    for text in steps_for(starter):
        before = game.simulation
        game.wait(0.2)
        game.path.write_text(text, encoding="utf-8")
        game.session.reload()
        assert game.session.problems == []
        assert game.simulation is not before


@pytest.mark.parametrize("lesson", LESSONS, ids=short)
def test_a_lesson_asks_for_a_prediction_and_for_the_pupils_own_code(lesson):
    parts = [part for part in all_lessons() if part.folder == lesson]
    by_part = read_lesson(parts).pages
    for part, pages in by_part.items():
        assert [page["check"] for page in pages if "check" in page] == part.step_titles
    notes = (lesson / "teacher.md").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^## (.*)", notes) == TEACHERS_HEADINGS

    tasks = {"lesson-predict": [], "lesson-your-turn": []}
    for page in chain(*by_part.values()):
        for index, block in enumerate(page["body"]):
            if block["tag"] in tasks:
                hidden = next(find_all(page["body"][index:], "lesson-hints"))
                tasks[block["tag"]].append((page["title"], hidden))
    predictions, turns = tasks.values()
    assert predictions and len(turns) >= 2
    for title, hints in turns:
        names = list(map(text_of, find_all([hints], "summary")))
        assert names in [[f"Hint {n}" for n in range(1, last + 1)] for last in (2, 3, 4)]
        answer = [it.code for it in blocks_in(lesson / "teacher.md") if it.heading == title][-1]
        assert answer.strip() not in text_of(hints), title
