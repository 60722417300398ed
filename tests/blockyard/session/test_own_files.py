import sys

import numpy as np
import pytest
from PIL import Image

from blockyard.scripting.watcher import Watcher
from sounds_gen.synth import to_wav
from support.playing import Playing
from support.scenes import MEADOW, meadow
from textures_gen.picture_files import read_picture

IMPORT = "from blockyard.scene import picture, sounds\n"
LINE = MEADOW.count("\n") + 2


def play(folder, code):
    return Playing(meadow(folder, IMPORT + code))


def has_changed(playing):
    watcher = Watcher(playing.session.scene.script.files)
    return any(watcher.changed(now) for now in range(3))


@pytest.mark.parametrize("pillow", [True, False])
@pytest.mark.parametrize("name", ["art/tile.png", r"art\\tile.png", "./art/tile.png"])
def test_a_picture_is_found_beside_the_scene_and_watched(tmp_path, monkeypatch, name, pillow):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "art/tile.png")
    Image.new("RGB", (8, 8), "blue").save(tmp_path / "blue.png")
    read_picture.cache_clear()
    if not pillow:
        monkeypatch.setitem(sys.modules, "PIL", None)
    playing = play(tmp_path, f'paint = picture("{name}")')
    assert playing["paint"].average == (1, 0, 0, 1)
    assert not has_changed(playing)

    (tmp_path / "blue.png").replace(tmp_path / "art/tile.png")
    assert has_changed(playing)
    playing.session.reload()
    assert playing["paint"].average == (0, 0, 1, 1)


def test_a_photo_is_the_right_way_up(tmp_path):
    photo, notes = Image.linear_gradient("L"), Image.Exif()
    notes[0x0112] = 3  # The camera was upside down.
    photo.save(tmp_path / "photo.jpg", exif=notes)
    tile = play(tmp_path, 'paint = picture("photo.jpg")')["paint"].side.tile
    assert tile[0] > 200 > 50 > tile[-4]


def test_a_rule_can_play_a_file_which_is_then_watched(tmp_path):
    (tmp_path / "beep.wav").write_bytes(to_wav(np.sin(np.arange(4410) / 9), 44100))
    playing = play(tmp_path, '@game.on("b")\ndef beep():\n    game.play(sounds.file("beep.wav"))')
    playing.press("b")
    assert [sound.name for sound, _ in playing.seat.sounds] == ["beep.wav"]
    (tmp_path / "beep.wav").unlink()
    assert has_changed(playing)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ('picture("Tile.PNG")', 'Did you mean "tile.png"?'),
        ('picture("tile")', 'Did you mean "tile.png"?'),
        ('picture("dog.jpg")', "Put the file beside your script"),
        ('picture("")', "There is no file called"),
        ('picture("x" * 5000)', "There is no file called"),
        ('picture("../tile.png")', "outside the game's folder"),
        (r'picture("art\tile.png")', "Use / between"),
        ('picture("my_game.py")', "is not a picture"),
        ('picture("huge.wav")', "the limit is 1 MB"),
        ("picture(7)", 'picture("tile.png")'),
        ('sounds.file("tile.png")', "not a plain WAV"),
        ('sounds.file("huge.wav")', "shorter"),
        ("sounds.file(7)", 'sounds.file("beep.wav")'),
        ('game.play("beep.wav")', 'sounds.file("beep.wav")'),
        ("game.play(sounds.thud, volume=50)", "The volume is 50, which is too big. Use 1 or less."),
        ("game.play(sounds.thud, volume='low')", "The volume must be a number"),
        ("player.sounds(sounds.thud, volume=-1)", "The volume is -1, which is too small"),
        ('class Tile(Voxel): paint = "tile.png"', 'picture("tile.png")'),
        ("class Tile(Voxel): paint = picture", "picture needs brackets"),
    ],
)
def test_a_mistake_is_explained_at_the_line_of_the_scene(tmp_path, code, said):
    Image.new("RGB", (8, 8)).save(tmp_path / "tile.png")
    (tmp_path / "huge.wav").write_bytes(bytes(1_000_001))
    [problem] = play(tmp_path, code).session.problems
    assert (problem.file, problem.line) == (str(tmp_path / "my_game.py"), LINE)
    assert said in f"{problem.message} {problem.hint}"
