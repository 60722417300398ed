import tempfile

import pytest

from blockyard.storage import rescue
from blockyard.storage.background_saver import BackgroundSaver
from blockyard.storage.rescue import finish_saving
from blockyard.storage.save_options import SaveOptions
from support.saves import game


@pytest.fixture
def scene(tmp_path, monkeypatch):
    for name in ("games", "documents", "home", "temporary"):
        (tmp_path / name).mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.setattr(rescue, "user_documents_path", lambda: tmp_path / "documents")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    return tmp_path / "games" / "castle.py"


@pytest.fixture
def saver(tmp_path):
    """Its folder cannot be made, because a file has the name."""
    (tmp_path / "stick").touch()
    saver = BackgroundSaver(tmp_path / "stick" / "castle.save", "castle")
    saver.open()
    saver.write(game(1))
    yield saver
    saver.close()


def choosing(ending):
    return lambda title, text, choices: [each.endswith(ending) for each in choices].index(True)


def rescued(tmp_path):
    return list(tmp_path.rglob("castle-rescued-*.save"))


def test_nothing_is_asked_once_saving_works(saver, scene, tmp_path):
    (tmp_path / "stick").unlink()
    assert finish_saving(saver, scene, pytest.fail) is None
    assert SaveOptions(saver.path).peek(scene) == game(1)


@pytest.mark.parametrize(
    ("ask", "folder"),
    [(choosing("documents"), "documents"), (lambda *_: None, "games"), (None, "games")],
)
def test_the_game_goes_to_another_place_and_opens_from_there(saver, scene, tmp_path, ask, folder):
    news = finish_saving(saver, scene, ask)
    [file] = rescued(tmp_path)
    assert file.parent.name == folder and f"--save {file}" in news
    assert SaveOptions(file).peek(scene) == game(1)


def test_trying_again_after_plugging_the_stick_in(saver, scene, tmp_path):
    texts = []

    def ask(title, text, choices):
        texts.append(text)
        if len(texts) == 2:
            (tmp_path / "stick").unlink()
        return choices.index("Try again")

    assert finish_saving(saver, scene, ask) is None
    assert str(saver.path) in texts[0] and "still does not work" in texts[1]
    assert SaveOptions(saver.path).peek(scene) == game(1) and not rescued(tmp_path)


def test_a_place_that_fails_too_leads_to_the_next(saver, scene, tmp_path):
    scene.parent.rmdir()
    scene.parent.touch()
    texts = []
    finish_saving(
        saver, scene, lambda title, text, _: None if texts.append(text) or texts[1:] else 0
    )
    assert f"cannot be saved in {scene.parent} either" in texts[1]
    assert [file.parent.name for file in rescued(tmp_path)] == ["documents"]


def test_the_player_may_quit_without_saving(saver, scene, tmp_path):
    assert "were not saved" in finish_saving(saver, scene, choosing("without saving"))
    assert not rescued(tmp_path)
