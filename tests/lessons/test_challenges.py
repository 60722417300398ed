"""A pupil who goes on to a lesson's challenges loses no tick."""

import pytest

from blockyard.marking import find_lesson
from support.marking import END, changed, marks_for

TOMB = """
for y in range(1, LAYERS - 2):
    size = LAYERS - y - 3
    world.fill(None, (-size, y, 26 - size), (size, y, 26 + size))
world.fill(None, (0, 1, 14), (0, 2, 26))
world[0, 1, 28] = Gold
"""
STREET = """
def street(z):
    for x in range(-24, 25, 12):
        house(x, z, height=8)
        tree(x + 6, z, 4)
street(-20)
street(50)
"""
MEDALS = """\
medal = "Bronze"
        if kept.seconds < 15:
            medal = "Gold medal"
        elif kept.seconds < 25:
            medal = "Silver"
        game.win(medal)"""

SOLUTIONS = {
    "lesson1": {
        "NAME =": "SPEED = 20\nNAME =",
        "step_up=1": "step_up=1, speed=SPEED",
        '"mediumpurple"': "(255, 120, 200)",
        "JUMP_HEIGHT = 5": "JUMP_HEIGHT = 40",
    },
    "lesson2": {"range(1, 7)": "range(1, 9 + z)", END: TOMB},
    "lesson3": {
        "= Tiles)": "= Tiles, height: int = 4)",
        "(x + 3, 4, z + 3)": "(x + 3, height, z + 3)",
        ", 4 + step,": ", height + step,",
        END: STREET,
    },
    "lesson4": {
        'game.win("Every coin! Your time:", kept.seconds)': MEDALS,
        "STONES = [": "STONES = [(8, 2, 6), ",
        "COINS = [": "COINS = [(8, 3, 6), ",
    },
}


@pytest.mark.parametrize("name", SOLUTIONS)
def test_every_step_is_still_done(name, tmp_path):
    lesson = find_lesson(name)
    text = changed(lesson, lesson.step_titles[-1], SOLUTIONS[name])
    assert [mark for mark in marks_for(lesson, text, tmp_path) if not mark.done] == []
