"""A file is found whether its accents are spelt as on a Mac or as elsewhere."""

import json
from unicodedata import normalize

import numpy as np
import pytest
from PIL import Image

from blockyard.cli.hand_ins import find_hand_ins
from blockyard.cli.used_files import used_files
from blockyard.session.nearby_files import NearbyFiles
from sounds_gen.synth import to_wav
from support.command import run, write_game
from support.scenes import MEADOW

BOTH_WAYS = pytest.mark.parametrize(("on_disk", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
# The last two have spaces of other kinds: a Japanese keyboard's, and a Mac screenshot's.
NAMES = ("café", "größe/йод", "한글", "ゲーム\u3000絵", "At 9.41\u202fAM")


def put(folder, name):
    (path := folder / name).parent.mkdir(exist_ok=True)
    if name.endswith(".png"):
        Image.new("RGB", (4, 4), "red").save(path)
    else:
        path.write_bytes(to_wav(np.ones(800, np.float32) / 4, 8000) if ".wav" in name else b"")
    return path


@BOTH_WAYS
@pytest.mark.parametrize("name", NAMES)
def test_a_picture_and_a_sound_are_played_and_packed(play, tmp_path, name, on_disk, typed):
    files = [put(tmp_path, normalize(on_disk, name + ending)) for ending in (".png", ".wav")]
    name = normalize(typed, name)
    code = f"paint = picture('{name}.png')\nsounds.file('{name}.wav')\n"
    scene = tmp_path / "game.py"
    scene.write_text(f"{MEADOW}from blockyard.scene import picture, sounds\n{code}", "utf-8")
    playing = play(scene)
    assert not playing.session.problems and playing["paint"].average == (1, 0, 0, 1)
    packed = used_files(scene).inside
    assert all(any(map(file.samefile, packed)) for file in files)


@BOTH_WAYS
@pytest.mark.parametrize("name", ["café", "art/café.png", "CAFÉ"])
def test_ursina_finds_a_picture_by_its_name_alone(tmp_path, name, on_disk, typed):
    file = put(tmp_path, normalize(on_disk, "art/café.png"))
    assert NearbyFiles(tmp_path, {}).find(normalize(typed, name), "picture").samefile(file)


@BOTH_WAYS
@pytest.mark.parametrize("name", ["château", "домой", "किला"])
def test_a_helper_is_packed_and_is_not_taken_for_a_game(tmp_path, name, on_disk, typed):
    helper = put(tmp_path, normalize(on_disk, f"{name}.py"))
    scene = write_game(tmp_path / "game.py", f"from {normalize(typed, name)} import *")
    assert find_hand_ins(tmp_path).helpers == [helper]
    assert any(map(helper.samefile, used_files(scene).inside))


def test_a_folder_from_a_mac_is_checked_packed_and_checked_again(tmp_path):
    folder = tmp_path / "class" / normalize("NFD", "Zoë")
    scene = write_game(folder / normalize("NFD", "château.py"), "picture('café.png')")
    scene.write_text(f"from blockyard.scene import picture\n{scene.read_text('utf-8')}", "utf-8")
    put(folder, normalize("NFD", "café.png"))
    write_game(folder / ".venv/lib/other.py")
    assert run("--game", scene, "--pack", "class/Zoë.zip", cwd=tmp_path).returncode == 0
    report = json.loads(run("--check", "class", "--json", cwd=tmp_path).stdout)
    assert [script["ok"] for script in report["scripts"]] == [True, True]


@BOTH_WAYS
def test_a_helper_is_imported(play, tmp_path, on_disk, typed):
    put(tmp_path, normalize(on_disk, "pièces/château.py"))
    scene = tmp_path / "game.py"
    scene.write_text(normalize(typed, f"{MEADOW}from pièces import château\n"), "utf-8")
    assert not play(scene).session.problems
