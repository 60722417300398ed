"""Textures, models and sounds that a scene names to Ursina."""

import numpy as np
import pytest
from PIL import Image

from blockyard.cli.used_files import used_files
from blockyard.session import nearby_files
from blockyard.session.going_back import code_in
from sounds_gen.synth import to_wav
from support.media import PICTURES
from support.scenes import meadow

TRIANGLE = "v 0 0 0\nv {0} 0 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1\n"


def paint(path, color="blue"):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (4, 4), color).save(path)
    return path


def scene(folder, *lines):
    return meadow(folder, "\n".join(["from ursina import *", *lines, ""]))


def shown(entity):
    return tuple(bytes(entity.model.get_texture().get_ram_image_as("RGB"))[:3])


def let_it_notice(game):
    for now in (1, 2, 3):
        game.session.look_after(now)


@pytest.mark.parametrize(
    ("file", "texture"),
    [
        ("tile.png", '"tile.png"'),
        ("tile.png", '"tile"'),
        ("Tile.PNG", '"tile.png"'),
        ("tile.png", 'load_texture("tile")'),
        ("assets/blocks/tile.png", '"tile"'),
        ("assets/blocks/tile.png", '"blocks/tile"'),
        ("assets/tile [2].png", 'load_texture("assets/tile [2].png")'),
        ("brick.png", '"brick"'),
    ],
)
def test_a_texture_is_found_watched_and_kept(file, texture, play, tmp_path):
    picture = paint(tmp_path / file)
    game = play(scene(tmp_path, f'box = Entity(model="cube", texture={texture})'))
    assert (game.session.problems, game.session.notices()) == ([], [])
    assert shown(game["box"]) == (0, 0, 255)
    assert file in code_in(game.path, game.session.scene.script.files)
    assert picture in used_files(game.path).inside
    paint(picture, "red")
    let_it_notice(game)
    assert shown(game["box"]) == (255, 0, 0)


@pytest.mark.parametrize("name", ["ship", "ship.obj"])
def test_a_model_reloads_and_nothing_is_written(name, play, tmp_path, capsys):
    (tmp_path / "ship.obj").write_text(TRIANGLE.format(1))
    line = f'ships = [Entity(model="{name}", collider="mesh") for _ in range(2)]'
    game = play(scene(tmp_path, line))
    (tmp_path / "ship.obj").write_text(TRIANGLE.format(5))
    let_it_notice(game)
    assert (game.session.problems, game.session.notices()) == ([], [])
    assert [ship.model_bounds.size.x for ship in game["ships"]] == [5, 5]
    assert {path.name for path in tmp_path.iterdir()} == {"ship.obj", game.path.name}
    assert not (game["application"].asset_folder / "models_compressed").exists()
    assert capsys.readouterr().out == ""


def test_ursinas_own_files_and_an_animations_frames_are_found(play, tmp_path):
    frames = [paint(tmp_path / "art" / f"walk_{number}.png") for number in (1, 2)]
    (tmp_path / "beep.wav").write_bytes(to_wav(np.zeros(800, np.float32), 8000))
    game = play(
        scene(
            tmp_path,
            'box, walk = Entity(model="sphere", texture="brick"), Animation("walk")',
            'sounds = [Audio(name, autoplay=False) for name in ("sine", "beep", "beep.wav")]',
        )
    )
    assert (game.session.problems, game.session.notices()) == ([], [])
    assert game["box"].texture.name == "brick.png"
    assert sorted(frame.path for frame in game["walk"].frames) == frames
    assert all(sound.clip is not None for sound in game["sounds"])
    assert {*frames, tmp_path / "beep.wav"} <= game.session.scene.script.files.keys()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('Entity(model="cube", texture="tiel")', 'Did you mean "tile.png"?'),
        ('load_texture("/nowhere/wall.png")', "There is no picture called"),
        ('Entity(model="cube", texture="art\\tile")', "Use / between"),
        ('Entity(model="ship.obj")', "There is no model called 'ship.obj'."),
        ('Audio("boom")', "There is no sound called 'boom'."),
        ('Entity(model="cube", texture="bad.png")', "bad.png is damaged"),
        ('Entity(model="bad.obj")', "bad.obj is damaged"),
        ('Audio("bad.wav")', "bad.wav is damaged"),
    ],
)
def test_a_missing_or_damaged_file_is_a_notice_at_its_line(line, words, play, tmp_path):
    paint(tmp_path / "tile.png")
    for ending in ("png", "obj", "wav"):
        (tmp_path / f"bad.{ending}").write_text("homework")
    game = play(scene(tmp_path, line))
    assert game.session.problems == []
    [notice] = game.session.scene.rules.notices
    assert notice.line_text == line
    assert words in f"{notice.message} {notice.hint}"


@pytest.mark.parametrize("name", ["photo.jpg", "plain.webp", "plain.gif"])
def test_a_texture_is_any_ordinary_picture_the_right_way_up(name, play, tmp_path):
    (tmp_path / name).write_bytes(PICTURES[name]())
    box = play(scene(tmp_path, f'box = Entity(model="cube", texture="{name}")'))["box"]
    rows = bytes(box.model.get_texture().get_ram_image_as("RGB"))  # The bottom row is first.
    assert (box.texture.name, rows[0] < 40, rows[-3] > 215) == (name, True, True)


def test_a_missing_texture_loads_when_it_arrives(play, tmp_path):
    game = play(scene(tmp_path, 'box = Entity(model="cube", texture="tile")'))
    paint(tmp_path / "tile.png")
    let_it_notice(game)
    assert shown(game["box"]) == (0, 0, 255)


def test_the_search_keeps_out_of_other_projects_and_gives_up(tmp_path, monkeypatch):
    for folder in (".venv", "env", "friend", "a/b/c/d/e"):
        paint(tmp_path / folder / "tile.png")
    (tmp_path / "env/pyvenv.cfg").touch()
    (tmp_path / "friend/game.py").touch()
    assert nearby_files.media_in(tmp_path) == []
    monkeypatch.setattr(nearby_files, "MOST_NAMES", 10)
    for number in range(8):
        for name in "xyz":
            paint(tmp_path / "many" / str(number) / f"{name}.png")
    assert len(nearby_files.media_in(tmp_path / "many")) == 12
