"""A game knows nothing of what draws it: with no engine at all, it plays exactly the same."""

import json
import subprocess
import sys

import pytest

from blockyard.desktop import ursina_app
from support import replay
from support.desktop import CHECKOUT
from support.lessons import SCRIPTS
from support.scenes import meadow

SCENES = sorted([*CHECKOUT.glob("worlds/**/*.py"), *SCRIPTS])


def without_engine(*scenes):
    command = [sys.executable, "-P", replay.__file__, *scenes]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_every_title_and_lesson_plays_the_same_with_no_engine():
    ursina_app.start("none")
    endings = without_engine(*SCENES)
    assert endings == {str(scene): replay.replay(scene) for scene in SCENES}
    assert all(ending["moved"] and not ending["problems"] for ending in endings.values())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Grass(position=(0, 3, 0))", "only on the desktop"),
        ("from ursina import Entity", "only on the desktop"),
        ("import panda3d.core", "only on the desktop"),
    ],
)
def test_what_needs_the_engine_is_told_where_it_plays(tmp_path, line, message):
    scene = meadow(tmp_path, f"@game.every(0)\ndef rule():\n    {line}\n")
    [problem] = without_engine(scene)[str(scene)]["problems"]
    assert message in problem


def test_a_creature_turns_and_switches_off_the_same_with_no_engine(tmp_path):
    more = """
        class Top(Mob):
            def think(self):
                self.rotation_y = 90

        game.spawn(Top, (5, 1, 5))
        game.spawn(Top, (8, 1, 8)).enabled = False
    """
    scene = meadow(tmp_path, more)
    ursina_app.start("none")
    [[*_, heading]] = without_engine(scene)[str(scene)]["creatures"]
    assert heading == 90 == pytest.approx(replay.replay(scene)["creatures"][0][-1])


def test_a_heading_that_is_first_read_late_is_right_with_no_engine(tmp_path):
    more = """
        class Compass(Mob):
            def think(self):
                yield self.turn(90)
                yield 0.1
                self.position = self.rotation_y / 10, 1, 5
                yield 100

        game.spawn(Compass, (5, 1, 5))
    """
    scene = meadow(tmp_path, more)
    [[x, *_]] = without_engine(scene)[str(scene)]["creatures"]
    assert x == 9
