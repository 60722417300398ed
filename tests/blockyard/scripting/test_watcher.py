import pytest

from blockyard.scripting import watcher
from blockyard.scripting.watcher import Watcher

FRAME = 1 / 60


class Watched:
    """A file that was run as `x = 1`, watched frame by frame on a made-up clock."""

    def __init__(self, path):
        path.write_bytes(b"x = 1")
        self.path, self.files, self.now = path, {path: b"x = 1"}, 100.0
        self.watcher = Watcher(self.files)

    def fires_within(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.now += FRAME
            if self.watcher.changed(self.now):
                return True
        return False


@pytest.fixture
def watched(tmp_path):
    return Watched(tmp_path / "scene.py")


@pytest.mark.parametrize("idle", [0, 10])
def test_a_save_is_seen_once_it_has_settled(watched, idle):
    assert not watched.fires_within(idle)
    watched.path.write_bytes(b"x = 22")
    assert not watched.fires_within(0.04)
    assert watched.fires_within(0.06)


def test_saving_the_same_text_is_no_change(watched):
    watched.path.write_bytes(b"x = 1")
    assert not watched.fires_within(1)


def test_save_by_rename(watched):
    watched.path.rename(watched.path.with_suffix(".bak"))
    assert not watched.fires_within(0.3)
    watched.path.with_suffix(".new").write_bytes(b"x = 2")
    watched.path.with_suffix(".new").replace(watched.path)
    assert watched.fires_within(0.1)


def test_save_in_several_writes(watched):
    watched.path.write_bytes(b"")
    assert not watched.fires_within(0.3)
    for part in (b"x", b"x =", b"x = 2"):
        watched.path.write_bytes(part)
        assert not watched.fires_within(0.035)
    assert watched.fires_within(0.1)


def test_a_second_save_with_the_same_size_and_stamp(watched, monkeypatch):
    monkeypatch.setattr(watcher, "_stamp", lambda path: (0, 0, 5, 0))
    assert not watched.fires_within(1.5)
    watched.path.write_bytes(b"x = 2")
    assert watched.fires_within(0.2)


def test_deletion_and_return(watched):
    watched.path.unlink()
    assert not watched.fires_within(0.4)
    assert watched.fires_within(0.2)
    watched.watcher = Watcher({watched.path: None})
    assert not watched.fires_within(5)
    watched.path.write_bytes(b"x = 1")
    assert watched.fires_within(0.1)


def test_a_helper_imported_later_is_watched_too(watched):
    helper = watched.path.with_name("late.py")
    assert not watched.fires_within(0.1)
    watched.files[helper] = None
    helper.write_bytes(b"y = 1")
    assert watched.fires_within(0.1)


def test_a_file_left_alone_is_not_opened(watched, monkeypatch):
    assert not watched.fires_within(4)
    monkeypatch.setattr(watcher, "snapshot", lambda path: pytest.fail("opened"))
    assert not watched.fires_within(10)
