"""A history and a pack that Blockyard 1.0 wrote still open whole. Never write these samples again.

In the game, B built three bricks in row 2. Then sizes.py was changed to row 4, B built a fourth,
and the first was knocked down.
"""

import shutil
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from blockyard.cli import main
from blockyard.session.going_back import past_moments
from blockyard.storage.history_folder import HistoryFolder
from blockyard.storage.pack_file import read_pack, unpacked
from blockyard.storage.save_options import SaveOptions

SAMPLES = Path(__file__).parents[2] / "samples"
AT_THE_END = "ROW = 4\n", {(2, 2), (3, 2), (4, 4)}, 4


@pytest.fixture
def save(tmp_path):
    shutil.copytree(SAMPLES / "version_2.save.history", tmp_path / "castle.save.history")
    return tmp_path / "castle.save"


def played(play, scene, save):
    """The helper's code, where the bricks stand, and the kept value."""
    playing = play(scene, memory=SaveOptions(save).peek(scene))
    assert not playing.session.problems and playing["Brick"].paint.average == (1, 0, 0, 1)
    places = ((x, z) for x in range(8) for z in range(8))
    bricks = {(x, z) for x, z in places if playing.world[x, 1, z] is playing["Brick"]}
    return scene.with_name("sizes.py").read_text(), bricks, playing["kept"].built


def test_a_released_history_is_listed_whole(save):
    closed, edited, opened = past_moments(HistoryFolder(lambda: save), save.with_suffix(".py"))
    assert [(each.number, each.reason, each.blocks) for each in (opened, edited, closed)] == [
        (1, "Opened", 0),
        (2, "Before an edit", 3),
        (3, "Closed", 3),
    ]
    assert edited.changes == ["- sizes.py 1: ROW = 2", "+ sizes.py 1: ROW = 4"]
    assert Image.open(BytesIO(closed.picture)).size == (16, 9)


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (1, ("ROW = 2\n", set(), 0)),
        (2, ("ROW = 2\n", {(1, 2), (2, 2), (3, 2)}, 3)),
        (3, AT_THE_END),
    ],
)
def test_each_moment_of_a_released_history_comes_back_and_plays(play, save, number, expected):
    scene = save.with_suffix(".py")
    scene.write_text("# Everything else has been lost.\n")
    assert main(["--game", str(scene), "--save", str(save), "--restore", str(number)]) == 0
    assert played(play, scene, save) == expected


def test_a_released_pack_opens_whole_and_plays(play):
    pack = read_pack(SAMPLES / "pack_1.zip")
    assert set(pack.files) == {"castle.py", "sizes.py", "art/café.png"}
    Image.open(BytesIO(pack.screenshot)).verify()
    with unpacked(SAMPLES / "pack_1.zip") as copy:
        assert played(play, copy.scene, copy.save) == AT_THE_END
