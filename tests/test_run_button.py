"""`python my_game.py`, and an editor's Run button."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from blockyard.run_button import is_a_scene
from blockyard.storage.open_window import OpenWindow
from support.command import STARTER, write_game
from support.desktop import CHECKOUT, wait_until

EDITOR = CHECKOUT / "tests/support/editor.py"
INSTALLED = {"PYTHONPATH": str(CHECKOUT)}
NOTE_PROCESS = "import os, pathlib; pathlib.Path('process').write_text(str(os.getpid()))"
COUNT_RUNS = "print('ran', file=open('runs.txt', 'a'), flush=True)"


def python(*arguments, cwd, typed=""):
    variables = {**os.environ, **INSTALLED, "DISPLAY": ""}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=cwd, env=variables, input=typed, capture_output=True, text=True, timeout=120
    )


@pytest.mark.parametrize(
    ("start", "first"),
    [
        (["mine.py"], "from ursina import Entity"),
        (["-m", "mine"], "import blockyard.scene"),
        (["-c", "import runpy; runpy.run_path('mine.py', run_name='__main__')"], "import helper"),
    ],
    ids=["file", "module", "runpy"],
)
def test_a_scene_is_handed_over_with_its_flags_and_its_mistakes(start, first, tmp_path):
    (tmp_path / "helper.py").write_text("from blockyard.scene import Voxel")
    (tmp_path / "mine.py").write_text(f"{first}\n{STARTER}{COUNT_RUNS}\nwrold.count()\n")
    result = python(*start, "--check", "--json", cwd=tmp_path)
    (problem,) = json.loads(result.stdout[result.stdout.index("{") :])["problems"]
    assert result.returncode == 1 and "wrold" in problem["message"]
    assert (tmp_path / "runs.txt").read_text() == "ran\n"


@pytest.mark.parametrize("start", [["tool.py"], ["-"], ["-c", "import tool"]], ids=str)
def test_a_tool_or_a_prompt_only_imports(start, tmp_path):
    code = "from blockyard.scene import Game\nprint(Game.__name__)\n"
    (tmp_path / "tool.py").write_text(code)
    result = python(*start, cwd=tmp_path, typed=code)
    assert (result.returncode, result.stdout, result.stderr) == (0, "Game\n", "")


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("import math, blocks, level", True),
        ("from blockyard.scene import *\nworld = World()\nGmae()", True),
        ("import blocks", False),
        ("import unittest\nimport level", False),
        ("from blockyard.session.session import Session\nTEXT = 'Game()'", False),
    ],
)
def test_a_scene_is_told_from_a_test_or_a_tool(program, expected, tmp_path):
    (tmp_path / "blocks.py").write_text("import program\nfrom blockyard.scene import Voxel")
    (tmp_path / "level.py").write_text("import blockyard.scene as s\ns.Game('Mine')")
    (tmp_path / "program.py").write_text(program)
    assert is_a_scene(tmp_path / "program.py") == expected


def test_a_run_takes_the_place_of_a_window_that_was_closing(tmp_path, capsys):
    closing, next_run = OpenWindow(tmp_path / "mine.py"), OpenWindow(tmp_path / "mine.py")
    assert closing.claim()
    with ThreadPoolExecutor() as pool:
        reloaded = pool.submit(next_run.reload_another)
        wait_until(lambda: "already open" in capsys.readouterr().err)
        closing.release()
        assert not reloaded.result()
    assert not closing.claim()
    next_run.release()


@pytest.mark.window
def test_the_window_outlives_an_editors_run_and_the_next_one_reloads_it(desktop, tmp_path):
    scene = write_game(tmp_path / "mine.py", f"{NOTE_PROCESS}\nprint('Loaded')")
    (tmp_path / "random.py").write_text("raise SystemExit('old homework')")
    first = desktop.launch(scene, command=[sys.executable, EDITOR], env=INSTALLED)
    try:
        first.wait_until(lambda: "Playing" in first.output())
        assert first.output().count("Loaded") == 1
        first.process.kill()  # As IDLE does.
        from_a_terminal = python(scene, cwd=tmp_path)
        assert from_a_terminal.returncode == 0 and "already open" in from_a_terminal.stderr
        again = subprocess.Popen(
            [sys.executable, EDITOR, scene],
            env=desktop.environment(INSTALLED),
            stdout=subprocess.PIPE,
            text=True,
        )
        said = [again.stdout.readline() for _ in range(3)]
        assert "already open" in said[0] and said[2] == "Loaded\n"
    finally:
        os.kill(int((desktop.folder / "process").read_text()), signal.SIGTERM)
    assert again.communicate(timeout=60)[0].endswith("The editor is still here: 0\n")
