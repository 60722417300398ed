"""What a check can see and do, and that nothing it or the game does gets out."""

import os
import random
from textwrap import dedent, indent

import pytest

from blockyard.desktop import ursina_app
from blockyard.marking import (
    Lesson,
    find_lesson,
    is_copy_of_answer,
    lesson_named_in,
    marker,
)
from blockyard.marking.marker import mark
from support.scenes import MEADOW, meadow


@pytest.fixture
def marked(tmp_path):
    """`marked(code, check, ...)` adds code to a meadow, and marks it with these checks' bodies."""
    ursina_app.start("none")
    lesson = Lesson("meadow", tmp_path / "meadow")
    lesson.folder.mkdir()
    meadow(lesson.folder, name="starter.py")
    (tmp_path / "pupil").mkdir()

    def run(code, *checks):
        bodies = [indent(dedent(check).strip(), "    ") for check in checks]
        steps = [f'@step("{n}")\ndef check(work):\n{body}\n' for n, body in enumerate(bodies)]
        lesson.checks.write_text("from blockyard.lesson import step\n" + "".join(steps))
        return mark(lesson, meadow(tmp_path / "pupil", code))

    return run


@pytest.fixture
def seen(marked):
    """The value that a check's last line gives, as text."""

    def look(code, check):
        *lines, last = dedent(check).strip().split("\n")
        return marked(code, "\n".join([*lines, f"return repr(({last}))"]))[0].nudge

    return look


BUILDINGS = """
def tower(x, height=4):
    for y in range(1, height + 1):
        world[x, y, 0] = Stone
def unused(height):
    for y in range(9):
        world.ball(Stone, (0, y, 0), 2)
for x in (3, 6):
    tower(x)
for once in [1]:
    world.fill(Stone, (-5, 1, 5), (-3, 2, 7))
[world.line(Stone, (x, 0, 9), (x, 0, 11)) for x in range(2)]
"""


@pytest.mark.parametrize(
    ("check", "value"),
    [
        ("[(it.width, it.height) for it in work.added.groups()]", [(3, 2), (1, 4), (1, 4)]),
        ("[len(layer) for layer in work.added.layers()]", [11, 11, 2, 2]),
        ("len(work.blocks - work.starter.blocks), len(work.blocks.of('Stone'))", (32, 32)),
        ("[len(work.blocks.in_loops(n)) for n in (1, 2, 3)]", [14, 8, 0]),
        ("len(work.blocks.in_function('tower')), len(work.added.in_function())", (8, 8)),
        ("work.added.above(3)[0].line", MEADOW.count("\n") + 4),
        ("work.added.above(9).groups(), work.added.above(9).kinds", ([], [])),
        ("[loop.turns for loop in work.loops]", [8, 2, 2]),
        ("[(f.name, f.times_called) for f in work.functions]", [("tower", 2), ("unused", 0)]),
        (
            "work.functions[0].calls[1], work.functions[0].defaults",
            ({"x": 6, "height": 4}, ["height"]),
        ),
        ("work.uses('line'), work.uses('ball')", (True, False)),
        ("[f.uses('height') for f in work.functions]", [True, False]),
        ("[kind.__name__ for kind in work.classes]", ["Grass", "Stone"]),
        ("was = work.blocks\nwork.call('tower', 9, 7)\n(work.blocks - was).in_loops().height", 7),
    ],
)
def test_a_check_sees_what_was_built_and_how(seen, check, value):
    assert seen(BUILDINGS, check) == repr(value)


RULES = """
SIZE = 2
world.fill(Stone, (5, 1, 5), (5, SIZE, 5))
kept = game.keep(score=0)
game.hud.label("top", lambda: f"Score {kept.score}")
class Cat(Mob):
    parts = [Box("black", size=(8, 8, 8), at=(0, 4, 0))]
game.spawn(Cat, (-8, 1, 3))
@game.on_use(Cat)
def stroke():
    kept.score += 1
    game.say("Purr")
@game.on_step(Stone)
def finish():
    if kept.score:
        game.win("Well done")
@game.on("q")
def quiz():
    game.say((yield game.ask("Name?")))
"""


