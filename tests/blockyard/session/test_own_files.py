import numpy as np
import pytest
from PIL import Image

from blockyard.scripting.watcher import Watcher
from blockyard.session.going_back import code_in
from core.mistakes.limits import MAX_FILE_BYTES
from sounds_gen.synth import to_wav
from support.media import SEES_EVERY_FILE, every_file, expected_lines
from support.playing import Playing
from support.scenes import MEADOW, meadow

IMPORT = "from blockyard.scene import picture, sounds\n"
LINE = MEADOW.count("\n") + 2


def play(folder, code):
    return Playing(meadow(folder, IMPORT + code))


def has_changed(playing):
    watcher = Watcher(playing.session.scene.script.files)
    return any(watcher.changed(now) for now in range(3))


@pytest.mark.parametrize("name", ["art/tile.png", r"art\\tile.png", "./art/tile.png"])
def test_a_picture_is_found_beside_the_scene_and_watched(tmp_path, name):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "art/tile.png")
    Image.new("RGB", (8, 8), "blue").save(tmp_path / "blue.png")
    playing = play(tmp_path, f'paint = picture("{name}")')
    assert playing["paint"].average == (1, 0, 0, 1)
    assert not has_changed(playing)

    (tmp_path / "blue.png").replace(tmp_path / "art/tile.png")
    assert has_changed(playing)
    playing.session.reload()
    assert playing["paint"].average == (0, 0, 1, 1)


def test_every_ordinary_picture_and_sound_is_read(tmp_path, capsys):
    for name, content in every_file().items():
        (tmp_path / name).write_bytes(content)
    assert not play(tmp_path, SEES_EVERY_FILE).session.problems
    assert capsys.readouterr().out.splitlines() == expected_lines()


def test_a_big_file_is_watched_to_its_end_and_kept_whole(tmp_path):
    photo = Image.new("RGB", (1000, 1000))
    photo.save(tmp_path / "photo.bmp")
    playing = play(tmp_path, 'paint = picture("photo.bmp")')
    kept = code_in(tmp_path / "my_game.py", playing.session.scene.script.files)
    assert kept["photo.bmp"] == (tmp_path / "photo.bmp").read_bytes()
    photo.putpixel((0, 0), (255, 0, 0))  # The top row comes last in a BMP file.
    photo.save(tmp_path / "photo.bmp")
    assert has_changed(playing)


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
        ('picture("huge.wav")', "the limit is 40 MB"),
        ('picture("cut.png")', "cut.png is damaged"),
        ('picture("vast.png")', "the limit is 60 million pixels"),
        ("picture(7)", 'picture("tile.png")'),
        ('sounds.file("tile.png")', "is not a sound"),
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
    (tmp_path / "cut.png").write_bytes((tmp_path / "tile.png").read_bytes()[:45])
    if "vast" in code:
        Image.new("1", (8000, 8000)).save(tmp_path / "vast.png")
    with (tmp_path / "huge.wav").open("wb") as huge:
        huge.truncate(MAX_FILE_BYTES + 1)
    [problem] = play(tmp_path, code).session.problems
    assert (problem.file, problem.line) == (str(tmp_path / "my_game.py"), LINE)
    assert said in f"{problem.message} {problem.hint}"
