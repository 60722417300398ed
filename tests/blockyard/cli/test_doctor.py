"""`--doctor`."""

import platform
import re
import subprocess
import sys

import pytest

from blockyard.cli import doctor
from blockyard.desktop.options import WindowOptions
from blockyard.storage.titles import describe
from support.command import CRASH, files_in, run, write_game
from support.desktop import CHECKOUT

HEALTHY = {
    "fps": 60,
    "size": (1280, 720),
    "display": True,
    "software": False,
    "driver": "OpenGL 2.1",
    "card": "A card",
    "sound": True,
}


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ({}, 0, "OpenGL 2.1 on A card"),
        ({"sound": False}, 0, "play silently"),
        ({"software": True}, 0, "driver"),
        ({"fps": 15}, 0, "--size 853x480"),
        ({"fps": 14.9}, 1, "--size 853x480"),
        ({"display": False}, 1, "Start from a desktop"),
        ({"failure": "No window."}, 1, "--software"),
    ],
)
def test_what_stops_a_lesson_and_what_to_do(change, code, words, monkeypatch, capsys):
    monkeypatch.setattr(doctor, "_trial", lambda settings: {**HEALTHY, **change})
    assert doctor.examine(WindowOptions()) == code
    printed = capsys.readouterr().out
    assert words in printed and ("is not ready" in printed) == bool(code)


def test_a_save_folder_that_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BLOCKYARD_HOME", str(tmp_path / "file"))
    finding = doctor.saves()
    assert finding.verdict == doctor.FAIL and "BLOCKYARD_HOME" in finding.advice


def test_a_refusal_is_taken_the_first_time(monkeypatch):
    tried = []

    def refuse(path, *_, **__):
        tried.append(path)
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr(doctor.os, "open", refuse)
        patch.setattr("pathlib.Path.open", refuse)
        finding = doctor.saves()
    assert finding.verdict == doctor.FAIL and "denied" in finding.fact and len(tried) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_it_names_the_folder_where_saves_really_land(tmp_path, blockyard_home):
    (blockyard_home / "saves").symlink_to(tmp_path)
    assert doctor.saves().fact == str(tmp_path.resolve())


def test_a_crash_while_drawing_is_a_finding(tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr(doctor, "titles", lambda: [describe(write_game(tmp_path / "a.py", CRASH))])
    assert doctor.examine(WindowOptions()) == 1
    assert "The test game crashed." in capsys.readouterr().out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_still_reports_everything(tmp_path, blockyard_home):
    result = run("--doctor", cwd=tmp_path)
    assert result.returncode == 1 and len(result.stdout.splitlines()) <= 10
    for words in (platform.python_version(), str(blockyard_home), "no display", "Sound"):
        assert words in result.stdout
    assert re.search(r"\d+ frames a second at 1280x720, with no window", result.stdout)
    assert files_in(blockyard_home) == {}


@pytest.mark.parametrize(
    ("flags", "graphics"), [([], r"ok +Graphics +OpenGL \d"), (["--software"], "note +Graphics")]
)
def test_on_a_desktop_it_measures_a_real_window(desktop, flags, graphics):
    command = [sys.executable, CHECKOUT / "main.py", "--doctor", "--size", "320x200", *flags]
    result = subprocess.run(command, env=desktop.environment(), capture_output=True, text=True)
    assert re.search(graphics, result.stdout), result.stdout
    fps = int(re.search(r"(\d+) frames a second at 320x200\n", result.stdout)[1])
    assert result.returncode == (fps < doctor.PLAYABLE_FPS)
