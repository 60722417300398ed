import gc
import sys
import weakref
from functools import partial

import pytest

from blockyard.scripting import importer
from core.mistakes.errors import Problem
from core.mistakes.report import describe

HANDLERS = """\
def keep(function):
    return function

@keep
def jump(event):
    pass

class Pig:
    def think():
        pass

def tower():
    yield 1

def notice(report):
    return report("Clipped.")
"""
DATACLASS = """\
from __future__ import annotations
from dataclasses import dataclass
@dataclass
class Tree:
    height: int = 3
"""


def test_a_scene_runs_as_the_main_program(script):
    scene = script("if __name__ == '__main__':\n    here = __file__")
    assert scene.run()["here"] == str(scene.path)


def test_random_numbers_are_the_same_on_every_load(script):
    text = "import random\nx = random.random()"
    assert script(text).run()["x"] == script(text).run()["x"]


def test_a_library_loading_for_the_first_time_takes_no_random_numbers(
    script, tmp_path_factory, monkeypatch
):
    folder = tmp_path_factory.mktemp("site")
    (folder / "dice_library.py").write_text("import random\nrandom.random()")
    monkeypatch.syspath_prepend(folder)
    text = "import random, dice_library\nx = random.random()"
    assert script(text).run()["x"] == script(text).run()["x"]
    del sys.modules["dice_library"]


def test_dataclasses_work_in_scenes_and_helpers(script):
    text = DATACLASS + "import trees\nx = Tree(1).height + trees.Tree().height"
    assert script(text, {"trees.py": DATACLASS}).run()["x"] == 4


def test_wrong_parameters_are_placed_at_the_def(script, problem_of):
    scene = script(HANDLERS)
    names = scene.run()
    problem = problem_of(scene.call, names["jump"])
    assert (problem.line, problem.line_text) == (5, "def jump(event):")
    assert "jump asks for event" in problem.message
    problem = problem_of(scene.call, names["tower"], "e")
    assert (problem.line, problem.message) == (
        12,
        "The game gives tower 1 value, but it takes no values.",
    )
    pig = names["Pig"]()
    for think in (pig.think, lambda: pig.think()):
        problem = problem_of(scene.call, think)
        assert (problem.line, problem.hint) == (9, "Write: def think(self):")


def test_problem_at_finds_functions_methods_generators_and_classes(script):
    scene = script(HANDLERS)
    names = scene.run()
    things = [partial(names["jump"]), names["Pig"]().think, names["tower"](), names["Pig"], print]
    assert [scene.problem_at(thing, "Hm.").line for thing in things] == [5, 9, 12, 8, None]


def test_problem_here_finds_the_running_line(script):
    scene = script(HANDLERS)
    assert scene.call(scene.run()["notice"], scene.problem_here).line == 16
    outside = scene.problem_here("No Game.")
    assert (outside.file, outside.line) == (str(scene.path), None)
    assert outside.hint


def test_closing_lets_go_of_what_the_scene_made(script, problem_of):
    scene = script("import a\nthing = a.Thing()\n1 / 0", {"a.py": "class Thing: pass"})
    problem_of(scene.run)
    made = [weakref.ref(scene.namespaces[0]["thing"]), weakref.ref(scene.namespaces[1]["Thing"])]
    scene.close()
    gc.collect()
    assert [reference() for reference in made] == [None, None]
    assert scene.namespaces == []


@pytest.mark.parametrize("name", ["shapes", "ui", "core", "entities", "worlds", "json"])
def test_a_helper_loads_fresh_and_touches_nothing_global(script, name):
    before, path = sys.modules.get(name), list(sys.path)
    for size in (1, 2):
        scene = script(f"import {name}\nx = {name}.SIZE", {f"{name}.py": f"SIZE = {size}"})
        assert scene.run()["x"] == size
    assert sys.modules.get(name) is before
    assert sys.path == path


