"""`--new`, and the starter that it writes."""

import ast
import shlex
import sys
from pathlib import Path

import pytest

from blockyard.cli import main
from blockyard.cli.untouched import fingerprint
from support.command import STARTER, TITLES
from support.desktop import CHECKOUT
from support.playing import title_path


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["blockyard"])


def test_the_starter_is_short_and_breaks_places_and_undoes(play):
    assert main(["--new", "my_game"]) == 0
    assert len([line for line in STARTER.splitlines() if line]) <= 25
    game = play(Path("my_game.py").absolute())
    game.wait(0.5)
    assert game.player.cell == (0, 1, -10)
    game.aim_at(0.5, 1, -7.5)
    game.press("right click")
    assert game.world[0, 1, -8] is game["Grass"]
    game.wait(0.5)
    game.press("left click")
    assert game.world[0, 1, -8] is None
    game.press("ctrl+z")
    assert game.world[0, 1, -8] is game["Grass"] and not game.session.problems


def test_a_new_game_points_to_the_recipes(capsys):
    assert main(["--new", "my_game"]) == 0
    page = capsys.readouterr().out.splitlines()[0].partition(" are in ")[2]
    assert "## An enemy that chases" in Path(page).read_text(encoding="utf-8")
    assert "recipes" in Path("my_game.py").read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="its shell quotes differently")
@pytest.mark.parametrize("name", ["a.py", "Élève 山田/my game.py", "it's $5 & more.py", "-x.py"])
def test_the_next_command_can_be_typed_as_printed(name, capsys):
    assert main([f"--new={name}"]) == 0
    command, flag, file = shlex.split(capsys.readouterr().out.splitlines()[-1])
    assert (command, flag, Path(file)) == ("blockyard", "--game", Path(name))
    assert not file.startswith("-") and Path(file).read_text(encoding="utf-8") == STARTER


@pytest.mark.parametrize("title", TITLES)
def test_a_copy_differs_from_its_title_only_in_how_to_play_it(title):
    assert main(["--new", "mine.py", "--from", title.replace("_", " ").title()]) == 0
    copy, original = (p.read_bytes().splitlines() for p in (Path("mine.py"), title_path(title)))
    changed = [new for new, old in zip(copy, original, strict=True) if new != old]
    assert changed == [b"Play it with: blockyard --game mine.py"]


@pytest.mark.skipif(sys.platform == "win32", reason="no file there can have this name")
def test_no_file_name_can_break_the_copy_s_docstring(capsys):
    name = 'C:\\Users\\new """.py'
    assert main(["--new", name, "--from", "blockbound"]) == 0
    command = capsys.readouterr().out.splitlines()[-1]
    assert command in ast.get_docstring(ast.parse(Path(name).read_bytes()))


def test_it_never_overwrites(capsys):
    Path("mine.py").write_text("a week's work")
    assert main(["--new", "mine.py"]) == main(["--new", "mine", "--from", "blockbound"]) == 1
    assert Path("mine.py").read_text() == "a week's work"
    assert "mine.py already exists" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["file/mine.py", "folder.py", "x" * 300 + ".py"], ids=len)
def test_a_place_that_cannot_be_written_gets_a_sentence(name, capsys):
    Path("file").touch()
    Path("folder.py").mkdir()
    assert main(["--new", name]) == 1
    assert "could not be written" in capsys.readouterr().err


def test_it_will_not_hide_a_module_that_blockyard_needs(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(tmp_path)  # As the folder of main.py is.
    assert main(["--new", "random.py"]) == 1
    assert "my_random.py" in capsys.readouterr().err and not Path("random.py").exists()
    assert [main(["--new", f"{name}.py"]) for name in ("PIL", "msgspec", "yarl")] == [1, 1, 1]
    assert main(["--new", "elsewhere/random.py"]) == 0


@pytest.mark.parametrize(
    ("name", "starter"),
    [
        *((f"lesson{number}", f"{number}_*/starter.py") for number in range(1, 8)),
        ("Lesson 1", "1_*/starter.py"),
        ("lesson6_3d", "6_*/starter_3d.py"),
    ],
)
def test_a_lesson_starts_from_a_copy_of_its_starter(name, starter, capsys):
    (original,) = CHECKOUT.glob(f"lessons/{starter}")
    assert main(["--new", "mine.py", "--from", name]) == 0
    assert fingerprint(Path("mine.py")) == fingerprint(original)
    said = capsys.readouterr().out
    assert str(original.with_name("README.md")) in said and "press Run" in said


def test_a_lesson_that_is_not_there_gets_the_list(capsys):
    assert main(["--new", "mine.py", "--from", "lesson9"]) == 2
    assert "lesson1, lesson2" in capsys.readouterr().err
