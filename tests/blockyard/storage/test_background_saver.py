import errno
import os
import random
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest

from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.folders import default_save
from core.mistakes.errors import Mistake
from core.saves.format import KeptValue, SaveData, decode, encode
from support.saves import files_in, game

ROOT = Path(__file__).parents[3]
EMPTY = SaveData("castle")

SAVE_FOR_EVER = """
import sys, time
from itertools import count
from pathlib import Path
from blockyard.storage.background_saver import BackgroundSaver
from core.saves.format import KeptValue, SaveData

saver = BackgroundSaver(Path(sys.argv[1]), "castle")
first = saver.open().kept["number"].value
print(saver.notices(), flush=True)
for number in count(first + 1):
    kept = {"number": KeptValue(number, 0), "bulk": KeptValue(f"{number:10}" * 40_000, "")}
    saver.write(SaveData("castle", kept=kept))
    time.sleep(0.0005)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "castle.save"


@pytest.fixture
def window(path):
    """Makes savers for one file, and closes them after the test."""
    savers = []

    def make(file=path):
        savers.append(BackgroundSaver(file, "castle"))
        return savers[-1]

    yield make
    for saver in savers:
        saver.close()


def play(path, *games, fresh=False):
    """Open, save and close. Returns the game that was opened."""
    saver = BackgroundSaver(path, "castle")
    opened = saver.open(fresh)
    for data in games:
        saver.write(data)
    saver.close()
    return opened


def eventually(look):
    deadline = time.monotonic() + 20
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return found


def refuse(monkeypatch, owner, name, code):
    """Make a disk call fail until the returned list is emptied."""
    broken, real = [True], getattr(owner, name)

    def call(*arguments, **keywords):
        if broken:
            broken.append(True)
            raise OSError(code, os.strerror(code))
        return real(*arguments, **keywords)

    monkeypatch.setattr(owner, name, call)
    return broken


def test_the_next_launch_resumes(tmp_path):
    path = tmp_path / "new folder é" / "mine"
    assert play(path, game(1), game(2)) == EMPTY
    assert play(path) == game(2)


def test_write_does_not_wait_for_the_disk_and_the_latest_wins(path, window, monkeypatch):
    busy, carry_on = threading.Event(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda file: (busy.set(), carry_on.wait(20)))
    saver = window()
    saver.open()
    saver.write(game(1))
    assert busy.wait(20)
    saver.write(game(2))
    latest = game(3)
    saver.write(latest)
    latest.patches.clear()
    assert not path.exists()
    carry_on.set()
    saver.close()
    assert files_in(path.parent) == {
        "castle.save": encode(game(3)),
        "castle.save.backup": encode(game(1)),
    }


def test_an_unchanged_game_is_not_written_again(path, monkeypatch):
    play(path, game(1))
    calls = refuse(monkeypatch, os, "fsync", errno.EIO)
    play(path, game(1), game(1))
    assert calls == [True]


def test_a_change_of_type_alone_is_saved(path, window):
    saver = window()
    saver.open()
    saver.write(game(1))
    eventually(path.exists)
    saver.write(replace(game(1), kept={"number": KeptValue(True, 0)}))
    saver.close()
    assert play(path).kept["number"].value is True


def test_kill_9_at_random_moments_leaves_a_whole_save_and_no_lock(path, window):
    play(path, game(0))
    moments = random.Random(5)
    reached = 0
    for _ in range(15):
        command = [sys.executable, "-c", SAVE_FOR_EVER, str(path)]
        before = path.stat().st_mtime_ns
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
            try:
                assert child.stdout.readline() == "[]\n"
                eventually(lambda before=before: path.stat().st_mtime_ns != before)
                visitor = window()
                visitor.open()
                assert "another window" in visitor.notices()[0]
                time.sleep(moments.uniform(0, 0.04))
            finally:
                child.kill()
        kept = decode(path.read_bytes()).kept
        assert kept["number"].value > reached
        reached = kept["number"].value
        assert kept["bulk"].value == f"{reached:10}" * 40_000
        assert decode(path.with_suffix(".save.backup").read_bytes()).kept["number"].value <= reached


def test_windows_on_one_save_never_overwrite_each_other(path, window):
    play(path, game(1))
    savers = [window(), window(), window()]
    assert [saver.open() for saver in savers] == [game(1)] * 3
    for number, saver in enumerate(savers, start=10):
        saver.write(game(number))
        saver.close()
    assert savers[0].notices() == []
    for saver in savers[1:]:
        [notice] = saver.notices()
        assert f'--save "{saver.path}"' in notice
    window().open()
    play(path, game(13))
    names = ["castle", "castle-window-2", "castle-window-3", "castle-window-4"]
    saved = [decode(path.with_stem(name).read_bytes()) for name in names]
    assert saved == [game(10), game(11), game(12), game(13)]


def test_a_second_window_cannot_start_the_first_one_over(path, window):
    play(path, game(1))
    window().open()
    second = window()
    assert second.open(fresh=True) == EMPTY
    second.start_over()
    assert decode(path.read_bytes()) == game(1)


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_a_link_to_an_open_save_is_a_second_window(path, window):
    play(path, game(1))
    link = path.with_stem("link")
    link.symlink_to(path)
    window().open()
    assert play(link, game(2)) == game(1)
    assert decode(link.read_bytes()) == game(1)


def test_each_fresh_start_keeps_a_backup_that_autosaves_leave_alone(path):
    play(path, game(1))
    assert play(path, game(2), fresh=True) == EMPTY
    assert play(path, fresh=True) == EMPTY
    assert play(path, game(3)) == EMPTY
    play(path, game(4))
    dated = {file.read_bytes() for file in path.parent.glob("castle-until-*.save")}
    assert dated == {encode(game(1)), encode(game(2))}


def test_start_over_backs_up_the_very_latest_game(path, window):
    saver = window()
    saver.open()
    saver.write(game(1))
    saver.write(game(2))
    saver.start_over()
    [dated] = path.parent.glob("castle-until-*.save")
    assert (decode(dated.read_bytes()), decode(path.read_bytes())) == (game(2), EMPTY)
    assert str(dated) in saver.notices()[0]


@pytest.mark.parametrize("unsaved", [False, True])
def test_there_is_no_starting_over_without_a_backup(path, window, monkeypatch, unsaved):
    play(path, game(1))
    saver = window()
    saver.open()
    refuse(monkeypatch, os, "fsync" if unsaved else "replace", errno.ENOSPC)
    if unsaved:
        saver.write(game(2))
    with pytest.raises(Mistake, match=r"not started over.*the disk is full"):
        saver.start_over()
    assert decode(path.read_bytes()) == game(1)


def test_a_fresh_start_makes_its_backup_as_soon_as_it_can(path, window, monkeypatch):
    play(path, game(1))
    broken = refuse(monkeypatch, os, "replace", errno.EROFS)
    saver = window()
    assert saver.open(fresh=True) == EMPTY
    broken.clear()
    saver.write(game(2))
    saver.close()
    [dated] = path.parent.glob("castle-until-*.save")
    assert (decode(dated.read_bytes()), play(path)) == (game(1), game(2))


@pytest.mark.parametrize(
    ("owner", "call", "code", "reason"),
    [
        (os, "fsync", errno.ENOSPC, "the disk is full"),
        (os, "replace", errno.EACCES, "read-only"),
        (Path, "mkdir", errno.EROFS, "read-only"),
    ],
)
def test_a_failing_disk_is_reported_once_and_tried_again(
    path, window, monkeypatch, owner, call, code, reason
):
    play(path, game(1))
    broken = refuse(monkeypatch, owner, call, code)
    saver = window()
    assert saver.open() == game(1)
    for _ in range(3):
        failures = len(broken)
        saver.write(game(2))
        eventually(lambda failures=failures: len(broken) > failures)
    [notice] = eventually(saver.notices)
    assert reason in notice
    assert decode(path.read_bytes()) == game(1)
    broken.clear()
    saver.close()
    assert saver.notices() == ["Saving works again."]
    assert play(path) == game(2)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
def test_a_disk_that_fills_part_way_through_a_write_keeps_the_old_save(path):
    play(path, game(1))
    script = SAVE_FOR_EVER.replace("count(first + 1)", "[2, 3]") + (
        "saver.close()\nprint(saver.notices())"
    )
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"
    command = [sys.executable, "-B", "-c", limit + script, str(path)]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert said.count("the disk is full") == 1
    assert set(files_in(path.parent).values()) == {encode(game(1))}


@pytest.mark.parametrize("locked", ["castle.save", "."])
def test_a_read_only_save_opens_and_is_not_changed(path, window, locked):
    path.write_bytes(encode(game(1)))
    (path.parent / locked).chmod(0o555)
    try:
        if os.access(path.parent / locked, os.W_OK):
            pytest.skip("this user can write anywhere")
        saver = window()
        assert saver.open() == game(1)
        saver.write(game(2))
        saver.close()
    finally:
        (path.parent / locked).chmod(0o755)
    [notice] = saver.notices()
    assert "read-only" in notice
    assert files_in(path.parent) == {"castle.save": encode(game(1))}


def test_a_place_that_cannot_hold_a_save_does_not_stop_play(path, window):
    path.write_text("a file, not a folder")
    saver = window(path / "inside.save")
    assert saver.open() == EMPTY
    saver.write(game(1))
    saver.close()
    assert "You can keep playing" in saver.notices()[0]


def test_kept_values_too_big_to_save_do_not_cost_the_builds(path, window):
    play(path, game(1))
    saver = window()
    saver.open()
    kept = {str(number): KeptValue("a" * 450_000, "") for number in range(20)}
    saver.write(replace(game(2), kept=kept))
    saver.close()
    assert "Your builds are still saved" in saver.notices()[0]
    assert play(path) == replace(game(2), kept=game(1).kept)


@pytest.mark.parametrize("fresh", [False, True])
@pytest.mark.parametrize("content", [b"print('mine')", b"Blockyard save 99\n"])
def test_a_refusal_leaves_the_folder_as_it_was(path, window, content, fresh):
    path.write_bytes(content)
    saver = window()
    with pytest.raises(Mistake, match="left as it is"):
        saver.open(fresh)
    saver.close()
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == content


def test_junk_in_the_saves_folder_never_blocks_a_game(window, tmp_path):
    path = default_save(tmp_path / "castle.py")
    path.parent.mkdir()
    path.write_bytes(b"junk")
    saver = window(path)
    assert saver.open() == EMPTY
    assert "is damaged" in saver.notices()[0]
    assert list(files_in(path.parent).values()) == [b"junk"]
    assert not path.exists()
