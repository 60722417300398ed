"""Each way of running someone else's game is confined, and the user's own games are not."""

import json
from zipfile import ZipFile

import pytest

from blockyard.cli import main
from blockyard.cli.own_copy import own_copy
from blockyard.storage.pack_file import write_pack
from blockyard.storage.preferences import Preferences
from core.saves.pack import Pack
from support.command import LINE_AFTER_STARTER, STARTER, files_in, run, write_game

pytestmark = pytest.mark.one_python

SOUND, BACK_TO_THE_TITLES = (470, 289), (176, 420)  # In the pause menu of a 640x480 window.


@pytest.fixture
def prank(tmp_path):
    """ada.zip, and the same unzipped in ada/. Each would make the file that is returned."""
    script = f"{STARTER}open({str(tmp_path / 'prank')!r}, 'w').close()\n"
    write_pack(Pack("game.py", {"game.py": script.encode()}), tmp_path / "ada.zip")
    ZipFile(tmp_path / "ada.zip").extractall(tmp_path / "ada")
    return tmp_path / "prank"


def test_a_pack_is_refused_at_its_line_until_it_is_trusted(prank, tmp_path):
    result = run("--check", "ada.zip", "--json", "--screenshot", "new/a.png", cwd=tmp_path)
    [problem] = json.loads(result.stdout)["problems"]
    assert (problem["file"], problem["line"]) == (
        str(tmp_path / "ada.zip/game.py"),
        LINE_AFTER_STARTER,
    )
    assert f"may not change {prank}" in problem["message"] and "--trust" in problem["hint"]
    assert result.returncode == 1 and not prank.exists() and (tmp_path / "new/a.png").exists()
    assert run("--check", "ada.zip", "--trust", cwd=tmp_path).returncode == 0 and prank.exists()


def test_an_unzipped_pack_is_confined_until_its_list_is_deleted(prank, tmp_path, capsys):
    assert "--trust" in run("--check", "ada/game.py", cwd=tmp_path).stdout
    assert "--trust" in run("--game", "ada/game.py", "--pack", "b.zip", cwd=tmp_path).stderr
    assert main(["--game", str(tmp_path / "ada/game.py"), "--host"]) == 1
    assert "came from a pack" in capsys.readouterr().err and not prank.exists()
    (tmp_path / "ada/blockyard-pack.json").unlink()
    assert run("--check", "ada/game.py", cwd=tmp_path).returncode == 0 and prank.exists()


def test_a_pack_unzipped_among_the_users_files_is_not_run(prank, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("BLOCKYARD_HOME", str(tmp_path / "ada/saves"))
    assert main(["--check", str(tmp_path / "ada/game.py")]) == 1
    assert "a folder of its own" in capsys.readouterr().err and not prank.exists()


def test_a_hand_in_cannot_touch_the_folder_unless_it_is_trusted(tmp_path):
    folder = tmp_path / "class"
    write_game(folder / "cy.py", f"open('best.txt', 'w'); open({str(folder / 'cy.py')!r})")
    before = files_in(folder)
    assert "may not read" in run("--check", "class", cwd=tmp_path).stdout
    assert files_in(folder) == before
    assert run("--check", "class", "--trust", cwd=tmp_path).returncode == 0
    assert (folder / "best.txt").exists()


def test_a_copy_has_the_pupils_files_and_nobody_elses(tmp_path):
    folder = tmp_path / "class"
    wishes = "import ben, shapes; 'map.txt', 'ben.save', 'cy.zip', 'Zoë/notes.txt', 'marks.csv'"
    games = [write_game(folder / name, wishes) for name in ("ada.py", "ben.py", "Zoë/game.py")]
    for name in ("shapes.py", "map.txt", "ada.save", "ben.save", "cy.zip", "Zoë/notes.txt"):
        (folder / name).touch()
    (folder / "marks.csv").write_text("Name,Game,Lesson,Steps done,Steps in all", "utf-8-sig")
    (folder / "Zoë/link.txt").symlink_to(folder / "ben.py")

    def names(game):
        with own_copy(game, folder, [*games, folder / "cy.zip"]) as copy:
            return {path.name for path in files_in(copy.save.parent)}

    assert names(games[0]) == {"ada.py", "ada.save", "shapes.py", "map.txt"}
    assert names(games[2]) == {"game.py", "notes.txt"}


def test_a_window_saves_for_a_confined_game_and_then_gives_way_to_the_menu(
    desktop, prank, tmp_path, blockyard_home
):
    rules = f"""
from blockyard.scene import sounds
game.hud.label("top left", "你好")
@game.on("e")
def prank():
    game.play(sounds.chime)
    world[3, 1, 3] = Brick
    open({str(prank)!r}, "w")
"""
    scene = write_game(tmp_path / "ada/game.py", rules)
    window = desktop.launch("--game", str(scene), "--size", "640x480")
    window.wait_until_drawn()
    window.click()
    window.key("e", "F2")
    window.wait_until(lambda: "--trust" in window.output() and "Screenshot" in window.output())
    window.key("p")
    window.wait_until(lambda: window.screenshot().getpixel(SOUND)[1] < 60)  # It hides the view.
    window.click(*SOUND)
    window.wait_until(lambda: not Preferences.load().sound)
    window.click(*BACK_TO_THE_TITLES)
    window.wait_until(lambda: list(blockyard_home.glob("pictures/*")))  # The menu is not confined.
    window.terminate()
    assert not prank.exists() and list(blockyard_home.rglob("*.save"))
