"""`--check FOLDER`."""

import csv
import json
import unicodedata

import pytest
from PIL import Image, ImageColor

from blockyard.cli import check_folder, main
from blockyard.cli.contact_sheet import (
    CAPTION,
    GAP,
    HEADER,
    HEIGHT,
    RED,
    WIDTH,
    Tile,
    contact_sheet,
)
from blockyard.cli.hand_ins import find_hand_ins
from support.command import CRASH, HANG_IN_C, LINE_AFTER_STARTER, files_in, run, write_game

SCENE = "from blockyard.scene import Game\nGame()"


def test_each_script_gets_a_row_whatever_the_others_do(tmp_path, blockyard_home):
    folder = tmp_path / "Class 7é"
    write_game(folder / "a_crash.py", CRASH)
    write_game(folder / "b_exit.py", "import os; os._exit(0)")
    write_game(folder / "c_flood.py", "for n in range(200): print('ok' * 50_000)")
    write_game(folder / "d_imports.py", "import faulty")
    (folder / "faulty.py").write_text("\n1 / 0")
    write_game(folder / "random.py")
    write_game(folder / "Zoë" / "game.py", "open('notes.txt').close()")
    (folder / "Zoë" / "notes.txt").touch()
    before = files_in(folder)

    result = run("--check", folder.name, cwd=tmp_path)

    *rows, total = (" ".join(row.split()) for row in result.stdout.splitlines())
    beginnings = [
        f"1 a_crash.py PROBLEM line {LINE_AFTER_STARTER}: This script made Python crash",
        "2 b_exit.py PROBLEM This script made Python crash or close.",
        "3 c_flood.py ok My game: 1,7",
        "4 d_imports.py PROBLEM faulty.py, line 2: ",
        "5 random.py ok",
        "note The code is still the untouched starter.",
        "6 Zoë/game.py ok",
    ]
    assert [row[: len(start)] for row, start in zip(rows, beginnings, strict=True)] == beginnings
    assert total == "3 of 6 fine. Helper files: faulty.py."
    assert (result.returncode, result.stderr) == (1, "")
    assert files_in(folder) == before and files_in(blockyard_home) == {}


def test_a_script_stuck_inside_c_is_stopped_at_its_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(check_folder, "SECONDS_EACH", 8)
    write_game(tmp_path / "Élève.py", HANG_IN_C)
    assert main(["--check", str(tmp_path), "--json"]) == 1
    (problem,) = json.loads(capsys.readouterr().out)["scripts"][0]["problems"]
    assert "still busy after 8 seconds" in problem["message"]
    assert problem["line"] == LINE_AFTER_STARTER


def test_scripts_with_the_wrong_ending_are_mentioned(tmp_path, capsys):
    for name in ("sam.py.txt", "kim.txt", "Zoë/game.py.txt"):
        write_game(tmp_path / name)
    (tmp_path / "notes.txt").write_text("Marks for Blockyard")
    mention = "Not checked: kim.txt, sam.py.txt, Zoë/game.py.txt. Rename each"
    assert main(["--check", str(tmp_path)]) != 0
    assert mention in capsys.readouterr().err
    write_game(tmp_path / "ada.py")
    write_game(tmp_path / "ada.py.bak")
    assert main(["--check", str(tmp_path)]) == 0
    assert mention in capsys.readouterr().out


def test_json_is_one_object_holding_each_script_s_own_report(tmp_path):
    write_game(tmp_path / "mine.py", "import colours; print('hello')")
    (tmp_path / "colours.py").write_text("SKY = 'blue'")
    alone = json.loads(run("--check", "mine.py", "--json", cwd=tmp_path).stdout)
    result = run("--check", ".", "--json", cwd=tmp_path)
    scripts = [{"file": "mine.py", **alone}]
    lists = {"scripts": scripts, "helpers": ["colours.py"], "skipped": []}
    assert json.loads(result.stdout) == {"ok": True, **lists}
    assert result.returncode == 0


