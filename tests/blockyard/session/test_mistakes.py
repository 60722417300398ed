"""What a learner is told, in play and by --check, and that the game survives it."""

from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest

from blockyard.checking.check import check
from blockyard.scripting.script import Script
from core.mistakes.report import describe
from support.playing import write_scene
from support.scenes import MEADOW, meadow


class Case(NamedTuple):
    code: str
    line_text: str
    message: str
    hint: str


def read_cases():
    table = Path(__file__).with_name("mistakes.txt").read_text(encoding="utf-8")
    for entry in table.split("----\n")[1:]:
        code, message, hint = entry.rstrip("\n").split("\n> ")
        [blamed] = [line for line in code.split("\n") if line.endswith("# <-")]
        yield Case(code + "\n", blamed, message, hint)


def try_everything(game):
    for key in "bekpq":
        game.press(key)
    game.wait(4)
    game.labels()
    game.simulation.hud.outline()


NOTICE = "(notice) "
GUESSES = [case for case in read_cases() if case.message.startswith(NOTICE)]
MISTAKES = [case for case in read_cases() if case not in GUESSES]


@pytest.mark.parametrize("case", GUESSES, ids=lambda case: case.line_text.strip()[:-6])
def test_a_guess_gets_a_notice_and_the_game_runs(case, play, tmp_path):
    game = play(meadow(tmp_path, case.code))
    try_everything(game)
    line = (MEADOW + case.code).split("\n").index(case.line_text) + 1
    [notice] = game.session.notices()
    assert f"line {line}: {case.message.removeprefix(NOTICE)} {case.hint}" in notice
    assert game.session.problems == []


@pytest.mark.parametrize("case", MISTAKES, ids=lambda case: case.line_text.strip()[:-6])
def test_a_mistake_is_explained_and_costs_nothing(case, play, tmp_path, monkeypatch):
    if "never ends" in case.message:
        monkeypatch.setattr(Script, "load_seconds", 1.0)
        monkeypatch.setattr(Script, "call_seconds", 0.3)
    else:  # Reaching a limit takes a while on a busy computer.
        monkeypatch.setattr(Script, "load_seconds", 60)
    game = play(meadow(tmp_path))
    game.world[5, 5, 5] = game["Stone"]

    path = meadow(tmp_path, case.code)
    game.session.reload()
    try_everything(game)

    [problem] = game.session.problems
    line = (MEADOW + case.code).split("\n").index(case.line_text) + 1
    assert (problem.file, problem.line, problem.message) == (str(path), line, case.message)
    assert problem.hint.startswith(case.hint)
    assert problem.line_text == case.line_text.strip()
    assert describe(problem).count(".py") == 1 + case.hint.count(".py")  # None of our files.
    assert game.world[5, 5, 5] is game["Stone"]
    assert check(path).problems == [problem]

    meadow(tmp_path)
    game.session.reload()
    assert game.session.problems == []
    assert game.world[5, 5, 5] is game["Stone"]


def test_a_file_with_no_game(play, tmp_path):
    path = write_scene(tmp_path, MEADOW.replace("game = ", "# "))
    [problem] = play(path).session.problems
    assert (problem.line, problem.message) == (
        None,
        "This file never makes a Game, so there is nothing to play.",
    )
    assert check(path).problems == [problem]


@pytest.mark.parametrize("name", ["ui", "core", "entities", "worlds", "main"])
def test_a_helper_may_be_named_like_one_of_our_folders(name, play, tmp_path):
    write_scene(tmp_path, "HEIGHT = 7", f"{name}.py")
    game = play(meadow(tmp_path, f"import {name}\nworld[0, {name}.HEIGHT, 0] = Stone"))
    assert game.world[0, 7, 0] is game["Stone"]


def test_a_misspelt_variable_is_a_better_guess_than_its_class(tmp_path):
    path = write_scene(tmp_path, MEADOW.replace("world = ", "wrld = "))
    assert [problem.hint for problem in check(path).problems] == ["Did you mean wrld?"]


def test_a_helper_named_blockyard_is_reported(play, tmp_path):
    write_scene(tmp_path, "", "blockyard.py")
    [problem] = play(meadow(tmp_path, "import blockyard")).session.problems
    assert problem.line == 13
    assert "Your file blockyard.py has the same name" in problem.message


