"""Handing in: `--pack`, and playing and checking what it makes."""

import json
import shutil
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from blockyard.cli import main
from blockyard.cli.contact_sheet import GAP, HEADER, HEIGHT, WIDTH
from blockyard.cli.untouched import LESSON_STARTERS, fingerprint, untouched_notice
from blockyard.cli.used_files import used_files
from blockyard.storage.pack_file import read_pack, write_pack
from core.saves.format import SaveData, encode
from core.saves.pack import Pack
from support.command import CRASH, LINE_AFTER_STARTER, STARTER, TITLES, files_in, run, write_game
from support.desktop import CHECKOUT
from support.saves import patch_of

PINK = "class Pink(Voxel):\n    paint = mottled('#ff00ff')\n"


def tower_behind_the_player(scene):
    cells = {(x, y, z): "Pink" for x in range(12, 16) for y in range(1, 7) for z in range(12, 16)}
    return encode(SaveData(scene, {(-2, 0, -2): patch_of(cells)}))


def share_of_pink(picture):
    red, green, blue = np.asarray(picture.convert("RGB"), int).transpose(2, 0, 1)
    return ((red > green + 80) & (blue > green + 80)).mean()


def hand_in(path, ending="", save=None, **helpers):
    files = {"castle.py": STARTER + ending, **{f"{n}.py": text for n, text in helpers.items()}}
    write_pack(Pack("castle.py", {n: text.encode() for n, text in files.items()}, save), path)
    return path


def test_a_pack_holds_the_game_and_its_builds_and_works_elsewhere(tmp_path, blockyard_home):
    home = tmp_path / "Documents"
    write_game(home / "castle.py", f"{PINK}import houses\nopen('LEVEL.TXT'.lower()).close()")
    write_game(home / "ben.py")
    for name in ("houses.py", "level.txt", "diary.txt", "holiday.png"):
        (home / name).write_text("")
    (tmp_path / "s.save").write_bytes(tower_behind_the_player("castle"))
    before = files_in(home)
    arguments = ("--game", home / "castle.py", "--save", "s.save", "--pack", "ada")
    made = run(*arguments, cwd=tmp_path)
    assert (made.returncode, made.stderr) == (0, "") and files_in(home) == before
    pack = read_pack(tmp_path / "ada.zip")
    assert set(pack.files) == {"castle.py", "houses.py", "level.txt"}
    assert share_of_pink(Image.open(BytesIO(pack.screenshot))) > 0.05

    shutil.rmtree(home)
    result = run("--check", "ada.zip", "--json", "--screenshot", "x.png", cwd=tmp_path)
    report = json.loads(result.stdout)
    assert (report["ok"], report["built"], report["notices"]) == (True, 96, [])
    assert share_of_pink(Image.open(tmp_path / "x.png")) > 0.05


def test_a_script_that_crashes_is_still_packed_over_its_earlier_pack(tmp_path, capsys):
    scene, file = write_game(tmp_path / "castle.py", CRASH), hand_in(tmp_path / "ada.zip")
    assert main(["--game", str(scene), "--pack", str(file)]) == 0
    assert "castle.py crashed" in capsys.readouterr().err
    assert read_pack(file) == Pack("castle.py", {"castle.py": scene.read_bytes()})


def test_no_other_file_is_written_over(tmp_path, capsys):
    scene, file = write_game(tmp_path / "mine.py"), hand_in(tmp_path / "ada.zip")
    before = files_in(tmp_path)
    assert main(["--game", str(scene), "--pack", str(file)]) == 1
    assert "is not a pack of mine.py" in capsys.readouterr().err and files_in(tmp_path) == before


AROUND = (
    *("ben.py", "a.py", "b.py", "kit/__init__.py", "kit/doors.py", "kit/roofs.py", "kit/spare.py"),
    *("cat.png", "tile1.png", "tile2.png", "beep.wav", "diary.txt", "art/dog.png", "art/map.txt"),
    *("ben/cat.png", "ben/hat.png", "ben/game.py"),
)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import math, a as ben  # import ben", "a.py b.py"),
        ("def later():\n    from b import ben\nx = (", "b.py"),
        ("from kit import (\n  doors,  # spare\n)", "kit/__init__.py kit/doors.py kit/roofs.py"),
        ("import importlib; importlib.import_module('b'); print('ben')", "b.py"),
        (
            "Entity(texture='cat'); Audio('beep.wav'); Entity(texture='dog')",
            "art/dog.png beep.wav cat.png",
        ),
        ("open('cat.png'", "cat.png"),
        ("open(f'tile{n}.png')", "tile1.png tile2.png"),
        ("open('tile' + str(n) + '.png')", "tile1.png tile2.png"),
        ("open(here / 'art' / 'map.txt')", "art/map.txt"),
        (r"open('art\\map.txt')", "art/map.txt"),
        ("say('ben', 'ben.py', 'art', 'diary', 'hat', '.', '*', '*.*', f'{n}.png', f'{n}.')", ""),
    ],
)
def test_only_the_files_that_a_game_uses_are_taken(tmp_path, code, expected):
    texts = {"a.py": "import b", "kit/doors.py": "from . import roofs", "ben.py": STARTER}
    for name in AROUND:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(texts.get(name, ""))
    (scene := tmp_path / "mine.py").write_text(code)
    assert set(used_files(scene).inside) == {scene, *(tmp_path / n for n in expected.split())}


