import sys
from pathlib import Path

import pytest

from blockyard.storage import folders
from blockyard.storage.folders import data_folder, default_save, titles_folder


def test_the_data_folder_can_be_moved(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BLOCKYARD_HOME", "stick")
    assert data_folder() == tmp_path / "stick"
    monkeypatch.setenv("BLOCKYARD_HOME", "")
    assert data_folder().name == "Blockyard"


@pytest.mark.parametrize("worlds", ["worlds", "blockyard/worlds"])
def test_a_title_keeps_its_save_wherever_blockyard_is(
    monkeypatch, tmp_path, blockyard_home, worlds
):
    (tmp_path / worlds).mkdir(parents=True)
    monkeypatch.setattr(folders, "__file__", str(tmp_path / "blockyard/storage/folders.py"))
    assert titles_folder() == tmp_path / worlds
    save = default_save(tmp_path / worlds / "blockbound.py")
    assert save == blockyard_home / "saves" / "blockbound.save"


def test_scripts_of_one_name_do_not_share_a_save(tmp_path):
    places = [tmp_path / "a", tmp_path / "b", titles_folder()]
    assert len({default_save(place / "blockbound.py") for place in places}) == 3


def test_every_route_to_a_script_finds_one_save(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert default_save(Path("a/../my_game.py")) == default_save(tmp_path / "my_game.py")


@pytest.mark.skipif(sys.platform != "linux", reason="the path is a Linux one")
def test_save_names_stay_the_same_from_release_to_release():
    assert default_save(Path("/class/my_game.py")).name == "my_game-655f03a99dfc.save"
