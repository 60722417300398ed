"""Builds keep their kind when several classes share a name."""

import pytest

from blockyard.storage.background_saver import BackgroundSaver
from core.saves.format import SaveData
from support.saves import patch_of
from support.scenes import meadow

WOOLS = """
    def wool(colour):
        class Wool(Voxel):
            paint = flat(colour)
        Wool.called = [colour]
        return Wool

    wools = [wool(colour) for colour in ["red", "green", "blue"]]
    hotbar = game.hud.hotbar(wools)
    game.allow_undo()

    @game.on("e")
    def row():
        for x, kind in enumerate(wools):
            world[x, 5, 5] = kind
"""


def row(game):
    return " ".join(getattr(game.world[x, 5, 5], "called", "?")[0] for x in range(3))


@pytest.mark.parametrize(
    ("colours", "expected"),
    [
        ('"pink", "red", "green", "blue"', "red green blue"),
        ('"blue", "red", "green"', "red green blue"),
        ('"green", "blue"', "? green blue"),
        ('"red", "gold", "blue"', "red gold blue"),
        ('"pink", "red", "gold", "blue"', "red gold blue"),
    ],
)
def test_builds_hotbar_and_undo_follow_their_kinds(play, tmp_path, colours, expected):
    def launch():
        saver = BackgroundSaver(tmp_path / "game.save", path.stem)
        return play(path, memory=saver.open(False), store=saver)

    path = meadow(tmp_path, WOOLS)
    game = launch()
    game.press("e")
    game.press("3")
    game.edit('"red", "green", "blue"', colours)
    assert (row(game), game["hotbar"].selected.called) == (expected, ["blue"])
    palette = game.simulation.grid.palette
    assert [palette.kinds[palette.id_of(slot.name)] for slot in game.hud.slots] == game["wools"]
    game.press("ctrl+z")
    assert game.world[2, 5, 5] is None
    game.press("ctrl+y")
    game.session.close()

    game = launch()
    assert row(game) == expected
    game.edit(colours, '"red", "green", "blue"')
    assert row(game) == "red green blue"


def test_a_save_with_no_record_of_its_kinds_opens_by_their_order(play, tmp_path):
    patch = patch_of({(0, 5, 5): "Wool 3", (1, 5, 5): "Wool 2", (2, 5, 5): "Wool"})
    game = play(meadow(tmp_path, WOOLS), memory=SaveData("my_game", {(0, 0, 0): patch}))
    assert row(game) == "blue green red"
    game.edit('["red"', '["pink", "red"')
    assert row(game) == "blue green red"
