"""A pupil follows a lesson in a real window."""

import shutil

import pytest

from support.lessons import LESSONS, after_step
from support.probe import launch

pytestmark = pytest.mark.window


def test_ticks_follow_each_save_and_outlast_a_mistake(desktop, tmp_path):
    scene, sloping = tmp_path / "hills.py", after_step(LESSONS[5], 1)
    scene.write_text(sloping.replace("# Lesson:", "#"), encoding="utf-8")
    own = shutil.copytree(LESSONS[6], tmp_path / "castles")
    starter = own / "starter.py"
    starter.write_text(starter.read_text("utf-8").replace(": lesson7", ": castles"), "utf-8")
    game = launch(desktop, "--game", scene, "--lessons", own, "--size", "1000x600", "--mute")
    assert not game.ask("'lesson' in boxes")

    scene.write_text(sloping.replace("10 + x / 2", "25"), encoding="utf-8")
    game.until("'0 of 3' in texts and any('still flat' in text for text in texts)")
    scene.write_text(sloping, encoding="utf-8")
    game.until("'1 of 3' in texts and 'Well done!' in texts")

    scene.write_text(sloping.replace("x / 2", "x /"), encoding="utf-8")
    game.until("'problem' in boxes and 'Well done!' not in texts")
    assert game.ask("'1 of 3' in texts and not boxes['lesson'].overlaps(boxes['problem'])")

    scene.write_text(sloping.replace("lesson6", "castles"), encoding="utf-8")
    game.until("'A goal' in texts")
    scene.write_text(sloping.replace("lesson6", "lesson66"), encoding="utf-8")
    game.until("'lesson' not in boxes and any('no lesson called lesson66' in it for it in texts)")
