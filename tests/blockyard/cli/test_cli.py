"""The flags, the exit codes and the error sentences."""

import json
import re
import sys
from pathlib import Path

import pytest
from PIL import Image

from blockyard import __version__
from blockyard.cli import main
from blockyard.cli.arguments import parse
from blockyard.storage.folders import default_save
from blockyard.storage.titles import describe, find_scene
from blockyard.terminal import command_name
from core.mistakes.errors import nearest
from support.command import LINE_AFTER_STARTER, TITLES, files_in, run, write_game
from support.desktop import CHECKOUT


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def exit_code(*arguments):
    try:
        return main(list(arguments))
    except SystemExit as stop:
        return stop.code


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("--game blokbound", "Did you mean blockbound?"),
        ("--game chess", "The titles are: blockbound, block_valley, paper_blocks"),
        ("--game=", "There is no game called"),
        ("--game mine.py", "Make it with --new mine.py"),
        ("--game ~nobody-by-that-name/mine.py", "There is no file called"),
        (f"--game {'x' * 300}.py", "There is no file called"),
        ("--game .", "is a folder"),
        ("--game", "--game: expected one argument"),
        ("blockbound", "Did you mean --game blockbound?"),
        ("--gaem blockbound", "Did you mean --game?"),
        ("--gaem=blockbound", "Did you mean --game?"),
        ("--full", "--full is not a flag"),
        *((f"--size {size}", "Write it like 1280x720") for size in ("big", "0x0", "9x99999", "8")),
        ("--fps -1", "from 0 to 1000"),
        ("--fps fast", "fast is not a frame rate"),
        ("--mcpi 70000", "70000 is not a port"),
        ("--game blockbound --screenshot mine.py", "End it with .png"),
        ("--screenshot x.png", "--screenshot needs a game"),
        ("--fresh", "--fresh needs a game"),
        ("--save x.save", "--save needs a game"),
        ("--game blockbound --no-save --fresh", "--no-save cannot go with"),
        ("--json", "--json goes with --check"),
        ("--check", "--check needs --game"),
        ("--check nowhere/", "There is no game called"),
        ("--check a.py --game b.py", "Name what to check once"),
        ("--from blockbound", "--from goes with --new"),
        ("--new mine.txt", "is not a script's name"),
        ("--new .", "is not a script's name"),
        ("--new mine.py --from blok_valley", "Did you mean block_valley?"),
        ("--new mine.py --game blockbound", "--new cannot go with --game"),
        ("--pack mine.zip", "--pack needs a game"),
        ("--game blockbound --pack mine.py", "Try my_game.zip"),
        ("--game blockbound --pack mine.zip --fresh", "--pack cannot go with --fresh"),
        ("--game a.zip --pack b.zip", "a.zip is a pack"),
        ("--game a.zip --save a.save", "--save cannot go with a pack"),
        ("--game a.zip", "There is no file called a.zip"),
        ("--history", "--history needs a game"),
        ("--restore 0", "--restore needs a game"),
        ("--game a.ZIP --history", "a.ZIP is a pack"),
        ("--game blockbound --history --no-save", "--history cannot go with --no-save"),
        ("--game blockbound --restore 1 --fresh", "--restore cannot go with --fresh"),
        ("--game blockbound --restore last", "--history lists them"),
        ("--game blockbound --restore 1 --json", "--json goes with"),
        ("--game blockbound --only code", "--only goes with --restore"),
        ("--list --doctor", "not allowed with"),
    ],
    ids=lambda text: text[:40],
)
def test_wrong_usage_gets_a_sentence_and_code_2(line, sentence, capsys, tmp_path):
    assert exit_code(*line.split()) == 2
    printed = capsys.readouterr()
    assert sentence in printed.err and printed.out == ""
    assert len(printed.err.splitlines()) <= 2
    assert not any(tmp_path.iterdir())


def test_the_window_flags_and_their_defaults():
    assert (parse([]).size, parse([]).fps, parse(["--mcpi"]).mcpi) == (None, 60, 4711)
    args = parse(["--size", "800X450", "--fps", "0", "--fullscreen", "--touch", "--mute"])
    assert (args.size, args.fps) == ((800, 450), 0)
    assert args.fullscreen and args.touch and args.mute and not args.software


def test_the_manual_lists_every_flag(capsys):
    assert exit_code("--help") == 0
    manual = (CHECKOUT / "docs" / "command-line.md").read_text(encoding="utf-8")
    flag = r"--[a-z][a-z-]+"
    assert set(re.findall(flag, capsys.readouterr().out)) == set(re.findall(flag, manual))


def test_version_and_list(capsys):
    assert exit_code("--version") == exit_code("--list") == 0
    version, *rows = capsys.readouterr().out.splitlines()
    assert version == f"Blockyard {__version__}"
    assert tuple(row.split()[0] for row in rows[:3]) == TITLES
    assert all(len(row.split()) > 3 for row in rows[:3])


@pytest.mark.parametrize("name", ["block_valley", "block-valley", "Block Valley"])
def test_a_title_has_many_spellings(name):
    assert find_scene(name) == CHECKOUT / "worlds" / "block_valley.py"