@pytest.mark.parametrize("init", [{"kit/__init__.py": ""}, {}])
@pytest.mark.parametrize(
    "text",
    [
        "import kit.walls\nx = kit.walls.HEIGHT",
        "import kit.walls as w\nx = w.HEIGHT",
        "from kit import walls\nx = walls.HEIGHT",
        "from kit.walls import HEIGHT as x",
    ],
)
def test_packages(script, text, init):
    files = {"kit/walls.py": "from .sizes import *\nHEIGHT = ONE + 1", "kit/sizes.py": "ONE = 1"}
    assert script(text, files | init).run()["x"] == 2


def test_a_helper_runs_once_and_may_import_the_scene(script):
    helpers = {"a.py": "from scene import runs\nruns.append(__name__)", "b.py": "import a"}
    assert script("runs = []\nimport a, b", helpers).run()["runs"] == ["a"]


def test_a_scene_or_helper_called_random_can_import_the_real_one(script):
    assert script("import random\nx = random.randint(1, 1)", name="random.py").run()["x"] == 1
    helpers = {"random.py": "from random import randint\nONE = randint(1, 1)"}
    assert script("from random import ONE", helpers).run()["ONE"] == 1


def test_a_plain_folder_does_not_hide_a_real_module(script):
    assert script("from random import randint", {"random/notes.txt": ""}).run()["randint"](1, 1)


@pytest.mark.parametrize("text", ["import random\nrandom.randint", "from random import randint"])
def test_a_helper_that_hides_a_standard_module_is_named(script, problem_of, text):
    assert "Your own random.py hides" in problem_of(script(text, {"random.py": ""}).run).hint


@pytest.mark.parametrize("name", ["blockyard", "ursina"])
def test_a_helper_may_not_take_the_engines_name(script, problem_of, tmp_path, name):
    scene = script(f"\nimport {name}", {f"{name}.py": "x = 1"})
    problem = problem_of(scene.run)
    assert problem.line == 2
    assert "Rename it" in problem.hint
    assert tmp_path / f"{name}.py" in scene.files


def test_a_scene_called_blockyard_gets_the_real_one(script):
    assert "__version__" in script("from blockyard import __version__", name="blockyard.py").run()


@pytest.mark.parametrize("in_checkout", [False, True])
def test_our_own_folders_are_not_on_offer(script, problem_of, monkeypatch, tmp_path, in_checkout):
    files = {"core/__init__.py": "", "core/errors.py": ""} if in_checkout else {}
    monkeypatch.setattr(importer, "CHECKOUT", tmp_path if in_checkout else importer.CHECKOUT)
    problem = problem_of(script("import core.errors", files).run)
    assert problem.message == "There is no module called core."


def test_a_mistake_in_a_helper_is_placed_there(script, problem_of, tmp_path):
    problem = problem_of(script("import a", {"a.py": "x = 1\nif x\n    pass"}).run)
    assert (problem.file, problem.line, problem.line_text) == (str(tmp_path / "a.py"), 2, "if x")


def test_import_errors_between_helpers(script, problem_of):
    assert problem_of(script("from a import towr", {"a.py": "tower = 1"}).run).hint == (
        "Did you mean tower?"
    )
    circle = {"a.py": "import b\nx = 1", "b.py": "from a import x"}
    assert "importing each other" in problem_of(script("import a", circle).run).hint


def test_files_lists_what_was_read_and_what_was_missing(script, problem_of, tmp_path):
    scene = script("import a", {"a.py": "import b"})
    problem_of(scene.run)
    assert scene.files[scene.path] == b"import a"
    assert scene.files[tmp_path / "a.py"] == b"import b"
    assert scene.files[tmp_path / "b.py"] is None


def test_the_report_shows_everything_and_obeys_nothing():
    problem = Problem("a.py", 3, "a < b \x1b[2J\r\u202e\ud800", "Try \u5c71.", "say('\a')")
    assert describe(problem).split("\n") == [
        "Problem in a.py, line 3",
        "    say('\\x07')",
        "  a < b \\x1b[2J\\r\\u202e\\ud800",
        "  Try \u5c71.",
    ]
    assert describe(Problem("a.py", None, "Gone.")) == "Problem in a.py\n  Gone."
