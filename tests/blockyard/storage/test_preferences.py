import pytest

from blockyard.drawing.first_person_view import FIELD_OF_VIEW
from blockyard.storage.preferences import Preferences


def test_stored_settings_come_back(monkeypatch, tmp_path):
    monkeypatch.setenv("BLOCKYARD_HOME", str(tmp_path / "not made yet"))
    assert Preferences.load() == Preferences(1.0, True)
    Preferences(2.5, False).store()
    assert Preferences.load() == Preferences(2.5, False)


@pytest.mark.parametrize(
    ("content", "sensitivity", "sound"),
    [
        (b"", 1, True),
        (b"\xff\x00\xfe", 1, True),
        (b"[1]", 1, True),
        pytest.param(b"[" * 100_000, 1, True, id="deep"),
        (b'{"sensitivity": "fast", "sound": false}', 1, False),
        (b'{"sensitivity": NaN, "sound": []}', 1, True),
        (b'{"sensitivity": -Infinity}', 0.2, True),
        pytest.param(b'{"sensitivity": 1' + b"0" * 400 + b"}", 3, True, id="huge"),
        (b'\xef\xbb\xbf{"sensitivity": 2, "later": 1}', 2, True),
    ],
)
def test_what_makes_sense_in_a_file_is_used(blockyard_home, content, sensitivity, sound):
    (blockyard_home / "preferences.json").write_bytes(content)
    loaded = Preferences.load()
    assert (loaded.sensitivity, loaded.sound) == (sensitivity, sound)


def test_the_view_settings_are_checked_too():
    assert Preferences().field_of_view == FIELD_OF_VIEW
    assert Preferences(1, True, 500, "yes", True) == Preferences(field_of_view=98, full_screen=True)


def test_sensitivity_stays_in_range_however_it_is_set():
    preferences = Preferences(sensitivity=0)
    assert preferences.sensitivity == 0.2
    preferences.sensitivity += 10
    assert preferences.sensitivity == 3


def test_an_unwritable_folder_does_not_stop_play(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BLOCKYARD_HOME", str(tmp_path / "file" / "home"))
    Preferences(2.0).store()
    assert Preferences.load() == Preferences()