def test_a_script_is_found_with_or_without_its_ending(tmp_path):
    path = write_game(tmp_path / "mine.py")
    assert find_scene("mine") == find_scene("mine.py") == path


@pytest.mark.parametrize(
    ("content", "title", "blurb"),
    [
        ('"""Château: a castle."""'.encode("utf-16"), "Château", "A castle."),
        (b'"""Just words."""\nx = "\\d"', "My Game", "Just words."),
        (b"x = (", "My Game", "This script has a mistake in it. Open it to see where."),
        (b"", "My Game", ""),
    ],
)
def test_a_card_s_words_come_from_the_docstring(tmp_path, content, title, blurb, recwarn):
    path = tmp_path / "my_game.py"
    path.write_bytes(content)
    assert describe(path)[1:3] == (title, blurb)
    assert not recwarn


@pytest.mark.parametrize(
    ("started", "name"),
    [
        ("main.py", "python main.py"),
        ("../yard/main.py", f"python {Path('../yard/main.py')}"),
        ("/lib/blockyard/__main__.py", "python -m blockyard"),
        ("/bin/blockyard", "blockyard"),
    ],
)
def test_messages_name_the_command_that_works_from_here(started, name, monkeypatch):
    monkeypatch.setattr(sys, "argv", [started])
    assert command_name() == name


@pytest.mark.parametrize("choices", [["world", "World"], ["World", "world"]])
def test_a_suggestion_keeps_the_capital_that_was_typed(choices):
    assert (nearest("wrld", choices), nearest("Wrld", choices)) == ("world", "World")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("arguments", [(), ("--game", "blockbound")])
def test_with_no_display_it_says_what_works_without_one(arguments, tmp_path):
    result = run(*arguments, cwd=tmp_path)
    first, second = result.stderr.splitlines()
    assert result.returncode == 1 and "no display" in first and "--check" in second


def test_json_is_alone_on_standard_output(tmp_path):
    write_game(tmp_path / "mine.py", "import os; print('hello'); os.system('echo there')")
    result = run("--game", "mine.py", "--check", "--json", cwd=tmp_path)
    report = json.loads(result.stdout)
    assert list(report) == ["ok", "title", "blocks", "mobs", "problems", "notices"]
    assert (report["ok"], report["title"], report["blocks"]["Grass"]) == (True, "My game", 41 * 41)
    assert result.returncode == 0 and result.stderr.split() == ["hello", "there"]


def test_a_mistake_is_reported_with_its_line_and_code_1(tmp_path):
    path = write_game(tmp_path / "mine.py", "wrld.remove((0, 0, 0))")
    as_text, as_json = (run("--check", path, *flag, cwd=tmp_path) for flag in ([], ["--json"]))
    assert as_text.returncode == as_json.returncode == 1
    assert f"mine.py, line {LINE_AFTER_STARTER}" in as_text.stdout
    (problem,) = json.loads(as_json.stdout)["problems"]
    assert list(problem) == ["file", "line", "message", "hint"]
    assert (problem["line"], problem["hint"]) == (LINE_AFTER_STARTER, "Did you mean world?")


@pytest.mark.parametrize("naming", [("--check", "mine.py"), ("--game", "mine.py", "--check")])
def test_check_with_screenshot_does_both_and_touches_no_save(naming, tmp_path, blockyard_home):
    save = default_save(write_game(tmp_path / "mine.py", "print('hello')"))
    save.parent.mkdir()
    save.write_bytes(b"damaged")
    result = run(*naming, "--json", "--screenshot", "a/b.png", "--size", "320x200", cwd=tmp_path)
    assert result.returncode == 0 and json.loads(result.stdout)["ok"]
    assert result.stderr.count("hello") == 1
    with Image.open(tmp_path / "a" / "b.png") as picture:
        red, green, blue = picture.getpixel((20, 140))
        assert picture.size == (320, 200) and green > max(red, blue)
    assert files_in(blockyard_home) == {save: b"damaged"}


def test_a_screenshot_writes_no_save_and_fails_for_a_broken_scene(tmp_path, blockyard_home):
    for ending, code in (("", 0), ("1 / 0", 1)):
        write_game(tmp_path / "mine.py", ending)
        result = run("--game", "mine.py", "--screenshot", f"{code}.png", cwd=tmp_path)
        assert result.returncode == code
        with Image.open(tmp_path / f"{code}.png") as picture:
            assert picture.size == (1280, 720)
    assert files_in(blockyard_home) == {}


def test_a_picture_that_cannot_be_written_gets_a_sentence(tmp_path):
    write_game(tmp_path / "mine.py")
    result = run("--game", "mine.py", "--screenshot", "mine.py/x.png", cwd=tmp_path)
    assert result.returncode == 1 and "could not be saved" in result.stderr


def test_a_terminal_without_accents_still_gets_the_report(tmp_path):
    write_game(tmp_path / "山田.py", "Élève")
    result = run("--check", "山田.py", cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert result.returncode == 1 and r"\xc9l\xe8ve" in result.stdout
