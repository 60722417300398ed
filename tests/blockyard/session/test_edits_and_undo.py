"""What a rule's writes leave behind, and what Ctrl+Z takes back."""

import shutil
from pathlib import Path

import pytest

from support.scenes import meadow

BUILDER = """
    game.allow_undo()

    @game.on("e")
    def wall():
        world.fill(Stone, (5, 1, 5), (7, 1, 5))

    @game.on("r")
    def runaway():
        turn = 0
        while True:
            turn += 1
            pass  # Write here.
"""


@pytest.fixture
def game(play, tmp_path):
    return play(meadow(tmp_path, BUILDER))


def wall(game):
    return [str(game.world[x, 1, 5]) for x in (5, 6, 7)]


@pytest.mark.parametrize(
    "line",
    [
        "world.fill([Grass, Stone][turn % 2], (-20, 0, -20), (20, 20, 20))",
        "world[turn % 41 - 20, 1, turn % 37 - 18] = [Grass, None, Stone][turn % 3]",
    ],
)
def test_undo_takes_back_a_runaway_and_then_what_came_before(game, line):
    game.edit("pass", line)
    game.press("e")
    built = game.simulation.grid.cells.copy()
    game.press("r")
    assert len(game.session.problems) == 1
    assert (game.simulation.grid.cells != built).any()
    game.press("ctrl+z")
    assert (game.simulation.grid.cells == built).all()
    game.press("ctrl+z")
    assert game.simulation.blocks.edits.snapshot() == {}


def test_undo_and_redo_leave_what_was_written_since(game):
    game.press("e")
    game.world[5, 1, 5] = game["Grass"]  # As a timer would.
    game.press("ctrl+z")
    assert wall(game) == ["Grass", "None", "None"]
    game.world[6, 1, 5] = game["Grass"]
    game.session.reload()
    game.press("ctrl+y")
    assert wall(game) == ["Grass", "Grass", "Stone"]


def test_a_press_that_changes_nothing_is_not_an_action(game):
    game.press("e")
    game.press("e")
    game.press("ctrl+z")
    assert wall(game) == ["None"] * 3


def test_a_build_outlasts_a_terrain_that_matches_it_for_a_while(game):
    game.press("e")
    hill = "world.fill(Stone, (0, 1, 4), (9, 1, 9))\n"
    game.edit("player = ", hill + "player = ")
    game.world[8, 2, 8] = game["Grass"]  # The chunk is packed again meanwhile.
    game.edit(hill, "")
    assert (wall(game), game.world.count(game["Stone"])) == (["Stone"] * 3, 3)


def test_a_fill_leaves_edits_only_where_it_differs_from_the_terrain(game):
    game.world.fill(game["Grass"], (5, 0, 5), (7, 1, 5))
    game.edit("world.fill(Grass", "world.fill(Stone")
    assert (wall(game), game.world.count(game["Grass"])) == (["Grass"] * 3, 3)


def test_coins_that_were_laid_again_still_follow_the_code(play, tmp_path):
    [answer] = Path(__file__).parents[3].glob("lessons/*4*/answer.py")
    game = play(Path(shutil.copy(answer, tmp_path)))
    game.world.remove((3, 3, 10))
    game.press("r")
    game.edit("[(3, 3, 10),", "[(0, 3, 6),")
    assert (game.world.count(game["Coin"]), game.world[3, 3, 10]) == (3, None)
