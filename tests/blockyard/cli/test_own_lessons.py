"""A teacher adds a lesson as a folder. The one here is the manual's example."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from blockyard.cli import main
from blockyard.marking import find_lesson
from blockyard.publishing.catalogue import catalogue_files
from blockyard.publishing.markdown_tree import find_all, text_of
from blockyard.publishing.teacher_notes import teacher_notes
from support.lessons import write_the_manuals_lesson
from support.marking import marks_for

PLANK = "world[0, 3, 1] = Plank"
NEW = ["--new", "mine.py", "--from", "bridge", "--lessons", "lessons"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_the_manuals_lesson(tmp_path / "lessons/bridge")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_pupil_starts_it_and_is_marked(folder, tmp_path, capsys):
    assert main(NEW) == 0
    assert str(folder / "README.md") in capsys.readouterr().out
    lesson, starter = find_lesson("bridge", [folder]), Path("mine.py").read_text()

    def marks(planks, more=""):
        found = marks_for(lesson, starter.replace(PLANK, planks) + more, tmp_path)
        return [each.nudge[:14] or each.done for each in found]

    assert marks(PLANK) == [False, False]
    assert marks("for z in range(5): world[0, 3, z] = Plank") == ["Your bridge do", False]
    assert marks("world.line(Plank, (0, 3, 1), (0, 3, 10))") == ["You can cross!", False]
    praise = '@game.on("q")\ndef praise(): game.say("Well done")'
    assert marks("for z in range(11): world[2, 3, z] = Plank", praise) == [True, True]


def test_the_site_has_it_without_its_secrets(folder):
    (folder / "answer.py").write_text("secret = 1")
    (folder / "teacher.md").write_text("# For the teacher\n\nA secret")
    Image.new("RGB", (8, 8)).save(folder / "my plan.jpg")
    edit(folder / "README.md", "## Play\n", "## Play\n![A plan](my%20plan.jpg)\n")
    files = catalogue_files([folder.parent])
    entry = json.loads(files["catalogue.json"])["lessons"][-1]
    assert b"secret =" not in files["catalogue.json"] and "secret" not in str(entry)
    assert (entry["title"], entry["blurb"]) == ("The bridge", "Get across the gap.")
    assert entry["picture"] is None
    notes = teacher_notes([folder])[-1]
    assert (notes["title"], text_of(notes["body"][0])) == ("The bridge", "A secret")
    _, play, build, _ = entry["lesson"]
    assert ("check" in play, build["check"]) == (False, "Build a bridge")
    assert next(find_all(play["body"], "img"))["target"] in files
    assert [block["tag"] for block in build["body"]] == ["lesson-your-turn", "lesson-hints"]
    assert list(map(text_of, find_all(build["body"], "summary"))) == ["Hint 1", "Hint 2"]


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("starter.py", "# Lesson: bridge", "", "# Lesson: bridge"),
        ("starter.py", "Lesson: bridge", "Lesson: lesson2", "# Lesson: bridge"),
        ("starter.py", PLANK, "if", "starter.py has a mistake on line 14"),
        ("checks.py", "def bridge(", "def bridge((", "checks.py, line 4"),
        ("checks.py", "Work, step", "Work", "checks.py, line 3"),
        ("checks.py", '@step("Say well done")', "@step", "step needs the words of a heading"),
        ("checks.py", '@step("Say well done")', "", 'no check for the step "Say well done"'),
        ("checks.py", "a bridge", "the bridge", 'In its place is one for "Build the bridge"'),
        ("README.md", "## 2. Say", "## Say", "add a heading: ## 2. Say well done"),
        ("README.md", "Say well done", "Build a bridge", 'two steps called "Build a bridge"'),
        ("README.md", "\n## ", "\n### ", "has no step"),
        ("README.md", "# The bridge", "The bridge", "does not start with a title"),
        ("README.md", "wide.\n\n</details>", "wide.", 'never closes "Find out"'),
        ("README.md", "<details><summary>Hint 1</summary>", "", "closes nothing"),
        ("README.md", "## Play", "## Play\n![](plan.png)", "plan.png is not in the lesson's"),
        ("README.md", "## Play", "## Play\n![](checks.py)", "cannot be read as a picture"),
    ],
)
def test_a_mistake_in_a_file_is_named(folder, capsys, file, old, new, words):
    edit(folder / file, old, new)
    assert main(NEW) == 2
    said = capsys.readouterr().err
    assert words in said and str(folder) in said


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("lessons", "elsewhere", "There is no folder of lessons"),
        ("lessons/bridge", "bridge", "There is no lesson in"),
        ("lessons/bridge", "lessons/big bridge", "such as big_bridge"),
        ("lessons/bridge", "lessons/lesson2", "Another lesson or game is called lesson2"),
        ("lessons/bridge/README.md", "lessons/bridge/readme.txt", "It has no README.md"),
        ("lessons/bridge/starter.py", "lessons/bridge/start.py", "It has no starter.py"),
        ("lessons/bridge/checks.py", "lessons/bridge/check.py", "It has no checks.py"),
    ],
)
def test_a_wrong_name_is_named(capsys, old, new, words):
    shutil.move(old, new)
    assert main(NEW) == 2
    assert words in capsys.readouterr().err


def test_a_class_looks_in_its_own_folder(folder, tmp_path, capsys):
    (folder / "checks.py").unlink()
    assert main(["--class", str(tmp_path)]) == 2
    assert "It has no checks.py" in capsys.readouterr().err
