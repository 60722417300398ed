"""The examples' folder, filled with copies of the starter, in each place that lists games."""

import json

import pytest

from blockyard.cli import main
from blockyard.cli.untouched import untouched_notice
from blockyard.cli.web import find_game
from blockyard.publishing.catalogue import catalogue_files
from blockyard.storage import folders, titles
from blockyard.storage.save_options import SaveOptions
from blockyard.storage.titles import find_scene, title_paths
from core.mistakes.errors import Mistake
from support.command import TITLES, copy_checkout, run, write_game
from support.saves import game


@pytest.fixture
def worlds(tmp_path, monkeypatch):
    folder = tmp_path / "worlds"
    for name in (*TITLES, "aardvark", "examples/coin_hop", "examples/extra", "examples/obby"):
        write_game(folder / f"{name}.py", f"name = {name!r}")
    for module in (folders, titles):
        monkeypatch.setattr(module, "titles_folder", lambda: folder)
    monkeypatch.chdir(tmp_path)
    return folder


def test_they_are_listed_after_the_three_titles(worlds, capsys):
    names = [*TITLES, "obby", "coin_hop", "extra", "aardvark"]
    assert [path.stem for path in title_paths()] == names
    assert main(["--list"]) == 0
    assert [row.split()[0] for row in capsys.readouterr().out.splitlines()] == names
    with pytest.raises(SystemExit):
        main(["--help"])
    assert "The examples are: obby, coin_hop, extra." in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("name", ["coinhops", "coin_hop.py"])
def test_a_near_miss_suggests_one(worlds, name):
    with pytest.raises(Mistake) as caught:
        find_scene(name)
    assert "Did you mean coin_hop?" in f"{caught.value.message} {caught.value.hint}"


def test_a_pupil_s_own_game_keeps_its_name_and_its_save(worlds, tmp_path):
    example = find_scene("Obby")
    assert example == worlds / "examples/obby.py" and find_game("obby") == "obby"
    beside = write_game(tmp_path / "obby.py")
    assert find_scene("obby") == find_game("obby") == beside
    title = write_game(worlds / "obby.py")
    assert find_scene("obby") == title and find_game(str(example)) == example

    for number, scene in enumerate((example, beside, title)):
        data, saver = SaveOptions().open(scene)
        assert not data.patches
        saver.write(game(number, "obby"))
        saver.close()
    saved = [SaveOptions().peek(scene) for scene in (example, beside, title)]
    assert saved == [game(number, "obby") for number in range(3)]


def test_a_copy_can_be_made_and_is_known_for_one(worlds, tmp_path):
    assert main(["--new", "mine.py", "--from", "coin-hop"]) == 0
    assert (tmp_path / "mine.py").read_bytes() == (worlds / "examples/coin_hop.py").read_bytes()
    assert "untouched starter, a copy of" in untouched_notice(tmp_path / "mine.py")


def test_the_site_has_each_under_a_name_of_its_own(worlds):
    write_game(worlds / "extra.py")
    catalogue = json.loads(catalogue_files()["catalogue.json"])
    assert [entry["name"] for entry in catalogue["examples"]] == ["obby", "coin_hop"]
    assert [entry["name"] for entry in catalogue["titles"]] == [*TITLES, "aardvark", "extra"]


def test_one_can_be_checked_and_packed_by_name(tmp_path):
    copy = copy_checkout(tmp_path / "copy")
    write_game(copy / "worlds/examples/obby.py")
    assert run("--check", "obby", cwd=tmp_path, main=copy / "main.py").returncode == 0
    packed = run("--game", "obby", "--pack", "obby.zip", cwd=tmp_path, main=copy / "main.py")
    assert "with obby.py, a screenshot" in packed.stdout