def test_a_file_outside_the_folder_is_named_and_not_taken(tmp_path):
    (tmp_path / "cat.png").touch()
    scene = write_game(tmp_path / "game" / "mine.py", "open('../cat.png')")
    assert used_files(scene) == ([scene], [tmp_path / "cat.png"])


def test_a_folder_of_packs_is_checked_drawn_and_left_alone(tmp_path, blockyard_home):
    folder = tmp_path / "class"
    hand_in(folder / "ada.zip", PINK, tower_behind_the_player("renamed"))
    write_game(folder / "ben.py", PINK)
    (folder / "ben.save").write_bytes(tower_behind_the_player("ben"))
    hand_in(folder / "cy" / "work.ZIP", "import houses", houses="\n1 / 0")
    (folder / "di.zip").write_bytes((folder / "ada.zip").read_bytes()[:200])
    shutil.make_archive(tmp_path / "photos", "zip", folder / "cy")
    shutil.move(tmp_path / "photos.zip", folder)
    before = files_in(folder)

    result = run("--check", "class", "--json", "--screenshot", "sheet.png", cwd=tmp_path)

    report = json.loads(result.stdout)
    ada, ben, cy, di = report["scripts"]
    assert (ada["file"], ada["built"], ben["built"]) == ("ada.zip", 96, 96)
    assert cy["problems"][0]["file"] == str(folder / "cy" / "work.ZIP" / "houses.py")
    assert "di.zip is damaged" in di["problems"][0]["message"]
    assert (report["skipped"], result.returncode) == (["photos.zip"], 1)
    with Image.open(tmp_path / "sheet.png") as sheet:
        for left in (GAP, 2 * GAP + WIDTH):
            assert share_of_pink(sheet.crop((left, HEADER, left + WIDTH, HEADER + HEIGHT))) > 0.05
    assert files_in(folder) == before and files_in(blockyard_home) == {}


@pytest.mark.parametrize("flags", [["--check"], ["--screenshot", "x.png", "--size", "320x200"]])
def test_a_problem_names_the_pack_and_the_file_in_it(tmp_path, flags):
    file = hand_in(tmp_path / "ada.zip", "wrld")
    result = run("--game", "ada.zip", *flags, cwd=tmp_path)
    assert f"{file / 'castle.py'}, line {LINE_AFTER_STARTER}" in result.stdout + result.stderr
    assert result.returncode == 1


def test_playing_a_pack_shows_its_builds_and_keeps_nothing(desktop, tmp_path, blockyard_home):
    wall = {(x, y, 12): "Pink" for x in range(8) for y in range(1, 6)}
    save = encode(SaveData("castle", {(0, 0, -1): patch_of(wall)}))
    file = hand_in(tmp_path / "ada.zip", f"{PINK}open('houses.py').close()", save, houses="")
    before = files_in(tmp_path)
    window = desktop.launch("--game", str(file), "--size", "480x320")
    window.wait_until(lambda: share_of_pink(window.screenshot()) > 0.05)
    window.terminate()
    assert str(file / "castle.py") in window.output() and files_in(tmp_path) == before
    assert not list(blockyard_home.rglob("*.save"))


@pytest.mark.parametrize(
    "path", sorted(CHECKOUT.glob("lessons/*/starter*.py")), ids=lambda p: p.parent.name
)
def test_each_lesson_s_starter_is_known_and_its_answer_is_not(path):
    lesson = int(path.parent.name.partition("_")[0])
    mark = fingerprint(path)
    assert LESSON_STARTERS.get(mark) == lesson, f'Add to LESSON_STARTERS: "{mark}": {lesson},'
    assert f"lesson {lesson}" in untouched_notice(path)
    assert untouched_notice(path.with_name(path.name.replace("starter", "answer"))) is None


@pytest.mark.parametrize("title", [None, *TITLES])
def test_a_new_game_is_untouched_however_it_is_saved_until_its_code_changes(tmp_path, title):
    path = tmp_path / "mine.py"
    assert main(["--new", str(path), *(["--from", title] if title else [])]) == 0
    text = path.read_text(encoding="utf-8")
    for saved in (
        text.encode("utf-16"),
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        f"# By Ada\n{text}\n\n".replace("    ", "\t").encode(),
    ):
        path.write_bytes(saved)
        assert "untouched starter" in untouched_notice(path)
    for changed in (text.replace('Game("', 'Game("A'), f"{text}x = 0x{'f' * 5000}", f"{text}x = ("):
        path.write_text(changed, encoding="utf-8")
        assert untouched_notice(path) is None
    assert not title or untouched_notice(Path(CHECKOUT, "worlds", f"{title}.py")) is None
