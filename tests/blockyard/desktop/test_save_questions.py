"""The questions about saves, in a real window."""

import pytest

from blockyard.storage.save_options import SaveOptions
from support import probe
from support.command import write_game
from support.desktop import PATIENCE
from support.saves import game as saved_game

SMALL = ("--size", "800x500", "--fps", "30")


def test_builds_that_may_be_a_scripts_are_offered(desktop, tmp_path):
    (tmp_path / "stick").mkdir()
    _, saver = SaveOptions().open(write_game(tmp_path / "stick" / "castle.py"))
    saver.write(saved_game(1))
    saver.close()
    (tmp_path / "stick").rename(tmp_path / "unplugged")
    game = desktop.launch("--game", write_game(tmp_path / "castle.py"), *SMALL)
    game.wait_until_drawn()
    assert "Playing" not in game.output()
    game.key("Return")
    game.wait_until(lambda: "Found your builds" in game.output())
    assert game.terminate() == 0
    assert SaveOptions().peek(tmp_path / "castle.py").patches == saved_game(1).patches


@pytest.mark.parametrize("by_signal", [False, True])
def test_leaving_while_saves_fail_loses_nothing(desktop, tmp_path, by_signal):
    scene = write_game(tmp_path / "castle.py")
    (tmp_path / "stick").touch()
    game = probe.launch(desktop, "--game", scene, "--save", tmp_path / "stick/a.save", *SMALL)
    game.ask("world.fill(Brick, (5, 1, 5), (5, 3, 5))")
    if by_signal:
        game.process.terminate()
    else:
        game.key("p")
        game.click_on("quit button")
        game.wait_until(lambda: game.key("Return") or game.process.poll() is not None)
    assert game.process.wait(PATIENCE) == 0
    [rescued] = tmp_path.glob("castle-rescued-*.save")
    assert f"--save {rescued}" in game.output()
    assert SaveOptions(rescued).peek(scene).patches