@pytest.mark.parametrize(
    ("check", "value"),
    [
        ("work.use(work.creatures[0])\nwork.labels, work.said", (["Score 1"], ["Purr"])),
        ("work.touch(work.added[-1])\nwork.won, work.ifs[0].times_false", (False, 1)),
        ("work.use(work.creatures[0])\nwork.touch(work.added[0])\nwork.card", "Well done"),
        ("work.press('q')\nwork.answer('Al')\nwork.said, work.keys", (["Al"], ["q"])),
        ("work.hold('w')\nwork.player.cell.z > 2, work.again().player.cell.z", (True, 0)),
        ("work.again(SIZE=7).added.height, work.variables['SIZE']", (7, 2)),
        ("work.kept, work.kept_forever", ({"score": 0}, {})),
    ],
)
def test_a_check_can_play(seen, check, value):
    assert seen(RULES, check) == repr(value)


def test_no_check_sees_what_another_did(marked):
    changes = ["work.wait(1)", "work.player.position = 3, 1, 3", "work.use(work.creatures[0])"]
    fresh = "return work.player.cell == (0, 1, 0) and work.kept == {'score': 0}"
    marks = marked(RULES, *(check for change in changes for check in (change, fresh)))
    assert [each.done for each in marks] == [False, True] * 3


@pytest.mark.parametrize("code", ["if", "1 / 0", "raise SystemExit", "x = '\0'"])
def test_a_game_that_does_not_load_has_no_step_done(marked, code):
    assert marked(code, "return True", "return True") == [("0", False, ""), ("1", False, "")]


def test_a_broken_check_names_its_line_and_spoils_no_other(marked):
    broken, fine = marked("", "return work.blokcs", "return True")
    assert not broken.done and "meadow/checks.py, line 4: " in broken.nudge
    assert fine.done
    assert "meadow/checks.py, line 4: " in marked("", "return (")[0].nudge


@pytest.mark.parametrize(
    "check", ["work.wait(10**6)", "work.creatures[0].spin()", "while True: pass"]
)
def test_marking_always_ends(marked, monkeypatch, check):
    monkeypatch.setattr(marker, "SECONDS_A_STEP", 0.3)
    code = RULES + "def spin(self):\n    while True: pass\nCat.spin = spin"
    [found] = marked(code, check)
    assert not found.done and ("too long" in found.nudge)


def test_marking_uses_the_pupils_files_and_changes_nothing(marked, tmp_path, capsys, monkeypatch):
    folder = tmp_path / "pupil"
    (folder / "shapes.py").write_text("def read():\n    return open('map1.txt').read()")
    (folder / "map1.txt").write_text("mine")
    monkeypatch.chdir(folder)
    code = """
        import pathlib, shapes
        TEXT = shapes.read()
        print(TEXT)
        pathlib.Path("map1.txt").write_text("lost")
        pathlib.Path(__file__).with_name("new.txt").write_text("new")
    """
    dice = random.getstate()
    assert marked(code, "return work.variables['TEXT'] == 'mine'")[0].done
    assert sorted(os.listdir()) == ["map1.txt", "my_game.py", "shapes.py"]
    assert (folder / "map1.txt").read_text() == "mine"
    assert (random.getstate(), capsys.readouterr()) == (dice, ("", ""))


def test_a_label_names_a_lesson_even_in_broken_code():
    assert lesson_named_in('"""Mine"""\r\n#lesson:  Big bridge \r\nif (') == "Big bridge"
    assert lesson_named_in("x = 1  # Lesson: lesson2") is None
    assert find_lesson("lesson6_3d").answer.name == "answer_3d.py"
    assert find_lesson("../1_variables") is find_lesson(None) is None


def test_a_copy_of_the_answer_is_known_whatever_its_comments():
    lesson = find_lesson("lesson2")
    answer = lesson.answer.read_text(encoding="utf-8")
    assert is_copy_of_answer(lesson, answer.replace("Lesson 2", "By me") + "\n# All my own work")
    assert not is_copy_of_answer(lesson, answer + "\nmine = 1")
    assert not is_copy_of_answer(lesson, "if (")


def test_a_mistake_in_the_starter_is_not_taken_for_the_pupil_s(marked, tmp_path):
    meadow(tmp_path / "meadow", "wrld", name="starter.py")
    [found] = marked("world[0, 1, 0] = Stone", "return bool(work.added)")
    assert found.nudge.startswith(marker.BROKEN_CHECK)
    assert "starter.py has a mistake" in found.nudge
