"""The title menu's pictures."""

import os
from contextlib import closing

import pytest

from blockyard.desktop import thumbnails
from blockyard.desktop.thumbnails import Thumbnails
from support.command import CRASH, HANG_IN_C, write_game
from support.desktop import wait_until


@pytest.fixture
def pictures():
    with closing(Thumbnails(software=False)) as opened:
        yield opened


def drawn(pictures, *scenes):
    assert pictures.ask_for(scenes) == {}
    arrived = {}
    wait_until(lambda: arrived.update(pictures.arrived()) or not pictures.busy)
    return arrived


def test_a_picture_is_kept_until_its_script_or_the_version_changes(pictures, tmp_path, monkeypatch):
    scene = write_game(tmp_path / "a.py")
    first = drawn(pictures, scene)
    assert pictures.ask_for([scene]) == first and not pictures.busy
    with monkeypatch.context() as patch:
        patch.setattr(thumbnails, "__version__", "99")
        assert pictures.ask_for([scene]) == {}
    write_game(scene, "game.daylight(sky='red')")
    assert drawn(pictures, scene)[scene] != first[scene]


def test_it_has_no_hud(pictures, tmp_path):
    plain = write_game(tmp_path / "a.py")
    wordy = write_game(tmp_path / "b.py", "game.hud.label('top right', lambda: 'Score')")
    arrived = drawn(pictures, plain, wordy)
    assert arrived[plain] == arrived[wordy]


def test_bad_scripts_get_no_picture_and_the_next_still_does(pictures, tmp_path, monkeypatch):
    monkeypatch.setattr(thumbnails, "SECONDS_EACH", 12)
    endings = ("x = (", CRASH, HANG_IN_C, "")
    scenes = [write_game(tmp_path / f"{n}.py", ending) for n, ending in enumerate(endings)]
    assert list(drawn(pictures, *scenes)) == scenes[-1:]


def test_a_damaged_picture_is_drawn_again_and_old_ones_go(
    pictures, tmp_path, blockyard_home, monkeypatch
):
    monkeypatch.setattr(thumbnails, "MOST_KEPT", 1)
    scene = write_game(tmp_path / "a.py")
    first = drawn(pictures, scene)
    (file,) = (blockyard_home / "pictures").iterdir()
    file.write_bytes(file.read_bytes()[:999])
    file.with_name("card-old.png").touch()
    assert drawn(pictures, scene) == first
    assert list(blockyard_home.glob("*/*")) == [file]


@pytest.mark.skipif(os.name != "posix", reason="asks after a process with signal 0")
def test_leaving_ends_the_process_that_is_drawing(pictures, tmp_path):
    note = tmp_path / "pid"
    tell_pid = f"import os, pathlib; pathlib.Path({str(note)!r}).write_text(str(os.getpid()))"
    pictures.ask_for([write_game(tmp_path / "a.py", f"{tell_pid}\n{HANG_IN_C}")])
    pictures.arrived()
    pid = int(wait_until(lambda: note.exists() and note.read_text()))
    os.kill(pid, 0)
    pictures.close()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_card_on_another_page_waits_until_it_is_shown(pictures, tmp_path):
    hidden, shown = write_game(tmp_path / "a.py"), write_game(tmp_path / "b.py", "x = 1")
    pictures.ask_for([hidden, shown])
    assert list(wait_until(lambda: pictures.arrived(shown.__eq__))) == [shown]
    assert pictures.busy
