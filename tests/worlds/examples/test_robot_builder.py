import shutil

import pytest

from blockyard.storage.folders import examples_folder
from support.pilot import Pilot

SPIRAL = """for side in range(4):
        for step in range(4):
            yield robot.climb()
        yield robot.turn(90)"""
FIXES = {
    "stairs": ("range(3):  # Too few", "range(8):  # Too few"),
    "zigzag": ("turn(90)  # Oops", "turn(-90)  # Oops"),
    "spiral": ("yield robot.climb()  # This one", f"{SPIRAL}  # This one"),
}


@pytest.fixture
def game(play, tmp_path):
    game = play(shutil.copyfile(examples_folder() / "robot_builder.py", tmp_path / "robot.py"))
    yield game
    assert game.session.problems == []


def missing(game):
    return game.world.count(game["Outline"])


def laid(game):
    return game.world.count(game["Road"])


def until_idle(pilot):
    robot = pilot.game.creature(pilot.game["robot"])
    pilot.step()
    pilot.until(lambda: robot.speech.startswith(("Fix", "Come")))


def fetch_star(pilot):
    game = pilot.game
    job, corners = game["robot"].job, game["robot"].corners
    assert game.labels()[0] == f"Walk up the robot's road to star {job} of 4"
    game.wait(0.1)
    pilot.until(lambda: not missing(game))
    game.wait(1)
    for x, _, z in [(0, 8, -1), (0, 8, 0), *corners[:-1]]:
        pilot.walk_to(x + 0.5, z + 0.5, within=0.15)
    x, _, z = corners[-1]
    pilot.look_at(x + 0.5, game.avatar.eye.y, z + 0.5)
    pilot.until(lambda: pilot.card, seconds=5, forward=1)
    height = game.player.position.y
    game.wait(2, forward=1)
    assert (pilot.card.text, game.player.position.y) == (f"You got star {job} of 4!", height)
    pilot.answer("Carry on")


def order(pilot, *orders):
    for each in orders:
        pilot.game.press("q")
        pilot.step()
        pilot.answer(each)
        pilot.game.wait(0.8)


def test_mending_each_loop_wins(game):
    pilot = Pilot(game)
    fetch_star(pilot)
    for name, fix in FIXES.items():
        until_idle(pilot)
        assert game["robot"].plan.__name__ == name
        assert missing(game)
        game.edit(*fix)
        game.wait(0.1)
        fetch_star(pilot)
    assert pilot.card.kind == "win"


def test_the_remote_alone_wins_too(game):
    pilot = Pilot(game)
    left, right, forward, climb = "turn(-90)", "turn(90)", "forward()", "climb()"
    fetch_star(pilot)
    until_idle(pilot)
    order(pilot, *[climb] * 5)
    fetch_star(pilot)
    until_idle(pilot)
    order(pilot, "Clear the road")
    game.wait(2)
    order(pilot, *([forward] * 3 + [right, climb, climb, left]) * 3)
    fetch_star(pilot)
    until_idle(pilot)
    order(pilot, "Clear the road")
    game.wait(2)
    order(pilot, *([climb] * 4 + [right]) * 4)
    fetch_star(pilot)
    assert pilot.card.kind == "win"


@pytest.mark.parametrize("seconds", [0.5, 2.6, 6])
def test_a_save_takes_the_last_try_away(game, seconds):
    pilot = Pilot(game)
    game.wait(seconds)
    game.edit("range(9)", "range(2)")
    until_idle(pilot)
    assert (laid(game), missing(game)) == (2, 7)


@pytest.mark.parametrize("z", [-0.1, 0.4])
def test_a_player_at_its_heels_does_not_spoil_the_road(game, z):
    pilot, robot = Pilot(game), game["robot"]
    pilot.walk_to(0.3, -0.5)
    pilot.walk_to(0.4, z, within=0.1)
    while robot.z < 7:
        assert game.simulation.steps < 1000
        pilot.look_at(0.5, game.avatar.eye.y, 20)
        pilot.step(forward=float(robot.z - game.player.position.z > 0.6))
    until_idle(pilot)
    assert (laid(game), missing(game)) == (9, 0)


def test_an_emptied_plan_builds_nothing_and_is_no_mistake(game):
    game.edit("range(9):\n        yield robot.forward()", "range(9):\n        pass")
    until_idle(Pilot(game))
    assert (laid(game), missing(game)) == (0, 9)
