"""`--check` and `--csv` on the work of a class that followed a lesson."""

import csv
import json

import pytest

from blockyard.cli import main
from blockyard.cli.check_lesson import SAME_AS_ANSWER
from blockyard.cli.hand_ins import lessons_of_the_class
from blockyard.storage.pack_file import write_pack
from core.saves.pack import Pack
from support.command import CRASH, STARTER, run

pytestmark = pytest.mark.one_python

START = f"# Lesson: signs\n{STARTER}"
NAMED = START.replace('Game("My game"', 'Game("Café"')
ANSWER = f"{NAMED}world.fill(Brick, (9, 1, 9), (9, 30, 9))\n"
CHECKS = """
from blockyard.lesson import step

@step("A name")
def name(work):
    return work.title != "My game"

@step("A mast")
def mast(work):
    return any(each.height > 20 for each in work.blocks.above(0).groups()) or "Higher!"
"""


@pytest.fixture
def year8(tmp_path):
    """A folder as --class leaves it, with a lesson of the teacher's own."""
    folder = tmp_path / "year8"
    lesson = folder / "lessons/signs"
    lesson.mkdir(parents=True)
    (folder / ".class").touch()
    for name, text in {"starter": START, "answer": ANSWER, "checks": CHECKS}.items():
        (lesson / f"{name}.py").write_text(text, encoding="utf-8")
    return folder


def hand_in(path, text):
    write_pack(Pack("game.py", {"game.py": text.encode()}), path)
    return path


def test_a_class_gets_its_steps_and_a_table(year8, tmp_path):
    hand_in(year8 / "Ada/Signs.zip", f"{ANSWER}# All my own work.")
    hand_in(year8 / "Ben/Signs.zip", NAMED)
    hand_in(year8 / "Ben/Deleted/Old.zip", NAMED)
    hand_in(year8 / "Handed in/Ben/Signs.zip", NAMED)
    hand_in(year8 / "Cy/Signs.zip", f"{NAMED}{CRASH}")
    hand_in(
        year8 / "Zoë/Signs.zip",
        f"exec(open({str(year8 / 'lessons/signs/answer.py')!r}).read())\n{START}",
    )

    result = run("--check", "year8", "--csv", "marks", cwd=tmp_path)

    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert lines[:3] == [
        "1 Ada/Signs.zip 2 of 2 signs is finished",
        f"note {SAME_AS_ANSWER}",
        "2 Ben/Signs.zip 1 of 2 signs is not finished. To do: A mast",
    ]
    assert lines[-1] == "1 of 4 fine, 1 not finished."
    _, *rows = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [[row[0], *row[2:7], row[8]] for row in rows] == [
        ["Ada", "signs", "2", "2", "yes", "yes", SAME_AS_ANSWER],
        ["Ben", "signs", "1", "2", "yes", "no", ""],
        ["Cy", "signs", "0", "2", "no", "no", ""],
        ["Zoë", "signs", "0", "2", "no", "no", ""],
    ]
    assert "crash" in rows[2][7] and "may not read" in rows[3][7]


def test_one_pack_gets_each_step_and_its_nudge(year8, tmp_path):
    result = run("--check", hand_in(year8 / "Handed in/Ben/Signs.zip", NAMED), cwd=tmp_path)
    first, *_, total, one, two, nudge = (" ".join(it.split()) for it in result.stdout.splitlines())
    assert first == "Café runs, but its lesson is not finished."
    assert [total, one, two, nudge] == [
        "signs: 1 of 2 steps done.",
        "done 1. A name",
        "not yet 2. A mast",
        "Higher!",
    ]


def test_a_script_that_does_not_load_still_has_its_steps_in_json(year8, tmp_path):
    (year8 / "sam.py").write_text(f"{ANSWER}x = (", encoding="utf-8")
    report = json.loads(run("--check", year8 / "sam.py", "--json", cwd=tmp_path).stdout)
    assert (report["ok"], report["lesson"]) == (False, "signs")
    assert report["steps"] == [{"title": title, "done": False} for title in ("A name", "A mast")]


def test_lessons_in_any_other_folder_could_be_a_pupils(year8):
    assert lessons_of_the_class(year8) == [year8 / "lessons"]
    (year8 / ".class").unlink()
    assert lessons_of_the_class(year8) == []


def test_the_teachers_own_mark_book_is_not_written_over(year8, capsys):
    (book := year8 / "marks.csv").write_text("Name,Spelling test")
    assert main(["--check", str(year8), "--csv", str(book)]) == 1
    assert "left as it is" in capsys.readouterr().err and book.read_text() == "Name,Spelling test"
