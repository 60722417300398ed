"""Builds are never lost: a whole session, with its save on disk."""

import subprocess
import sys
from pathlib import Path

import pytest

from blockyard.session.keeper import AUTOSAVE_SECONDS
from blockyard.session.session import Session
from blockyard.storage.folders import default_save
from blockyard.storage.save_file import SaveFile
from blockyard.storage.save_options import SaveOptions
from support.desktop import wait_until
from support.playing import title_path
from support.scenes import meadow

BUILDER = """
    class Gold(Voxel):
        paint = flat("yellow")

    game.allow_undo()
    kept = game.keep(score=0)
    hotbar = game.hud.hotbar(Grass, Stone)

    @game.on("e")
    def pair():
        kept.score += 1
        world[kept.score, 5, 5] = Gold
        world.remove((kept.score, 0, 5))

    @game.on("t")
    def tower():
        for y in range(1, 5):
            world[-5, y, -5] = Stone
            yield 0.1
"""


@pytest.fixture
def scene(tmp_path):
    return meadow(tmp_path, BUILDER)


@pytest.fixture
def launch(play, scene):
    """Close the last window, and open the scene again as the command line would."""
    games = []

    def open_again(path=scene, **choices):
        if games:
            games[-1].session.close()
        games.append(game := play(path))
        game.session.close()
        game.session = Session(path, *SaveOptions(**choices).open(path))
        return game

    return open_again


def golden(game):
    return [x for x in range(-20, 21) if str(game.world[x, 5, 5]) == "Gold"]


def on_disk(scene):
    return SaveFile(default_save(scene), scene.stem, print).load()


def test_the_next_launch_resumes(launch):
    game = launch()
    game.press("e")
    game.player.position, game.player.flying = (3.25, 9.0, 1.5), True
    game.avatar.turn(30, 10)
    game["hotbar"].selected = game["Stone"]

    game = launch()
    assert (golden(game), game.world[1, 0, 5], game["kept"].score) == ([1], None, 1)
    assert (game.player.position, game.player.flying) == ((3.25, 9.0, 1.5), True)
    assert (game.avatar.yaw, game["hotbar"].selected) == (30, game["Stone"])


def test_a_change_is_saved_within_five_seconds_and_before_a_reload(launch, scene):
    game = launch()
    game.session.look_after(100)
    game.press("e")
    game.session.look_after(100 + min(AUTOSAVE_SECONDS, 4))
    wait_until(lambda: (data := on_disk(scene)) and data.kept["score"].value == 1)
    game.press("e")
    game.session.reload()
    wait_until(lambda: (data := on_disk(scene)) and data.kept["score"].value == 2)


def test_two_files_of_one_name_do_not_share_a_save(launch, tmp_path):
    launch().press("e")
    (tmp_path / "other").mkdir()
    assert golden(launch(meadow(tmp_path / "other", BUILDER))) == []
    assert golden(launch()) == [1]


def test_adding_and_reordering_kinds_changes_nothing(launch):
    game = launch()
    game.press("e")
    game.edit("world = ", "class Ice(Voxel): ...\nworld = ")
    game.edit("world.fill(", "world[9, 9, 9] = Ice\nworld[8, 9, 9] = Stone\nworld.fill(")
    assert golden(game) == golden(launch()) == [1]


def test_a_removed_kind_shows_as_unknown_and_comes_back(launch):
    from entities.voxel import Unknown

    game = launch()
    game.press("e")
    game.edit("Gold", "Silver")
    game.press("e")  # The same chunk is saved again meanwhile.
    game = launch()
    assert game.world[1, 5, 5] is Unknown
    game.edit("class Silver", "class Gold(Voxel): ...\nclass Silver")
    assert (golden(game), game.world[2, 5, 5]) == ([1], game["Silver"])


def test_edits_outside_a_shrunken_world_wait(launch):
    game = launch()
    for _ in range(3):
        game.press("e")
    game.edit("x=(-20, 20)", "x=(-20, 1)")
    game.world[0, 5, 5] = game["Gold"]  # In the chunk that they wait in.
    game = launch()
    assert golden(game) == [0, 1]
    game.edit("x=(-20, 1)", "x=(-20, 20)")
    assert (golden(game), game.world[3, 0, 5]) == ([0, 1, 2, 3], None)


