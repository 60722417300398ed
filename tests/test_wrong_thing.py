"""Where the manual shows wrong code and right code, each of them is what it is called."""

import re

import pytest

from core.protocol.inputs import Answer
from support.lessons import CHECKOUT, blocks_in
from support.playing import write_scene
from support.recipes import STARTER

FAULTS = {}
for block in blocks_in(CHECKOUT / "docs/wrong-thing.md"):
    FAULTS.setdefault(block.heading, []).append(block.code)
MISTAKES = (CHECKOUT / "docs/mistakes.md").read_text(encoding="utf-8")


def pressed(game, keys):
    for key in keys:
        game.press(key)
        game.wait(0.1)
    return game


def answered(game, text):
    game.session.send(Answer(pressed(game, "u").hud.card.number, text))
    game.wait(0.1)
    return game.status


def after(game, seconds, **keys):
    game.wait(seconds, **keys)
    return game


# For each symptom: what to look at, how it is with the wrong code, and how with the right.
SYMPTOMS = {
    "Nothing happens": (lambda game: pressed(game, "j").player.cell.y, 1, 2),
    "My rule never runs": (lambda game: after(game, 1, forward=1).status, "", "Ouch"),
    "My score stays at 0": (lambda game: pressed(game, "kk")["kept"].score, 0, 2),
    "My score sticks at 1": (lambda game: pressed(game, "kk")["kept"].score, 1, 2),
    "The number on the screen never changes": (
        lambda game: pressed(game, "k").labels(),
        ["Score: 0"],
        ["Score: 1"],
    ),
    "I can never win, or lose": (lambda game: bool(pressed(game, "kkk").hud.card), False, True),
    "It happens every time, and too soon": (
        lambda game: pressed(game, "kkkk")["kept"].score,
        1,
        3,
    ),
    "The right answer is called wrong": (lambda game: answered(game, "4"), "", "Right!"),
    "Every answer is called right": (lambda game: answered(game, "green"), "Right!", ""),
    "I lose all my lives at once": (lambda game: after(game, 0.5)["kept"].lives, -27, 2),
    "My creature is not there": (lambda game: len(game["game"].mobs()), 0, 1),
    "My loop lays only one block": (lambda game: game.world.top(4, 0), 1, 5),
    "It is one block too short": (lambda game: game.world.top(4, 0), 4, 5),
    "My block is missing": (lambda game: game.world[4, 1, 0].__name__, "Stone", "Brick"),
    "It all happens at once": (lambda game: pressed(game, "g").status, "1", "3"),
}


@pytest.mark.parametrize("symptom", FAULTS)
def test_the_first_code_has_the_symptom_and_the_second_is_mended(symptom, play, tmp_path):
    look, *expected = SYMPTOMS[symptom]
    seen = []
    for name, code in zip(["wrong.py", "right.py"], FAULTS[symptom], strict=True):
        game = play(write_scene(tmp_path, f"{STARTER}\n{code}", name))
        game.session.start()
        seen.append(look(game))
        assert game.session.problems == []
        game.session.close()
    assert seen == expected


@pytest.mark.parametrize(("wrong", "right"), re.findall(r"(?m)^\| `(.+?)` \| `(.+?)` \|", MISTAKES))
def test_the_wrong_line_is_reported_and_the_right_one_runs(wrong, right, play, tmp_path):
    game = play(write_scene(tmp_path, f"{STARTER}\n{wrong}\n"))
    assert game.session.problems
    game.edit(f"\n{wrong}\n", f"\n{right}\n")
    assert game.session.problems == []
