"""However a helper is imported, it is fresh, guarded, watched and its own load's."""

import sys

import pytest

from blockyard.scripting.script import Script

WAYS = [
    "import importlib\nkit = importlib.import_module('kit')",
    "import sys\nsys.path.append('lib')\nimport far as kit",
    "import importlib.util as u, pathlib\n"
    "spec = u.spec_from_file_location('kit', pathlib.Path(__file__).with_name('kit.py'))\n"
    "kit = u.module_from_spec(spec)\nspec.loader.exec_module(kit)",
]
ROUND_TRIP = """\
import pickle, kit
class Score: pass
def same():
    return pickle.loads(pickle.dumps([Score, kit.Bag])) == [Score, kit.Bag]
"""


@pytest.mark.parametrize("way", WAYS)
def test_a_helper_is_fresh_and_watched(script, way):
    for text in ("N = 1", "N = 2"):
        scene = script(way, {"kit.py": text, "lib/far.py": text})
        assert f"N = {scene.run()['kit'].N}" == text
        assert text.encode() in scene.files.values()
    assert not {"kit", "far"} & set(sys.modules)


@pytest.mark.parametrize("way", WAYS)
def test_a_helper_is_guarded(script, problem_of, monkeypatch, way):
    monkeypatch.setattr(Script, "load_seconds", 0.2)
    text = "\nwhile True: pass"
    problem = problem_of(script(way, {"kit.py": text, "lib/far.py": text}).run)
    assert problem.line_text == "while True: pass"
    assert not {"kit", "far"} & set(sys.modules)


def test_two_loads_are_each_main_in_their_turn(script):
    scenes = [script(ROUND_TRIP, {"kit.py": "class Bag: pass"}) for _ in range(2)]
    old, new = [scene.run()["same"] for scene in scenes]
    assert scenes[0].call(old)
    scenes[0].close()
    assert scenes[1].call(new)


def test_a_coding_line_is_obeyed(script):
    text = "# -*- coding: cp1251 -*-\nword = 'мир'"
    assert script(text.encode("cp1251")).run()["word"] == "мир"