def test_a_broken_scene_never_loses_the_save(launch, scene):
    game = launch()
    game.press("e")
    game.edit("game.allow_undo()", "if True")
    game.press("e")
    game = launch()
    assert game.simulation is None
    game.session.look_after(1000)
    game.session.start_over()
    assert game.session.notices() == ["Fix the mistake in the scene before starting over."]
    game = launch()
    game.edit("if True", "")
    assert golden(game) == golden(launch()) == [1, 2]


def test_start_over_forgets_everything_and_keeps_a_backup(launch, scene):
    game = launch()
    game.press("e")
    game.player.position = (9, 1, 9)
    game.session.start_over()
    game.press("ctrl+y")
    assert (golden(game), game["kept"].score, game.player.cell) == ([], 0, (0, 1, 0))
    assert golden(launch()) == []
    [backup] = default_save(scene).parent.glob("*-until-*.save")
    assert golden(launch(file=backup)) == [1]


def test_the_command_lines_choices(launch, scene, tmp_path):
    launch().press("e")

    game = launch(off=True)
    assert golden(game) == []
    game.world[9, 5, 5] = game["Gold"]

    game = launch(file=tmp_path / "homework.save")
    game.world[7, 5, 5] = game["Gold"]

    assert golden(launch()) == [1]
    assert golden(launch(fresh=True)) == golden(launch()) == []
    assert golden(launch(file=tmp_path / "homework.save")) == [7]
    [backup] = default_save(scene).parent.glob("*-until-*.save")
    assert golden(launch(file=backup)) == [1]


@pytest.mark.parametrize("flags", [["--check"], ["--screenshot", "x.png", "--size", "320x240"]])
def test_check_and_screenshot_write_no_save(flags, scene, tmp_path, blockyard_home):
    main = Path(__file__).parents[3] / "main.py"
    subprocess.run([sys.executable, main, "--game", scene, *flags], cwd=tmp_path, check=True)
    assert [path for path in blockyard_home.rglob("*") if "save" in path.name] == []


def test_a_million_cell_fill_stays_small(launch, scene):
    game = launch()
    game.edit("x=(-20, 20), y=(0, 20), z=(-20, 20)", "x=(-50, 60), y=(0, 110), z=(-50, 60)")
    game.world.fill(game["Gold"], (-45, 5, -45), (54, 104, 54))
    game = launch()
    assert game.world.count(game["Gold"]) == 1_000_000
    assert default_save(scene).stat().st_size < 20_000


def test_undo_and_redo_go_one_action_at_a_time_through_reloads(launch):
    game = launch()
    game.press("e")
    game.press("t")
    game.wait(1)
    game.press("e")
    game.edit("world.fill(", "world[8, 9, 9] = Stone\nworld.fill(")  # Each kind's number changes.

    def after(key):
        game.press(key)
        return golden(game), game.world.top(-5, -5), game.status

    assert after("ctrl+z") == ([1], 4, "Undone")
    assert after("ctrl+z") == ([1], 0, "Undone")
    assert after("ctrl+z") == ([], 0, "Undone")
    assert after("ctrl+z") == ([], 0, "Nothing to undo")
    assert game.world[1, 0, 5] is game["Grass"]
    game.session.reload()
    assert after("ctrl+y") == ([1], 0, "Redone")
    assert after("ctrl+y") == ([1], 4, "Redone")
    game.press("e")
    assert after("ctrl+y") == ([1, 3], 4, "Nothing to redo")
    assert golden(launch()) == [1, 3]


def test_undo_stops_a_handler_that_is_still_building(launch):
    game = launch()
    game.press("t")
    game.wait(0.15)
    game.press("ctrl+z")
    game.wait(1)
    assert game.world.top(-5, -5) == 0
    game.press("ctrl+y")
    assert game.world.top(-5, -5) == 2


@pytest.mark.parametrize(
    ("name", "undoable"), [("blockbound", True), ("paper_blocks", True), ("block_valley", False)]
)
def test_which_titles_undo(name, undoable, play):
    game = play(title_path(name))
    game.session.start()
    game.press("ctrl+z")
    assert (game.status == "Nothing to undo") == undoable