def test_the_contact_sheet_shows_each_game_and_marks_the_broken(tmp_path, blockyard_home):
    write_game(tmp_path / "a.py")
    write_game(tmp_path / "b.py", "world.fill(Brick, (-20, 0, -20), (20, 0, 20))")
    write_game(tmp_path / "c.py", "x = (")
    assert run("--check", ".", "--screenshot", "sheet.png", cwd=tmp_path).returncode == 1
    with Image.open(tmp_path / "sheet.png") as sheet:
        lefts = [GAP + column * (WIDTH + GAP) for column in range(3)]
        grass, brick, _ = (sheet.getpixel((x + 40, HEADER + HEIGHT - 40)) for x in lefts)
        captions = [sheet.getpixel((x + 2, HEADER + HEIGHT + CAPTION - 2)) for x in lefts]
    assert grass[1] > grass[0] and brick[0] > brick[1]
    assert [color == ImageColor.getrgb(RED) for color in captions] == [False, False, True]
    assert files_in(blockyard_home) == {}


def test_labels_keep_their_accents_and_stay_on_their_tile():
    def sheet(label):
        return contact_sheet("Class", [Tile(label, label, True, None)])

    assert len({sheet(name).tobytes() for name in ("Zoe", "Zoé", "Zoë", "Zoę", "Зоя")}) == 5
    assert sheet("Zoë") == sheet(unicodedata.normalize("NFD", "Zoë"))
    long, empty = sheet("long\n\udcff\0name " * 30), sheet("")
    margin = (GAP + WIDTH - 6, 0, *long.size)
    assert long != empty and long.crop(margin) == empty.crop(margin)


@pytest.mark.parametrize(
    ("files", "games"),
    [
        ({"a.py": "from b import x\nGame(", "b.py": "x = 1"}, ["a.py"]),
        ({"a.py": "import math, b as c", "b.py": "# Game()"}, ["a.py"]),
        ({"a.py": "import b", "b.py": "game = Game()"}, ["a.py", "b.py"]),
        ({"a.py": "# import b", "b.py": "import b"}, ["a.py", "b.py"]),
        ({"a.py": "from blockyard.scene import Game", "scene.py": ""}, ["a.py", "scene.py"]),
        ({"x/a.py": "from blockyard.scene import Game\nimport b", "x/b.py": ""}, ["x/a.py"]),
        ({"x/a.py": "import b, blockyard.scene", "b.py": ""}, ["b.py", "x/a.py"]),
        ({"B.PY": "", "a.py": "", "._a.py": "", "a.txt": "", "tools/x.py": ""}, ["a.py", "B.PY"]),
        ({"x/y/z/a.py": SCENE, "x/b.py": SCENE}, ["x/b.py", "x/y/z/a.py"]),
        ({"x/a.py": SCENE, "x/y/z/house.py": "import blockyard.scene"}, ["x/a.py"]),
        ({"x/env/pyvenv.cfg": "", "x/env/lib/a.py": SCENE, "x/Earlier/a.py": SCENE}, []),
        ({".class": "", "Handed in/x/a.py": SCENE, "x/y/a.py": SCENE}, []),
    ],
)
def test_which_files_are_games(tmp_path, files, games):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert find_hand_ins(tmp_path).games == [tmp_path / name for name in games]


def test_every_pupil_has_a_row_in_the_table_even_with_nothing_to_mark(tmp_path, capsys):
    work, table = tmp_path / "work", tmp_path / "marks.csv"
    write_game(work / "Zoë" / "unzipped" / "game.py", "x = 1")
    write_game(work / "ben.py.txt")
    (work / "Ada").mkdir()
    assert main(["--check", str(work), "--csv", str(table)]) == 0
    assert "No game was found for: Ada." in capsys.readouterr().out
    rows = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    assert [(row["Name"], row["Game"], row["Note"]) for row in rows] == [
        ("Ada", "", "No game was found."),
        ("ben", "ben.py.txt", "Not checked. Rename each so that it ends in .py."),
        ("Zoë", "unzipped/game.py", ""),
    ]


def test_a_class_s_hand_ins_tell_who_has_not_handed_in(tmp_path):
    (tmp_path / ".class").touch()
    for name in ("Ada", "Ben", "Handed in/Ada"):
        write_game(tmp_path / name / "game.py")
    assert find_hand_ins(tmp_path).without_work == []
    assert [it.name for it in find_hand_ins(tmp_path / "Handed in").without_work] == ["Ben"]


def test_an_empty_folder_is_not_a_pass(tmp_path, capsys):
    assert main(["--check", str(tmp_path)]) == 1
    assert "There are no games in" in capsys.readouterr().err