def test_a_mistake_in_a_helper_is_placed_there(play, tmp_path):
    helper = write_scene(tmp_path, "def tower(world):\n    world[0, 1] = None\n", "shapes.py")
    [problem] = play(meadow(tmp_path, "import shapes\nshapes.tower(world)")).session.problems
    assert (problem.file, problem.line) == (str(helper), 2)


INNOCENT = """
    player.health = player.jumps = player.reached = player.speed2 = player.max_speed = 1
    game.score = game.lives = world.seed = 0
    player.speeds = [1]
    game.hud.label("top", lambda: player.speeds and player.reachy)
    player.reachy = 0

    class Lava(Voxel):
        damage = sold = iron = points = 1
        name = "Hot rock"

    class Pig(Mob):
        max_health = wealth = stealth = seed = hunger = 3
        speeds = [1, 2]
        fastest = max(speeds)

        def __init__(self):
            super().__init__()
            self.home, self.side, self.healthy = self.position, 1, True

        def heal(self): ...
        def blink(self): ...
        def drink(self): ...
        def thank(self): ...

    game.spawn(Pig, (3, 1, 3)).thing = 1

    def rest(self): ...
    Pig.rest = rest

    def wait():
        yield 1

    waits = [wait()]
    waits.pop()
    "A note."
"""


def test_a_learners_own_names_raise_no_alarm(tmp_path):
    assert check(meadow(tmp_path, INNOCENT)).problems == []


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ('f"Coins é: {kept.score}"', "Put lambda: before"),
        ('"Coins: " + str(kept.score)', "Put lambda: before"),
        ("text=kept.score", "Put lambda: before"),
        ('\n    f"Height: {player.position.y:.0f}"', "Put lambda: before"),
        ('f"{world.count(Stone)} left"', "Put lambda: before"),
        ('lambda: "Coins: {kept.score}"', "Put f before"),
        ('"Coins: {kept.score}"', "Put lambda: f before"),
        ('lambda: f"Coins: {kept.score}"', None),
        ('lambda: "Coins: {kept.score}".format(kept=kept)', None),
        ('f"Goal: {GOAL}, speed: {player.speed}"', None),
        ('"Sets look like {1, 2} or {a b}"', None),
    ],
)
def test_a_label_that_cannot_change_gets_one_notice(text, hint, tmp_path):
    scene = f'GOAL = 3\nkept = game.keep(score=0)\ngame.hud.label("top", {text})'
    report = check(meadow(tmp_path, scene))
    assert report.problems == []
    assert len(report.notices) == (1 if hint else 0)
    assert all(hint in str(notice) for notice in report.notices)


def test_what_learners_really_type_is_accepted(play, tmp_path):
    scene = """
        from ursina import color
        class A(Voxel): paint = flat("orange")
        class B(Voxel): paint = flat("#f80")
        class C(Voxel): paint = flat((255, 140, 0))
        class D(Voxel): paint = flat(color.orange)
        world[1.9, 3.2, -0.5] = A
        world.fill(B, (6, 6, 6), (5, 5, 5))
        for y in range(3):
            world.ball(C, (20, 10 + y, 20), radius=2)
        world[99, 0, 0] = D
    """
    game = play(meadow(tmp_path, scene))
    assert game.world[1, 3, -1] is game["A"]
    assert game.world.count(game["B"]) == 8
    assert game.world[20, 10, 20] is game["C"]
    [notice] = game.session.notices()
    assert "line 22: Some blocks were outside the world" in notice


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("lambda: None", ""),
        ("lambda: 0", "0"),
        ("lambda: world[0, 0, 0]", "Grass"),
        ('lambda: f"On {world[0, 0, 0]}, {Stone.name}"', "On Grass, Stone"),
        ("Stone", "Stone"),
        ("lambda: game.keep(score=3)", "score: 3"),
        ('lambda: "x" * 10**6', "x" * 1000),
        ('"a < b <module> é ⬆ 山田"', "a < b <module> é ⬆ 山田"),
    ],
    ids=range(8),
)
def test_a_label_shows_anything(text, shown, play, tmp_path):
    game = play(meadow(tmp_path, f'game.hud.label("top", {text})'))
    assert (game.labels(), game.session.problems) == ([shown], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_encoding_loads_alike(encoding, newline, tmp_path):
    path = tmp_path / "my_game.py"
    path.write_text(dedent(MEADOW).replace("Meadow", "Café “€”"), encoding, newline=newline)
    report = check(path)
    assert (report.title, report.blocks, report.problems) == ("Café “€”", {"Grass": 1681}, [])
